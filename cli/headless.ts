// Runs games with no screen, on the same chunks that an export is linked from.
import * as z from 'zod';
import { InputError } from '../compiler/input-error.ts';
import { parseJson } from '../compiler/project/json.ts';
import { DESCRIPTION_FORMAT, NONE, type SceneDescription } from '../runtime/description.ts';
import { countsOf, worldMemoryOf } from '../runtime/meter/census.ts';
import { costsOf } from '../runtime/meter/costs.ts';
import { Growth } from '../runtime/meter/growth.ts';
import { calibrate, Stopwatch } from '../runtime/meter/stopwatch.ts';
import type { Replay } from '../runtime/replay.ts';
import type { Report } from '../runtime/report.ts';
import { linkGame } from './linking.ts';
import type { Metered } from './meter-table.ts';
import { printable } from './output.ts';

interface Outcome {
  readonly report: Report;
  /** If it was asked for. */
  readonly metered?: Omit<Metered, 'size'>;
  /** What went wrong in the game, such as a script that threw. */
  readonly faults: readonly string[];
  readonly unmet: readonly string[];
  /** What playing took, from the first tick to the last. */
  readonly milliseconds: number;
}

interface Errands {
  /** A save to go on from. A replay goes on from the save's tick too. */
  readonly load?: { readonly file: string; readonly text: string };
  /** How many ticks to run, if not up to the replay's last. */
  readonly ticks?: number;
  readonly meter?: boolean;
  /** The report gives no task's time, which saves reading the clock a dozen times a tick. */
  readonly untimed?: boolean;
  readonly save?: (text: string) => void;
  /** Takes each line of the log as a file holds it. */
  readonly log?: (line: string) => void;
}

type Runner = (replay: Replay, errands?: Errands) => Outcome;

/** With no debugger, a probe has no row to watch and nothing to halt for. */
const IDLE_PROBE = { row: NONE, halting: false };

// `build` wrote the rest, and a description holds a program, so it is trusted as far as a script is.
const descriptionSchema = z.looseObject({
  format: z.literal(DESCRIPTION_FORMAT, 'this version did not build it, so build it again'),
  program: z.array(z.string(), 'there is no built game'),
  families: z.array(z.string()),
  tickRate: z.int().min(1),
});

export function parseDescription(text: string): SceneDescription {
  return parseJson(text, descriptionSchema) as unknown as SceneDescription;
}

/** Lines that the game logs go to standard error. `source` names the game in messages. */
export async function runnerFor(description: SceneDescription, source: string): Promise<Runner> {
  const { core, library } = await linkGame(description);

  const explained = <T>(what: string, work: () => T): T => {
    try {
      return work();
    } catch (error) {
      throw new InputError(what + core.reasonOf(error).replace(/\.?$/, '.'));
    }
  };

  return (replay, { load, ticks, meter, untimed, save, log } = {}) => {
    const cannotRun = `${source} cannot be run. `;
    const now = (): number => performance.now();
    const clock = meter ? calibrate(now) : undefined;
    const [stopwatch, growth] = [clock && new Stopwatch(clock), new Growth()];
    const options = { ...replay, now: untimed ? undefined : now, gauge: stopwatch, probeOf: () => IDLE_PROBE };
    const game = explained(cannotRun, () => new core.Game(description, library, options));
    game.kernel.onTask = stopwatch?.turnTo.bind(stopwatch);
    const flush = (): void => {
      for (const message of game.outbox.take()) {
        if (message.kind !== 'log') continue;
        log?.(core.formatStamped(message));
        // Faults are listed at the end, where they cannot scroll away.
        if (!game.log.faults.has(message.text)) console.error(printable(core.formatLine(message)));
      }
    };
    if (load) {
      game.outbox.take();
      const notes = explained(`${load.file} cannot be loaded: `, () =>
        core.migrate(game, core.parseSave(load.text), true),
      );
      for (const note of notes) console.error(printable(`warning: ${note}`));
    }
    if (load && ticks === undefined && replay.ticks <= game.tick)
      throw new InputError(
        `${load.file} was saved at tick ${game.tick}, and the replay ends at tick ${replay.ticks}. Number its ticks on from the save's.`,
      );
    flush();
    const played = ticks === undefined ? replay : { ...replay, ticks: game.tick + ticks };
    const began = now();
    const unmet = explained(cannotRun, () =>
      core.playReplay(game, played, (record) => {
        stopwatch?.start('tick');
        game.step(record);
        stopwatch?.stop('tick');
        if (stopwatch) growth.follow(game, stopwatch);
        flush();
      }),
    );
    const milliseconds = now() - began;
    save?.(core.formatSave(game, true));
    const metered = clock &&
      stopwatch && {
        ...costsOf(game, [stopwatch.take()], clock),
        counts: countsOf(game),
        memory: [worldMemoryOf(game)],
        alerts: growth.alerts,
      };
    return { report: core.report(game), metered, faults: [...game.log.faults], unmet, milliseconds };
  };
}
