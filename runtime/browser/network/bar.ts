// The built-in bar of a room: its code, how the connection stands, and the ways to invite and to leave.
import type { Connection } from '../../index.ts';
import { element } from '../kit.ts';
import { button, INK, mount, PANE, write } from './looks.ts';

const STRIP = `${PANE}position:fixed;z-index:4;left:50%;transform:translateX(-50%);width:max-content;max-width:96%;gap:.5em .8em;flex-wrap:wrap;justify-content:center;align-items:center;text-align:center;font-family:system-ui,sans-serif;font-variant-numeric:tabular-nums;`;
/** While the game goes on it keeps to the edge. Otherwise it is the news. */
const PLACES = {
  edge: `${STRIP}display:flex;bottom:0;padding:.2em .6em;border-bottom:0;border-radius:.6em .6em 0 0;opacity:.8;font-size:clamp(7px,2.2vmin,14px);`,
  news: `${STRIP}display:flex;top:14%;padding:.6em 1em;border-radius:.6em;font-size:clamp(8px,3.8vmin,20px);`,
  none: 'display:none;',
};
/** CSS pixels. In a narrower window, as in the editor's preview, it says less. */
const NARROW = 300;
const COPIED_MS = 1500;

function wordsOf({ status, code, ping, player }: Connection, missing: number): string {
  if (status === 'reconnecting') return `Room ${code} · Reconnecting…`;
  if (status === 'waiting')
    return `Room ${code} · Waiting for ${missing > 1 ? `${missing} more players` : 'another player'}…`;
  return innerWidth < NARROW ? `${code} · Player ${player}` : `Room ${code} · Player ${player} · ${ping} ms`;
}

export class Bar {
  private readonly strip = element('div', PLACES.none);
  private readonly door = element('div', PLACES.none);
  private readonly words = element('span', '-webkit-user-select:text;user-select:text;');
  private readonly invite: HTMLButtonElement;
  private place: keyof typeof PLACES = 'none';
  private isOffering = false;

  /** `invitation` gives what a friend needs in order to join: a link, or the code. */
  constructor(invitation: () => string, leave: () => void, openLobby: () => void) {
    const small = `padding:${matchMedia('(pointer: coarse)').matches ? '8px 14px' : '.1em .6em'};background:#272d4d;`;
    const copy = async (): Promise<string> => {
      const given = invitation();
      await navigator.clipboard.writeText(given);
      return given.includes('/') ? 'Link copied' : 'Code copied';
    };
    const tell = (words: string): void => {
      write(this.invite, words);
      setTimeout(() => write(this.invite, 'Invite'), COPIED_MS);
    };
    this.invite = button('Invite', () => void copy().then(tell, () => tell('Tell them the code')), small);
    this.strip.append(this.words, this.invite, button('Leave', leave, small));
    Object.assign(mount(this.strip), { role: 'group', ariaLabel: 'Room' });
    mount(this.door).append(button('Play online', openLobby, small));
  }

  /** `missing` is how many players the room waits for. */
  show(connection: Connection | undefined, missing = 0): void {
    const place = !connection ? 'none' : connection.status === 'online' ? 'edge' : 'news';
    if (place !== this.place) this.strip.style.cssText = PLACES[(this.place = place)];
    if (!connection) return;
    write(this.words, wordsOf(connection, missing));
    this.words.style.color = connection.status === 'reconnecting' ? INK.alarm : INK.text;
    this.invite.hidden = innerWidth < NARROW;
  }

  offerLobby(offers: boolean): void {
    if (offers !== this.isOffering) this.door.style.cssText = offers ? PLACES.edge : PLACES.none;
    this.isOffering = offers;
  }
}
