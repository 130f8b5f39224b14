// Does long work in slices, so that frames are still drawn and the editor is still answered.
import type { Work } from '../../debug/work.ts';

const SLICE_MS = 40;

/** Returns a function that says whether there is time left. */
export function within(milliseconds: number): () => boolean {
  const end = performance.now() + milliseconds;
  return () => performance.now() < end;
}

/** Unlike a timer, a message is not held back in a hidden page. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

export async function inSlices<T>(work: Work<T>): Promise<T> {
  for (; ; await breathe()) {
    for (const may = within(SLICE_MS); may(); ) {
      const step = work.next();
      if (step.done) return step.value;
    }
  }
}
