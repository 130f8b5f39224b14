// Reads a replay from a file's text.
import * as z from 'zod';
import { MAX_PLAYERS } from '../../runtime/index.ts';
import { REPLAY_FORMAT, type Replay, upgradeReplay } from '../../runtime/replay.ts';
import { MENU_KEYS } from '../../runtime/shown/widgets.ts';
import { once } from '../once.ts';
import { withSortedKeys } from './json-layout.ts';
import { checkSyntax, validate } from './json.ts';
import type { TextFile } from './project.ts';

const tick = z.int().min(0);
const facts = z.record(z.string(), z.json()).optional();

export const profileSchema = z.object({
  options: facts,
  variables: facts,
  controls: z.record(z.string(), z.array(z.string())).optional(),
});

/** Strict, because a misspelt expectation would pass without checking anything. */
export const replaySchema: z.ZodType<Replay> = z
  .strictObject({
    format: z.int().min(1).max(REPLAY_FORMAT, 'the replay was saved by a newer Wirecade, so update this one'),
    seed: z.int().default(1),
    state: z.string().optional(),
    scene: z.string().optional(),
    ...profileSchema.shape,
    slots: z.record(z.string(), z.string()).optional(),
    ticks: tick,
    inputs: z
      .array(
        z.strictObject({
          tick,
          player: z.int().min(1).max(MAX_PLAYERS).optional(),
          actions: z.record(z.string(), z.union([z.number(), z.tuple([z.number(), z.number()])])).optional(),
          pointer: z.tuple([z.number(), z.number(), z.number()]).optional(),
          control: z.string().optional(),
          menu: z.enum(MENU_KEYS).optional(),
          text: z.string().optional(),
        }),
      )
      .default([]),
    expect: z
      .array(
        z.strictObject({
          tick,
          state: z.string().optional(),
          scene: z.string().optional(),
          objects: z.record(z.string(), z.int()).optional(),
          variables: facts,
          options: facts,
        }),
      )
      .default([]),
  })
  .refine(({ ticks, expect }) => expect.every((expectation) => expectation.tick <= ticks), {
    error: 'it expects something after its last tick',
  });

export function parseReplay(text: string): Replay {
  checkSyntax(text);
  return validate(upgradeReplay(withSortedKeys(JSON.parse(text))), replaySchema);
}

export const replayIn = once((file: TextFile) => parseReplay(file.text));
