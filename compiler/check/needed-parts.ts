// Gives each graph the parts that its own nodes need, and those that other graphs' nodes need of it.
import type { NodeDefinition } from '../../nodes/define-node.ts';
import { library } from '../../nodes/library.ts';
import { Latest } from '../memory.ts';
import { objectsIn } from '../project/bases.ts';
import { lookUp, type Project } from '../project/project.ts';
import { playersAmong } from './check-seeking.ts';
import { type CheckedGraph, type CheckedNode, makeNode, nodesWhere } from './checked.ts';
import { shapeFor } from './shape.ts';

/** The id of the object or the tag that an input picks or targets, where that is known before the game runs. */
function objectIn({ graph, shape, sources }: CheckedNode, name: string): unknown {
  const source = sources.get(name)?.node.shape;
  if (source) return lookUp(source.set, source.definition.exposes?.object);
  return shape.inputs[name].self ? graph.id : shape.set[name];
}

/** Any mover will do where one is needed. */
function standsFor(present: NodeDefinition, needed: NodeDefinition): boolean {
  return present === needed || (present.motion === 'mover' && needed.motion === 'mover');
}

const partsIn = nodesWhere(({ definition }) => definition.kind === 'part');
const needyIn = nodesWhere(
  ({ definition, inputs }) =>
    definition.needs ?? definition.needsMover ?? Object.values(inputs).some(({ needs }) => needs),
);

const NO_SETTINGS = {};
const wholes = new Latest<CheckedGraph, CheckedGraph>();

/** The same object as last time, if it gets the same parts. */
function withParts(checked: CheckedGraph, added: readonly CheckedNode[]): CheckedGraph {
  if (added.length === 0) return checked;
  const given = added.flatMap(({ shape }) => [shape.definition, shape.set]);
  return wholes.recall(checked, given, () => ({ ...checked, nodes: [...checked.nodes, ...added] }));
}

export function withNeededParts(project: Project, graphs: readonly CheckedGraph[]): CheckedGraph[] {
  const graphOf = new Map(graphs.map((checked) => [checked.graph.id, checked]));
  const added = new Map(graphs.map((checked) => [checked, [] as CheckedNode[]]));
  const addedTo = (checked: CheckedGraph): CheckedNode[] => added.get(checked) ?? [];
  const players = playersAmong(graphs).map(({ graph }) => graph);
  const provide = (checked: CheckedGraph | undefined, type: string, set = NO_SETTINGS): void => {
    const definition = library.get(type);
    if (!checked || !definition) return;
    if ([...partsIn(checked), ...addedTo(checked)].some(({ shape }) => standsFor(shape.definition, definition))) return;
    const shape = shapeFor(project, checked.graph, definition, set);
    addedTo(checked).push(makeNode(project, checked.graph, `(${type})`, shape));
    for (const needed of definition.needs ?? []) provide(checked, needed, definition.needsWith);
  };
  const provideFor = (checked: CheckedGraph, node: CheckedNode): void => {
    for (const type of node.shape.definition.needs ?? []) provide(checked, type);
    provide(checked, node.shape.definition.needsMover ?? '');
    for (const [name, { needs, none }] of Object.entries(node.shape.inputs)) {
      if (!needs) continue;
      // What an object does to itself, each one that is based on it does for itself.
      const id = objectIn(node, name);
      const members =
        id === checked.graph.id && node.shape.inputs[name].self
          ? [checked.graph]
          : none === 'players' && !id
            ? players
            : objectsIn(project, id);
      for (const { id: member, kind } of members) if (kind === 'object') provide(graphOf.get(member), needs);
    }
  };
  for (const checked of graphs)
    for (const { needs = [], needsWith } of needyIn(checked).map(({ shape }) => shape.definition))
      if (needsWith) for (const type of needs) provide(checked, type, needsWith);
  for (const checked of graphs) {
    for (const node of needyIn(checked)) provideFor(checked, node);
    // This list grows meanwhile.
    for (const node of addedTo(checked)) provideFor(checked, node);
  }
  return graphs.map((checked) => withParts(checked, addedTo(checked)));
}
