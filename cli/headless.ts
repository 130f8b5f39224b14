// Runs games with no screen, on the same chunks that an export is linked from.
import * as z from 'zod';
import { link } from '../compiler/export/chunks.ts';
import { InputError, parseJson } from '../compiler/project/json.ts';
import { DESCRIPTION_FORMAT, type SceneDescription } from '../runtime/description.ts';
import type * as host from '../runtime/host.ts';
import type { Replay } from '../runtime/replay.ts';
import type { Report } from '../runtime/report.ts';
import { installedChunks } from './installation.ts';
import { printable } from './output.ts';

export interface Outcome {
  readonly report: Report;
  /** What went wrong in the game, such as a script that threw. */
  readonly faults: readonly string[];
  readonly unmet: readonly string[];
}

export type Runner = (replay: Replay) => Outcome;

// `build` wrote the rest, and a description holds a program, so it is trusted as far as a script is.
const descriptionSchema = z.looseObject({
  format: z.literal(DESCRIPTION_FORMAT, 'this version did not build it, so build it again'),
  program: z.string('this is not a file that "wirecade build" wrote'),
  families: z.array(z.string()),
  tickRate: z.int().min(1),
});

export function parseDescription(text: string): SceneDescription {
  return parseJson(text, descriptionSchema) as unknown as SceneDescription;
}

/** Lines that the game logs go to standard error. `source` names the game in messages. */
export async function runnerFor(description: SceneDescription, source: string): Promise<Runner> {
  const chunks = await installedChunks();
  const unknown = description.families.find((name) => !Object.hasOwn(chunks.families, name));
  if (unknown !== undefined)
    throw new InputError(`${source} uses the node family "${unknown}", which this version does not have.`);
  // oxlint-disable-next-line typescript/no-implied-eval -- chunks are joined as text, as they are in an export
  const linked = new Function(`${link(chunks, description.families)}\nreturn { core, families };`) as () => {
    core: typeof host;
    families: host.Family[];
  };
  const { core, families } = linked();

  return (replay) => {
    try {
      const game = new core.Game(description, core.libraryOf(families), {
        seed: replay.seed,
        state: replay.state,
        now: () => performance.now(),
      });
      const flush = (): void => {
        for (const message of game.outbox.take())
          if (message.kind === 'log' && message.level === 'info') console.error(printable(message.text));
      };
      flush();
      const unmet = core.playReplay(game, replay, (record) => {
        game.step(record);
        flush();
      });
      return { report: core.report(game), faults: [...game.log.faults], unmet };
    } catch (error) {
      throw new InputError(`${source} cannot be run. ${core.reasonOf(error)}`);
    }
  };
}
