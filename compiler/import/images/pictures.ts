// Finds the images that other files name, and decodes those whose pixels are needed.
import { decode as decodeJpeg } from 'jpeg-js';
import { decodeFrames } from 'modern-gif';
import { measureImage } from '../../assets/measure.ts';
import { decodePng, encodePng, type Raster, wordsOf } from '../../assets/raster.ts';
import { channelsOf } from '../../project/colours.ts';
import type { Pair } from '../../project/schema-terms.ts';
import { isAseprite, readAseprite } from '../aseprite/aseprite-file.ts';
import { Flattener } from '../aseprite/flattening.ts';
import { type Job, MissingFiles, refuse } from '../job.ts';
import { baseName, extensionOf, findFile, folded, folderOf, inFolder, withoutExtension } from '../sources.ts';
import { checkImage, checkSize, type Picture } from './checking.ts';
import { plainGif } from './gif-blocks.ts';

export const IMAGE_EXTENSIONS: readonly string[] = ['png', 'jpg', 'jpeg', 'gif', 'webp', 'svg'];

/** The image that `from` names, among many. */
export async function pictureFor(job: Job, from: string, written: string): Promise<Picture> {
  const file = await job.companion(from, written);
  if (!isAseprite(file.bytes)) return checkImage(job, file);
  // LDtk and Tiled take an Aseprite file for its first frame.
  return job.about(file.path, () => {
    const sprite = readAseprite(job, file.bytes);
    checkSize(...sprite.size);
    return pictureOf(file.path, new Flattener(job, sprite).draw(sprite.frames[0]));
  });
}

/** The images beside a file that could be its own: one with its name or the written one, or the only one. */
function likelyImages({ sources }: Job, from: string, written: string): string[] {
  const images = sources.list(folderOf(from)).filter((name) => IMAGE_EXTENSIONS.includes(extensionOf(name)));
  const named = [written, from].flatMap((path) =>
    images.filter((name) => folded(withoutExtension(name)) === folded(withoutExtension(path))),
  );
  return (named.length > 0 || images.length > 1 ? named : images).map((name) => inFolder(folderOf(from), name));
}

/** The one image of `from`. If its name is wrong, an image beside `from` will do, unless that is not of the stated size. */
export async function onlyPictureFor(job: Job, from: string, written: string, size?: Pair): Promise<Picture> {
  if (findFile(job.sources, from, written) !== undefined) return pictureFor(job, from, written);
  for (const path of likelyImages(job, from, written)) {
    const picture = await checkImage(job, await job.open(path));
    if (size && (picture.width !== size[0] || picture.height !== size[1])) continue;
    if (written) job.warn(`${baseName(written)} was not found, so ${baseName(path)} is used in its place.`);
    return picture;
  }
  throw new MissingFiles([baseName(written) || `${withoutExtension(from)}.png`]);
}

export function gifFrames(bytes: Uint8Array, range?: Pair): (Raster & { delay: number })[] {
  return decodeFrames(plainGif(bytes).bytes, { range }) as (Raster & { delay: number })[];
}

function jpegRaster(bytes: Uint8Array): Raster | undefined {
  try {
    const { width, height, data } = decodeJpeg(bytes, { useTArray: true, maxMemoryUsageInMB: 1024 });
    return { width, height, data: new Uint8ClampedArray(data) };
  } catch {
    return undefined;
  }
}

/** Nothing, for WebP, SVG and a JPEG that is to be turned, which only a browser can draw. */
export async function rasterOf(job: Job, { path, bytes, extension, isTurned }: Picture): Promise<Raster | undefined> {
  if (extension === 'webp' || extension === 'svg' || isTurned) return undefined;
  if (extension === 'gif') return gifFrames(bytes, [0, 0])[0];
  return job.about(path, () => (extension === 'png' ? decodePng : jpegRaster)(bytes) ?? refuse('it is damaged'));
}

export function pictureOf(path: string, raster: Raster): Picture {
  const bytes = encodePng(raster);
  return { path, bytes, ...(measureImage(bytes) ?? refuse('it has no pixels')) };
}

/** With one colour, "#rrggbb", made clear. */
export async function keyed(job: Job, picture: Picture, key: string): Promise<Picture> {
  const raster = await rasterOf(job, picture);
  if (!raster) {
    job.warn('Only a PNG, JPEG or GIF can have a transparent colour, so it stays in', baseName(picture.path));
    return picture;
  }
  const [word] = new Uint32Array(Uint8Array.of(...channelsOf(key), 255).buffer);
  const words = wordsOf(raster);
  if (!words.includes(word)) return picture;
  words.forEach((pixel, n) => pixel === word && (words[n] = 0));
  return pictureOf(picture.path, raster);
}
