// Orders nodes along their wires, and finds the cycle if there is one. Nothing here recurses: chains may be long.
import { type Graph, type Project, splitEnd } from '../project/project.ts';
import type { Wire } from '../project/schema.ts';
import { nameOfNode } from './shape.ts';

export interface Sorted<T> {
  /** Each item comes after all that it leads to. Incomplete if there is a cycle. */
  readonly order: T[];
  readonly cycle?: T[];
}

/** A depth-first walk from each root in turn, which takes an item's successors in the order given. */
export function postOrder<T>(roots: Iterable<T>, successorsOf: (item: T) => Iterable<T>): Sorted<T> {
  const order: T[] = [];
  const finished = new Map<T, boolean>();
  const path: T[] = [];
  const pending: Iterator<T>[] = [roots[Symbol.iterator]()];
  while (pending.length > 0) {
    const next = pending[pending.length - 1].next();
    if (next.done) {
      pending.pop();
      for (const item of path.splice(-1)) {
        finished.set(item, true);
        order.push(item);
      }
    } else if (!finished.has(next.value)) {
      finished.set(next.value, false);
      path.push(next.value);
      pending.push(successorsOf(next.value)[Symbol.iterator]());
    } else if (!finished.get(next.value)) {
      return { order, cycle: path.slice(path.indexOf(next.value)) };
    }
  }
  return { order };
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** The drawn nodes of a cycle, in order. If the first wire is on it, it begins with that wire's two nodes. */
export function findCycle(wires: readonly Wire[]): string[] | undefined {
  const successors = new Map<string, string[]>();
  for (const { from, to } of wires) addTo(successors, splitEnd(from)[0], splitEnd(to)[0]);
  return postOrder(successors.keys(), (node) => successors.get(node) ?? []).cycle;
}

const MAX_NAMES = 8;

/** Names the path and the ways out. */
export function describeCycle(project: Project, graph: Graph, cycle: readonly string[]): string {
  const name = (id: string): string => nameOfNode(project, graph, id);
  const left = cycle.length - MAX_NAMES;
  const names = [...cycle.slice(0, MAX_NAMES).map(name), ...(left > 0 ? [`${left} more`] : []), name(cycle[0])];
  return `${names.join(' → ')}. To do something again, use Repeat or While. To feed a value back, keep it in a variable.`;
}
