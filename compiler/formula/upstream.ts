// Finds the events and actions that a flow has come through on its way to a node, whose outputs a formula may name.
import { type Shape, shapeOf } from '../check/shape.ts';
import { once } from '../once.ts';
import { type Graph, lookUp, type Project, splitEnd } from '../project/project.ts';
import type { Wire } from '../project/schema.ts';
import { addTo } from '../walk.ts';

/** How far the search goes, in nodes. A name that is further off can be wired, or given a named reroute. */
const REACH = 200;

interface Wiring {
  readonly into: ReadonlyMap<string, Wire[]>;
  readonly outOf: ReadonlyMap<string, Wire[]>;
}

const byNode = once((wires: Graph['wires']): Wiring => {
  const [into, outOf] = [new Map<string, Wire[]>(), new Map<string, Wire[]>()];
  for (const wire of wires) {
    addTo(into, splitEnd(wire.to)[0], wire);
    addTo(outOf, splitEnd(wire.from)[0], wire);
  }
  return { into, outOf };
});

export function wiringOf({ wires }: Pick<Graph, 'wires'>): Wiring {
  return byNode(wires);
}

function spread(starts: Iterable<string>, next: (id: string) => string[]): Set<string> {
  const found = new Set(starts);
  for (const id of found) if (found.size < REACH) for (const other of next(id)) found.add(other);
  return found;
}

/** The nearest first. A value node counts as being wherever its value is used. */
export function nodesBefore(project: Project, graph: Graph, node: string): string[] {
  const { into, outOf } = wiringOf(graph);
  const shape = (id: string): Shape | undefined => shapeOf(project, graph, id);
  const isFlow = ({ from }: Wire): boolean =>
    lookUp(shape(splitEnd(from)[0])?.outputs, splitEnd(from)[1])?.type === 'flow';
  const users = spread([node], (id) =>
    shape(id)?.definition.kind === 'value' ? (outOf.get(id) ?? []).map(({ to }) => splitEnd(to)[0]) : [],
  );
  const before = spread(users, (id) =>
    users.has(id) || shape(id)?.definition.kind !== 'part'
      ? (into.get(id) ?? []).filter(isFlow).map(({ from }) => splitEnd(from)[0])
      : [],
  );
  return [...before].filter((id) => !users.has(id));
}

/** The object or the tag that a node's instances are of: the one that it picks, or that the source of its list does. */
export function groupOf(project: Project, graph: Graph, node: string): unknown {
  const sources = spread([node], (id) =>
    (wiringOf(graph).into.get(id) ?? []).flatMap(({ from, to }) =>
      /\.(list|in)$/.test(to) ? [splitEnd(from)[0]] : [],
    ),
  );
  for (const id of sources) {
    const { inputs = {}, set = {}, definition } = shapeOf(project, graph, id) ?? {};
    const picks = definition?.subtitle ?? '';
    if (['object', 'group'].includes(lookUp(inputs, picks)?.type ?? '') && typeof set[picks] === 'string')
      return set[picks];
  }
  return undefined;
}
