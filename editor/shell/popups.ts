// The one thing that is open over the workspace: a menu, a list to choose from, a question, a dialog, or the palette.
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import type { Use } from '../search/uses.ts';
import type { Offer } from '../starter/offer.ts';

export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

export interface Entry {
  readonly title: string;
  readonly detail?: string;
  /** As in "Ctrl+D". */
  readonly keys?: string;
  readonly run: () => void;
}

/** An entry, a line between entries, or a menu within the menu. */
export type MenuItem = Entry | 'line' | { readonly title: string; readonly items: readonly MenuItem[] };

export type Popup =
  | { readonly kind: 'menu'; readonly at: ScreenPoint; readonly label: string; readonly items: readonly MenuItem[] }
  | {
      readonly kind: 'chooser';
      readonly at: ScreenPoint;
      readonly label: string;
      readonly entries: readonly Entry[];
      /** The last entry, for whatever has been typed. */
      readonly otherwise?: (typed: string) => Entry;
    }
  | {
      readonly kind: 'name';
      readonly label: string;
      readonly name: string;
      /** `name` is an answer to take as it is, and not what is to be changed. */
      readonly isOffer?: boolean;
      readonly take: (name: string) => void;
    }
  | { readonly kind: 'removal'; readonly name: string; readonly uses: readonly Use[]; readonly remove: () => void }
  | { readonly kind: 'question'; readonly label: string; readonly text: string; readonly yes: Entry }
  /** `over` is the dialog that it was opened from, which comes back. */
  | { readonly kind: 'starter'; readonly offer: Offer; readonly over?: Popup }
  | { readonly kind: 'export' }
  | { readonly kind: 'palette' };

export const usePopup = create<{ popup?: Popup; serial: number }>(() => ({ serial: 0 }));

let returnTo: Element | null = null;

export function openPopup(popup: Popup): void {
  if (!usePopup.getState().popup) returnTo = document.activeElement;
  usePopup.setState(({ serial }) => ({ popup, serial: serial + 1 }));
}

/** Gives the focus back to what had it, and then does what was chosen, which may take the focus in its turn. */
export function closePopup(then?: () => void): void {
  const { popup } = usePopup.getState();
  if (!popup) return;
  if (popup.kind === 'starter' && popup.over) {
    openPopup(popup.over);
    return then?.();
  }
  flushSync(() => usePopup.setState({ popup: undefined }));
  if (returnTo instanceof HTMLElement) returnTo.focus({ preventScroll: true });
  then?.();
}

/** Opens a menu below the element that was clicked. */
export function openMenuAt(element: Element, label: string, items: readonly MenuItem[]): void {
  const { left: x, bottom: y } = element.getBoundingClientRect();
  openPopup({ kind: 'menu', at: { x, y }, label, items });
}
