// Checks the files that graphs lean on: scripts, assets and replays.
import { measureImage, soundFormat } from '../assets/measure.ts';
import { InputError } from '../project/json.ts';
import { byId, fileName, layersOf, lookUp, type Project, replaysOf, scenesOf, scriptsOf } from '../project/project.ts';
import { parseReplay } from '../project/replay-file.ts';
import { readScript } from '../script/read-script.ts';
import type { CheckedGraph } from './checked.ts';
import type { Reporter } from './problem.ts';

/** Every id that a node, a layer or an override mentions. A fault in a file that nothing uses is only a warning. */
function mentionedIn(project: Project, graphs: readonly CheckedGraph[]): Set<unknown> {
  const scenes = scenesOf(project);
  return new Set([
    ...graphs.flatMap(({ nodes }) => nodes.flatMap(({ shape }) => Object.values(shape.set))),
    ...scenes.flatMap((scene) => layersOf(scene).map(([, layer]) => layer.tiles?.image)),
    ...scenes.flatMap((scene) => Object.values(scene.instances).flatMap(({ set = {} }) => Object.values(set))),
  ]);
}

function checkScripts(project: Project, graphs: readonly CheckedGraph[], report: Reporter): void {
  const users = graphs.flatMap(({ nodes }) => nodes.filter(({ shape }) => shape.definition.definedBy));
  for (const [id, path] of byId(scriptsOf(project))) {
    const user = users.find(({ shape }) => shape.set[shape.definition.definedBy ?? ''] === id);
    const here = report.at(path, user?.id);
    const severity = user ? 'error' : 'warning';
    const file = lookUp(project.texts, path);
    if (!file) {
      here.add(severity, 'missing-file', `The script ${path} is missing. Put the file back, or remove the script.`);
      continue;
    }
    const { script, error } = readScript(file);
    for (const { line, message } of error ? [error] : script.warnings) {
      here.add(error ? severity : 'warning', 'script', `${fileName(path)}, line ${line}: ${message}.`, { line });
    }
  }
}

function checkAssets(project: Project, used: ReadonlySet<unknown>, report: Reporter): void {
  for (const [id, { kind, name, file }] of byId(project.settings.assets)) {
    const severity = used.has(id) ? 'error' : 'warning';
    const bytes = lookUp(project.binaries, file);
    if (!bytes) {
      report
        .at(file)
        .add(
          severity,
          'missing-file',
          `The ${kind} ${name} has lost its file, ${file}. Put the file back, or remove the ${kind}.`,
        );
    } else if (!(kind === 'image' ? measureImage(bytes) : soundFormat(bytes))) {
      report
        .at(file)
        .add(severity, 'damaged-file', `${file} is not a whole ${kind}. Replace the file, or remove the ${kind}.`);
    }
  }
}

function checkReplays(project: Project, report: Reporter): void {
  for (const path of replaysOf(project)) {
    try {
      parseReplay(project.texts[path].text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report.at(path).add('warning', 'damaged-file', `${path} cannot be read: ${error.message}.`);
    }
  }
}

export function checkFiles(project: Project, graphs: readonly CheckedGraph[], report: Reporter): void {
  checkScripts(project, graphs, report);
  checkAssets(project, mentionedIn(project, graphs), report);
  checkReplays(project, report);
}
