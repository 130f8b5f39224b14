// Checks the messages that come from the preview. Scripts run in there, so it could send anything.
import * as z from 'zod';
import { profileSchema, replaySchema } from '../../compiler/project/replay-file.ts';
import type { FromPreview } from '../../runtime/browser/protocol.ts';
import { LOG_LEVELS, type Plain } from '../../runtime/index.ts';

const facts = z.array(z.object({ id: z.string(), name: z.string(), value: z.custom<Plain>() }));

const reading = z.object({
  tick: z.number(),
  paused: z.boolean(),
  state: z.string().nullable(),
  scene: z.string().nullable(),
  objects: z.number(),
  voices: z.number(),
  memory: z.record(z.string(), z.number()),
  fps: z.number(),
  budget: z.number(),
  tasks: z.array(z.object({ name: z.string(), ms: z.number() })),
  variables: facts,
  options: facts,
});

export const fromPreviewSchema: z.ZodType<FromPreview> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal(['pong', 'obeyed', 'loading', 'started', 'saveLog']) }),
  z.object({ kind: z.literal('keys'), keys: z.string() }),
  z.object({
    kind: z.literal('store'),
    message: z.union([
      z.object({ kind: z.literal('remember'), profile: profileSchema }),
      z.object({ kind: z.literal('slot'), name: z.string(), text: z.string().optional() }),
    ]),
  }),
  z.object({ kind: z.literal('dropped'), files: z.array(z.instanceof(File)) }),
  z.object({
    kind: z.literal('log'),
    level: z.enum(LOG_LEVELS),
    channel: z.string(),
    tick: z.number(),
    text: z.string(),
    node: z.object({ id: z.string(), file: z.string() }).optional(),
    place: z.object({ file: z.string(), line: z.number() }).optional(),
  }),
  z.object({ kind: z.literal('reading'), reading }),
  z.object({ kind: z.literal('recorded'), replay: replaySchema }),
  z.object({
    kind: z.literal('checked'),
    path: z.string(),
    unmet: z.array(z.string()),
    tick: z.number(),
    hash: z.string(),
  }),
]);
