// What a cell of a tile map holds, packed into one small integer: a frame, which of the layer's images, and its flips.

/** Flips are done in the order diagonal, across, down. In a hexagonal layout, two of the bits turn it instead. */
export const FLIP_ACROSS = 1;
export const FLIP_DOWN = 2;
/** Swaps x and y. A hexagon turns by 60° clockwise. */
export const FLIP_DIAGONAL = 4;
/** A hexagon turns by 120° clockwise. */
export const TURN_THIRD = 8;

/** In one layer. */
export const MAX_CELLS = 4096 * 4096;
export const MAX_FRAMES = 1 << 16;
export const MAX_TILE_IMAGES = 1 << 10;

/** A plain frame of the first image is its own number. */
export function packTile(frame: number, image = 0, flips = 0): number {
  return Math.min(frame, MAX_FRAMES - 1) | (Math.min(image, MAX_TILE_IMAGES - 1) << 16) | (flips << 26);
}

export function frameIn(tile: number): number {
  return tile & (MAX_FRAMES - 1);
}

export function imageIn(tile: number): number {
  return (tile >> 16) & (MAX_TILE_IMAGES - 1);
}

export function flipsIn(tile: number): number {
  return tile >> 26;
}
