// Tells whether a key or clipboard event is meant for a field, and handles the shortcuts of the whole workspace.
import { useEffect } from 'react';
import { redo, undo } from '../project/store.ts';

/** Monaco's input is a plain div, so it is known by its surroundings. */
const TYPED_INTO = 'input:not([type=checkbox], [type=color], [type=file]), textarea, .monaco-editor';

export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(TYPED_INTO) !== null;
}

export function isInField(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(`${TYPED_INTO}, input, select`) !== null;
}

/** A press may take a field off the screen before it loses the focus, and with it what was typed. So that comes first. */
export function finishTyping({ target }: { target: EventTarget }): void {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field !== target && field.matches('.field')) field.blur();
}

export function useShortcuts(): void {
  useEffect(() => {
    const handle = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      const key = event.key.toLowerCase();
      // Everything is saved already, and the browser's own dialog would only confuse.
      if (key === 's') event.preventDefault();
      if (isTyping(event.target) || (key !== 'z' && key !== 'y')) return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) redo();
      else undo();
    };
    addEventListener('keydown', handle);
    return () => removeEventListener('keydown', handle);
  }, []);
}
