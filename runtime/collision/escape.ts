// Frees a box that is partly inside solid tiles, as one is after a teleport, or when its picture is swapped for a larger.
import { NONE, type TileLayer } from '../description.ts';
import type { Vector } from '../world/plain-data.ts';
import { SKIN } from './tiles.ts';

/** Grid lines that are tried each way along an axis. */
const MAX_LINES = 8;

/** The size of the tiles that a box is in, or 0 if it is in none. */
function tileAround(layers: readonly TileLayer[], x: number, y: number, halfWidth: number, halfHeight: number): number {
  for (const { size, columns, rows, cells } of layers) {
    const left = Math.max(0, Math.floor((x - halfWidth + SKIN) / size));
    const right = Math.min(columns - 1, Math.floor((x + halfWidth - SKIN) / size));
    const bottom = Math.min(rows - 1, Math.floor((y + halfHeight - SKIN) / size));
    for (let row = Math.max(0, Math.floor((y - halfHeight + SKIN) / size)); row <= bottom; row++) {
      for (let column = left; column <= right; column++) if (cells[row * columns + column] !== NONE) return size;
    }
  }
  return 0;
}

/** No shift, and those that put an edge of the box on a grid line, up to the box's own length. */
function shiftsAlong(centre: number, half: number, size: number): number[] {
  const back = Math.floor((centre + half) / size) * size - (centre + half);
  const forward = Math.ceil((centre - half) / size) * size - (centre - half);
  const lines = Array.from({ length: MAX_LINES }, (_, line) => [back - line * size, forward + line * size]);
  return [0, ...lines.flat().filter((shift) => Math.abs(shift) <= 2 * half)];
}

/** The shortest shift that frees a box. There is none if it is free already, or buried deeper than its own size. */
export function wayOut(
  layers: readonly TileLayer[],
  centreX: number,
  centreY: number,
  halfWidth: number,
  halfHeight: number,
): Vector | undefined {
  const size = tileAround(layers, centreX, centreY, halfWidth, halfHeight);
  if (size === 0) return undefined;
  let best: Vector | undefined;
  const down = shiftsAlong(centreY, halfHeight, size);
  for (const x of shiftsAlong(centreX, halfWidth, size)) {
    for (const y of down) {
      if (best && x * x + y * y >= best.x * best.x + best.y * best.y) continue;
      if (tileAround(layers, centreX + x, centreY + y, halfWidth, halfHeight) === 0) best = { x, y };
    }
  }
  return best;
}
