// The built-in bar of a room: its code, how the connection stands, and the ways to invite and to leave.
import type { Connection } from '../../index.ts';
import { element } from '../kit.ts';
import { button, INK, mount, PANE, write } from './looks.ts';

const SMALL = 'padding:.1em .6em;background:#272d4d;';
const COPIED_MS = 1500;

function wordsOf({ status, code, ping, player }: Connection, missing: number): string {
  if (status === 'reconnecting') return `Room ${code} · Reconnecting…`;
  if (status === 'waiting')
    return `Room ${code} · Waiting for ${missing > 1 ? `${missing} more players` : 'another player'}…`;
  return `Room ${code} · Player ${player} · ${ping} ms`;
}

export class Bar {
  private readonly strip = element(
    'div',
    `${PANE}position:fixed;z-index:4;left:50%;bottom:0;transform:translateX(-50%);max-width:100%;gap:.5em;align-items:center;padding:.25em .6em;border-bottom:0;border-radius:.6em .6em 0 0;white-space:nowrap;font:clamp(7.5px,2.2vmin,14px) system-ui,sans-serif;font-variant-numeric:tabular-nums;`,
  );
  private readonly words = element(
    'span',
    'overflow:hidden;text-overflow:ellipsis;-webkit-user-select:text;user-select:text;',
  );

  /** `invitation` gives what a friend needs in order to join. */
  constructor(invitation: () => string, leave: () => void) {
    const tell = (words: string): void => {
      write(invite, words);
      setTimeout(() => write(invite, 'Invite'), COPIED_MS);
    };
    const copy = async (): Promise<void> => navigator.clipboard.writeText(invitation());
    const invite = button(
      'Invite',
      () =>
        void copy().then(
          () => tell('Copied'),
          () => tell('Tell them the code'),
        ),
      SMALL,
    );
    this.strip.append(this.words, invite, button('Leave', leave, SMALL));
    Object.assign(mount(this.strip), { role: 'group', ariaLabel: 'Room' }).style.display = 'none';
  }

  /** `missing` is how many players the room waits for. */
  show(connection: Connection | undefined, missing = 0): void {
    const { style } = this.strip;
    style.display = connection ? 'flex' : 'none';
    if (!connection) return;
    write(this.words, wordsOf(connection, missing));
    const isUsual = connection.status === 'online';
    Object.assign(style, {
      opacity: isUsual ? '.8' : '1',
      color: connection.status === 'reconnecting' ? INK.alarm : INK.text,
    });
  }
}
