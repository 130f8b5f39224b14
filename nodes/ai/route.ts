// Turns a finished search into the few points that an instance walks between.
import type { Vector } from '../../runtime/index.ts';
import type { Search } from './search.ts';
import type { Terrain } from './terrain.ts';

/** Cells that one straight stretch may skip. It bounds the work of straightening. */
const LOOK_AHEAD = 12;

/** The middles of the cells from one to the goal. */
export function cellsFrom(search: Search, terrain: Terrain, start: number): Vector[] {
  const points = [terrain.middleOf(start)];
  for (let cell = start; search.after(cell) !== cell; ) points.push(terrain.middleOf((cell = search.after(cell))));
  return points;
}

/** Leaves out each point that a box with this half-side can go straight past. */
export function straighten(from: Vector, points: readonly Vector[], terrain: Terrain, half: number): Vector[] {
  const kept: Vector[] = [];
  for (let next = 0, here = from; next < points.length; next++) {
    const farthest = Math.min(points.length - 1, next + LOOK_AHEAD);
    while (next < farthest && terrain.isClear(here, points[next + 1], half)) next++;
    kept.push((here = points[next]));
  }
  return kept;
}
