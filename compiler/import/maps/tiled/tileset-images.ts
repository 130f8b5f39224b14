// Gets the pictures that tilesets and image layers name or hold, with their key colour made clear.
import type { Pair, Source } from '../../../project/schema-terms.ts';
import { fromBase64 } from '../../../bytes.ts';
import { checkImage, type Picture } from '../../images/checking.ts';
import { keyed, onlyPictureFor, pictureFor } from '../../images/pictures.ts';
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

/** A picture that its file holds has no path. `isOnly` says that it is the one image of its tileset. */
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

/** It notes the key colour, so that a new version of the image loses that too. */
export function sourceOf(job: Job, picture: Picture, holder: Pictured, from: string, part: string): Source {
  const key = colourOf(holder.transparentcolor)?.colour;
  return { ...job.sourceAt(picture.path || from, part), gave: key ? { key } : undefined };
}
