// The open canvas, as commands see it.
import type { ScreenPoint } from '../shell/popups.ts';
import type { Box, Point } from './geometry.ts';
import type { LooseWire } from './wire-edits.ts';

export interface Canvas {
  readonly graphId: string;
  readonly element: HTMLElement;
  readonly inGraph: (at: ScreenPoint) => Point;
  /** The part of the graph that is in sight. */
  readonly sight: () => Box;
  /** Where the pointer last was, or else near the corner. */
  readonly pointer: () => Point;
  /** To the right of some nodes, or with none, at the pointer. */
  readonly beside: (ids: readonly string[]) => ScreenPoint;
  /** Opens the node search. */
  readonly search: (at?: ScreenPoint, wire?: LooseWire, typed?: string) => void;
  /** Zooms to some nodes, or with none to all. If `legibly`, no further out than they can be read. */
  readonly frame: (ids: readonly string[], legibly?: boolean) => void;
}

export const activeCanvas: { current?: Canvas } = {};
