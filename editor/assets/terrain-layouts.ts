// Guesses which neighbours each tile of a terrain joins, from how a block of them is laid out or from their pixels.
import { type Raster, wordsOf } from '../../compiler/assets/raster.ts';
import type { Terrain } from '../../compiler/project/asset-schema.ts';
import type { Cutting } from '../../runtime/cuts.ts';
import { cutOf } from '../../runtime/index.ts';
import { STEPS } from '../scene/tiles/neighbours.ts';
import { joinsWhere } from './joins.ts';

/** How much two colours may differ, in all channels together, and be taken for the same ground. */
const ALIKE = 60;

/**
 * The frames are a picture of a patch of the terrain, as a block of 3×3 is. In one of 4×4, the last column and row
 * are strips that are one tile wide, and the last tile stands alone.
 */
export function joinsByPlace({ columns }: Cutting, frames: readonly number[]): Terrain['joins'] {
  const cellOf = (frame: number): number[] => [frame % columns, Math.floor(frame / columns)];
  const [first, last] = [cellOf(Math.min(...frames)), cellOf(Math.max(...frames))];
  const hasStrips = frames.length === 16 && last[0] - first[0] === 3;
  const partOf = (cell: number[]): string => (hasStrips ? String(cell.map((place, axis) => place === last[axis])) : '');
  const parts = new Map(frames.map((frame) => [String(cellOf(frame)), partOf(cellOf(frame))]));
  return Object.fromEntries(
    frames.map((frame) => {
      const [column, row] = cellOf(frame);
      return [frame, joinsWhere((x, y) => parts.get(String([column + x, row + y])) === partOf([column, row]))];
    }),
  );
}

/** A tile joins a neighbour where its rim has a colour that the middles of the tiles have. It suits a set of any layout, such as one of 47. */
export function joinsByPixels(raster: Raster, cutting: Cutting, frames: readonly number[]): Terrain['joins'] {
  const words = wordsOf(raster);
  const colourAt = (frame: number, across: number, down: number): number => {
    const { x, y, width, height } = cutOf(cutting, frame);
    return words[
      (y + Math.round(((down + 1) * (height - 1)) / 2)) * raster.width +
        x +
        Math.round(((across + 1) * (width - 1)) / 2)
    ];
  };
  const drawn = frames.filter((frame) => colourAt(frame, 0, 0) >>> 24 > 0);
  const ground = [...new Set(drawn.flatMap((frame) => STEPS.map(([x, y]) => colourAt(frame, x / 5, y / 5))))].filter(
    (colour) => colour >>> 24 > 0,
  );
  const differs = (a: number, b: number): number =>
    [0, 8, 16, 24].reduce((sum, shift) => sum + Math.abs(((a >>> shift) & 255) - ((b >>> shift) & 255)), 0);
  return Object.fromEntries(
    drawn.map((frame) => [
      frame,
      joinsWhere((x, y) => ground.some((colour) => differs(colour, colourAt(frame, x, y)) <= ALIKE)),
    ]),
  );
}
