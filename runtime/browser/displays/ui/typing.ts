// Lays a real text field over a Text Input that is being typed into. That gives it a caret, pasting, IMEs and a phone's keyboard.
import type { MenuKey, Rect } from '../../../index.ts';
import { cssOf, element } from '../../kit.ts';
import type { MenuKeys } from './menu-keys.ts';

const KEYS: Readonly<Record<string, MenuKey | undefined>> = {
  Enter: 'accept',
  Escape: 'back',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Tab: 'down',
};
const BARE = 'position:fixed;box-sizing:border-box;margin:0;border:0;outline:0;background:none;';
const UNSEEN = `${BARE}left:0;top:0;width:1px;height:1px;opacity:0;pointer-events:none;font-size:16px;`;

/** In the window's pixels. */
export interface Field extends Rect {
  readonly text: string;
  readonly hint: string;
  readonly most: number;
  readonly font: string;
  readonly colour: number;
  /** Tells it from other Text Inputs. */
  readonly key: string;
}

export class Typing {
  private readonly input = document.body.appendChild(element('input', UNSEEN));
  private field?: Field;
  private isComposing = false;

  /** `isOnField` tells whether a point of the window is on a Text Input. */
  constructor(
    private readonly keys: MenuKeys,
    isOnField: (x: number, y: number) => boolean,
  ) {
    const { input } = this;
    Object.assign(input, { hidden: true, autocomplete: 'off', spellcheck: false, enterKeyHint: 'done' });
    input.addEventListener('input', () => {
      if (keys.waiting.at(-1)?.text !== undefined) keys.waiting.pop();
      keys.waiting.push({ text: input.value });
    });
    input.addEventListener('keydown', (event) => {
      const menu = event.isComposing ? undefined : KEYS[event.key];
      if (!this.field) return;
      event.stopPropagation();
      if (!menu) return;
      event.preventDefault();
      if (!event.repeat) keys.waiting.push({ menu });
    });
    for (const type of ['compositionstart', 'compositionend'])
      input.addEventListener(type, () => (this.isComposing = type === 'compositionstart'));
    input.addEventListener('pointerdown', (event) => event.stopPropagation());
    // A phone shows its keyboard only from within a tap, and the game hears of that a tick later.
    addEventListener('click', ({ clientX, clientY }) => {
      if (!isOnField(clientX, clientY)) return;
      input.hidden = false;
      input.focus({ preventScroll: true });
    });
  }

  get isAtWork(): boolean {
    return this.field !== undefined && document.activeElement === this.input;
  }

  /** Call after each frame in which the player's own input was taken. */
  follow(field: Field | undefined): void {
    const { input } = this;
    const isNew = field?.key !== this.field?.key;
    this.field = field;
    if (!field) {
      if (isNew) Object.assign(input, { hidden: true }).style.cssText = UNSEEN;
      return;
    }
    const { x, y, width, height, font, colour } = field;
    const box = `left:${x}px;top:${y}px;width:${width}px;height:${height}px;padding:0 ${height / 3}px;`;
    input.style.cssText = `${BARE}${box}font:${font};color:${cssOf(colour)};opacity:${Number(this.isAtWork)};`;
    // The game may change the text while it is being typed.
    const isAhead = this.isComposing || this.keys.waiting.length > 0 || this.keys.isAhead;
    if (input.value !== field.text && !isAhead) input.value = field.text;
    if (!isNew) return;
    Object.assign(input, {
      hidden: false,
      value: field.text,
      placeholder: field.hint,
      ariaLabel: field.hint,
      maxLength: Math.max(0, field.most),
    });
    if (document.hasFocus()) input.focus({ preventScroll: true });
  }
}
