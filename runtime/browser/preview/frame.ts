// Makes the preview's frame safe to run scripts in, and hands the editor what was meant for it.
import type { Send } from './protocol.ts';

/** Takes away the ways by which a script could make a function from text, and so reach this frame's own globals. */
export function closeLoopholes(): void {
  for (const sample of [() => {}, function* () {}, async () => {}, async function* () {}])
    Object.defineProperty(Object.getPrototypeOf(sample), 'constructor', {
      value: undefined,
      writable: false,
      configurable: false,
    });
  // The page's policy does not cover these connections.
  for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) Reflect.deleteProperty(window, name);
}

/** The editor cannot see events in this frame, so its keys and dropped files are handed to it. */
export function passOnEditing(send: Send, isBound: (control: string) => boolean): void {
  addEventListener('keydown', (event) => {
    const { key, code, ctrlKey, metaKey, shiftKey, isTrusted } = event;
    const playsWithControl = isBound('ControlLeft') || isBound('ControlRight');
    const isChord = (metaKey || (ctrlKey && !playsWithControl)) && /^[zyk]$/i.test(key);
    if (!isTrusted || !(isChord || (/^F([6-9]|10)$/.test(key) && !isBound(code)))) return;
    event.preventDefault();
    send({ kind: 'keys', keys: `${isChord ? 'Ctrl+' : ''}${shiftKey ? 'Shift+' : ''}${key.toUpperCase()}` });
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    if (event.isTrusted) send({ kind: 'dropped', files: [...(event.dataTransfer?.files ?? [])] });
  });
}
