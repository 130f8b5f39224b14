// Imports a BMFont, with its pages as one image.
import type { FontAsset } from '../../project/asset-schema.ts';
import { stitch } from '../images/framing.ts';
import { onlyPictureFor, pictureFor } from '../images/pictures.ts';
import { type Facts, forAll, type Job, refuse, type SourceFile } from '../job.ts';
import { withoutExtension } from '../sources.ts';
import { storeAsset } from '../assets.ts';
import { readBmFont } from './bmfont-file.ts';

type Bitmap = NonNullable<FontAsset['bitmap']>;

export async function importBitmapFont(job: Job, { path, bytes }: SourceFile): Promise<Facts> {
  const { syntax, info, common, pages, chars, kernings: pairs, distanceField } = readBmFont(bytes);
  const pictures = await forAll(pages, (file) => (pages.length > 1 ? pictureFor : onlyPictureFor)(job, path, file));
  const [{ picture, corners }, more] = await stitch(job, pictures);
  if (more) refuse('its pages cannot be put on one image. Export it with fewer, as PNG');
  if (common.packed) job.warn('Its letters are packed into colour channels, and will overlap. Export it without that.');
  if (distanceField) job.warn('It is a distance field, and is drawn as its image looks.');
  const glyphs = chars.map(
    ({ id, x, y, width, height, xoffset, yoffset, xadvance, page }): Bitmap['glyphs'][number] => {
      const own = pictures.at(page);
      if (!own || x + width > own.width || y + height > own.height)
        refuse(`its character ${id} lies outside its pages`);
      const [left, top] = corners.get(own) ?? [0, 0];
      return [id, left + x, top + y, width, height, xoffset, yoffset, xadvance];
    },
  );
  const kernings = pairs.map(({ first, second, amount }): [number, number, number] => [first, second, amount]);
  const { lineHeight } = common;
  const bitmap = {
    size: Math.abs(info.size) || lineHeight,
    lineHeight,
    glyphs,
    ...(kernings.length > 0 && { kernings }),
  };
  storeAsset(job, { kind: 'font', name: withoutExtension(path), source: job.sourceAt(path), bitmap }, picture.bytes);
  return { syntax, glyphs: glyphs.length, kernings: kernings.length, pages: pages.length, lineHeight };
}
