// A graph as it is opened out: with all that it inherits, and all that its subgraphs hold, written into it.
import { library } from '../../nodes/library.ts';
import { consult, Latest } from '../memory.ts';
import { once } from '../once.ts';
import { lineageOf, onTopOf, withOverrides } from '../project/bases.ts';
import { byId, type Graph, lookUp, type Project, splitEnd, type Subgraph } from '../project/project.ts';
import type { NodeRecord } from '../project/schema.ts';
import { canWriteOut, subgraphOf, subgraphsIn, usesIn } from '../project/subgraphs.ts';
import { postOrder } from '../walk.ts';
import { inline, rewire, withPassages } from './inline.ts';
import { originOf } from './origin.ts';

type Maker = (project: Project, graph: Graph) => Graph;

const sceneIdsOf = once((graphs: Project['graphs']) =>
  Object.keys(graphs)
    .filter((id) => graphs[id].kind === 'scene')
    .join('.'),
);

/** The result is the same object for as long as the graph, its bases and their subgraphs are. */
function remembered(make: Maker): Maker {
  const resultsIn = once<Project['graphs'], Map<string, Graph>>(() => new Map());
  const latest = new Latest<Graph, Graph>();
  return (project, given) => {
    const results = resultsIn(project.graphs);
    const known = results.get(given.id);
    if (known) return known;
    const graph = lookUp(project.graphs, given.id) ?? given;
    const { order, cycle } = postOrder(lineageOf(project, graph), (one) => subgraphsIn(project, one));
    const work = (): Graph => make(project, graph);
    const result = cycle ? work() : latest.recall(graph, [sceneIdsOf(project.graphs), ...order], work);
    results.set(given.id, result);
    return result;
  };
}

/** A use that cannot be written out stays as it is, for the checker to name. */
const inlinedOf: Maker = remembered((project, drawn) => {
  const graph = drawn.kind === 'subgraph' ? { ...drawn, ...withPassages(drawn) } : drawn;
  if (usesIn(drawn).length === 0 || !canWriteOut(project, drawn)) return graph;
  const all = { nodes: { ...graph.nodes }, variables: { ...graph.variables } };
  const uses = new Map<string, [Subgraph, string]>();
  const wires = usesIn(drawn).flatMap((id) => {
    const subgraph = subgraphOf(project, drawn.nodes[id]);
    if (!subgraph) return [];
    const inner = inline(project, drawn, id, subgraph, inlinedOf(project, subgraph), (one, of) =>
      Object.hasOwn(all[of], one),
    );
    delete all.nodes[id];
    Object.assign(all.nodes, inner.nodes);
    Object.assign(all.variables, inner.variables);
    uses.set(id, [subgraph, inner.suffix]);
    return inner.wires;
  });
  // Its own `set` may reach into its subgraphs, through a linked copy of a part that is in one.
  return withOverrides({ ...graph, ...all, wires: [...rewire(graph.wires, uses), ...wires] }, drawn.set);
});

/** An object's values for the inputs of its base's Subgraph nodes, as values of their passages. */
function setOfPassages(base: Graph, { set }: Graph): Graph['set'] {
  const passages = new Map(
    Object.entries(base.nodes).flatMap(([id, record]) => {
      const { node, port, uses } = originOf(record) ?? {};
      return port !== undefined && uses?.length === 0 ? [[`${node}.${port}`, `${id}.in`]] : [];
    }),
  );
  return set && Object.fromEntries(Object.entries(set).map(([key, value]) => [passages.get(key) ?? key, value]));
}

/** What tells a part from those that it may not be doubled with, if it is of such a kind. */
function kindOfPart({ type, set }: NodeRecord): string | undefined {
  const { single, namedApart } = library.get(type) ?? {};
  return single || namedApart ? JSON.stringify([type, (namedApart && set?.name) || '']) : undefined;
}

/**
 * A subgraph shares its owner's parts: its Body or its Health, where the owner has one, is a linked copy of that. Its
 * linked copy of a part that this owner lacks becomes a part in its own right.
 */
function withSharedParts(nodes: Graph['nodes']): Graph['nodes'] {
  const inner = byId(nodes).filter(([, record]) => originOf(record)?.uses.length);
  if (inner.length === 0) return nodes;
  const own = byId(nodes).filter(([, record]) => !originOf(record)?.uses.length);
  const isStray = ({ copyOf }: NodeRecord): boolean => copyOf !== undefined && !lookUp(nodes, copyOf);
  const [shared, firsts] = [{ ...nodes }, new Map<string, string>()];
  for (const [id, record] of [...own, ...inner].filter(([, { copyOf }]) => copyOf === undefined)) {
    const kind = kindOfPart(record);
    const first = kind && firsts.get(kind);
    if (kind && !first) firsts.set(kind, id);
    if (first && originOf(record)) shared[id] = { ...record, set: undefined, copyOf: first };
  }
  for (const [id, record] of inner.filter(([, one]) => isStray(one) && library.get(one.type)?.kind === 'part')) {
    const kind = kindOfPart(record) ?? JSON.stringify([record.copyOf, originOf(record)?.uses]);
    shared[id] = { ...record, copyOf: firsts.get(kind) };
    if (!firsts.has(kind)) firsts.set(kind, id);
  }
  for (const [id, record] of Object.entries(shared)) {
    const further = lookUp(shared, record.copyOf)?.copyOf;
    if (further !== undefined && nodes[record.copyOf ?? ''].copyOf !== further)
      shared[id] = { ...record, copyOf: further };
  }
  return shared;
}

const open: Maker = remembered((project, graph) => {
  const whole = lineageOf(project, graph)
    .map((one) => inlinedOf(project, one))
    .reduceRight((base, own) => onTopOf(base, { ...own, set: setOfPassages(base, own) }));
  if (lineageOf(project, graph).every((one) => usesIn(one).length === 0)) return whole;
  return { ...whole, nodes: withSharedParts(whole.nodes) };
});

export function openedOf(project: Project, graph: Graph): Graph {
  return consult(project, graph.id, (one) => open(one, graph));
}

/** For what needs no more of the opened graph, and so stands when only its nodes change. */
export function openedVariablesOf(project: Project, graph: Graph): Graph['variables'] {
  return consult(project, `${graph.id}.variables`, (one) => open(one, graph).variables);
}

/** The graph, of this one and its bases, that a node or a variable is written in or in a subgraph of. */
export function declarerOf(project: Project, graph: Graph, kind: 'nodes' | 'variables', id: string): Graph {
  const lineage = lineageOf(project, graph);
  if (lineage.length === 1) return lineage[0];
  const declares = (one: Graph): boolean =>
    lookUp<unknown>(consult(project, `${one.id}.own`, (now) => inlinedOf(now, one))[kind], id) !== undefined;
  return lineage.find(declares) ?? lineage[0];
}

/** The id that a node which is drawn in a graph has, or that its input has, once the graph is opened. */
export function openedEnd(opened: Graph, end: string): string {
  const [node, port] = splitEnd(end);
  if (lookUp(opened.nodes, node)) return node;
  const isPassage = (record: NodeRecord): boolean => originOf(record)?.node === node && originOf(record)?.port === port;
  return Object.keys(opened.nodes).find((id) => isPassage(opened.nodes[id])) ?? node;
}
