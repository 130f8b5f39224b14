// Reads a replay from a file's text.
import * as z from 'zod';
import { REPLAY_FORMAT, type Replay } from '../../runtime/replay.ts';
import { parseJson } from './json.ts';

const tick = z.int().min(0);

/** Strict, because a misspelt expectation would pass without checking anything. */
export const replaySchema: z.ZodType<Replay> = z
  .strictObject({
    format: z.int().min(1).max(REPLAY_FORMAT, 'the replay was saved by a newer Wirecade, so update this one'),
    seed: z.int().default(1),
    state: z.string().optional(),
    ticks: tick,
    inputs: z
      .array(
        z.object({ tick, actions: z.record(z.string(), z.union([z.number(), z.tuple([z.number(), z.number()])])) }),
      )
      .default([]),
    expect: z
      .array(
        z.strictObject({
          tick,
          state: z.string().optional(),
          scene: z.string().optional(),
          objects: z.record(z.string(), z.int()).optional(),
          variables: z.record(z.string(), z.json()).optional(),
        }),
      )
      .default([]),
  })
  .refine(({ ticks, expect }) => expect.every((expectation) => expectation.tick <= ticks), {
    error: 'it expects something after its last tick',
  });

export function parseReplay(text: string): Replay {
  return parseJson(text, replaySchema);
}
