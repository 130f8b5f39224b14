// Imports an image that comes with no other file. An animated GIF becomes a sheet of its frames.
import { describeImage } from '../../assets/frames.ts';
import { MAX_IMAGE_SIZE, measureImage } from '../../assets/measure.ts';
import { columnsFor, sheetOfFrames } from '../../assets/packing.ts';
import { copyBox, decodePng, encodePng, wholeBox } from '../../assets/raster.ts';
import type { ImageAsset } from '../../project/asset-schema.ts';
import type { Pair } from '../../project/schema-terms.ts';
import { type Facts, type Job, refuse, type SourceFile } from '../job.ts';
import { textOf, xmlOf } from '../reading.ts';
import { timed } from '../sheets/animations.ts';
import { baseName, withoutExtension } from '../sources.ts';
import { givenTo, putAsset, storeAsset } from '../assets.ts';
import { checkImage, type Picture } from './checking.ts';
import { plainGif } from './gif-blocks.ts';
import { gifFrames, keyed, rasterOf } from './pictures.ts';

/** Of an asset as it is stored. */
export function framesIn({ project }: Job, id: string): number {
  const asset = project.settings.assets[id] as ImageAsset;
  const facts = measureImage(project.binaries[asset.file]);
  return facts ? describeImage(id, asset, facts).frames : 0;
}

export function checkRoomFor(frames: number, size: Pair): void {
  if (!columnsFor(frames, size))
    refuse(`its ${frames} frames of ${size.join('×')} do not fit on a sheet of ${MAX_IMAGE_SIZE}×${MAX_IMAGE_SIZE}`);
}

function importAnimation(job: Job, { path, bytes, width, height }: Picture): Facts | undefined {
  const { frames: count, partial } = plainGif(bytes);
  if (count === 1) return undefined;
  checkRoomFor(count, [width, height]);
  const frames = gifFrames(bytes);
  const { raster, ...cutting } = sheetOfFrames(frames);
  // Browsers show a frame that claims to be this short for a tenth of a second.
  const delays = frames.map(({ delay }) => (delay <= 10 ? 100 : delay));
  const animations = [timed('idle', [...frames.keys()], delays)];
  const draft = { name: withoutExtension(path), source: job.sourceAt(path, 'frames'), ...cutting, animations };
  const id = storeAsset(job, { kind: 'image', ...draft }, encodePng(raster));
  const totalDurationMs = delays.reduce((sum, delay) => sum + delay, 0);
  return { width, height, frames: framesIn(job, id), animations: [], partialFrames: partial, totalDurationMs };
}

/** Puts a new version of a picture into the sheets that were stitched from it. Returns their ids. */
async function restitch(job: Job, picture: Picture): Promise<string[]> {
  const places = Object.entries(job.project.settings.assets).flatMap(([id, asset]) =>
    Object.entries(givenTo(asset).pictures ?? {}).map(([file, box]) => ({ id, box, source: { file } })),
  );
  const ids: string[] = [];
  for (const [, { id, box }] of job.fromFile(Object.fromEntries(places.entries()), job.sourceAt(picture.path).file)) {
    const asset = job.project.settings.assets[id];
    const fits = box[2] === picture.width && box[3] === picture.height;
    const [sheet, raster] = fits ? [decodePng(job.project.binaries[asset.file]), await rasterOf(job, picture)] : [];
    if (!sheet || !raster) {
      job.warn(
        `${asset.name} has ${baseName(picture.path)} at another size. To update it there, import its map or sheet again.`,
      );
      continue;
    }
    copyBox(raster, wholeBox(raster), sheet, box[0], box[1]);
    putAsset(job, id, asset, encodePng(sheet));
    ids.push(id);
  }
  return ids;
}

export async function importImage(job: Job, file: SourceFile): Promise<Facts> {
  const picture = await checkImage(job, file);
  const { path, bytes, width, height, extension } = picture;
  const { grid } = job.options;
  const animated = extension === 'gif' && !grid ? importAnimation(job, picture) : undefined;
  if (animated) return animated;
  if (grid && (grid[0] > width || grid[1] > height)) refuse(`it is ${width}×${height}, which is less than one frame`);
  if (grid && (width % grid[0] || height % grid[1]))
    job.warn(`${width}×${height} is not a whole number of ${grid.join('×')} frames. What is left over is not used.`);
  const source = job.sourceAt(path);
  // A tileset or an atlas that was cut from this image gets its new pixels.
  const users = grid || job.options.replaces ? [] : job.fromFile(job.project.settings.assets, source.file);
  for (const [id, asset] of users) {
    const { key } = givenTo(asset);
    putAsset(job, id, { ...asset, recipe: undefined }, key ? (await keyed(job, picture, key)).bytes : bytes);
  }
  const sheets = grid || job.options.replaces ? [] : await restitch(job, picture);
  const smooth = extension === 'svg' || extension === 'jpg' || undefined;
  const id =
    users.at(0)?.[0] ??
    sheets.at(0) ??
    storeAsset(job, { kind: 'image', name: withoutExtension(path), source, grid, smooth }, bytes);
  const root = extension === 'svg' ? xmlOf(textOf(bytes)).attributes : undefined;
  const vector = root && { widthAttribute: root.width, heightAttribute: root.height, viewBox: root.viewBox };
  return { width, height, frames: framesIn(job, id), animations: [], ...vector };
}
