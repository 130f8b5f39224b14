// Finds the frames on a sheet by the gaps between them.
import { type Box, type Raster, wordsOf } from '../../compiler/assets/raster.ts';
import type { CutRecord } from '../../compiler/project/asset-schema.ts';
import type { Pair } from '../../compiler/project/schema-terms.ts';

const MAX_PIECES = 4000;
/** The opacity up to which a pixel is part of a gap. */
const CLEAR = 8;
/** A piece with less than this share of the usual area is a speck, such as a spark, and belongs to its nearest. */
const SPECK = 0.12;
/** Frames whose sizes differ by no more than this factor are one character's, and are given one size. */
const ALIKE = 1.8;

type Bounds = [left: number, top: number, right: number, bottom: number];

/** On a sheet with no clear pixel, the colour of its first corner is the gap. */
function inkOf(raster: Raster): Uint8Array {
  const words = wordsOf(raster);
  const hasClear = words.some((word) => word >>> 24 <= CLEAR);
  return Uint8Array.from(words, (word) => Number(hasClear ? word >>> 24 > CLEAR : word !== words[0]));
}

function piecesIn(raster: Raster): Bounds[] {
  const { width, height } = raster;
  const [ink, pieces] = [inkOf(raster), [] as Bounds[]];
  for (let start = ink.indexOf(1); start >= 0 && pieces.length <= MAX_PIECES; start = ink.indexOf(1, start)) {
    const [open, piece]: [number[], Bounds] = [[start], [width, height, 0, 0]];
    ink[start] = 0;
    for (let at = open.pop(); at !== undefined; at = open.pop()) {
      const [x, y] = [at % width, Math.floor(at / width)];
      grow(piece, [x, y, x + 1, y + 1]);
      for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++)
        for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++)
          if (ink[row * width + column]) ink[open[open.push(row * width + column) - 1]] = 0;
    }
    pieces.push(piece);
  }
  return pieces;
}

function grow(bounds: Bounds, other: Bounds): void {
  for (let side = 0; side < 4; side++) bounds[side] = (side < 2 ? Math.min : Math.max)(bounds[side], other[side]);
}

const areaOf = ([left, top, right, bottom]: Bounds): number => (right - left) * (bottom - top);
/** Below 0 if they overlap. */
const gapBetween = (a: Bounds, b: Bounds): number => Math.max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]);

function joined(pieces: readonly Bounds[]): Bounds[] {
  const largest = pieces.toSorted((a, b) => areaOf(b) - areaOf(a));
  let half = pieces.reduce((sum, piece) => sum + areaOf(piece), 0) / 2;
  const usual = areaOf(largest.find((piece) => (half -= areaOf(piece)) <= 0) ?? largest[0]);
  const frames: Bounds[] = [];
  for (const piece of largest) {
    const nearest = frames.reduce(
      (best, frame) => (gapBetween(frame, piece) < gapBetween(best, piece) ? frame : best),
      frames[0],
    );
    const reach = areaOf(piece) < SPECK * usual ? Math.sqrt(usual) / 4 : 0;
    if (nearest && gapBetween(nearest, piece) < reach) grow(nearest, piece);
    else frames.push([...piece]);
  }
  return frames;
}

/** Row by row. */
function inRows(frames: readonly Bounds[]): Bounds[][] {
  const rows: Bounds[][] = [];
  for (const frame of frames.toSorted((a, b) => a[1] - b[1])) {
    const row = rows.at(-1);
    if (row?.some((other) => (frame[1] + frame[3]) / 2 < other[3])) row.push(frame);
    else rows.push([frame]);
  }
  return rows.map((row) => row.sort((a, b) => a[0] - b[0]));
}

/** The largest cells that fill the sheet evenly and hold one frame each, if they are not mostly empty. */
function gridFor({ width, height }: Raster, rows: readonly Bounds[][]): Pair | undefined {
  const sideOf = (length: number, least: number, axis: number): number | undefined => {
    for (let count = least; count <= 2 * least; count++) {
      const side = length / count;
      if (
        Number.isInteger(side) &&
        rows.flat().every((one) => Math.floor(one[axis] / side) === Math.floor((one[axis + 2] - 1) / side))
      )
        return side;
    }
    return undefined;
  };
  const [across, down] = [
    sideOf(width, Math.max(...rows.map(({ length }) => length)), 0),
    sideOf(height, rows.length, 1),
  ];
  if (!across || !down) return undefined;
  const cells = new Set(rows.flat().map(([left, top]) => `${Math.floor(left / across)} ${Math.floor(top / down)}`));
  return cells.size === rows.flat().length ? [across, down] : undefined;
}

/** Gives nothing if there are not at least two frames with gaps between them, or if there are thousands of specks. */
export function detectFrames(raster: Raster): { grid: Pair } | { cuts: CutRecord[] } | undefined {
  const pieces = piecesIn(raster);
  const rows = pieces.length > 0 && pieces.length <= MAX_PIECES ? inRows(joined(pieces)) : [];
  const boxes = rows.flat().map(([left, top, right, bottom]): Box => [left, top, right - left, bottom - top]);
  if (boxes.length < 2) return undefined;
  const grid = gridFor(raster, rows);
  if (grid) return { grid };
  const [least, size] = [Math.min, Math.max].map(
    (pick) => [2, 3].map((axis) => pick(...boxes.map((box) => box[axis]))) as Pair,
  );
  const areAlike = size.every((length, axis) => length <= ALIKE * least[axis]);
  // They stand on one line, so that an animation does not hop.
  return {
    cuts: boxes.map((box) => (areAlike ? { box, size, at: [(size[0] - box[2]) >> 1, size[1] - box[3]] } : { box })),
  };
}
