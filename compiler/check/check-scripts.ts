// Checks scripts: each by itself, what it imports, and the things of the project that it names.
import { byId, fileName, lookUp, type Project, scriptsOf } from '../project/project.ts';
import { resolveImport } from '../script/imports.ts';
import { moduleAt, withImports } from '../script/modules.ts';
import { followMention } from '../script/names.ts';
import { type Module, readScript } from '../script/read-script.ts';
import type { ScriptNote } from '../script/script-error.ts';
import { type CheckedGraph, nodesWhere } from './checked.ts';
import type { Reporter } from './problem.ts';

const MAX_SUGGESTED = 8;

const scriptNodesIn = nodesWhere(({ definition }) => definition.definedBy);

function faultsOfImports(project: Project, path: string, { imports }: Module): ScriptNote[] {
  return imports.flatMap(({ from, line, names }) => {
    const file = resolveImport(path, from);
    if (!file?.startsWith('scripts/'))
      return { line, message: 'a script can import only other scripts, as in "./maths"' };
    if (!lookUp(project.texts, file)) return { line, message: `there is no script ${file}` };
    const lacking = names.find((name) => moduleAt(project, file)?.exports.includes(name) === false);
    if (lacking !== undefined) return { line, message: `${fileName(file)} does not export ${lacking}` };
    const { cycle = [] } = withImports(project, [path]);
    if (cycle[0] !== path || (cycle[1] ?? path) !== file) return [];
    const round = [...cycle, path].map(fileName).join(' → ');
    return {
      line,
      message: `scripts import each other in a circle: ${round}. Move what they share to a file of its own`,
    };
  });
}

function faultsOfMentions(project: Project, { mentions }: Module): ScriptNote[] {
  return mentions.flatMap((mention) => {
    const found = followMention(project, mention);
    const { target, members } = found[found.length - 1];
    if (target) return [];
    const [written, next] = [found.map(({ name }) => name).join('.'), mention.path[found.length]?.name];
    const known = (members?.() ?? []).slice(0, MAX_SUGGESTED).map(({ name }) => name);
    const what =
      next === undefined ? `write ${written} with a full stop and a name after it` : `${written} has no ${next}`;
    return { line: mention.line, message: known.length > 0 ? `${what}. Try ${known.join(', ')}` : what };
  });
}

/** A script that no node needs cannot hold the game up. */
export function checkScripts(project: Project, graphs: readonly CheckedGraph[], report: Reporter): void {
  const scripts = scriptsOf(project);
  const users = new Map<string, string>();
  const defining = new Set<string>();
  for (const { id, shape } of graphs.flatMap(scriptNodesIn)) {
    const path = lookUp(scripts, shape.definition.definedBy && shape.set[shape.definition.definedBy]);
    if (path === undefined || defining.has(path)) continue;
    defining.add(path);
    for (const needed of [path, ...withImports(project, [path]).order])
      if (needed === path || !users.has(needed)) users.set(needed, id);
    for (const needed of withImports(project, [path]).cycle ?? []) if (!users.has(needed)) users.set(needed, id);
  }
  for (const [, path] of byId(scripts)) {
    const here = report.at(path, users.get(path));
    const severity = users.has(path) ? 'error' : 'warning';
    const file = lookUp(project.texts, path);
    if (!file) {
      here.add(severity, 'missing-file', `The script ${path} is missing. Put the file back, or remove the script.`);
      continue;
    }
    const { module, script, error } = readScript(file);
    const faults = module
      ? [...faultsOfImports(project, path, module), ...faultsOfMentions(project, module)]
      : [error as ScriptNote];
    if (module && !script && defining.has(path))
      faults.push({ line: 1, message: 'to be a node, a script must have export default defineNode({ … })' });
    for (const { line, message } of faults)
      here.add(severity, 'script', `${fileName(path)}, line ${line}: ${message.replace(/\.$/, '')}.`, { line });
  }
}
