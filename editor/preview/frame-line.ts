// The private line to one frame of the preview. Messages keep their order, even behind a build whose chunks are being fetched.
import type { Build } from '../../compiler/compile.ts';
import type { Chunks } from '../../compiler/export/chunks.ts';
import type { Signal, ToPreview } from '../../runtime/browser/preview/protocol.ts';
import { reasonOf } from '../../runtime/log.ts';
import { addLine } from './console.ts';
import { Loads } from './loads.ts';
import { fromPreviewSchema, type Heard } from './messages.ts';
import { usePreview } from './state.ts';

export class FrameLine {
  /** There is none until the frame listens. */
  private port?: MessagePort;
  private waiting?: Promise<void>;
  private owed = 0;
  private readonly loads: Loads;
  private readonly listening = new AbortController();

  /** A new frame owes one message, which is that it is ready. */
  constructor(
    readonly frame: HTMLIFrameElement,
    chunks: Chunks,
    onReady: () => void,
    hear: (message: Heard) => void,
  ) {
    this.loads = new Loads(chunks);
    this.owe(1);
    // Only the first counts. A later one could come from a script.
    const greet = ({ source, ports }: MessageEvent): void => {
      if (source !== frame.contentWindow || this.port || !ports[0]) return;
      [this.port] = ports;
      this.port.onmessage = ({ data }) => {
        const message = fromPreviewSchema.safeParse(data).data;
        if (message?.kind === 'obeyed') this.owe(-1);
        else if (message) hear(message);
      };
      onReady();
      this.owe(-1);
    };
    addEventListener('message', greet, { signal: this.listening.signal });
  }

  get isReady(): boolean {
    return this.port !== undefined;
  }

  signal(message: Signal): void {
    this.port?.postMessage(message);
  }

  /** Ahead of any build that is being fetched. */
  post(message: ToPreview): void {
    if (!this.port) return;
    this.port.postMessage(message, message.kind === 'room' ? message.ports : []);
    this.owe(1);
  }

  send(message: ToPreview): void {
    if (this.waiting) this.inTurn(() => Promise.resolve(message));
    else this.post(message);
  }

  load(build: Build): void {
    const { loads } = this;
    if (!this.port) return;
    if (!this.waiting && loads.hasAllFor(build)) return this.post(loads.next(build));
    this.inTurn(async () => {
      try {
        await loads.fetchFor(build);
        return loads.next(build);
      } catch (error) {
        addLine({ level: 'error', channel: '', tick: 0, text: `The preview cannot start. ${reasonOf(error)}` });
        return undefined;
      }
    });
  }

  close(): void {
    this.owe(-this.owed);
    this.listening.abort();
    this.port?.close();
    this.port = undefined;
  }

  private owe(more: number): void {
    const change = this.listening.signal.aborted ? 0 : Math.max(more, -this.owed);
    this.owed += change;
    usePreview.setState(({ owed }) => ({ owed: owed + change }));
  }

  private inTurn(make: () => Promise<ToPreview | undefined>): void {
    this.owe(1);
    const sent = (this.waiting ?? Promise.resolve()).then(make).then((message) => {
      if (this.waiting === sent) this.waiting = undefined;
      if (message) this.post(message);
      this.owe(-1);
    });
    this.waiting = sent;
  }
}
