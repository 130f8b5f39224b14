// Lays pictures side by side on as few sheets as hold them.
import type { Pair } from '../project/schema-terms.ts';
import { MAX_IMAGE_SIZE } from './measure.ts';
import { blankRaster, copyBox, type Raster, wholeBox } from './raster.ts';

interface Packed {
  readonly sheets: Raster[];
  /** For each picture: its sheet, and its top left corner there. */
  readonly places: { sheet: number; at: Pair }[];
}

/** Shelf by shelf, from the tallest. */
export function packPictures(pictures: readonly Raster[], side = MAX_IMAGE_SIZE): Packed {
  const area = pictures.reduce((sum, { width, height }) => sum + width * height, 0);
  const widest = pictures.reduce((most, { width }) => Math.max(most, width), 0);
  const limit = Math.min(side, Math.max(widest, Math.ceil(Math.sqrt(area) * 1.15)));
  const sizes: Pair[] = [[1, 1]];
  const places: Packed['places'] = [];
  let [x, y] = [0, 0];
  for (const n of [...pictures.keys()].sort((a, b) => pictures[b].height - pictures[a].height)) {
    const { width, height } = pictures[n];
    if (x + width > limit) [x, y] = [0, sizes[sizes.length - 1][1]];
    if (y + height > side) {
      sizes.push([1, 1]);
      [x, y] = [0, 0];
    }
    const sheet = sizes.length - 1;
    places[n] = { sheet, at: [x, y] };
    x += width;
    sizes[sheet] = [Math.max(sizes[sheet][0], x), Math.max(sizes[sheet][1], y + height)];
  }
  const sheets = sizes.map((size) => blankRaster(...size));
  places.forEach(({ sheet, at }, n) => copyBox(pictures[n], wholeBox(pictures[n]), sheets[sheet], ...at));
  return { sheets, places };
}

/** How many frames of a size go across a sheet, if they fit on one. It leaves no cell empty where it can. */
export function columnsFor(count: number, [width, height]: Readonly<Pair>): number | undefined {
  const most = Math.min(count, Math.floor(MAX_IMAGE_SIZE / width));
  const fits = (columns: number): boolean => Math.ceil(count / columns) * height <= MAX_IMAGE_SIZE;
  for (let columns = most; columns > 0 && fits(columns); columns--) if (count % columns === 0) return columns;
  return most > 0 && fits(most) ? most : undefined;
}

type Sheet = { raster: Raster } & ({ grid: Pair } | { cuts: { box: [...Pair, ...Pair] }[] });

/** Frames of one size, across and then down. `columnsFor` must have found room for them. */
export function sheetOfFrames(frames: readonly Raster[]): Sheet {
  const [{ width, height }] = frames;
  const columns = columnsFor(frames.length, [width, height]) ?? 1;
  const raster = blankRaster(columns * width, Math.ceil(frames.length / columns) * height);
  const corners = frames.map((_, n): Pair => [(n % columns) * width, Math.floor(n / columns) * height]);
  frames.forEach((frame, n) => copyBox(frame, wholeBox(frame), raster, ...corners[n]));
  if (frames.length % columns === 0) return { raster, grid: [width, height] };
  return { raster, cuts: corners.map((corner) => ({ box: [...corner, width, height] })) };
}
