// The shapes of a project's JSON files. They are loose: fields that this version does not know are kept.
import * as z from 'zod';
import { VARIABLE_TYPES } from '../../nodes/engine-ports.ts';

export const PROJECT_FORMAT = 1;
export const MAX_RESOLUTION = 4096;
export const MAX_TICK_RATE = 240;
export const MAX_SCENE_SIZE = 1_000_000;
export const MAX_TILE_SIZE = 1024;

const id = z.string().regex(/^[^.]+$/, 'an id cannot be empty or contain a full stop');
const point = z.tuple([z.number(), z.number()]);
const whole = (max: number): z.ZodInt => z.int().min(1).max(max);
const size = (max: number): z.ZodTuple<[z.ZodInt, z.ZodInt], null> => z.tuple([whole(max), whole(max)]);
const values = z.record(z.string(), z.unknown());
const keys = z.array(z.string()).default([]);

function records<Schema extends z.ZodType>(schema: Schema): z.ZodDefault<z.ZodRecord<typeof id, Schema>> {
  return z.record(id, schema).default({});
}

function fileIn(folder: string): z.ZodString {
  return z.string().regex(new RegExp(`^${folder}/.`), `the file must be in ${folder}/`);
}

const variable = z.looseObject({
  name: z.string(),
  type: z.enum(VARIABLE_TYPES),
  value: z.unknown().optional(),
  /** Can be set on a placed instance and by Spawn. */
  exposed: z.boolean().optional(),
});

const input = z.discriminatedUnion('kind', [
  z.looseObject({ name: z.string(), kind: z.literal('button'), keys }),
  z.looseObject({ name: z.string(), kind: z.literal('direction'), left: keys, right: keys, up: keys, down: keys }),
]);

const animation = z.looseObject({ name: z.string(), frames: z.array(z.int().min(0)).min(1), fps: z.number().min(0) });
const image = z.looseObject({
  name: z.string(),
  kind: z.literal('image'),
  file: fileIn('assets'),
  /** The size of a frame. Without it, the whole image is one frame. */
  grid: size(MAX_SCENE_SIZE).optional(),
  animations: z.array(animation).optional(),
});
const sound = z.looseObject({
  name: z.string(),
  kind: z.literal('sound'),
  file: fileIn('assets'),
  duration: z.number().min(0),
});

export const settingsSchema = z.looseObject({
  format: z.int().min(1).max(PROJECT_FORMAT, 'the project was saved by a newer Wirecade, so update this one'),
  title: z.string().default('Untitled'),
  resolution: size(MAX_RESOLUTION).default([480, 270]),
  tickRate: whole(MAX_TICK_RATE).default(60),
  inputs: records(input),
  variables: records(variable),
  assets: records(z.discriminatedUnion('kind', [image, sound])),
  scripts: records(z.looseObject({ file: fileIn('scripts') })),
});

const node = z.looseObject({
  type: z.string(),
  at: point.default([0, 0]),
  /** Makes this a linked copy: the same node as that one, drawn again. */
  copyOf: id.optional(),
  set: values.optional(),
});

const wireEnd = z.string().regex(/^[^.]+\..+$/, 'an end of a wire is written "node.port"');
const wire = z.looseObject({ from: wireEnd, to: wireEnd, order: z.number().optional() });

/** Nodes and wires, as a graph holds them and as they are copied and pasted. */
export const fragmentSchema = z.looseObject({ nodes: z.record(id, node), wires: z.array(wire).default([]) });

export const graphSchema = z.looseObject({
  id: id.optional(),
  name: z.string().optional(),
  variables: records(variable),
  nodes: records(node),
  wires: z.array(wire).default([]),
});

const tiles = z.looseObject({
  image: id.optional(),
  size: whole(MAX_TILE_SIZE),
  solid: z.boolean(),
  rows: z.array(z.string().regex(/^[\d. ]*$/, 'a row of tiles is frame numbers and full stops, with spaces between')),
});
const layer = z.looseObject({
  name: z.string(),
  /** Higher is in front. */
  order: z.number().default(0),
  parallax: z.number().default(1),
  tiles: tiles.optional(),
});
const instance = z.looseObject({ object: id, layer: id.optional(), at: point, set: values.optional() });

export const sceneSchema = graphSchema.extend({
  size: size(MAX_SCENE_SIZE).default([480, 270]),
  background: z
    .string()
    .regex(/^#[\da-f]{6}$/i, 'a colour is written "#rrggbb"')
    .default('#7cc0ee'),
  layers: records(layer),
  instances: records(instance),
});

export type Settings = z.output<typeof settingsSchema>;
export type Variable = z.output<typeof variable>;
export type InputAction = z.output<typeof input>;
export type ImageAsset = z.output<typeof image>;
export type SoundAsset = z.output<typeof sound>;
export type Asset = ImageAsset | SoundAsset;
export type NodeRecord = z.output<typeof node>;
export type Wire = z.output<typeof wire>;
export type Fragment = z.output<typeof fragmentSchema>;
export type Layer = z.output<typeof layer>;
export type Tiles = z.output<typeof tiles>;
export type Instance = z.output<typeof instance>;
