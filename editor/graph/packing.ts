// Packs boxes into about the shape of the canvas, so that all of them can be seen at once as large as may be.
import { around, type Box } from './geometry.ts';

const APART = 40;
/** About that of the canvas. */
const ASPECT = 1.6;
const WIDTHS = [1, 1.2, 1.4, 1.7];
const MAX_NEIGHBOURS = 40;

/** How wide a view must be to show all of them. */
export function spanOf(boxes: readonly Box[]): number {
  const { width, height } = around(boxes);
  return Math.max(width, height * ASPECT);
}

/** Each box takes the highest free place in its turn. */
function packWithin(boxes: readonly Box[], width: number): Box[] {
  const placed: Box[] = [];
  for (const box of boxes) {
    const lefts = [0, ...placed.slice(-MAX_NEIGHBOURS).map((other) => other.x + other.width + APART)];
    const isAbove = (other: Box, x: number): boolean =>
      x < other.x + other.width + APART && other.x < x + box.width + APART;
    const topAt = (x: number): number =>
      placed.reduce((y, other) => (isAbove(other, x) ? Math.max(y, other.y + other.height + APART) : y), 0);
    const places = lefts.filter((x) => x === 0 || x + box.width <= width).map((x) => ({ ...box, x, y: topAt(x) }));
    placed.push(places.reduce((best, one) => (one.y < best.y ? one : best)));
  }
  return placed;
}

export function pack(boxes: readonly Box[]): Box[] {
  const area = boxes.reduce((sum, { width, height }) => sum + (width + APART) * (height + APART), 0);
  const least = boxes.reduce((most, { width }) => Math.max(most, width), Math.sqrt(area * ASPECT));
  // Among many boxes, the first width is as good as any.
  const tries = (boxes.length > MAX_NEIGHBOURS ? [1] : WIDTHS).map((share) => packWithin(boxes, least * share));
  return tries.reduce((best, one) => (spanOf(one) < spanOf(best) ? one : best));
}
