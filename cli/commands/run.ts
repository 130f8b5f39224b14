// The commands that run a game with no screen, scripts included: `wirecade run` and `wirecade test`.
import { statSync } from 'node:fs';
import { compile } from '../../compiler/compile.ts';
import { estimateExport } from '../../compiler/export/cargo.ts';
import { InputError } from '../../compiler/input-error.ts';
import { replaysOf } from '../../compiler/project/project.ts';
import { parseReplay } from '../../compiler/project/replay-file.ts';
import type { SceneDescription } from '../../runtime/description.ts';
import { DEFAULT_SEED, REPLAY_FORMAT } from '../../runtime/host.ts';
import type { Replay } from '../../runtime/replay.ts';
import { build, openProject } from '../building.ts';
import { DEFAULT_TICKS } from '../defaults.ts';
import { parseDescription, runnerFor } from '../headless.ts';
import { installedChunks } from '../installation.ts';
import { formatMeter, withBudgets } from '../meter-table.ts';
import { reading, readInput, replaceFile } from '../named-files.ts';
import { type JsonOption, print, printable } from '../output.ts';

interface RunOptions extends JsonOption {
  readonly ticks?: number;
  readonly seed?: number;
  readonly replay?: string;
  readonly load?: string;
  readonly save?: string;
  readonly log?: string;
  readonly meter?: boolean;
}

function listOf(facts: Readonly<Record<string, unknown>>): string {
  return (
    Object.entries(facts)
      .map(([name, value]) => `${name} ${JSON.stringify(value)}`)
      .join(', ') || 'none'
  );
}

/** The file may well be an export, a zip or a project's settings, so a refusal says what is wanted. */
function readBuilt(path: string): SceneDescription {
  try {
    return readInput(path, parseDescription);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.message} Give a project's folder, or the file that "wirecade build" makes of it.`);
  }
}

export async function runCommand(path: string, options: RunOptions): Promise<void> {
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  const meter = !options.json || options.meter;
  const project = isFile ? undefined : await openProject(path);
  const description = project ? build(project, meter ? 'probed' : 'plain').description : readBuilt(path);
  const idle: Replay = { format: REPLAY_FORMAT, seed: DEFAULT_SEED, ticks: 0, inputs: [], expect: [] };
  const replay = options.replay === undefined ? idle : readInput(options.replay, parseReplay);
  const run = await runnerFor(description, options.replay ?? path);
  const { load, save, log } = options;
  const lines: string[] = [];
  const { report, metered, faults } = run(
    { ...replay, seed: options.seed ?? replay.seed },
    {
      ticks: options.ticks ?? (options.replay === undefined ? DEFAULT_TICKS : undefined),
      meter,
      load: load === undefined ? undefined : { file: load, text: readInput(load, String) },
      save: save === undefined ? undefined : (text) => replaceFile(save, `${text}\n`),
      log: log === undefined ? undefined : (line) => lines.push(`${line}\n`),
    },
  );
  if (log !== undefined) replaceFile(log, lines.join(''));
  const plain = metered && project && compile(project).build;
  const size = plain ? await estimateExport(plain, await installedChunks()) : [];
  const figures = metered && withBudgets(metered, size, description.budgets);
  print(options, { ...report, meter: figures }, [
    `Tick ${report.tick}, hash ${report.hash}`,
    `State: ${report.state ?? 'none'}`,
    `Scene: ${report.scene ?? 'none'}`,
    `Objects: ${listOf(report.objects)}`,
    `Variables: ${listOf(report.variables)}`,
    `Options: ${listOf(report.options)}`,
    ...(figures ? formatMeter(figures, description.budgets) : []),
  ]);
  for (const fault of faults) console.error(printable(fault));
  if (faults.length > 0) process.exitCode = 1;
}

export async function testCommand(folder: string, options: JsonOption): Promise<void> {
  const project = await openProject(folder);
  const run = await runnerFor(build(project).description, 'It');
  const replays = [...replaysOf(project), ...Object.keys(project.damaged)].map((file) => {
    if (file in project.damaged) return { file, failures: [project.damaged[file].message] };
    try {
      const replay = reading(file, () => parseReplay(project.texts[file].text));
      const { faults, unmet, report, milliseconds } = run(replay, { untimed: true });
      return { file, failures: [...faults, ...unmet], ticks: report.tick, milliseconds: Math.ceil(milliseconds) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { file, failures: [error.message] };
    }
  });
  const failed = replays.filter(({ failures }) => failures.length > 0).length;
  const passed = replays.length - failed;
  print(options, { passed, failed, replays }, [
    ...replays.flatMap(({ file, failures }) => [
      `${failures.length > 0 ? 'FAIL' : 'ok  '} ${file}`,
      ...failures.map((text) => `     ${text}`),
    ]),
    replays.length > 0 ? `${passed} passed, ${failed} failed.` : 'There are no replays. Record one in the editor.',
  ]);
  if (failed > 0) process.exitCode = 1;
}
