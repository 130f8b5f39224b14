// Finds where on a wire its value covers no node.
import { type Box, overlaps, type Point, pointAlong } from '../graph/geometry.ts';

/** How far along the wire, the best first. */
const TRIED = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
/** In pixels. A label may reach this far over a node's rim, where nothing is written. */
const LABEL = { height: 17, widest: 130, narrowest: 30, overhang: 6 };

export interface Spot {
  /** The label's middle. */
  readonly at: Point;
  /** How wide it may be there. */
  readonly room: number;
}

export function spotOn(from: Point, to: Point, nodes: readonly Box[]): Spot {
  const spots: Spot[] = [];
  for (const along of TRIED) {
    const at = pointAlong(from, to, along);
    const label = {
      x: at[0] - LABEL.widest / 2,
      y: at[1] - LABEL.height / 2,
      width: LABEL.widest,
      height: LABEL.height,
    };
    const gaps = nodes
      .filter((box) => overlaps(box, label))
      .map(({ x, width }) => Math.max(x - at[0], at[0] - x - width));
    if (gaps.length === 0) return { at, room: LABEL.widest };
    spots.push({ at, room: Math.max(LABEL.narrowest, 2 * (Math.min(...gaps) + LABEL.overhang)) });
  }
  return spots.reduce((best, spot) => (spot.room > best.room ? spot : best));
}
