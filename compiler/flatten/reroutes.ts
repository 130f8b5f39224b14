// Takes reroutes out of a graph: each wire that went through one goes straight to where it ended.
import { definitionOf } from '../check/definition.ts';
import { compareWires, lookUp, originalOf, type Project, splitEnd } from '../project/project.ts';
import type { Wire } from '../project/schema.ts';
import { asText } from '../project/values.ts';
import { addTo } from '../walk.ts';
import type { Contents } from './inline.ts';

/** Reroutes that split and join again double the wires with each such pair. */
const MAX_WIRES = 1_000_000;

/** The wires must form no cycle. Returns nothing if there would be too many. */
export function dissolve<T extends Contents>(project: Project, graph: T, gone: ReadonlySet<string>): T | undefined {
  if (gone.size === 0) return graph;
  const exits = new Map<string, Wire[]>();
  for (const wire of graph.wires.toSorted(compareWires)) addTo(exits, wire.from, wire);
  const isGone = (end: string): boolean => gone.has(splitEnd(end)[0]);
  let steps = 0;
  const endsOf = (from: string): string[] => {
    const [ends, pending] = [[] as string[], (exits.get(from) ?? []).toReversed()];
    for (let wire; steps++ < MAX_WIRES && (wire = pending.pop()); ) {
      if (!isGone(wire.to)) ends.push(wire.to);
      else for (const next of (exits.get(`${splitEnd(wire.to)[0]}.out`) ?? []).toReversed()) pending.push(next);
    }
    return ends;
  };

  const wires = [...exits].flatMap(([from, own]): Wire[] => {
    if (isGone(from)) return [];
    if (!own.some(({ to }) => isGone(to))) return own;
    return endsOf(from).map((to, order) => (order > 0 ? { from, to, order } : { from, to }));
  });
  const nodes = Object.fromEntries(Object.entries(graph.nodes).filter(([id]) => !gone.has(id)));
  const fed = new Set(graph.wires.map(({ to }) => splitEnd(to)[0]));
  for (const id of [...gone].filter((one) => !fed.has(one))) {
    const record = graph.nodes[id];
    // One with neither a value nor a name leaves each input that it leads to with its own.
    const { in: own, name: named } = record.set ?? {};
    const value = own !== undefined ? own : named ? (definitionOf(project, record)?.inputs.in.default ?? null) : null;
    for (const [drawn, name] of (value === null ? [] : endsOf(`${id}.out`)).map(splitEnd)) {
      const node = originalOf(graph, drawn);
      const target = lookUp(nodes, node);
      if (!target) continue;
      const declared = lookUp(definitionOf(project, target)?.inputs, name)?.type;
      const isText = declared === 'text' || (declared === 'generic' && target.set?.type === 'text');
      nodes[node] = { ...target, set: { ...target.set, [name]: isText ? asText(value) : value } };
    }
  }
  return steps > MAX_WIRES ? undefined : { ...graph, nodes, wires };
}
