// Makes a plain graph of a drawn one: no subgraphs, formulas, reroutes or disabled nodes, only nodes that run.
import { findCycle } from '../check/cycles.ts';
import { Reporter } from '../check/problem.ts';
import { nameOfNode } from '../check/shape.ts';
import type { Graph, Project } from '../project/project.ts';
import { REROUTE } from '../project/subgraphs.ts';
import { withoutDisabled } from './disabled.ts';
import { withoutFormulas } from './formulas.ts';
import { openedOf } from './open.ts';
import { placeOf } from './origin.ts';
import { dissolve } from './reroutes.ts';

/** Where that cannot be done, it is reported, and the graph comes back with no wires. */
export function flatten(project: Project, drawn: Graph, report = new Reporter([], drawn.file)): Graph {
  const opened = openedOf(project, drawn);
  const graph = withoutDisabled(project, withoutFormulas(project, opened, report));
  const gone = new Set(Object.keys(graph.nodes).filter((id) => graph.nodes[id].type === REROUTE));
  if (graph === opened && gone.size === 0) return graph;
  const cycle = findCycle(graph.wires);
  const flat = cycle ? undefined : dissolve(project, graph, gone);
  if (flat) return flat;
  if (cycle && !findCycle(opened.wires)) {
    const places = cycle.map((id) => placeOf(graph, id));
    const names = new Set(places.map(({ graph: id, node }) => nameOfNode(project, project.graphs[id], node)));
    const message = `A formula in ${graph.name} needs its own result: ${[...names].join(' → ')}. Keep the value in a variable.`;
    report
      .at(
        graph.file,
        cycle.find((id) => id in opened.nodes),
      )
      .add('error', 'cycle', message);
  } else if (!cycle) {
    const message = `The wires of ${graph.name} split and join at reroutes again and again, into over a million. Remove some.`;
    report.at(graph.file).add('error', 'too-many-paths', message);
  }
  return dissolve(project, { ...graph, wires: [] }, gone) ?? graph;
}
