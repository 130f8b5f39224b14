// Fetches the parts of the editor that come when they are first needed.
import { dismissNotice, notify, useNotice } from './notices.ts';

const WAITING = 'This part of the editor cannot be fetched just now. It opens as soon as it can be.';
const RETRY_MS = 1000;

/** Waits for as long as the server is away. */
export async function fetchPatiently(path: string, onWaiting?: () => void): Promise<Response> {
  for (let tries = 0; ; tries++) {
    const response = await fetch(path).catch(() => undefined);
    if (response) return response;
    if (tries === 0) onWaiting?.();
    await new Promise((go) => setTimeout(go, RETRY_MS));
  }
}

/** A browser never tries a failed `import()` again, so none is begun until the editor's page can be fetched. */
export async function whenReachable<T>(load: () => Promise<T>): Promise<T> {
  await (await fetchPatiently('./', () => notify('error', WAITING))).arrayBuffer();
  if (useNotice.getState().notice?.text === WAITING) dismissNotice();
  return load();
}
