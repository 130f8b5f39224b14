// Where a node or a variable that the compiler wrote out is drawn. It rides on the record, under a key that no file has.
import type { Graph } from '../project/project.ts';

const ORIGIN = Symbol('origin');

export interface Drawn {
  readonly graph: string;
  readonly node: string;
}

export interface Origin extends Drawn {
  /** The Subgraph nodes that it is inside of, from the outermost. */
  readonly uses: readonly Drawn[];
  /** It is a reroute that stands for this port of the node. */
  readonly port?: string;
  /** It computes a piece of one of the node's formulas. */
  readonly computed?: boolean;
}

export function originOf(record: object | undefined): Origin | undefined {
  return (record as { [ORIGIN]?: Origin } | undefined)?.[ORIGIN];
}

export function withOrigin<T extends object>(record: T, origin: Origin): T {
  return { ...record, [ORIGIN]: origin };
}

export function withoutOrigin<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record)) as T;
}

/** For any node of a graph that is written out. */
export function placeOf(graph: Graph, node: string): Origin {
  return originOf(graph.nodes[node]) ?? { graph: graph.id, node, uses: [] };
}

/** The same for all that one use of a subgraph holds, and empty for a graph's own. */
export function levelOf(uses: readonly Drawn[] = []): string {
  return uses.map(({ node }) => `${node}.`).join('');
}
