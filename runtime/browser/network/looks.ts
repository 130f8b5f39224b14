// The elements that the lobby and the bar are made of. Whatever they show is set as text.
import { element } from '../kit.ts';

export const INK = { text: '#f2f4ff', faint: '#aab2d0', alarm: '#ffb4a8' };
export const PANE = `background:#141828ee;color:${INK.text};border:1px solid #39406a;box-sizing:border-box;`;
const CONTROL = 'font:inherit;color:inherit;border:1px solid #4a5388;border-radius:.45em;box-sizing:border-box;';

export function button(
  words: string,
  press: () => void,
  style = 'padding:.55em .9em;background:#272d4d;',
): HTMLButtonElement {
  const made = element('button', `${CONTROL}cursor:pointer;${style}`, words);
  made.addEventListener('click', () => {
    // A button that has the focus would keep the keys from the game.
    made.blur();
    press();
  });
  return made;
}

export function field(label: string, style: string, submit?: () => void): HTMLInputElement {
  const made = element(
    'input',
    `${CONTROL}padding:.55em .7em;background:#0c0f1c;min-width:0;-webkit-user-select:text;user-select:text;${style}`,
  );
  Object.assign(made, { ariaLabel: label, placeholder: label, autocomplete: 'off', spellcheck: false });
  made.addEventListener('keydown', ({ key }) => key === 'Enter' && submit?.());
  return made;
}

/** Adds it to the page, and keeps its presses from the game. */
export function mount<Shown extends HTMLElement>(shown: Shown): Shown {
  for (const type of ['keydown', 'pointerdown']) shown.addEventListener(type, (event) => event.stopPropagation());
  return document.body.appendChild(shown);
}

export function write(shown: HTMLElement, text: string): void {
  if (shown.textContent !== text) shown.textContent = text;
}
