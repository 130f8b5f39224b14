// Has whatever is new named at once, so that what is typed next is its name and no shortcut.
import type { MouseEvent } from 'react';
import { flushSync } from 'react-dom';
import { openPopup } from '../shell/popups.ts';

/** For a button that adds a line with a name field to its own panel. */
export function addingToName(add: () => unknown): (event: MouseEvent) => void {
  return ({ currentTarget }) => {
    const panel = currentTarget.closest('.panel');
    const fields = (): HTMLInputElement[] => [
      ...(panel?.querySelectorAll<HTMLInputElement>('input[aria-label$=name i]') ?? []),
    ];
    const known = new Set(fields());
    flushSync(add);
    const fresh = fields().find((field) => !known.has(field));
    fresh?.focus();
    fresh?.select();
  };
}

/** For what is made where no list of such things shows. Nothing is made unless it gets a name. */
export function askToName({ noun, name }: { noun: string; name: string }, take: (name: string) => void): void {
  openPopup({ kind: 'name', label: `Name the ${noun}`, name, isOffer: true, take });
}
