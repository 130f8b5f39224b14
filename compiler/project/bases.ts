// Objects that are based on other objects. Such an object has all that its base has, with its own values and nodes added.
import { library } from '../../nodes/library.ts';
import { addTo } from '../walk.ts';
import { type Graph, lookUp, objectsOf, originalOf, type Project, splitEnd } from './project.ts';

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

/** The graph with these values in place of its own. A value that is set takes the place of a wire too. */
export function withOverrides(graph: Graph, set: Graph['set']): Graph {
  if (!set) return graph;
  const [nodes, variables] = [{ ...graph.nodes }, { ...graph.variables }];
  for (const [key, value] of Object.entries(set)) {
    const [id, name] = key.includes('.') ? splitEnd(key) : [key];
    if (name === undefined && lookUp(variables, id)) variables[id] = { ...variables[id], value };
    if (name !== undefined && lookUp(nodes, id)) nodes[id] = { ...nodes[id], set: { ...nodes[id].set, [name]: value } };
  }
  const wires = graph.wires.filter(({ to }) => !Object.hasOwn(set, inputAt(graph, to)));
  return { ...graph, nodes, variables, wires };
}

/** The same for a node and for its linked copies. */
export function inputAt(graph: Pick<Graph, 'nodes'>, end: string): string {
  const [id, name] = splitEnd(end);
  return `${originalOf(graph, id)}.${name}`;
}

export function onTopOf(inherited: Graph, graph: Graph): Graph {
  const base = withOverrides(inherited, graph.set);
  const whole = { nodes: { ...base.nodes, ...graph.nodes }, variables: { ...base.variables, ...graph.variables } };
  const takesValue = (input: string): boolean => {
    const [id, name] = splitEnd(input);
    const port = lookUp(library.get(lookUp(whole.nodes, id)?.type ?? '')?.inputs, name);
    return port !== undefined && port.type !== 'flow';
  };
  // A value that this object wires in takes the place of its base's wire.
  const rewired = new Set(graph.wires.map(({ to }) => inputAt(whole, to)).filter(takesValue));
  const wires = [...base.wires.filter(({ to }) => !rewired.has(inputAt(whole, to))), ...graph.wires];
  return { ...graph, ...whole, wires, tags: [...(base.tags ?? []), ...(graph.tags ?? [])] };
}

const wholes = new WeakMap<Graph, { readonly base: Graph; readonly whole: Graph }>();

/** The graph as it is drawn, with all that it inherits written into it. */
export function wholeOf(project: Project, graph: Graph): Graph {
  if (graph.base === undefined) return graph;
  return lineageOf(project, graph).reduceRight((base, own) => {
    const known = wholes.get(own);
    const whole = known?.base === base ? known.whole : onTopOf(base, own);
    wholes.set(own, { base, whole });
    return whole;
  });
}

const groups = new WeakMap<Project['graphs'], Map<unknown, Graph[]>>();

/** The objects that an object's or a tag's id stands for. */
export function objectsIn(project: Project, group: unknown): readonly Graph[] {
  let all = groups.get(project.graphs);
  if (!all) {
    groups.set(project.graphs, (all = new Map()));
    for (const object of objectsOf(project))
      for (const one of new Set(lineageOf(project, object).flatMap(({ id, tags = [] }) => [id, ...tags])))
        addTo(all, one, object);
  }
  return all.get(group) ?? [];
}
