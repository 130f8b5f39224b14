// What the player itself shows over a game: the log, the caption of a demo, and the offer to play again.
import { formatLine, formatStamped } from '../host.ts';
import type { LogMessage, Stamped } from '../outbox.ts';
import { element } from './element.ts';

const LINES_KEPT = 5000;
const LINES_SHOWN = 10;
/** Time for a player who is hammering a key to stop. */
const FOCUS_AFTER_MS = 700;
const INKS = { debug: '#a8b0c4', info: '#fff', warning: '#ffd166', error: '#ff8e8e' };
const OVER = 'position:fixed;pointer-events:none;';

export class Overlays {
  private lines: Stamped<LogMessage>[] = [];
  private stale = false;
  private readonly log = element('div', `${OVER}left:0;bottom:0;max-width:100%;font:12px/1.35 monospace;`);
  private readonly caption = element(
    'div',
    `${OVER}left:0;right:0;bottom:12%;text-align:center;font:700 4.5vmin system-ui,sans-serif;text-shadow:0 0 6px #000,0 2px 2px #000;`,
  );
  private readonly ending = element('div', 'position:fixed;inset:0;place-content:center;gap:16px;text-align:center;');

  constructor(playAgain: () => void) {
    const button = element('button', 'font:inherit;padding:8px 20px;cursor:pointer;', 'Play again');
    button.addEventListener('click', playAgain);
    // A key that has been held since the game must not press it.
    button.addEventListener('keydown', (event) => event.repeat && event.preventDefault());
    this.log.role = 'log';
    this.ending.append(element('div', '', 'The game has ended.'), button);
    this.showEnding(false);
    document.body.append(this.log, this.caption, this.ending);
  }

  get logText(): string {
    return this.lines.map((line) => `${formatStamped(line)}\n`).join('');
  }

  begin(showsLog: boolean): void {
    this.lines = [];
    this.stale = true;
    this.log.hidden = !showsLog;
  }

  addLine(line: Stamped<LogMessage>): void {
    if (this.lines.push(line) > 2 * LINES_KEPT) this.lines = this.lines.slice(-LINES_KEPT);
    this.stale = true;
  }

  switchLog(how: 'toggle' | 'on' | 'off'): void {
    this.log.hidden = how === 'toggle' ? !this.log.hidden : how === 'off';
  }

  /** Call once a frame. */
  refresh(caption: string, ended: boolean): void {
    if (this.caption.textContent !== caption) this.caption.textContent = caption;
    this.showEnding(ended);
    if (!this.stale || this.log.hidden) return;
    this.stale = false;
    const style = 'width:fit-content;padding:0 6px;background:#000b;white-space:pre;overflow:hidden;';
    const shown = this.lines.slice(-LINES_SHOWN);
    this.log.replaceChildren(
      ...shown.map((line) => element('div', `${style}color:${INKS[line.level]}`, formatLine(line))),
    );
  }

  private showEnding(shown: boolean): void {
    const display = shown ? 'grid' : 'none';
    if (this.ending.style.display === display) return;
    this.ending.style.display = display;
    if (shown) setTimeout(() => document.hasFocus() && this.ending.querySelector('button')?.focus(), FOCUS_AFTER_MS);
  }
}
