// A tile's joins, as a terrain records them: a bit for each neighbour into which it goes on.
import { STEPS } from '../scene/tiles/neighbours.ts';

/** `isJoined` is given the step to each neighbour. */
export function joinsWhere(isJoined: (x: number, y: number) => boolean): number {
  return STEPS.reduce((joins, [x, y], way) => (isJoined(x, y) ? joins | (1 << way) : joins), 0);
}
