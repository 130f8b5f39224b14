// Splits a polygon that may have dents into convex ones, which is all that collision knows.
import earcut from 'earcut';
import { isConvex, MAX_CORNERS, outlineAround } from '../../runtime/collision/outline.ts';
import type { Vector } from '../../runtime/index.ts';

/** Splitting takes time by the square of this. A polygon with more corners has its dents filled in. */
export const MAX_POLYGON_CORNERS = 256;

/** The two as one, if they share an edge. Both are corners' numbers, going round the same way. */
function joined(a: readonly number[], b: readonly number[]): number[] | undefined {
  const from = (ring: readonly number[], at: number): number[] => [...ring.slice(at), ...ring.slice(0, at)];
  for (let at = 0; at < a.length; at++) {
    const other = b.indexOf(a[at]);
    if (other >= 0 && b.at(other - 1) === a[(at + 1) % a.length])
      return [...from(a, at + 1), ...from(b, other).slice(1, -1)];
  }
  return undefined;
}

/** Each is an outline: x and y of each corner in turn, clockwise. A polygon with no area gives none. */
export function convexParts(polygon: readonly (readonly number[])[]): number[][] {
  const points = polygon.map(({ 0: x, 1: y }): Vector => ({ x, y }));
  const outlinesOf = (parts: Vector[][]): number[][] => parts.map(outlineAround).filter(({ length }) => length > 0);
  if (points.length > MAX_POLYGON_CORNERS || isConvex(points)) return outlinesOf([points]);
  const corners = earcut(polygon.flatMap(({ 0: x, 1: y }) => [x, y]));
  const cornersOf = (ring: readonly number[]): Vector[] => ring.map((corner) => points[corner]);
  let parts: number[][] = [];
  for (let at = 0; at < corners.length; at += 3) {
    let grown = corners.slice(at, at + 3);
    parts = parts.filter((part) => {
      const both = joined(part, grown);
      const fits = both && both.length <= MAX_CORNERS && isConvex(cornersOf(both));
      if (fits) grown = both;
      return !fits;
    });
    parts.push(grown);
  }
  return outlinesOf(parts.map(cornersOf));
}
