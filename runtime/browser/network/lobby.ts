// The built-in lobby: quick match, hosting, and joining by a code.
import type { Wish } from '../../net/transport.ts';
import { element } from '../kit.ts';
import { button, field, INK, mount, PANE, write } from './looks.ts';

export class Lobby {
  private readonly shade = element(
    'div',
    'position:fixed;inset:0;z-index:5;place-content:center;background:#05060fe6;overflow:auto;',
  );
  private readonly heading = element('h1', 'margin:0;font-size:1.35em;text-align:center;overflow-wrap:anywhere;');
  private readonly note = element('p', 'margin:0;text-align:center;');
  private readonly code: HTMLInputElement;
  private readonly server = field('Server', 'width:100%;margin-top:.4em;');
  private readonly more = element('details', `color:${INK.faint};font-size:.85em;`);
  private readonly choices: HTMLButtonElement[];
  private readonly dismissal: HTMLButtonElement;
  private wasJoining = false;

  /** `go` is given the address in the lobby's field. */
  constructor(go: (wish: Wish, server: string) => void, dismiss: () => void) {
    const ask = (wish: Wish): void => {
      this.wasJoining = wish.how === 'join';
      go(wish, this.server.value);
    };
    const join = (): void => (this.code.value.trim() ? ask({ how: 'join', code: this.code.value }) : this.code.focus());
    const card = element(
      'div',
      `${PANE}display:grid;gap:.6em;width:19em;max-width:96vw;padding:1.1em;border-radius:.8em;font:clamp(10px,4.2vmin,17px) system-ui,sans-serif;`,
    );
    const row = element('div', 'display:flex;gap:.5em;');
    this.code = field('Room code', 'flex:1;width:0;', join);
    this.choices = [
      button('Quick match', () => ask({ how: 'quick' }), 'padding:.55em .9em;background:#4f5bd5;font-weight:600;'),
      button('Host a room', () => ask({ how: 'host' })),
      button('Join', join),
    ];
    this.dismissal = button(
      '',
      dismiss,
      'padding:.4em;background:none;border-color:transparent;text-decoration:underline;',
    );
    row.append(this.code, this.choices[2]);
    this.more.append(element('summary', 'cursor:pointer;', 'Server'), this.server);
    card.append(this.heading, this.choices[0], this.choices[1], row, this.note, this.dismissal, this.more);
    Object.assign(card, { role: 'dialog', ariaLabel: 'Play online' });
    this.note.role = 'status';
    this.shade.append(card);
    this.close();
    mount(this.shade).addEventListener('keydown', ({ key }) => key === 'Escape' && dismiss());
  }

  get isOpen(): boolean {
    return this.shade.style.display !== 'none';
  }

  /** The server's field is unfolded if `doubtsServer`. */
  open(title: string, server: string, problem: string, doubtsServer: boolean): void {
    write(this.heading, title);
    this.server.value = server;
    this.more.open ||= doubtsServer;
    this.shade.style.display = 'grid';
    this.tell(problem, false);
    if (document.hasFocus()) (problem && this.wasJoining ? this.code : this.choices[0]).focus();
  }

  wait(): void {
    this.tell('Connecting…', true);
  }

  close(): void {
    this.shade.style.display = 'none';
  }

  private tell(words: string, isBusy: boolean): void {
    write(this.note, words);
    write(this.dismissal, isBusy ? 'Cancel' : 'Play offline');
    Object.assign(this.note.style, { color: isBusy ? INK.faint : INK.alarm, display: words ? '' : 'none' });
    for (const choice of this.choices) Object.assign(choice, { disabled: isBusy }).style.opacity = isBusy ? '.5' : '';
  }
}
