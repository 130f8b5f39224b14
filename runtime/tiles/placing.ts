// How a tile's frame is laid into its cell. Its picture and its collider both go by this, so they always agree.
import type { FrameShape, ImageDescription } from '../description.ts';
import { FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN, TURN_THIRD } from './cell.ts';
import type { CellGrid } from './grid.ts';

/** In the order of a canvas's `transform`: (x, y) goes to (ax + cy + e, bx + dy + f). */
type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

const SINE_OF_SIXTH = Math.sqrt(3) / 2;
/** Cosine and sine, for none to three sixths of a turn. */
const SIXTHS = [
  [1, 0],
  [0.5, SINE_OF_SIXTH],
  [-0.5, SINE_OF_SIXTH],
  [-1, 0],
];

/** From the pixels of a frame to those of its cell's box. */
export function matrixOf(
  grid: CellGrid,
  ownSize: boolean,
  { tileOffset }: ImageDescription,
  { width, height }: FrameShape,
  flips: number,
): Matrix {
  const isHexagon = grid.layout === 'hexagonal';
  const swaps = !isHexagon && (flips & FLIP_DIAGONAL) !== 0;
  const [wide, high] = swaps ? [height, width] : [width, height];
  const [across, down] = ownSize ? [1, 1] : [grid.width / wide, grid.height / high];
  const [cosine, sine] = SIXTHS[isHexagon ? (flips & FLIP_DIAGONAL ? 1 : 0) + (flips & TURN_THIRD ? 2 : 0) : 0];
  const [scaleX, scaleY] = [flips & FLIP_ACROSS ? -across : across, flips & FLIP_DOWN ? -down : down];
  const [a, b, c, d] = swaps
    ? [0, scaleY, scaleX, 0]
    : [scaleX * cosine, scaleX * sine, -scaleY * sine, scaleY * cosine];
  const middleX = (wide / 2 + (tileOffset?.x ?? 0)) * across;
  const middleY = grid.height + ((tileOffset?.y ?? 0) - high / 2) * down;
  return [a, b, c, d, middleX - (a * width + c * height) / 2, middleY - (b * width + d * height) / 2];
}

/** It stays clockwise. */
export function placedOutline([a, b, c, d, e, f]: Matrix, outline: readonly number[]): number[] {
  const placed: number[] = [];
  for (let n = 0; n < outline.length; n += 2) {
    const at = a * d < b * c ? outline.length - 2 - n : n;
    placed.push(a * outline[at] + c * outline[at + 1] + e, b * outline[at] + d * outline[at + 1] + f);
  }
  return placed;
}

export type Bounds = readonly [left: number, top: number, right: number, bottom: number];

export function boundsOf(outline: readonly number[]): Bounds {
  const [xs, ys] = [0, 1].map((axis) => outline.filter((_, at) => at % 2 === axis));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

export function outlineOfBox(x: number, y: number, width: number, height: number): number[] {
  return [x, y, x + width, y, x + width, y + height, x, y + height];
}
