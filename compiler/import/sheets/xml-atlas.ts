// Reads a TextureAtlas: Starling's SubTexture elements, or the sprite elements of TexturePacker's generic XML.
import type { XmlElement } from '@rgrove/parse-xml';
import * as z from 'zod';
import { validate } from '../../project/json.ts';
import { MAX_SCENE_SIZE } from '../../project/schema-terms.ts';
import { onlyPictureFor } from '../images/pictures.ts';
import type { Facts, Job } from '../job.ts';
import { childrenOf } from '../reading.ts';
import { flag, number, text } from '../terms.ts';
import { type AtlasFrame, cutFor, storeAtlas } from './atlas.ts';

const length = number.pipe(z.number().min(0).max(MAX_SCENE_SIZE)).transform(Math.round);

/** Its width and height are those in the image, whether or not it is turned. */
const subTexture = z.object({
  name: text,
  x: length,
  y: length,
  width: length,
  height: length,
  rotated: flag.default(false),
  frameX: number.default(0),
  frameY: number.default(0),
  frameWidth: length.default(0),
  frameHeight: length.default(0),
  pivotX: number.optional(),
  pivotY: number.optional(),
});

function asSubTexture({ name: kind, attributes }: XmlElement): Record<string, unknown> {
  const { n, w, h, oX = 0, oY = 0, oW = w, oH = h, pX, pY, r } = attributes as Record<string, string | undefined>;
  if (kind !== 'sprite') return { width: w, height: h, ...attributes };
  const share = (part?: string, whole?: string): number | undefined =>
    part === undefined ? part : Number(part) * Number(whole);
  const size = attributes.oW ? { frameWidth: oW, frameHeight: oH } : {};
  const [wide, high] = r === 'y' && !attributes.oW ? [h, w] : [oW, oH];
  return {
    ...attributes,
    ...size,
    name: n,
    width: w,
    height: h,
    rotated: r === 'y',
    frameX: -Number(oX),
    frameY: -Number(oY),
    pivotX: share(pX, wide),
    pivotY: share(pY, high),
  };
}

export async function importXmlAtlas(job: Job, path: string, root: XmlElement): Promise<Facts> {
  const elements = childrenOf(root).filter(({ name }) => {
    if (name !== 'SubTexture' && name !== 'sprite') job.warn('These elements are not understood', name);
    return name === 'SubTexture' || name === 'sprite';
  });
  const { frames: read } = validate({ frames: elements.map(asSubTexture) }, z.object({ frames: z.array(subTexture) }));
  const picture = await onlyPictureFor(job, path, root.attributes.imagePath ?? '');
  const frames = read.map(
    ({ name, x, y, width, height, rotated: turned, pivotX, pivotY, ...trim }): AtlasFrame => ({
      picture,
      cut: cutFor({
        name,
        box: [x, y, width, height],
        turned,
        at: [0 - trim.frameX, 0 - trim.frameY],
        size: [trim.frameWidth, trim.frameHeight],
      }),
      pivot: pivotX === undefined || pivotY === undefined ? undefined : [pivotX, pivotY],
    }),
  );
  return storeAtlas(job, path, { frames });
}
