// The tightest loop that moves Bodies: boxes of one size that walk or fly where nothing new happens to them.
import { type Box, ON_FLOOR, OPEN, SKIN, SQUARE, type TileMap } from '../../runtime/index.ts';
import type { Moving } from './blows.ts';

/** The kinds of a run of cells, with their bits joined. Most runs are one or two cells long. */
function kindsIn(kinds: Uint8Array, first: number, last: number): number {
  let met = kinds[first] | kinds[last];
  for (let cell = first + 1; cell < last; cell++) met |= kinds[cell];
  return met;
}

/**
 * Moves rows from `first` on, for a scene with this one regular map and no solid Body. `box` is measured from the instance.
 * Returns the first row that needs more care, such as one that meets a wall, lands, or is on another layer.
 */
export function moveCrowd(moving: Moving, first: number, map: TileMap, box: Box, delta: number): number {
  const { table } = moving.body;
  const { motion, started } = table;
  const { kinds, columns } = map;
  const size = map.grid.width;
  const perPixel = 1 / size;
  const x = table.position.x.data;
  const y = table.position.y.data;
  const vx = table.velocity.x.data;
  const vy = table.velocity.y.data;
  const layer = table.layer.data;
  const blocked = moving.body.blocked.data;
  const gravity = moving.gravity.data;
  const home = layer[first];
  const toLeft = box.x - box.halfWidth + SKIN;
  const toRight = box.x + box.halfWidth - SKIN;
  const toTop = box.y - box.halfHeight + SKIN;
  const toBottom = box.y + box.halfHeight - SKIN;
  // Within these, every cell that it can reach in one step is on the map.
  const leastX = size - toLeft;
  const leastY = size - toTop;
  const mostX = (columns - 1) * size - toRight;
  const mostY = (map.rows - 1) * size - toBottom;

  let row = first;
  for (; row < started && layer[row] === home; row++) {
    const speed = vy[row] + gravity[row] * delta;
    const across = vx[row] * delta;
    const fromX = x[row];
    const fromY = y[row];
    let down = speed * delta;
    if (
      !(
        Math.abs(across) + Math.abs(down) < size &&
        fromX >= leastX &&
        fromX < mostX &&
        fromY >= leastY &&
        fromY < mostY
      )
    )
      break;
    if (motion !== undefined && motion.moved.data[row] !== 0) break;

    // Half of a crowd goes each way, so a branch on that would be guessed wrong half the time.
    const left = ((fromX + toLeft + (across - Math.abs(across)) * 0.5) * perPixel) | 0;
    const right = ((fromX + toRight + (across + Math.abs(across)) * 0.5) * perPixel) | 0;
    const bottom = ((fromY + toBottom) * perPixel) | 0;
    let met = OPEN;
    for (let line = ((fromY + toTop + (down < 0 ? down : 0)) * perPixel) | 0; line <= bottom; line++)
      met |= kindsIn(kinds, line * columns + left, line * columns + right);
    if (met !== OPEN) break;

    const room = (bottom + 1) * size - fromY - toBottom - SKIN;
    if (down > room) {
      const below = (bottom + 1) * columns;
      met = kindsIn(
        kinds,
        below + (((fromX + across + toLeft) * perPixel) | 0),
        below + (((fromX + across + toRight) * perPixel) | 0),
      );
    }
    const stands = blocked[row] === ON_FLOOR;
    if (stands ? met !== SQUARE : met !== OPEN || blocked[row] !== 0) break;
    // Rounding leaves some a hair above the floor and some a hair below, so this does not branch on which.
    if (stands) down = (room + Math.abs(room)) * 0.5;
    vy[row] = stands ? 0 : speed;
    x[row] = fromX + across;
    y[row] = fromY + down;
    if (motion === undefined) continue;
    motion.step.x.data[row] = across;
    motion.step.y.data[row] = down;
  }
  return row;
}
