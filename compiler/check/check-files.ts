// Checks the files that graphs lean on: scripts, assets and replays.
import { formatFor, MAX_IMAGE_SIZE, measureImage } from '../assets/measure.ts';
import { InputError } from '../input-error.ts';
import { conflictsOf, rivalOf } from '../merge/conflicts.ts';
import { byId, lookUp, type Project, replayName, replaysOf } from '../project/project.ts';
import { replayIn } from '../project/replay-file.ts';
import { checkScripts } from './check-scripts.ts';
import { checkFrameShapes } from './check-shapes.ts';
import { type CheckedGraph, nodesWhere } from './checked.ts';
import type { Reporter } from './problem.ts';
import { picksOf, takes } from './shape.ts';

/** The game runs without them, so a lost one is only a warning. */
function checkAssets(project: Project, report: Reporter): void {
  for (const [, asset] of byId(project.settings.assets)) {
    const { kind, name, file } = asset;
    const bytes = lookUp(project.binaries, file);
    if (!bytes) {
      const message = `The ${kind} ${name} has lost its file, ${file}, so a placeholder stands in. Put the file back, or remove the ${kind}.`;
      report.at(file).add('warning', 'missing-file', message);
    } else if (!formatFor(asset, bytes)) {
      const message = `${file} is not a whole ${kind}, so a placeholder stands in for ${name}. Replace the file, or remove the ${kind}.`;
      report.at(file).add('warning', 'damaged-file', message);
    } else if (kind !== 'sound') {
      const { width = 0, height = 0 } = measureImage(bytes) ?? {};
      const message = `${file} is ${width}×${height} pixels, and the most for a side is ${MAX_IMAGE_SIZE}. Scale it down, or split it.`;
      if (Math.max(width, height) > MAX_IMAGE_SIZE) report.at(file).add('error', 'too-large', message);
    }
  }
}

function checkConflicts(project: Project, report: Reporter): void {
  for (const kept of conflictsOf(project)) {
    const message = `${rivalOf(kept)} was changed in two places at once, and the other version is kept as ${kept}. Compare them, and keep one.`;
    report.at(kept).add('warning', 'conflict', message);
  }
}

const replayNodesIn = nodesWhere((shape) => takes(shape, 'replay'));

/** A replay that a node plays is part of the game, so a fault in it is an error. */
function checkReplays(project: Project, graphs: readonly CheckedGraph[], report: Reporter): void {
  const played = graphs.flatMap(replayNodesIn).flatMap(({ shape }) => picksOf(shape, 'replay'));
  for (const path of replaysOf(project)) {
    const isPlayed = played.includes(replayName(path));
    try {
      const replay = replayIn(project.texts[path]);
      if (!isPlayed) continue;
      const inputs = byId(project.settings.inputs).flatMap(([id, { name }]) => [id, name]);
      const unknown = replay.inputs
        .flatMap(({ actions = {} }) => Object.keys(actions))
        .find((key) => !inputs.includes(key));
      if (unknown !== undefined) throw new InputError(`it uses the input "${unknown}", which this game does not have`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report.at(path).add(isPlayed ? 'error' : 'warning', 'damaged-file', `${path} cannot be read: ${error.message}.`);
    }
  }
}

export function checkFiles(project: Project, graphs: readonly CheckedGraph[], report: Reporter): void {
  checkScripts(project, graphs, report);
  checkAssets(project, report);
  checkConflicts(project, report);
  checkFrameShapes(project, report);
  checkReplays(project, graphs, report);
}
