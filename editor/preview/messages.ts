// Checks the messages that come from the preview. Scripts run in there, so it could send anything.
import * as z from 'zod';
import { profileSchema, replaySchema } from '../../compiler/project/replay-file.ts';
import type { FromPreview, Moment } from '../../runtime/browser/preview/protocol.ts';
import { LOG_LEVELS, STATUSES } from '../../runtime/index.ts';
import type { CostRow, SizeRow } from '../../runtime/meter/figures.ts';

const [text, number, flag] = [z.string(), z.number(), z.boolean()];
const node = z.object({ graph: text, id: text });
const alerts = z.array(z.object({ text, node: node.optional() }));
const costRows: z.ZodType<CostRow[]> = z.lazy(() =>
  z.array(z.object({ name: text, ms: number, margin: number, node: node.optional(), rows: costRows })),
);
const sizeRows: z.ZodType<SizeRow[]> = z.lazy(() =>
  z.array(z.object({ name: text, bytes: number, id: text.optional(), rows: sizeRows })),
);
const fields = z.array(
  z.object({ graph: text, key: text, name: text, type: text, text, plot: z.array(number.nullable()).optional() }),
);

const reading = z.object({
  costs: z.object({ tasks: costRows, clockStep: number, ticks: number, sampled: number }).optional(),
  latest: z.object({ tasks: z.array(z.object({ name: text, ms: number })), worst: number }).optional(),
  fps: number,
  tps: number,
  counts: z.record(text, number),
  memory: sizeRows,
  timeline: number,
  alerts,
});

const traffic = z.object({
  status: z.enum(STATUSES),
  ping: number,
  sent: number,
  received: number,
  rolledBack: number,
  repairs: number,
});

const moment = z.object({
  tick: number,
  paused: flag,
  state: text.nullable(),
  scene: text.nullable(),
  first: number,
  end: number,
  marks: z.array(number),
  loop: z.tuple([number, number]).optional(),
  outdated: flag,
  untouched: flag,
  halt: z.object({ node, label: text, probe: number }).optional(),
  tasks: z.array(
    z.object({ name: text, rate: z.enum(['tick', 'frame']), priority: number, paused: flag, vital: flag }),
  ),
  variables: fields,
  options: fields,
  watched: z.object({
    handle: number,
    graph: text,
    name: text,
    others: z.array(z.object({ name: text, handles: z.array(number) })),
    count: number,
    fields,
    states: z.array(text),
    inputs: z.record(text, text),
    outputs: z.record(text, text),
    pulses: z.array(text),
  }),
});

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export type Heard = Exclude<FromPreview, { kind: 'moment' }> | { kind: 'moment'; moment: Moment };

export const fromPreviewSchema: z.ZodType<Heard> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal(['pong', 'obeyed', 'loading', 'started', 'saveLog']) }),
  z.object({ kind: z.literal('edited'), notes: alerts, beganAgain: flag }),
  z.object({ kind: z.literal('keys'), keys: text }),
  z.object({
    kind: z.literal('store'),
    message: z.union([
      z.object({ kind: z.literal('remember'), profile: profileSchema }),
      z.object({ kind: z.literal('slot'), name: text, text: text.optional() }),
    ]),
  }),
  z.object({ kind: z.literal('save'), name: text.regex(/\.png$/), file: z.instanceof(Blob) }),
  z.object({ kind: z.literal('dropped'), files: z.array(z.instanceof(File)) }),
  z.object({ kind: z.literal('picked'), graph: text.optional(), handle: number.optional() }),
  z.object({
    kind: z.literal('log'),
    level: z.enum(LOG_LEVELS),
    channel: text,
    tick: number,
    text,
    node: node.optional(),
    place: z.object({ file: text, line: number }).optional(),
  }),
  z.object({ kind: z.literal('moment'), moment: text.transform(parsed).pipe(moment) }),
  z.object({ kind: z.literal('reading'), reading }),
  z.object({ kind: z.literal('traffic'), traffic: traffic.optional() }),
  z.object({ kind: z.literal('recorded'), replay: replaySchema, differs: flag }),
  z.object({ kind: z.literal('checking'), path: text, done: number }),
  z.object({ kind: z.literal('checked'), path: text, unmet: z.array(text), tick: number, hash: text }),
]);
