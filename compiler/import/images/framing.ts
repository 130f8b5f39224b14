// Stores frames that lie on one or several images as one asset, or as few as can hold them.
import { packPictures } from '../../assets/packing.ts';
import type { Raster } from '../../assets/raster.ts';
import type { CutRecord, ImageAsset } from '../../project/asset-schema.ts';
import type { Pair, Source } from '../../project/schema-terms.ts';
import { MAX_FRAMES } from '../../../runtime/tiles/cell.ts';
import { type Job, refuse } from '../job.ts';
import { baseName } from '../sources.ts';
import { earlierAsset } from '../assets.ts';
import type { Picture } from './checking.ts';
import { pictureOf, rasterOf } from './pictures.ts';

/** Pixels that are decoded for one asset. */
const MAX_PIXELS = 2 ** 27;

interface Page {
  readonly picture: Picture;
  /** From each of the pictures that it was made of to where that lies on it. */
  readonly corners: ReadonlyMap<Picture, Pair>;
}

/** A single picture stays as it is, and so does any that cannot be decoded. */
export async function stitch(job: Job, pictures: readonly Picture[]): Promise<Page[]> {
  const all = [...new Set(pictures)];
  if (all.reduce((sum, { width, height }) => sum + width * height, 0) > MAX_PIXELS)
    refuse(`its images have over ${Math.floor(MAX_PIXELS / 1e6)} million pixels in all`);
  const [decoded, alone]: [[Picture, Raster][], Page[]] = [[], []];
  for (const picture of all) {
    const raster = all.length > 1 ? await rasterOf(job, picture) : undefined;
    if (raster) decoded.push([picture, raster]);
    else alone.push({ picture, corners: new Map([[picture, [0, 0]]]) });
  }
  if (decoded.length === 0) return alone;
  const { sheets, places } = packPictures(decoded.map(([, raster]) => raster));
  const stitched = sheets.map((sheet, n) => ({
    picture: pictureOf('', sheet),
    corners: new Map(decoded.flatMap(([picture], at) => (places[at].sheet === n ? [[picture, places[at].at]] : []))),
  }));
  return [...stitched, ...alone];
}

export interface Frame {
  readonly picture: Picture;
  readonly cut: CutRecord;
}

/** An asset that is ready to be given its animations and shapes, and then stored. */
interface Framed<F> {
  readonly draft: { kind: 'image'; name: string; source: Source; cuts: CutRecord[] };
  readonly bytes: Uint8Array;
  /** The frames on it, with their numbers. */
  readonly numbers: ReadonlyMap<F, number>;
}

/** A frame that was there before keeps its number, since graphs and tiles go by that. */
function numbersFor(names: readonly (string | undefined)[], old: readonly CutRecord[] = []): number[] {
  const before = new Map(old.map(({ name }, frame) => [name, frame]));
  const isNamed = !names.includes(undefined) && new Set(names).size === names.length;
  const kept = names.map((name) => (isNamed ? before.get(name) : undefined));
  const taken = new Set(kept);
  let free = 0;
  return kept.map((frame) => {
    while (frame === undefined && taken.has(free)) free++;
    return frame ?? free++;
  });
}

/** `source` is that of the file which lists the frames. With `keepsNumbers`, they are not numbered in its order. */
export async function frame<F extends Frame>(
  job: Job,
  { name, source, keepsNumbers = true }: { name: string; source: Source; keepsNumbers?: boolean },
  frames: readonly F[],
): Promise<Framed<F>[]> {
  if (frames.length > MAX_FRAMES) refuse(`it has over ${MAX_FRAMES} frames`);
  for (const { picture, cut } of frames) {
    const [x, y, width, height] = cut.box;
    if (x + width > picture.width || y + height > picture.height)
      refuse(
        `the frame ${cut.name ?? ''} lies outside ${baseName(picture.path)}, which is ${picture.width}×${picture.height}`,
      );
  }
  const pages = await stitch(
    job,
    frames.map(({ picture }) => picture),
  );
  return pages.map(({ picture: { path, bytes }, corners }, page) => {
    const own = frames.filter(({ picture }) => corners.has(picture));
    const part = page > 0 ? `${source.part ?? 'page'} ${page + 1}` : source.part;
    const pictures = Object.fromEntries(
      [...corners].flatMap(([one, at]) =>
        one.path ? [[job.sourceAt(one.path).file, [...at, one.width, one.height]]] : [],
      ),
    );
    const draft = {
      kind: 'image' as const,
      name: page > 0 ? `${name} ${page + 1}` : name,
      source: path
        ? { ...job.sourceAt(path, source.part), by: source.file }
        : { ...source, part: part ?? 'page', gave: { pictures } },
      cuts: own.map(({ picture, cut }): CutRecord => {
        const [[x, y, ...size], [left, top]] = [cut.box, corners.get(picture) ?? [0, 0]];
        return { ...cut, box: [left + x, top + y, ...size] };
      }),
    };
    const old = keepsNumbers ? (earlierAsset(job, draft)?.[1] as ImageAsset | undefined) : undefined;
    const numbers = numbersFor(
      own.map(({ cut }) => cut.name),
      old?.cuts,
    );
    // The number of a frame that has gone is held by a nameless pixel.
    const cuts = Array.from(
      { length: numbers.reduce((a, b) => Math.max(a, b)) + 1 },
      (): CutRecord => ({ box: [0, 0, 1, 1] }),
    );
    numbers.forEach((number, n) => (cuts[number] = draft.cuts[n]));
    return { draft: { ...draft, cuts }, bytes, numbers: new Map(own.map((one, n) => [one, numbers[n]])) };
  });
}
