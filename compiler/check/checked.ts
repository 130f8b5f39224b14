// A graph as the checker hands it on: linked copies merged, needed parts added, and wires followed.
import { placeOf } from '../flatten/origin.ts';
import { once } from '../once.ts';
import type { Graph, Project } from '../project/project.ts';
import { postOrder } from '../walk.ts';
import { nameOfNode, type Shape } from './shape.ts';

export interface Output {
  readonly node: CheckedNode;
  readonly port: string;
}

/** One node, however many times it is drawn. */
export interface CheckedNode {
  readonly id: string;
  readonly graph: Graph;
  readonly shape: Shape;
  /** "Hero › Input Jump" */
  readonly label: string;
  /** Where each wired value input takes its value from. */
  readonly sources: Map<string, Output>;
  /** The flow inputs that have a wire. */
  readonly entered: Set<string>;
  /** The original first, then its linked copies. */
  readonly drawings: Drawing[];
  /** For a widget: the panel that it is wired into, and a number that rises along that panel's wires. */
  panel?: { readonly node: CheckedNode; readonly place: number };
  /** It is an action that runs every frame. */
  draws?: boolean;
  /** For a part: the settings that depend on whose device it is shown on. */
  local?: string[];
}

interface FlowWire {
  readonly to: Drawing;
  readonly port: string;
}

/** One place where a node is drawn. A flow that enters an action here also leaves it here. */
export interface Drawing {
  readonly id: string;
  readonly node: CheckedNode;
  /** The wires from each flow output, in the order in which they run. */
  readonly exits: Map<string, FlowWire[]>;
}

export interface CheckedGraph {
  readonly graph: Graph;
  /** In the order of their ids. */
  readonly nodes: readonly CheckedNode[];
}

/** Picks some of a graph's nodes, once for each graph, so that checks of the whole game skip what was not edited. */
export function nodesWhere(test: (shape: Shape) => unknown): (checked: CheckedGraph) => CheckedNode[] {
  return once(({ nodes }) => nodes.filter(({ shape }) => test(shape)));
}

/** "Hero › Input Jump", or for a node in a subgraph, "Hero › Dash › Input Jump". */
function labelOf(project: Project, graph: Graph, id: string, shape: Shape): string {
  const { graph: home, node, uses, computed } = placeOf(graph, id);
  const within = [...uses.slice(1).map((use) => use.graph), ...(uses.length > 0 ? [home] : [])];
  const name = computed
    ? `${nameOfNode(project, project.graphs[home], node)}'s formula`
    : nameOfNode(project, graph, id, shape);
  return [graph.name, ...within.map((one) => project.graphs[one].name), name].join(' › ');
}

export function makeNode(project: Project, graph: Graph, id: string, shape: Shape): CheckedNode {
  const label = labelOf(project, graph, id, shape);
  const node: CheckedNode = { id, graph, shape, label, sources: new Map(), entered: new Set(), drawings: [] };
  node.drawings.push({ id, node, exits: new Map() });
  return node;
}

/** The actions that a drawing's flow outputs lead straight to. A part takes its commands later, so flows end there. */
export function actionsAfter({ exits }: Drawing, only?: string): Drawing[] {
  const wires = only === undefined ? [...exits.values()].flat() : (exits.get(only) ?? []);
  return wires.flatMap(({ to }) => (to.node.shape.definition.kind === 'action' ? [to] : []));
}

/** The value nodes that these nodes need, and the other nodes that those read. */
export function sourcesOf(nodes: readonly CheckedNode[]): CheckedNode[] {
  const direct = ({ sources }: CheckedNode): CheckedNode[] => Array.from(sources.values(), ({ node }) => node);
  return postOrder(nodes.flatMap(direct), (node) => (node.shape.definition.kind === 'value' ? direct(node) : [])).order;
}

/** The drawings at which flows begin. */
export function originsIn({ nodes }: CheckedGraph): Drawing[] {
  return nodes
    .filter(({ shape }) => shape.definition.kind === 'event' || shape.definition.kind === 'part')
    .flatMap(({ drawings }) => drawings);
}
