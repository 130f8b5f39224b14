// Subgraphs: their ports, the nodes that use them, and how large they are once written out.
import type { NodeDefinition } from '../../nodes/define-node.ts';
import { library } from '../../nodes/library.ts';
import type { Port, Ports } from '../../nodes/ports.ts';
import { once } from '../once.ts';
import { MAX_RECORDS } from './limits.ts';
import { byId, type Graph, lookUp, type Project, type Subgraph } from './project.ts';
import { inOrder } from './records.ts';
import type { NodeRecord, SubgraphPort } from './schema.ts';
import { portOfVariable } from './values.ts';

export const USE = 'graph/subgraph';
export const INPUTS = 'graph/inputs';
export const OUTPUTS = 'graph/outputs';
export const REROUTE = 'graph/reroute';
export const FORMULA = 'graph/formula';

/** Of one graph, with all that its subgraphs hold. Each level of subgraphs can multiply the number. */
export const MAX_NODES = MAX_RECORDS.nodes;
export const MAX_NESTING = 64;

export type Side = 'inputs' | 'outputs';

export function structureOf(record: NodeRecord | undefined): NodeDefinition['structure'] {
  return record && record.copyOf === undefined ? library.get(record.type)?.structure : undefined;
}

export function subgraphById(project: Project, id: unknown): Subgraph | undefined {
  const graph = lookUp(project.graphs, id);
  return graph?.kind === 'subgraph' ? graph : undefined;
}

/** The subgraph that a node is a use of. */
export function subgraphOf(project: Project, record: NodeRecord | undefined): Subgraph | undefined {
  return structureOf(record) === 'use' ? subgraphById(project, record?.set?.subgraph) : undefined;
}

export function subgraphsOf(project: Project): Subgraph[] {
  return byId(project.graphs).flatMap(([, graph]) => (graph.kind === 'subgraph' ? [graph] : []));
}

export function portOfSubgraph({ type, ...declared }: SubgraphPort): Port {
  return type === 'flow' || type === 'layout' ? { type, label: declared.name } : portOfVariable({ ...declared, type });
}

export function portsOf(subgraph: Subgraph, side: Side): Ports {
  return Object.fromEntries(inOrder(subgraph[side]).map(([id, port]) => [id, portOfSubgraph(port)]));
}

const usesAmong = once((nodes: Graph['nodes']) =>
  Object.keys(nodes)
    .filter((id) => structureOf(nodes[id]) === 'use')
    .sort(),
);

/** The ids of a graph's own Subgraph nodes, in order. */
export function usesIn({ nodes }: Graph): string[] {
  return usesAmong(nodes);
}

export function subgraphsIn(project: Project, graph: Graph): Subgraph[] {
  return usesIn(graph).flatMap((id) => subgraphOf(project, graph.nodes[id]) ?? []);
}

interface Extent {
  readonly nodes: number;
  readonly depth: number;
}

const ENDLESS: Extent = { nodes: Infinity, depth: Infinity };
const extentsIn = once<Project['graphs'], Map<Graph, Extent>>(() => new Map());

function extentOf(project: Project, graph: Graph, above: number): Extent {
  const known = extentsIn(project.graphs);
  if (known.has(graph) || above > 2 * MAX_NESTING) return known.get(graph) ?? ENDLESS;
  // Whatever meets this graph again on the way down contains itself.
  known.set(graph, ENDLESS);
  const inner = subgraphsIn(project, graph).map((subgraph) => extentOf(project, subgraph, above + 1));
  const extent = {
    nodes: inner.reduce((sum, { nodes }) => sum + nodes, Object.keys(graph.nodes).length),
    depth: inner.reduce((most, { depth }) => Math.max(most, depth + 1), 0),
  };
  known.set(graph, extent);
  return extent;
}

/** Whether its subgraphs come to an end within the limits. */
export function canWriteOut(project: Project, graph: Graph): boolean {
  const { nodes, depth } = extentOf(project, graph, 0);
  return depth === 0 || (nodes <= MAX_NODES && depth <= MAX_NESTING);
}
