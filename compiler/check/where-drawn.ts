// Moves the problems of flattened graphs to where their nodes are drawn.
import { declarerOf, openedOf } from '../flatten/open.ts';
import { originOf } from '../flatten/origin.ts';
import { type Graph, lookUp, type Project } from '../project/project.ts';
import type { Problem } from './problem.ts';

/** Each is told once, and not again for each object that inherits it or each use that holds it. */
export function whereDrawn(project: Project, flat: readonly Graph[], problems: readonly Problem[]): Problem[] {
  const byFile = new Map(flat.map((graph) => [graph.file, graph]));
  const keyOf = ({ file, node, code }: Problem): string => `${file} ${node} ${code}`;
  const own = new Set(problems.map(keyOf));
  const tangled = new Set(problems.flatMap(({ file, code }) => (code === 'cycle' ? [file] : [])));
  const told = new Map<string, Problem>();
  for (const problem of problems) {
    const { file, node, code, about = '' } = problem;
    const graph = byFile.get(file);
    const origin =
      graph && node !== null
        ? originOf(lookUp(openedOf(project, graph).nodes, node) ?? lookUp(graph.nodes, node))
        : undefined;
    const home = graph && node !== null ? declarerOf(project, graph, 'nodes', node).file : file;
    // With a cycle, a graph's wires are not followed.
    if (tangled.has(file) && (code === 'never-runs' || code === 'needs-target')) continue;
    if (home !== file && own.has(keyOf({ ...problem, file: home }))) continue;
    const drawn = origin ? { ...problem, file: project.graphs[origin.graph].file, node: origin.node } : problem;
    // A wire on a subgraph's port is checked as it is drawn, and again from end to end.
    const isOfWire = ['unknown-port', 'wrong-type', 'too-many-wires'].includes(code) && about !== '';
    const key =
      origin || isOfWire ? `${keyOf(drawn)} ${about.replace(/.*\./s, '')}` : `${keyOf(drawn)} ${problem.message}`;
    const uses = [...(told.get(key)?.uses ?? []), ...(origin?.uses ?? [])];
    told.set(key, { ...(told.get(key) ?? drawn), ...(uses.length > 0 && { uses }) });
  }
  return [...told.values()];
}
