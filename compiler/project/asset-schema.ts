// The records of images, sounds and fonts, as wirecade.json holds them.
import * as z from 'zod';
import { TILE_KINDS } from '../../runtime/description.ts';
import { MAX_FRAMES } from '../../runtime/tiles/cell.ts';
import { fileIn, id, MAX_SCENE_SIZE, point, size, source, values, whole } from './schema-terms.ts';

const count = z.int().min(0).max(MAX_SCENE_SIZE);
const length = whole(MAX_SCENE_SIZE);
const frameNumber = z.string().regex(/^\d+$/, 'a frame is given by its number');

const name = z.string();
const common = {
  file: fileIn('assets'),
  /** Where the asset browser lists it: "enemies/bats". It has no bearing on its file. */
  folder: z.string().optional(),
  source: source.optional(),
};

const animation = z.looseObject({
  name: z.string(),
  /** Its name in the file that it came from, if it has been renamed. */
  tag: z.string().optional(),
  frames: z.array(z.int().min(0)).min(1),
  fps: z.number().min(0),
  direction: z.enum(['reverse', 'ping-pong']).optional(),
  /** It stops on its last frame. */
  once: z.boolean().optional(),
  /** These go with `frames`: milliseconds, or 0 to go by `fps`, and the name of an event, or "". */
  durations: z.array(z.number().min(0)).optional(),
  events: z.array(z.string()).optional(),
});

/** In pixels from a frame's top left corner. A hit box is x, y, width and height. */
const frameShape = z.looseObject({
  pivot: point.optional(),
  hitBox: z.tuple([z.number(), z.number(), z.number().min(0), z.number().min(0)]).optional(),
  points: z.record(z.string(), point).optional(),
  /** The corners of a convex shape, for a tile or a polygon Body. */
  outline: z.array(point).optional(),
  /** The rest is about the frame as a tile. */
  tile: z.enum(TILE_KINDS).optional(),
  /** Polygons, which may have dents, in place of its outline and hit box. */
  shapes: z.array(z.array(point)).optional(),
  tags: z.array(id).optional(),
  /** The name of the animation that it plays. */
  plays: z.string().optional(),
});

/** A frame that lies anywhere in its image, as in an atlas. */
const cut = z.looseObject({
  name: z.string().optional(),
  /** X, y, width and height of its pixels, as they lie in the image. */
  box: z.tuple([count, count, length, length]),
  /** They lie a quarter turn clockwise from upright. */
  turned: z.boolean().optional(),
  /** If clear edges were trimmed off: the whole frame's size, and where in it the upright pixels begin. */
  size: size(MAX_SCENE_SIZE).optional(),
  at: point.optional(),
});

/** Tiles that the brush chooses among by their neighbours. */
const terrain = z.looseObject({
  name: z.string(),
  /** By frame: the neighbours that it joins, as bits, clockwise from 1 for north and 2 for north-east to 128. */
  joins: z.record(frameNumber, z.int().min(0).max(255)),
});

const image = frameShape.extend({
  name,
  kind: z.literal('image'),
  ...common,
  /** The size of a frame. With neither it nor `cuts`, the whole image is one frame. */
  grid: size(MAX_SCENE_SIZE).optional(),
  /** Pixels left of and above the grid, and between its frames. */
  margin: z.tuple([count, count]).optional(),
  spacing: z.tuple([count, count]).optional(),
  /** The frames, in place of a grid. */
  cuts: z.array(cut).max(MAX_FRAMES).optional(),
  /** It is blurred when it is scaled, as painted art should be and pixel art should not. */
  smooth: z.boolean().optional(),
  animations: z.array(animation).optional(),
  /** By a frame's number: where it differs from the whole sheet. */
  frames: z.record(frameNumber, frameShape).optional(),
  /** Pixels by which its tiles are shifted from their cells. */
  tileOffset: point.optional(),
  terrains: z.array(terrain).optional(),
  /** The settings from which the texture maker drew it. */
  recipe: values.optional(),
});

const sound = z.looseObject({
  name,
  kind: z.literal('sound'),
  ...common,
  duration: z.number().min(0),
  /** The settings from which the sound maker made it. */
  recipe: values.optional(),
});

/** Its file is an image. Lengths are in that image's pixels. */
const bitmap = z.looseObject({
  /** The text size at which it is drawn pixel for pixel. */
  size: z.number().positive(),
  lineHeight: z.number().min(0),
  /** Each is a code point, x, y, width and height in the image, x and y from the pen to there, and the pen's advance. */
  glyphs: z.array(z.tuple([z.int(), count, count, count, count, z.number(), z.number(), z.number()])),
  /** Each is two code points, and what is added to the advance between them. */
  kernings: z.array(z.tuple([z.int(), z.int(), z.number()])).optional(),
});

const font = z.looseObject({ name, kind: z.literal('font'), ...common, bitmap: bitmap.optional() });

export const asset = z.discriminatedUnion('kind', [image, sound, font]);

export type AnimationRecord = z.output<typeof animation>;
export type FrameRecord = z.output<typeof frameShape>;
export type CutRecord = z.output<typeof cut>;
export type Terrain = z.output<typeof terrain>;
export type ImageAsset = z.output<typeof image>;
export type SoundAsset = z.output<typeof sound>;
export type FontAsset = z.output<typeof font>;
export type Asset = z.output<typeof asset>;
