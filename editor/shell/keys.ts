// What keys mean, and whether a key or clipboard event is meant for a field.

/** Monaco's input is a plain div, so it is known by its surroundings. */
const TYPED_INTO = 'input:not([type=checkbox], [type=color], [type=file]), textarea, .monaco-editor';

export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(TYPED_INTO) !== null;
}

export function isInField(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(`${TYPED_INTO}, input, select`) !== null;
}

/** A press may take a field off the screen before it loses the focus, and with it what was typed. So that comes first. */
export function finishTyping({ target, button }: { target: EventTarget; button: number }): void {
  const field = document.activeElement;
  // The other buttons pan, and a press on a completion goes on with the typing.
  const takesIt = button === 0 && !(target instanceof Element && target.closest('.completions'));
  if (field instanceof HTMLInputElement && field !== target && field.matches('.field') && takesIt) field.blur();
}

/** By a key's name: the step that it makes across and down. */
export const ARROWS: ReadonlyMap<string, [number, number]> = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

/** Keys go to the canvas that the pointer comes over, unless something is being typed, played or chosen. */
export function takeKeys({ currentTarget, buttons }: { currentTarget: HTMLElement; buttons: number }): void {
  const holder = document.activeElement;
  if (buttons === 0 && !isTyping(holder) && !holder?.closest('iframe, dialog, [role=menu]'))
    currentTarget.focus({ preventScroll: true });
}
