// The lines that the running game has logged.
import { create } from 'zustand';
import { download } from '../../runtime/browser/download.ts';
import type { FromPreview } from '../../runtime/browser/preview/protocol.ts';
import { formatStamped } from '../../runtime/log.ts';

const MAX_LINES = 300;
/** A game may log thousands of lines a second. They are shown in batches. */
const BATCH_MS = 100;

type Logged = Omit<Extract<FromPreview, { kind: 'log' }>, 'kind'>;

export interface Line extends Logged {
  readonly serial: number;
  readonly times: number;
}

export const useConsole = create<{ lines: readonly Line[] }>(() => ({ lines: [] }));

let lines: Line[] = [];
let serial = 0;
let timer: number | undefined;

export function addLine(line: Logged): void {
  const last = lines.at(-1);
  if (last?.text === line.text && last.level === line.level && last.channel === line.channel)
    lines[lines.length - 1] = { ...last, times: last.times + 1 };
  else lines.push({ ...line, serial: serial++, times: 1 });
  // An error is reported only once, so chatter must not push it out.
  if (lines.length > MAX_LINES)
    lines.splice(
      Math.max(
        0,
        lines.findIndex(({ level }) => level !== 'error'),
      ),
      1,
    );
  timer ??= window.setTimeout(() => {
    timer = undefined;
    useConsole.setState({ lines: [...lines] });
  }, BATCH_MS);
}

export function clearConsole(): void {
  lines = [];
  useConsole.setState({ lines: [] });
}

/** After an edit, which may have mended them. Those that it has not are told again. */
export function forgetFaults(): void {
  if (!lines.some(({ level }) => level === 'error')) return;
  lines = lines.filter(({ level }) => level !== 'error');
  useConsole.setState({ lines: [...lines] });
}

export function saveConsole(): void {
  const text = lines.map((line) => `${formatStamped(line)}${line.times > 1 ? ` ×${line.times}` : ''}\n`);
  download('log.txt', new Blob(text, { type: 'text/plain' }));
}
