// The entry of the preview chunk: the player with the meter and the debugger, as the editor's frame runs it.
import { type Family, reasonOf } from '../../host.ts';
import { closeLoopholes, passOnEditing } from './frame.ts';
import { Preview } from './preview.ts';
import type { Send, ToPreview } from './protocol.ts';

/** `link` makes a family of its chunk. */
export async function servePreview(canvas: HTMLCanvasElement, link: (chunk: string) => Family): Promise<void> {
  const { port1: line, port2: editorsEnd } = new MessageChannel();
  const send: Send = line.postMessage.bind(line);
  const preview = await Preview.create(canvas, link, send);
  let queue = Promise.resolve();
  line.onmessage = ({ data }: MessageEvent<ToPreview>) => {
    if (data.kind === 'ping') return send({ kind: 'pong' });
    if (data.kind === 'editing') return preview.awaitBuild(data.ms);
    if (data.kind === 'stopChecking') {
      preview.checks.isStopped = true;
      return void (queue = queue.then(() => void (preview.checks.isStopped = false)));
    }
    queue = queue
      .then(() => preview.obey(data))
      .catch((error: unknown) => send({ kind: 'log', level: 'error', channel: '', tick: 0, text: reasonOf(error) }))
      .then(() => send({ kind: 'obeyed' }));
  };
  passOnEditing(send, (control) => preview.player.devices.isBound(control));
  closeLoopholes();
  // A sandboxed frame has no origin of its own to compare with, and only the editor can be its parent.
  parent.postMessage('ready', '*', [editorsEnd]);
}
