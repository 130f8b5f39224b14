// Checks what is gone once a graph is flattened: its Subgraph and Formula nodes, their wires, and cycles as they are drawn.
import { writtenIn } from '../formula/written.ts';
import { type Graph, lookUp, type Project, splitEnd } from '../project/project.ts';
import {
  canWriteOut,
  MAX_NESTING,
  MAX_NODES,
  portsOf,
  structureOf,
  subgraphOf,
  subgraphsIn,
  subgraphsOf,
  usesIn,
} from '../project/subgraphs.ts';
import { labelOfPort } from '../project/values.ts';
import { postOrder } from '../walk.ts';
import { checkValue } from './check-value.ts';
import { followWires } from './check-wires.ts';
import { type Drawing, makeNode } from './checked.ts';
import { describeCycle, findCycle } from './cycles.ts';
import type { Reporter } from './problem.ts';
import { shapeOf } from './shape.ts';

/** The subgraphs through which one comes to contain itself, in order, if any does. */
export function findRecursion(project: Project, roots: readonly Graph[] = subgraphsOf(project)): Graph[] | undefined {
  return postOrder(roots, (graph) => subgraphsIn(project, graph)).cycle;
}

export function describeRecursion(cycle: readonly Graph[]): string {
  return `${[...cycle, cycle[0]].map(({ name }) => name).join(' → ')}. To do something again, use Repeat or While.`;
}

export function checkNesting(project: Project, report: Reporter): void {
  const cycle = findRecursion(project);
  if (cycle) {
    const [first] = cycle;
    const use = usesIn(first).find((id) => subgraphOf(project, first.nodes[id]) === (cycle[1] ?? first));
    return report
      .at(first.file, use)
      .add('error', 'cycle', `${first.name} contains itself: ${describeRecursion(cycle)}`);
  }
  for (const graph of Object.values(project.graphs)) {
    if (canWriteOut(project, graph) || subgraphsIn(project, graph).some((inner) => !canWriteOut(project, inner)))
      continue;
    const message = `With its subgraphs, ${graph.name} has over ${MAX_NODES} nodes, or is over ${MAX_NESTING} subgraphs deep. Use fewer.`;
    report.at(graph.file, usesIn(graph)[0]).add('error', 'too-large', message);
  }
}

/** `graph` is as it is drawn, with what it inherits. */
export function checkStructure(project: Project, graph: Graph, report: Reporter): void {
  const cycle = findCycle(graph.wires);
  if (cycle) {
    const message = `The wires of ${graph.name} form a cycle: ${describeCycle(project, graph, cycle)}`;
    report.at(graph.file, cycle[0]).add('error', 'cycle', message, { path: cycle });
  }
  const ports = graph.kind === 'subgraph' ? [portsOf(graph, 'inputs'), portsOf(graph, 'outputs')] : [];
  for (const port of ports.flatMap((side) => Object.values(side)))
    if (port.type !== 'flow' && port.type !== 'layout')
      checkValue(project, graph, port, port.default, `${graph.name}: ${port.label}`, report.at(graph.file));

  const isStructure = (id: string): boolean => structureOf(lookUp(graph.nodes, id)) !== undefined;
  const ids = Object.keys(graph.nodes).filter(isStructure);
  if (ids.length === 0) return;
  const ends = ({ from, to }: Graph['wires'][number]): string[] => [splitEnd(from)[0], splitEnd(to)[0]];
  const wires = graph.wires.filter((wire) => ends(wire).some(isStructure));
  const drawings = new Map<string, Drawing>();
  for (const id of new Set([...ids, ...wires.flatMap(ends)])) {
    const shape = shapeOf(project, graph, id);
    if (shape) drawings.set(id, makeNode(project, graph, id, shape).drawings[0]);
  }
  followWires({ ...graph, wires }, drawings, report);
  for (const { node } of ids.flatMap((id) => drawings.get(id) ?? [])) {
    for (const [name, value] of Object.entries(node.shape.set)) {
      const port = lookUp(node.shape.inputs, name);
      if (!port || port.fixed || value === null || node.sources.has(name) || writtenIn(port, value)) continue;
      checkValue(
        project,
        graph,
        port,
        value,
        `${node.label}: "${labelOfPort(name, port)}"`,
        report.at(graph.file, node.id),
      );
    }
  }
}
