// Objects that are based on other objects. Such an object has all that its base has, with its own values and nodes added.
import { library } from '../../nodes/library.ts';
import { type Graph, lookUp, originalOf, type Project, splitEnd } from './project.ts';
import type { Wire } from './schema.ts';

/** The graph, its base, that one's base and so on. It stops before a base that is missing or comes round again. */
export function lineageOf(project: Project, graph: Graph): Graph[] {
  const lineage = [lookUp(project.graphs, graph.id) ?? graph];
  for (;;) {
    const base = graph.kind === 'object' ? lookUp(project.graphs, lineage[lineage.length - 1].base) : undefined;
    if (base?.kind !== 'object' || lineage.includes(base)) return lineage;
    lineage.push(base);
  }
}

/** Whether a graph is the other, or is based on it at any remove. */
export function isKindOf(project: Project, graph: Graph, other: unknown): boolean {
  return lineageOf(project, graph).some(({ id }) => id === other);
}

/** The graph in whose file a node or a variable of this one is written. */
export function declarerOf(project: Project, graph: Graph, kind: 'nodes' | 'variables', id: string): Graph {
  const lineage = lineageOf(project, graph);
  return lineage.find((one) => lookUp<unknown>(one[kind], id) !== undefined) ?? lineage[0];
}

function onTopOf(base: Graph, graph: Graph): Graph {
  const [nodes, variables] = [{ ...base.nodes }, { ...base.variables }];
  for (const [key, value] of Object.entries(graph.set ?? {})) {
    const [id, name] = key.includes('.') ? splitEnd(key) : [key];
    if (name === undefined && lookUp(variables, id)) variables[id] = { ...variables[id], value };
    if (name !== undefined && lookUp(nodes, id)) nodes[id] = { ...nodes[id], set: { ...nodes[id].set, [name]: value } };
  }
  const whole = { nodes: { ...nodes, ...graph.nodes }, variables: { ...variables, ...graph.variables } };
  const valueInput = ({ to }: Wire): string | undefined => {
    const [id, name] = [originalOf(whole, splitEnd(to)[0]), splitEnd(to)[1]];
    const port = lookUp(library.get(lookUp(whole.nodes, id)?.type ?? '')?.inputs, name);
    return port && port.type !== 'flow' ? `${id}.${name}` : undefined;
  };
  // A value that this object sets or wires in takes the place of its base's wire.
  const rewired = new Set([...graph.wires.flatMap((wire) => valueInput(wire) ?? []), ...Object.keys(graph.set ?? {})]);
  const wires = [...base.wires.filter((wire) => !rewired.has(valueInput(wire) ?? '')), ...graph.wires];
  return { ...graph, ...whole, wires, tags: [...(base.tags ?? []), ...(graph.tags ?? [])] };
}

const wholes = new WeakMap<Graph, { readonly base: Graph; readonly whole: Graph }>();

/** The graph with all that it inherits written into it. */
export function wholeOf(project: Project, graph: Graph): Graph {
  if (graph.base === undefined) return graph;
  return lineageOf(project, graph).reduceRight((base, own) => {
    const known = wholes.get(own);
    const whole = known?.base === base ? known.whole : onTopOf(base, own);
    wholes.set(own, { base, whole });
    return whole;
  });
}

/** The objects that an object's or a tag's id stands for. */
export function objectsIn(project: Project, objects: readonly Graph[], group: unknown): Graph[] {
  return objects.filter(
    (object) => isKindOf(project, object, group) || wholeOf(project, object).tags?.some((tag) => tag === group),
  );
}
