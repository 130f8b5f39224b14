// The first stage of compiling: finds a project's problems. The later stages trust what passes here.
import { compileEffect } from '../effects/compile-effect.ts';
import { flatten } from '../flatten/flatten.ts';
import { openedOf } from '../flatten/open.ts';
import { Memory } from '../memory.ts';
import { wholeOf } from '../project/bases.ts';
import { missingFrom } from '../project/files.ts';
import { kindOfFile } from '../project/paths.ts';
import { byId, effectsOf, type Graph, graphsOf, type Project, SETTINGS_FILE } from '../project/project.ts';
import { subgraphsIn, subgraphsOf } from '../project/subgraphs.ts';
import { postOrder } from '../walk.ts';
import { checkBeginnings } from './check-beginnings.ts';
import { checkFiles } from './check-files.ts';
import { checkGraph } from './check-graph.ts';
import { checkMotion } from './check-motion.ts';
import { checkSeeking } from './check-seeking.ts';
import { checkObjects } from './check-objects.ts';
import { checkOnline } from './check-online.ts';
import { checkOverrides } from './check-overrides.ts';
import { checkRecords } from './check-records.ts';
import { checkScene } from './check-scene.ts';
import { checkNesting, checkStructure } from './check-structure.ts';
import type { CheckedGraph } from './checked.ts';
import { withNeededParts } from './needed-parts.ts';
import { isError, type Problem, type ProblemCode, Reporter } from './problem.ts';
import { whereDrawn } from './where-drawn.ts';

interface CheckResult {
  /** Errors first. */
  readonly problems: Problem[];
  /** In the order of the running game's tables. Fit for lowering only if there is no error. */
  readonly graphs: CheckedGraph[];
}

function errorsFirst(problems: readonly Problem[]): Problem[] {
  return [...problems.filter(isError), ...problems.filter((problem) => !isError(problem))];
}

/** What a subgraph that nothing uses may lack, because only an owner can give it. */
const OF_OWNERS: readonly ProblemCode[] = ['never-runs', 'needs-target', 'bad-copy', 'unknown-name'];

/** What came of checking one graph by itself. */
interface Finding {
  readonly checked?: CheckedGraph;
  readonly problems: readonly Problem[];
}

/** A subgraph is checked in each graph that uses it. One that none does cannot hold the game up. */
function checkSubgraph(project: Project, subgraph: Graph, isUsed: boolean): Finding {
  const found: Problem[] = [];
  const report = new Reporter(found, subgraph.file);
  checkStructure(project, subgraph, report);
  if (isUsed) return { problems: found };
  const checked = checkGraph(project, flatten(project, subgraph, report), report, subgraph.file);
  const own = found.filter(({ code }) => !OF_OWNERS.includes(code));
  return { checked, problems: own.map((problem) => ({ ...problem, severity: 'warning' })) };
}

function checkOwner(project: Project, graph: Graph): Finding {
  const problems: Problem[] = [];
  const report = new Reporter(problems, SETTINGS_FILE);
  checkStructure(project, wholeOf(project, graph), report);
  if (graph.kind === 'scene') checkScene(project, graph, report.at(graph.file));
  checkOverrides(project, graph, report);
  const variablesFile = graph.kind === 'game' ? SETTINGS_FILE : graph.file;
  return { checked: checkGraph(project, flatten(project, graph, report), report, variablesFile), problems };
}

/** It checks again only the graphs that an edit bears on. The others come back as the same objects. */
export class Checker {
  private readonly findings = new Memory<Finding>();

  check(project: Project): CheckResult {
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

    checkNesting(project, report);
    if (problems.some(isError)) return { problems: errorsFirst(problems), graphs: [] };

    const used = new Set(postOrder(graphsOf(project), (graph) => subgraphsIn(project, graph)).order);
    const recall = (graph: Graph, work: () => Finding): CheckedGraph[] => {
      const given = [graph, openedOf(project, graph), used.has(graph)];
      const { checked, problems: own } = this.findings.recall(project, graph.id, given, work);
      for (const problem of own) problems.push(problem);
      return checked ? [checked] : [];
    };
    const unused = subgraphsOf(project).flatMap((one) => recall(one, () => checkSubgraph(project, one, used.has(one))));
    const drawn = graphsOf(project).flatMap((graph) => recall(graph, () => checkOwner(project, graph)));
    checkMotion(project, drawn, report);
    const graphs = withNeededParts(project, drawn);
    checkSeeking(graphs, report);
    checkBeginnings(graphs, Boolean(project.settings.levels?.length), report);
    checkObjects(project, graphs, report);
    checkOnline(project, graphs, report);
    checkRecords(project, report);
    checkFiles(project, graphs, report);
    const effects = effectsOf(project).map((effect) => compileEffect(project, effect));
    problems.push(...effects.flatMap((effect) => effect.problems));
    const flat = [...[...graphs, ...unused].map(({ graph }) => graph), ...effects.map((effect) => effect.flat)];
    return { problems: errorsFirst(whereDrawn(project, flat, problems)), graphs };
  }
}

export function check(project: Project): CheckResult {
  return new Checker().check(project);
}
