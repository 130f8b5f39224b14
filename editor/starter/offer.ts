// The entry by which pickers and menus open the starter set. The set itself is fetched only then.
import { type Entry, openPopup, usePopup } from '../shell/popups.ts';
import type { Listed } from './starter-set.ts';

export const STARTER_TITLE = 'Starter set…';

export type Purpose = 'anything' | 'image' | 'tiles' | 'backdrop' | 'sound' | 'music';

export interface Offer {
  readonly purpose: Purpose;
  /** Where a new copy is listed. */
  readonly folder?: string;
  /** Puts the project's copy to use. Its edits are one step of undo with the copying. */
  readonly take: (asset: string, listed: Listed) => void;
}

export function starterEntry(offer: Offer): Entry {
  return { title: STARTER_TITLE, run: () => openPopup({ kind: 'starter', offer, over: usePopup.getState().popup }) };
}
