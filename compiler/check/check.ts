// The first stage of compiling: finds a project's problems. The later stages trust what passes here.
import { declarerOf, wholeOf } from '../project/bases.ts';
import { missingFrom } from '../project/files.ts';
import { kindOfFile } from '../project/paths.ts';
import { byId, graphsOf, type Project, SETTINGS_FILE } from '../project/project.ts';
import { checkBeginnings } from './check-beginnings.ts';
import { checkFiles } from './check-files.ts';
import { addNeededParts, checkGraph } from './check-graph.ts';
import { checkMotion } from './check-motion.ts';
import { checkSeeking } from './check-seeking.ts';
import { checkObjects } from './check-objects.ts';
import { checkRecords } from './check-records.ts';
import { checkScene } from './check-scene.ts';
import type { CheckedGraph } from './checked.ts';
import { isError, type Problem, Reporter } from './problem.ts';

export interface CheckResult {
  /** Errors first. */
  readonly problems: Problem[];
  /** In the order of the running game's tables. Fit for lowering only if there is no error. */
  readonly graphs: CheckedGraph[];
}

function errorsFirst(problems: readonly Problem[]): Problem[] {
  return [...problems.filter(isError), ...problems.filter((problem) => !isError(problem))];
}

/** A problem of a node is told where the node is drawn, and not again for each object that is based on that one. */
function withoutInherited(project: Project, problems: readonly Problem[]): Problem[] {
  const based = new Map(graphsOf(project).flatMap((graph) => (graph.base === undefined ? [] : [[graph.file, graph]])));
  const told = new Set(problems.map(({ file, node, code }) => `${file} ${node} ${code}`));
  return problems.filter(({ file, node, code }) => {
    const graph = based.get(file);
    const home = graph && node !== null ? declarerOf(project, graph, 'nodes', node).file : file;
    return home === file || !told.has(`${home} ${node} ${code}`);
  });
}

export function check(project: Project): CheckResult {
  const problems: Problem[] = [];
  const report = new Reporter(problems, SETTINGS_FILE);
  for (const [path, { message }] of byId(project.damaged)) {
    report.at(path).add(kindOfFile(path) === 'replay' ? 'warning' : 'error', 'damaged-file', message);
  }
  // All that a damaged file held would be reported as missing, and bury the cause.
  if (problems.some(isError)) return { problems: errorsFirst(problems), graphs: [] };
  for (const path of missingFrom(project)) {
    report
      .at(path)
      .add('warning', 'missing-file', `${path} is missing, so an empty one stands in for it. Put it back.`);
  }

  const graphs = graphsOf(project).map((graph) => {
    if (graph.kind === 'scene') checkScene(project, graph, report.at(graph.file));
    return checkGraph(project, wholeOf(project, graph), report, graph.kind === 'game' ? SETTINGS_FILE : graph.file);
  });
  checkMotion(project, graphs, report);
  addNeededParts(project, graphs);
  checkSeeking(graphs, report);
  checkBeginnings(graphs, Boolean(project.settings.levels?.length), report);
  checkObjects(project, graphs, report);
  checkRecords(project, report);
  checkFiles(project, graphs, report);
  return { problems: errorsFirst(withoutInherited(project, problems)), graphs };
}
