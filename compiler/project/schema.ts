// The shapes of a project's JSON files. They are loose: fields that this version does not know are kept.
import * as z from 'zod';
import { VARIABLE_TYPES } from '../../nodes/engine-ports.ts';
import type { ValueType } from '../../nodes/ports.ts';
import { TOUCH_CORNERS } from '../../runtime/description.ts';
import { LOG_LEVELS, MAX_PLAYERS } from '../../runtime/index.ts';
import { asset } from './asset-schema.ts';
import { PROJECT_FORMAT } from './migrations.ts';
import { instance, layer } from './scene-schema.ts';
import { colour, fileIn, id, MAX_SCENE_SIZE, point, size, source, values, whole } from './schema-terms.ts';
import { isAmong } from './values.ts';

export const MAX_RESOLUTION = 4096;
export const MAX_TICK_RATE = 240;
export const DEFAULT_VOICES = 32;
export const MAX_VOICES = 256;
export const DEFAULT_AI_STEPS = 5000;
export const MAX_AI_STEPS = 1_000_000;
/** A record's field cannot be a record itself. */
export const FIELD_TYPES = VARIABLE_TYPES.filter((type) => !type.includes('record'));
export const DECLARED_TYPES = [...VARIABLE_TYPES, 'choice'];
export const PORT_TYPES = ['flow', ...DECLARED_TYPES, 'group', 'layout'];
export const COMMENT_COLOURS = ['yellow', 'green', 'blue', 'purple', 'red', 'grey'] as const;

const keys = z.array(z.string()).default([]);

function records<Schema extends z.ZodType>(schema: Schema): z.ZodDefault<z.ZodRecord<typeof id, Schema>> {
  return z.record(id, schema).default({});
}

function typeAmong<Type = ValueType>(types: readonly string[]): z.ZodType<Type> {
  return z.custom<Type>((type) => isAmong(types, type), `the type must be one of ${types.join(', ')}`);
}

const variable = z.looseObject({
  name: z.string(),
  type: typeAmong(DECLARED_TYPES),
  value: z.unknown().optional(),
  /** An object's: it can be set on a placed instance and by Spawn. */
  exposed: z.boolean().optional(),
  /** The game's: when it resets, if not with the game. One that never does is saved from visit to visit. */
  resets: z.enum(['level', 'never']).optional(),
  /** A number is kept between these. */
  min: z.number().optional(),
  max: z.number().optional(),
  /** The words of a choice. */
  choices: z.array(z.string()).optional(),
  /** The property of a map's objects that an import made it for, whatever it is called now. */
  property: z.string().optional(),
  /** An option's: sounds can go through it. */
  bus: z.boolean().optional(),
});

const order = z.number().default(0);
const recordKind = z.looseObject({
  name: z.string(),
  fields: records(
    z.looseObject({ name: z.string(), type: typeAmong(FIELD_TYPES), value: z.unknown().optional(), order }),
  ),
});
export const tableSchema = recordKind.extend({
  id: id.optional(),
  name: z.string().optional(),
  source: source.optional(),
  rows: records(z.looseObject({ order, set: values.optional() })),
});

const device = { deadZone: z.number().min(0).max(0.95).optional(), touch: z.enum(TOUCH_CORNERS).optional() };
const input = z.discriminatedUnion('kind', [
  z.looseObject({ name: z.string(), kind: z.literal('button'), keys, ...device }),
  z.looseObject({ name: z.string(), kind: z.literal('axis'), negative: keys, positive: keys, ...device }),
  z.looseObject({
    name: z.string(),
    kind: z.literal('direction'),
    left: keys,
    right: keys,
    up: keys,
    down: keys,
    ...device,
  }),
]);

const budget = z.number().positive();

export const settingsSchema = z.looseObject({
  format: z.int().min(1).max(PROJECT_FORMAT, 'the project was saved by a newer Wirecade, so update this one'),
  /** What players' browsers keep their saves under. Without it, that is the title. */
  id: z.string().optional(),
  title: z.string().default('Untitled'),
  /** The image in an export's tab and on its loading screen. */
  icon: id.optional(),
  resolution: size(MAX_RESOLUTION).default([480, 270]),
  tickRate: whole(MAX_TICK_RATE).default(60),
  players: whole(MAX_PLAYERS).optional(),
  voices: whole(MAX_VOICES).optional(),
  aiSteps: whole(MAX_AI_STEPS).optional(),
  levels: z.array(id).optional(),
  /** The table whose first column has the game's texts, and whose other columns have them in other languages. */
  translations: id.optional(),
  log: z
    .looseObject({ level: z.enum(LOG_LEVELS), muted: z.array(z.string()), overlay: z.boolean() })
    .partial()
    .optional(),
  budgets: z.looseObject({ frame: budget, memory: budget, size: budget }).partial().optional(),
  showsMeter: z.boolean().optional(),
  inputs: records(input),
  variables: records(variable),
  options: z.record(id, variable.partial()).optional(),
  tags: z.record(id, z.looseObject({ name: z.string() })).optional(),
  messages: z.record(id, recordKind).optional(),
  assets: records(asset),
  scripts: records(z.looseObject({ file: fileIn('scripts') })),
});

const node = z.looseObject({
  type: z.string(),
  at: point.default([0, 0]),
  /** Makes this a linked copy: the same node as that one, drawn again. */
  copyOf: id.optional(),
  disabled: z.boolean().optional(),
  /** A Subgraph node's: what follows the ids of all that is inside it, if not "@" and its own id. */
  suffix: z
    .string()
    .regex(/^[^.]*$/, 'a suffix cannot contain a full stop')
    .optional(),
  set: values.optional(),
});

const comment = z.looseObject({
  text: z.string(),
  at: point,
  size: z.tuple([z.number().min(1), z.number().min(1)]),
  colour: z.enum(COMMENT_COLOURS).optional(),
});
const comments = z.record(id, comment).optional();

const wireEnd = z.string().regex(/^[^.]+\..+$/, 'an end of a wire is written "node.port"');
const wire = z.looseObject({ from: wireEnd, to: wireEnd, order: z.number().optional() });

/** Nodes and wires, as a graph holds them and as they are copied and pasted. */
export const fragmentSchema = z.looseObject({ comments, nodes: z.record(id, node), wires: z.array(wire).default([]) });

export const graphSchema = z.looseObject({
  id: id.optional(),
  name: z.string().optional(),
  /** An object's: the one that it is based on, the values in which it differs from that, and its tags. */
  base: id.optional(),
  set: values.optional(),
  tags: z.array(id).optional(),
  source: source.optional(),
  comments,
  variables: records(variable),
  nodes: records(node),
  wires: z.array(wire).default([]),
});

const subgraphPort = z.looseObject({
  name: z.string(),
  type: typeAmong<ValueType | 'flow' | 'layout'>(PORT_TYPES),
  value: z.unknown().optional(),
  choices: z.array(z.string()).optional(),
  order,
});

export const subgraphSchema = graphSchema
  .extend({ summary: z.string().optional(), inputs: records(subgraphPort), outputs: records(subgraphPort) })
  .refine(({ inputs, outputs }) => Object.keys(inputs).every((port) => !Object.hasOwn(outputs, port)), {
    error: 'an input and an output have the same id',
  })
  .refine(({ inputs }) => !Object.hasOwn(inputs, 'subgraph'), { error: 'an input has the reserved id "subgraph"' });

export const sceneSchema = graphSchema.extend({
  size: size(MAX_SCENE_SIZE).default([480, 270]),
  background: colour.default('#7cc0ee'),
  /** Where the camera's middle is when layers of every parallax line up. Without it, that is the middle of the first view. */
  parallaxOrigin: point.optional(),
  layers: records(layer),
  instances: records(instance),
});

export type Settings = z.output<typeof settingsSchema>;
export type Variable = z.output<typeof variable>;
export type RecordKind = z.output<typeof recordKind>;
export type RecordField = RecordKind['fields'][string];
export type TableRow = z.output<typeof tableSchema>['rows'][string];
export type InputAction = z.output<typeof input>;
export type NodeRecord = z.output<typeof node>;
export type Comment = z.output<typeof comment>;
export type SubgraphPort = z.output<typeof subgraphPort>;
export type Wire = z.output<typeof wire>;
export type Fragment = z.output<typeof fragmentSchema>;
