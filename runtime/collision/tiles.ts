// Sweeps a box along one axis through solid tiles, cell by cell, so that no speed carries it through a wall.
import { NONE, type TileLayer } from '../description.ts';

/** Pixels. A box that is flush with a tile, give or take rounding, is beside it and not in it. */
export const SKIN = 1e-4;

/**
 * How far a box can move along an axis, at most `distance`. `centre` and `half` measure it along that axis, and
 * `across` and `halfAcross` along the other. Tiles that it already overlaps do not hold it.
 */
export function sweep(
  layers: readonly TileLayer[],
  vertical: boolean,
  centre: number,
  half: number,
  across: number,
  halfAcross: number,
  distance: number,
): number {
  let allowed = distance;
  for (const { size, columns, rows, cells } of layers) {
    const length = vertical ? rows : columns;
    const stride = vertical ? columns : 1;
    const strideAcross = vertical ? 1 : columns;
    const firstAcross = Math.max(0, Math.floor((across - halfAcross + SKIN) / size));
    const lastAcross = Math.min((vertical ? columns : rows) - 1, Math.floor((across + halfAcross - SKIN) / size));
    const forward = allowed > 0;
    const step = forward ? 1 : -1;
    const edge = centre + half * step;
    const first = forward
      ? Math.max(0, Math.ceil((edge - SKIN) / size))
      : Math.min(length, Math.floor((edge + SKIN) / size)) - 1;
    const last = forward
      ? Math.min(length, Math.ceil((edge + allowed) / size)) - 1
      : Math.max(0, Math.floor((edge + allowed) / size));
    search: for (let line = first; line * step <= last * step; line += step) {
      for (let cell = firstAcross; cell <= lastAcross; cell++) {
        if (cells[line * stride + cell * strideAcross] === NONE) continue;
        allowed = (forward ? line : line + 1) * size - edge;
        break search;
      }
    }
  }
  return allowed;
}
