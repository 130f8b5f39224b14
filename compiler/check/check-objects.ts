// Checks how objects are made of each other: their bases, their children, and what they spawn.
import { lineageOf } from '../project/bases.ts';
import { lookUp, type Project } from '../project/project.ts';
import { postOrder } from '../walk.ts';
import { type CheckedGraph, type CheckedNode, nodesWhere } from './checked.ts';
import type { Reporter } from './problem.ts';
import { picksOf, takes } from './shape.ts';

const makersIn = nodesWhere((shape) => shape.definition.kind === 'part' && takes(shape, 'object'));

function checkBase(project: Project, { graph }: CheckedGraph, report: Reporter): void {
  const lineage = lineageOf(project, graph);
  const last = lineage[lineage.length - 1];
  if (graph.kind !== 'object' || last.base === undefined) return;
  if (last.base === graph.id) {
    const names = [...lineage, graph].map(({ name }) => name).join(' → ');
    report.at(graph.file).add('error', 'cycle', `${graph.name} is based on itself: ${names}. Pick another base.`);
  } else if (last.id === graph.id && lookUp(project.graphs, last.base)?.kind !== 'object') {
    const message = `${graph.name} is based on an object that is not in the project. Pick another base.`;
    report.at(graph.file).add('error', 'missing-reference', message, { gone: last.base });
  }
}

/** The parts that make an instance as soon as their owner begins. */
function childrenIn(checked: CheckedGraph): [node: CheckedNode, object: unknown][] {
  return makersIn(checked).flatMap((node): [CheckedNode, unknown][] => {
    const { exposes } = node.shape.definition;
    return exposes ? [[node, node.shape.set[exposes.object]]] : [];
  });
}

/** A part that spawns its own object and waits for nothing doubles their number again and again. */
function checkBreeding(checked: CheckedGraph, report: Reporter): void {
  for (const { id, graph, label, shape, sources, entered } of makersIn(checked)) {
    const isHeldBack =
      sources.size + entered.size > 0 || 'states' in shape.set || Object.values(shape.set).includes(false);
    if (shape.definition.exposes || isHeldBack) continue;
    if (picksOf(shape, 'object').includes(graph.id)) {
      const message = `${label} makes another ${graph.name}, which makes more, without end. Pick another object.`;
      report.at(graph.file, id).add('warning', 'makes-itself', message);
    }
  }
}

export function checkObjects(project: Project, graphs: readonly CheckedGraph[], report: Reporter): void {
  for (const checked of graphs) {
    checkBase(project, checked, report);
    checkBreeding(checked, report);
  }
  const byId = new Map<unknown, CheckedGraph>(graphs.map((checked) => [checked.graph.id, checked]));
  const { cycle } = postOrder(graphs, (parent) => childrenIn(parent).flatMap(([, object]) => byId.get(object) ?? []));
  if (!cycle) return;
  const [{ graph }] = cycle;
  const node = childrenIn(cycle[0]).find(([, object]) => object === (cycle[1] ?? cycle[0]).graph.id)?.[0];
  const names = [...cycle, cycle[0]].map((one) => one.graph.name).join(' → ');
  report
    .at(graph.file, node?.id)
    .add('error', 'cycle', `${graph.name} is its own child: ${names}. Pick another object.`);
}
