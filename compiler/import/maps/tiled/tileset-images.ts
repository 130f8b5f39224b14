// Gets the pictures that tilesets and image layers name or hold, with their key colour made clear.
import { wordsOf } from '../../../assets/raster.ts';
import type { Pair } from '../../../project/schema-terms.ts';
import { fromBase64 } from '../../../project/storage.ts';
import { checkImage, type Picture } from '../../images/checking.ts';
import { onlyPictureFor, pictureFor, pictureOf, rasterOf } from '../../images/pictures.ts';
import { type Job, refuse } from '../../job.ts';
import { baseName } from '../../sources.ts';
import { colourOf } from '../drafts.ts';
import type { Pictured } from './schema.ts';

export function bytesOfBase64(text: string): Uint8Array {
  try {
    return fromBase64(text);
  } catch {
    return refuse('its base 64 is damaged');
  }
}

async function keyed(job: Job, picture: Picture, key: string): Promise<Picture> {
  const raster = await rasterOf(job, picture);
  if (!raster) {
    job.warn('Only a PNG, JPEG or GIF can have a transparent colour, so it stays in', baseName(picture.path));
    return picture;
  }
  const rgb = Uint8Array.from([1, 3, 5], (at) => Number.parseInt(key.slice(at, at + 2), 16));
  const [word] = new Uint32Array(Uint8Array.of(...rgb, 255).buffer);
  const words = wordsOf(raster);
  if (!words.includes(word)) return picture;
  words.forEach((pixel, n) => pixel === word && (words[n] = 0));
  return pictureOf('', raster);
}

/** A picture that is not a file as it is has no path. `isOnly` says that it is the one image of its tileset. */
export async function pictureIn(job: Job, from: string, holder: Pictured, isOnly: boolean): Promise<Picture> {
  const { image = '', imagedata, imagewidth, imageheight } = holder;
  const size = imagewidth && imageheight ? ([imagewidth, imageheight] as Pair) : undefined;
  let picture: Picture;
  if (imagedata) picture = { ...(await checkImage(job, { path: from, bytes: bytesOfBase64(imagedata) })), path: '' };
  else picture = await (isOnly ? onlyPictureFor(job, from, image, size) : pictureFor(job, from, image));
  if (isOnly && size && (picture.width !== size[0] || picture.height !== size[1]))
    job.warn(
      `${baseName(image)} is ${picture.width}×${picture.height}, and was ${size.join('×')} when Tiled saw it. Its tiles may be out of place.`,
    );
  const key = colourOf(holder.transparentcolor);
  return key ? keyed(job, picture, key.colour) : picture;
}
