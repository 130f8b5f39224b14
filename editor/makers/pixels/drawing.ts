// What the pixel editor's tools do to a picture.
import { blankRaster, type Box, type Raster, wordsOf } from '../../../compiler/assets/raster.ts';
import type { Pair } from '../../../compiler/project/schema-terms.ts';

export function copyOf(raster: Raster): Raster {
  return { ...raster, data: raster.data.slice() };
}

/** The box that has two pixels at its opposite corners. */
export function boxBetween(a: Pair, b: Pair): Box {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.abs(a[0] - b[0]) + 1, Math.abs(a[1] - b[1]) + 1];
}

export function isInside([x, y]: Pair, [left, top, width, height]: Readonly<Box>): boolean {
  return x >= left && y >= top && x < left + width && y < top + height;
}

export type Plot = (x: number, y: number) => void;

export function line(from: Pair, to: Pair, plot: Plot): void {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  for (let step = 0; step <= steps; step++)
    plot(...(from.map((start, axis) => Math.round(start + ((to[axis] - start) * step) / (steps || 1))) as Pair));
}

/** An outline is those pixels of the figure that have a side on its outside. */
export function figure(box: Box, isRound: boolean, isFilled: boolean, plot: Plot): void {
  const [left, top, width, height] = box;
  // A little less than the box, or a small circle would be a square.
  const share = (place: number, start: number, length: number): number =>
    (2 * (place - start) + 1 - length) / (length - 0.4);
  const has = (x: number, y: number): boolean =>
    isInside([x, y], box) &&
    (!isRound || Math.min(width, height) <= 2 || Math.hypot(share(x, left, width), share(y, top, height)) <= 1);
  for (let y = top; y < top + height; y++)
    for (let x = left; x < left + width; x++)
      if (has(x, y) && (isFilled || !(has(x - 1, y) && has(x + 1, y) && has(x, y - 1) && has(x, y + 1)))) plot(x, y);
}

/** All that is joined to a pixel within a box and has its colour. With `everywhere`, it need not be joined. */
export function flood(raster: Raster, start: Pair, within: Box, everywhere: boolean, plot: Plot): void {
  const [words, seen, open] = [wordsOf(raster), new Uint8Array(raster.width * raster.height), [start]];
  const clearless = (word: number): number => (word >>> 24 === 0 ? 0 : word);
  const colour = clearless(words[start[1] * raster.width + start[0]]);
  const isLike = (x: number, y: number): boolean => clearless(words[y * raster.width + x]) === colour;
  if (everywhere) return figure(within, false, true, (x, y) => isLike(x, y) && plot(x, y));
  for (let at = open.pop(); at; at = open.pop()) {
    const [x, y] = at;
    if (!isInside(at, within) || seen[y * raster.width + x] || !isLike(x, y)) continue;
    seen[y * raster.width + x] = 1;
    plot(x, y);
    open.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
  }
}

/** A copy of `under`, with all of `over` that is not clear on it. */
export function pasted(under: Raster, over: Raster, [left, top]: Readonly<Pair | Box>): Raster {
  const result = copyOf(under);
  const [target, source] = [wordsOf(result), wordsOf(over)];
  source.forEach((word, at) => {
    const [x, y] = [left + (at % over.width), top + Math.floor(at / over.width)];
    if (word >>> 24 > 0 && isInside([x, y], [0, 0, under.width, under.height])) target[y * under.width + x] = word;
  });
  return result;
}

export function turnedRaster(raster: Raster, turn: 'across' | 'down' | 'clockwise'): Raster {
  const { width, height } = raster;
  const result = turn === 'clockwise' ? blankRaster(height, width) : blankRaster(width, height);
  const target = wordsOf(result);
  wordsOf(raster).forEach((word, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    target[
      turn === 'clockwise'
        ? x * height + height - 1 - y
        : turn === 'across'
          ? y * width + width - 1 - x
          : (height - 1 - y) * width + x
    ] = word;
  });
  return result;
}
