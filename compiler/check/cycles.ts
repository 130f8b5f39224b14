// Finds a cycle of wires, and names it.
import { type Graph, type Project, splitEnd } from '../project/project.ts';
import type { Wire } from '../project/schema.ts';
import { addTo, postOrder } from '../walk.ts';
import { nameOfNode } from './shape.ts';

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
