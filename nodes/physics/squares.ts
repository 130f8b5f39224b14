// The quick way to move an upright box a short way among square tiles: across, then down, by looking up cells.
import { type Box, OPEN, SKIN, SQUARE, type TileMap } from '../../runtime/index.ts';

/** The way that a box wants to go, and after `amongSquares` the way that it can. */
export class Step {
  x = 0.5;
  y = 0.5;
  stoppedX = false;
  stoppedY = false;
}

/** The highest kind among some cells. */
function mostIn(
  kinds: Uint8Array,
  columns: number,
  rows: number,
  left: number,
  top: number,
  right: number,
  bottom: number,
): number {
  let most = OPEN;
  for (let row = top < 0 ? 0 : top; row <= bottom && row < rows; row++)
    for (let column = left < 0 ? 0 : left; column <= right && column < columns; column++)
      if (kinds[row * columns + column] > most) most = kinds[row * columns + column];
  return most;
}

/** Returns false, with the step spoiled, if the step is long, or the box is in a tile or comes to one that is no square. */
export function amongSquares(maps: readonly TileMap[], { x, y, halfWidth, halfHeight }: Box, step: Step): boolean {
  step.stoppedX = step.stoppedY = false;
  for (let n = 0; n < maps.length; n++) {
    const { columns, rows, kinds, isRegular } = maps[n];
    const size = maps[n].grid.width;
    if (!(isRegular && Math.abs(step.x) + Math.abs(step.y) < size)) return false;
    const left = Math.floor((x - halfWidth + SKIN) / size);
    const right = Math.floor((x + halfWidth - SKIN) / size);
    const top = Math.floor((y - halfHeight + SKIN) / size);
    const bottom = Math.floor((y + halfHeight - SKIN) / size);
    if (mostIn(kinds, columns, rows, left, top, right, bottom) !== OPEN) return false;
    const room = step.x > 0 ? (right + 1) * size - x - halfWidth : x - halfWidth - left * size;
    if (step.x === 0 || Math.abs(step.x) <= room) continue;
    const next = step.x > 0 ? right + 1 : left - 1;
    const kind = mostIn(kinds, columns, rows, next, top, next, bottom);
    if (kind > SQUARE) return false;
    if (kind === OPEN) continue;
    step.x = Math.max(0, room) * Math.sign(step.x);
    step.stoppedX = true;
  }
  for (let n = 0; n < maps.length && step.y !== 0; n++) {
    const { columns, rows, kinds } = maps[n];
    const size = maps[n].grid.width;
    const next =
      step.y > 0 ? Math.floor((y + halfHeight - SKIN) / size) + 1 : Math.floor((y - halfHeight + SKIN) / size) - 1;
    const room = step.y > 0 ? next * size - y - halfHeight : y - halfHeight - (next + 1) * size;
    if (Math.abs(step.y) <= room) continue;
    const left = Math.floor((x + step.x - halfWidth + SKIN) / size);
    const kind = mostIn(kinds, columns, rows, left, next, Math.floor((x + step.x + halfWidth - SKIN) / size), next);
    if (kind > SQUARE) return false;
    if (kind === OPEN) continue;
    step.y = Math.max(0, room) * Math.sign(step.y);
    step.stoppedY = true;
  }
  return true;
}
