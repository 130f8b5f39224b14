// Turns the points of a path into the short straight pieces that are followed and drawn.
import { lengthOf } from './maths.ts';
import type { Vector } from './world/plain-data.ts';

/** Between two points of a curved path. */
export const PIECES = 16;

/** Where a piece ends. */
export interface Corner extends Vector {
  /** Pixels along the path from its start. */
  readonly distance: number;
}

/** A Catmull-Rom curve, which passes through every point. */
function along(before: number, from: number, to: number, after: number, t: number): number {
  return (
    from +
    0.5 * t * (to - before + t * (2 * before - 5 * from + 4 * to - after + t * (3 * (from - to) + after - before)))
  );
}

function flatten(given: readonly Vector[], curved: boolean, closed: boolean): Corner[] {
  const points = [{ x: 0, y: 0 }, ...given.filter(({ x, y }) => Number.isFinite(x + y))];
  const at = (n: number): Vector =>
    points[closed ? (n + points.length) % points.length : Math.max(0, Math.min(points.length - 1, n))];
  const pieces = curved ? PIECES : 1;
  let last = { x: 0, y: 0, distance: 0 };
  return Array.from({ length: (closed ? points.length : points.length - 1) * pieces + 1 }, (_, piece) => {
    const [before, from, to, after] = [-1, 0, 1, 2].map((step) => at(Math.floor(piece / pieces) + step));
    const t = (piece % pieces) / pieces;
    const [x, y] = [along(before.x, from.x, to.x, after.x, t), along(before.y, from.y, to.y, after.y, t)];
    return (last = { x, y, distance: last.distance + lengthOf(x - last.x, y - last.y) });
  });
}

const known = new WeakMap<readonly Vector[], (Corner[] | undefined)[]>();

/** A path begins at (0, 0), where its instance does. A closed one ends there too. */
export function piecesOf(points: readonly Vector[], curved: boolean, closed: boolean): readonly Corner[] {
  let kinds = known.get(points);
  if (!kinds) known.set(points, (kinds = []));
  return (kinds[Number(curved) + 2 * Number(closed)] ??= flatten(points, curved, closed));
}
