// Makes a convex outline of any points. An outline is x and y of each corner in turn, clockwise on the screen.
import type { Vector } from '../world/plain-data.ts';

export const MAX_CORNERS = 32;
/** Square pixels. A corner that cuts off less is no corner. */
const FLAT = 1e-6;

/** Twice the triangle's area: positive if the way from a over b to c turns clockwise on the screen. */
function turnOf(a: Vector, b: Vector, c: Vector): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

function chainOf(sorted: readonly Vector[]): Vector[] {
  const chain: Vector[] = [];
  for (const point of sorted) {
    while (chain.length > 1 && turnOf(chain[chain.length - 2], chain[chain.length - 1], point) <= FLAT) chain.pop();
    chain.push(point);
  }
  return chain.slice(0, -1);
}

/** The smallest convex outline around the points, less its flattest corners if it has too many. Empty if it has no area. */
export function outlineAround(points: readonly Vector[]): number[] {
  const sorted = points.filter(({ x, y }) => Number.isFinite(x + y)).sort((a, b) => a.x - b.x || a.y - b.y);
  const corners = [...chainOf(sorted), ...chainOf(sorted.toReversed())];
  while (corners.length > MAX_CORNERS) {
    const areas = corners.map((corner, n) =>
      turnOf(corners.at(n - 1) as Vector, corner, corners[(n + 1) % corners.length]),
    );
    corners.splice(areas.indexOf(areas.reduce((a, b) => Math.min(a, b))), 1);
  }
  return corners.length < 3 ? [] : corners.flatMap(({ x, y }) => [x, y]);
}

/** Whether the points, in their order, go once round a shape with no dent. */
export function isConvex(points: readonly Vector[]): boolean {
  const sides = points.flatMap((a, n) => points.map((c) => turnOf(a, points[(n + 1) % points.length], c)));
  return sides.every((side) => side >= -FLAT) || sides.every((side) => side <= FLAT);
}

const known = new WeakMap<readonly Vector[], number[]>();

/** `outlineAround`, remembered. A list in the world is never changed in place. */
export function outlineOf(points: readonly Vector[]): readonly number[] {
  let outline = known.get(points);
  if (!outline) known.set(points, (outline = outlineAround(points)));
  return outline;
}
