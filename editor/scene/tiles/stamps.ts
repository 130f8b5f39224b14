// What the tile tools paint with: a block of tiles, which can be flipped and turned, or a terrain.
import { create } from 'zustand';
import type { Tiles } from '../../../compiler/project/scene-schema.ts';
import { imagesOf } from '../../../compiler/project/tiles.ts';
import { NONE } from '../../../runtime/index.ts';
import {
  FLIP_ACROSS,
  FLIP_DIAGONAL,
  FLIP_DOWN,
  flipsIn,
  frameIn,
  imageIn,
  packTile,
  TURN_THIRD,
} from '../../../runtime/tiles/cell.ts';

/** Rows of packed tiles. Where it has none, it leaves the layer as it is. */
export type Stamp = readonly (readonly number[])[];

export interface Paint {
  readonly stamp: Stamp;
  /** The ids of the images that the stamp's tiles count among. */
  readonly images: readonly (string | undefined)[];
  /** The name of one of the terrains of the stamp's image, to paint with that. */
  readonly terrain?: string;
}

export const usePaint = create<Paint>(() => ({ stamp: [[0]], images: [] }));

export function choosePaint(tiles: Tiles, stamp: Stamp, terrain?: string): void {
  usePaint.setState({ stamp, images: imagesOf(tiles), terrain });
}

function changed(stamp: Stamp, change: (tile: number) => number): Stamp {
  return stamp.map((row) => row.map((tile) => (tile === NONE ? NONE : change(tile))));
}

/** As it counts among a layer's images. If the layer lacks one of them, it is that layer's first tile. */
export function paintFor(tiles: Tiles, { stamp, images, terrain } = usePaint.getState()): Paint {
  const own = imagesOf(tiles);
  const numberOf = (tile: number): number =>
    imageIn(tile) < images.length ? own.indexOf(images[imageIn(tile)]) : NONE;
  if (stamp.some((row) => row.some((tile) => tile !== NONE && numberOf(tile) === NONE)))
    return { stamp: [[0]], images: own };
  return {
    stamp: changed(stamp, (tile) => packTile(frameIn(tile), numberOf(tile), flipsIn(tile))),
    images: own,
    terrain,
  };
}

export type Turn = 'across' | 'down' | 'clockwise';

const HALF_TURN = FLIP_ACROSS | FLIP_DOWN;

function turnedSquare(flips: number, turn: Turn): number {
  if (turn !== 'clockwise') return flips ^ (turn === 'across' ? FLIP_ACROSS : FLIP_DOWN);
  return (flips & FLIP_DOWN ? 0 : FLIP_ACROSS) | (flips & FLIP_ACROSS ? FLIP_DOWN : 0) | (~flips & FLIP_DIAGONAL);
}

/** It turns by sixths, of which three are the same as both flips. */
function turnedHexagon(flips: number, turn: Turn): number {
  const was = (flips & FLIP_DIAGONAL ? 1 : 0) + (flips & TURN_THIRD ? 2 : 0);
  const sixths = turn === 'clockwise' ? was + 1 : (6 - was) % 6;
  const mirrors =
    (flips & HALF_TURN) ^ { across: FLIP_ACROSS, down: FLIP_DOWN, clockwise: 0 }[turn] ^ (sixths >= 3 ? HALF_TURN : 0);
  return mirrors | [0, FLIP_DIAGONAL, TURN_THIRD][sixths % 3];
}

export function turnedStamp(stamp: Stamp, turn: Turn, isHexagonal = false): Stamp {
  const tiles = changed(stamp, (tile) =>
    packTile(frameIn(tile), imageIn(tile), (isHexagonal ? turnedHexagon : turnedSquare)(flipsIn(tile), turn)),
  );
  if (turn !== 'clockwise') return turn === 'down' ? tiles.toReversed() : tiles.map((row) => row.toReversed());
  return isHexagonal ? tiles : tiles[0].map((_, column) => tiles.map((row) => row[column]).reverse());
}

export function turnPaint(tiles: Tiles, turn: Turn): void {
  choosePaint(tiles, turnedStamp(paintFor(tiles).stamp, turn, tiles.layout === 'hexagonal'));
}
