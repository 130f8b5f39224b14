// Reads the JSON that TexturePacker and Aseprite write beside a sheet, as a hash or an array, on one page or many.
import * as z from 'zod';
import { validate } from '../../project/json.ts';
import { MAX_SCENE_SIZE, type Pair } from '../../project/schema-terms.ts';
import { onlyPictureFor, pictureFor } from '../images/pictures.ts';
import { type Facts, forAll, type Job } from '../job.ts';
import { jsonOf, textOf } from '../reading.ts';
import { flag, listOf, number, text, whole, xy } from '../terms.ts';
import { DIRECTIONS } from './animations.ts';
import { type AtlasFrame, cutFor, storeAtlas, type Timeline } from './atlas.ts';

const length = whole(0, MAX_SCENE_SIZE);
const wh = z.object({ w: length, h: length });
const bounds = wh.extend({ x: whole(-MAX_SCENE_SIZE, MAX_SCENE_SIZE), y: whole(-MAX_SCENE_SIZE, MAX_SCENE_SIZE) });

const frame = z.object({
  filename: z.coerce.string().default(''),
  frame: wh.extend({ x: length, y: length }),
  rotated: flag.default(false),
  spriteSourceSize: xy.optional(),
  sourceSize: wh.optional(),
  /** As shares of the whole frame. */
  pivot: xy.optional(),
  anchor: xy.optional(),
  duration: whole(0).optional(),
  vertices: z.unknown().optional(),
  borders: z.unknown().optional(),
  scale9Borders: z.unknown().optional(),
});

const page = z.object({
  image: text,
  size: wh.optional(),
  scale: number.default(1),
  frames: listOf(frame, (filename, value) => Object.assign({}, value, { filename })),
});

const slice = z.object({
  name: text,
  data: z.unknown().optional(),
  keys: listOf(z.object({ frame: whole(0), bounds, pivot: xy.optional(), center: z.unknown().optional() })),
});

const tag = z.object({
  name: text,
  data: z.unknown().optional(),
  from: whole(0),
  to: whole(0),
  direction: z.enum(DIRECTIONS).default('forward'),
  repeat: whole(0).default(0),
});

const sheet = z.object({
  frames: page.shape.frames,
  /** Phaser's form, with every page in one file. */
  textures: listOf(page),
  animations: listOf(z.tuple([z.string(), z.array(z.string())]), (name, frames) => [name, frames]),
  meta: page
    .omit({ frames: true })
    .extend({ frameTags: listOf(tag), slices: listOf(slice), related_multi_packs: listOf(z.string()) })
    .prefault({}),
});

type Sheet = z.output<typeof sheet>;

async function framesOn(
  job: Job,
  path: string,
  { image, size, scale, frames }: z.output<typeof page>,
  isOnly: boolean,
): Promise<AtlasFrame[]> {
  const picture = await (isOnly
    ? onlyPictureFor(job, path, image, size && [size.w, size.h])
    : pictureFor(job, path, image));
  if (scale !== 1) job.warn(`It was packed at a scale of ${scale}. Its frames are as large as they are on the sheet.`);
  return frames.map(({ filename: name, frame: { x, y, w, h }, rotated, spriteSourceSize, sourceSize, ...rest }) => {
    if (rest.vertices) job.warn('These frames were packed as polygons, and may show parts of their neighbours', name);
    if (rest.borders ?? rest.scale9Borders) job.warn('The nine-slice borders of these frames are not kept', name);
    const at: Pair = [spriteSourceSize?.x ?? 0, spriteSourceSize?.y ?? 0];
    const cut = cutFor({
      name,
      box: rotated ? [x, y, h, w] : [x, y, w, h],
      turned: rotated,
      at,
      size: sourceSize && [sourceSize.w, sourceSize.h],
    });
    const share = rest.pivot ?? rest.anchor;
    const [width, height] = cut.size ?? [w, h];
    const isMiddle = !share || (share.x === 0.5 && share.y === 0.5);
    return { picture, cut, pivot: isMiddle ? undefined : [share.x * width, share.y * height] };
  });
}

function timelineOf({ frames, meta }: Sheet): Timeline | undefined {
  if (meta.frameTags.length + meta.slices.length === 0 && frames.every(({ duration }) => duration === undefined))
    return undefined;
  const slices = meta.slices.map(({ name, keys }) => ({
    name,
    keys: keys.map(({ frame: first, bounds: { x, y, w, h }, pivot, center }) => ({
      frame: first,
      box: [x, y, w, h] as [...Pair, ...Pair],
      pivot: pivot && ([pivot.x, pivot.y] as Pair),
      hasMiddle: center !== undefined,
    })),
  }));
  return { durations: frames.map(({ duration = 100 }) => duration), tags: meta.frameTags, slices };
}

export async function importJsonAtlas(job: Job, path: string, json: unknown): Promise<Facts> {
  const first = validate(json, sheet);
  const others = await forAll(first.meta.related_multi_packs, (name) => job.companion(path, name));
  for (const { name, data } of [...first.meta.slices, ...first.meta.frameTags])
    if (data) job.warn('The user data of these slices and tags is not kept', name);
  const sheets = new Map([[path, first]]);
  for (const other of others)
    if (!sheets.has(other.path))
      sheets.set(other.path, await job.about(other.path, () => validate(jsonOf(textOf(other.bytes)), sheet)));
  // Whichever page was given, the same asset comes of them.
  const paths = [...sheets.keys()].sort();
  const pages = paths.flatMap((from) => {
    const { textures, meta, frames } = sheets.get(from) ?? first;
    return (textures.length > 0 ? textures : [{ ...meta, frames }]).map((one) => ({
      from,
      one,
      isOnly: textures.length < 2,
    }));
  });
  const frames = await forAll(pages, ({ from, one, isOnly }) => framesOn(job, from, one, isOnly));
  const animations = [...new Map([...sheets.values()].flatMap((one) => one.animations))];
  return storeAtlas(job, paths[0], {
    frames: frames.flat(),
    animations,
    timeline: pages.length === 1 && first.frames.length > 0 ? timelineOf(first) : undefined,
  });
}
