// The game's UI once it is laid out, as its display draws it and the devices ask about it.
import type { InstanceTable } from '../instance-table.ts';

export const MENU_KEYS = ['up', 'down', 'left', 'right', 'accept', 'back'] as const;
export type MenuKey = (typeof MENU_KEYS)[number];

export interface Style {
  /** Assets, or NONE. */
  readonly font: number;
  readonly panelImage: number;
  readonly buttonImage: number;
  readonly border: number;
  /** That of its texts, which all other lengths go by. */
  readonly size: number;
  readonly rounding: number;
  readonly text: number;
  readonly panel: number;
  readonly button: number;
  readonly accent: number;
}

/** What a widget shows. Its texts have been translated. */
export type Face =
  | { readonly kind: 'panel' }
  | { readonly kind: 'picture'; readonly image: number }
  | {
      readonly kind: 'label';
      readonly text: string;
      readonly size: number;
      readonly colour: number;
      /** From 0 for flush left to 1, and the same down its box. */
      readonly align: number;
      readonly down: number;
      readonly hasRim: boolean;
      /** How many of its code points have been typed. */
      readonly letters?: number;
    }
  /** With a value, the text is on its left and the value on its right. */
  | { readonly kind: 'button'; readonly text: string; readonly value?: string }
  | { readonly kind: 'toggle'; readonly text: string; readonly isOn: boolean }
  /** Its track begins at this share of its width. */
  | { readonly kind: 'slider'; readonly text: string; readonly share: number; readonly from: number }
  | { readonly kind: 'bar'; readonly text: string; readonly share: number; readonly colour: number }
  | { readonly kind: 'field'; readonly text: string; readonly hint: string; readonly most: number };

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Widget extends Rect {
  readonly face: Face;
  mood: 'plain' | 'chosen' | 'pressed' | 'edited' | 'off';
}

/** A widget that is in no panel, with all that are in it, from back to front. */
export interface Spread {
  readonly node: number;
  readonly table: InstanceTable;
  readonly row: number;
  /** Its places are then from the screen's top left corner, and otherwise from its instance. */
  readonly isOnScreen: boolean;
  /** How much it darkens all that is behind it. */
  readonly shade: number;
  readonly style: Style;
  /** By which it was shrunk to fit the screen. The widgets' boxes have been, and their texts are still to be. */
  readonly scale: number;
  readonly widgets: readonly Widget[];
}

export interface Ui {
  /** From back to front. Of those that lie at an instance, only the ones that `isNear` passes. */
  spreads(isNear: (table: InstanceTable, row: number) => boolean): readonly Spread[];
  /** Whether a press at this point of the screen would be the UI's. */
  takesPress(x: number, y: number): boolean;
  /** The keys that an open menu, dialogue or text input takes now. */
  keys(): readonly MenuKey[];
}

/** Pixels from its instance, within which a widget is taken to lie. */
export const WIDGET_REACH = 200;
