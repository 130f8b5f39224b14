// The ready-made slopes, and the tiles of a layer that has no image.
import { PLACEHOLDER_IMAGE } from '../assets.ts';
import { type FrameShape, type ImageDescription, NONE } from '../description.ts';

type Pair = [number, number];

/** The heights of the ground at a tile's left and right edges, as shares of it. */
export const SLOPES: Readonly<Record<string, Pair>> = {
  'slope up': [0, 1],
  'slope down': [1, 0],
  'gentle slope up, low': [0, 0.5],
  'gentle slope up, high': [0.5, 1],
  'gentle slope down, high': [1, 0.5],
  'gentle slope down, low': [0.5, 0],
  'lower half': [0.5, 0.5],
};

export function outlineOfSlope(
  [left, right]: Pair,
  { frameWidth: width, frameHeight: height }: Pick<ImageDescription, 'frameWidth' | 'frameHeight'>,
): Pair[] {
  const corners: (Pair | 0)[] = [
    [0, height],
    left && [0, height * (1 - left)],
    right && [width, height * (1 - right)],
    [width, height],
  ];
  return corners.filter((corner) => corner !== 0);
}

export interface PlainTile {
  readonly name: string;
  readonly tile?: FrameShape['tile'];
  readonly slope?: Pair;
}

/** By frame. Scenes store these numbers, so a new tile goes at the end. */
export const PLAIN_TILES: readonly PlainTile[] = [
  { name: 'ground' },
  { name: 'one-way platform', tile: 'one-way' },
  { name: 'ladder', tile: 'ladder' },
  ...Object.entries(SLOPES).map(([name, slope]) => ({ name, slope })),
];

export const PLAIN_TILE_IMAGE: ImageDescription = {
  ...PLACEHOLDER_IMAGE,
  columns: PLAIN_TILES.length,
  frames: PLAIN_TILES.length,
  shapes: PLAIN_TILES.map(({ tile, slope }) => ({
    ...PLACEHOLDER_IMAGE.shape,
    tile,
    outline: slope && outlineOfSlope(slope, PLACEHOLDER_IMAGE).flat(),
  })),
};

/** The picture that follows those of the frames: ground with no grass on it. */
export const BURIED = PLAIN_TILES.length;

/** Which picture shows a frame, given the one above it. In a layer whose image is lost, all is shown as ground. */
export function plainPictureOf(frame: number, above: number, isPlainLayer: boolean): number {
  if (isPlainLayer && frame > 0 && frame < PLAIN_TILES.length) return frame;
  return above === NONE || (isPlainLayer && PLAIN_TILES[above]?.tile) ? 0 : BURIED;
}
