// Makes a subgraph of some nodes. They keep their ids, so the game, its saves and all that names them stay as they were.
import { isOrdered } from '../../compiler/check/connection.ts';
import { shapeOf, valueOf } from '../../compiler/check/shape.ts';
import { ranked } from '../../compiler/flatten/inline.ts';
import { mapReferences, type Reference } from '../../compiler/flatten/moving.ts';
import { declarerOf, openedEnd, openedOf } from '../../compiler/flatten/open.ts';
import { originOf } from '../../compiler/flatten/origin.ts';
import { wiringOf } from '../../compiler/formula/upstream.ts';
import { writtenIn } from '../../compiler/formula/written.ts';
import { isKindOf } from '../../compiler/project/bases.ts';
import { newId } from '../../compiler/project/ids.ts';
import { type Graph, lookUp, type Project, splitEnd, type Subgraph } from '../../compiler/project/project.ts';
import type { Wire } from '../../compiler/project/schema.ts';
import { INPUTS, OUTPUTS, type Side, structureOf, USE } from '../../compiler/project/subgraphs.ts';
import { defaultOf, fits, labelOfPort } from '../../compiler/project/values.ts';
import { library } from '../../nodes/library.ts';
import type { Port } from '../../nodes/ports.ts';
import { pinFormulas } from '../formula/pinning.ts';
import { boundsOf } from '../graph/geometry.ts';
import { portAt } from '../graph/wire-edits.ts';
import { type Edit, editProject, inTurn, Refusal, setOrClear } from '../project/edit.ts';
import { usesOf } from '../search/uses.ts';
import { declaredLike, emptySubgraph } from './subgraph-edits.ts';

const GAP = 70;
const EDGE_WIDTH = 170;

function reached(graph: Graph, from: ReadonlySet<string>, way: 'to' | 'from'): Set<string> {
  const wires = wiringOf(graph)[way === 'to' ? 'outOf' : 'into'];
  const found = new Set(from);
  for (const id of found) for (const wire of wires.get(id) ?? []) found.add(splitEnd(wire[way])[0]);
  return found;
}

/** Those of the selected things that can go into a subgraph. */
export function collapsible(graph: Graph, selected: readonly string[]): string[] {
  return selected.filter(
    (id) => lookUp(graph.nodes, id) && !['inputs', 'outputs'].includes(structureOf(graph.nodes[id]) ?? ''),
  );
}

/** The other nodes that must go in too: those on a path that leaves and comes back, and the originals of copied actions. */
export function nodesBetween(graph: Graph, ids: readonly string[]): string[] {
  const all = new Set(ids);
  for (let size = 0; size < all.size; ) {
    size = all.size;
    const before = reached(graph, all, 'from');
    for (const id of reached(graph, all, 'to')) if (before.has(id) && lookUp(graph.nodes, id)) all.add(id);
    for (const { type, copyOf } of Array.from(all, (id) => graph.nodes[id]))
      if (lookUp(graph.nodes, copyOf) && library.get(type)?.kind !== 'part') all.add(copyOf as string);
  }
  return [...all].slice(ids.length);
}

/** The variables that no node outside uses go along, so that each use of the subgraph has its own. */
function ownVariables(project: Project, graph: Graph, inside: ReadonlySet<string>): string[] {
  return Object.keys(graph.variables).filter((id) => {
    const places = usesOf(project, [{ kind: 'variable', id, owner: graph.id }]).map(({ place }) => place);
    const needed = places.filter(({ node, line }) => node ?? line);
    return needed.length > 0 && needed.every(({ file, node }) => file === graph.file && inside.has(node ?? ''));
  });
}

/** Wires that cross the edge together: from one output, and for flows, with none between them that does not cross. */
interface Bundle {
  readonly from: string;
  readonly ends: string[];
  readonly order?: number;
  readonly port: Port;
}

function bundlesOf(project: Project, graph: Graph, wires: readonly Wire[], crosses: (wire: Wire) => boolean): Bundle[] {
  const bundles: Bundle[] = [];
  wires.forEach((wire, place) => {
    if (!crosses(wire)) return;
    const [port, last] = [portAt(project, graph, wire.from, 'outputs'), bundles.at(-1)];
    if (!port || !portAt(project, graph, wire.to, 'inputs'))
      throw new Refusal('A wire into or out of these nodes is on a port that is gone. Mend it first: see Problems.');
    if (last?.from === wire.from && (!isOrdered(port.type) || crosses(wires[place - 1]))) last.ends.push(wire.to);
    else bundles.push({ from: wire.from, ends: [wire.to], order: wire.order, port });
  });
  const height = ({ from }: Bundle): number => lookUp(graph.nodes, splitEnd(from)[0])?.at[1] ?? 0;
  return bundles.sort(
    (a, b) => Number(b.port.type === 'flow') - Number(a.port.type === 'flow') || height(a) - height(b),
  );
}

/** What an input has until it is wired: the value that its first wire's end would have had. */
function valueFor(project: Project, graph: Graph, { ends: [end], port }: Bundle): unknown {
  const [node, name] = splitEnd(end);
  const shape = shapeOf(project, graph, node);
  const value = shape && port.type !== 'flow' ? valueOf(shape, name) : undefined;
  const isPlain = fits(port, value) && !writtenIn(port, value);
  return isPlain && JSON.stringify(value) !== JSON.stringify(defaultOf(port.type)) ? value : undefined;
}

/** Gives the subgraph a port for each bundle, and returns the wires outside. `edge` is its Inputs or Outputs node. */
function addPorts(
  project: Project,
  graph: Graph,
  subgraph: Subgraph,
  side: Side,
  bundles: Bundle[],
  edge: string,
  use: string,
): Wire[] {
  const [outside, ports] = [[] as Wire[], new Map<string, string>()];
  const [before, after] = side === 'inputs' ? [outside, subgraph.wires] : [subgraph.wires, outside];
  const [entrance, exit] = side === 'inputs' ? [use, edge] : [edge, use];
  for (const bundle of bundles) {
    const { from, ends, order, port } = bundle;
    // Flows that go on to the same places share a port.
    const key = isOrdered(port.type) ? JSON.stringify(ends) : from;
    const id = ports.get(key) ?? newId();
    before.push({ from, to: `${entrance}.${id}`, ...(order && { order }) });
    if (ports.has(key)) continue;
    ports.set(key, id);
    const inner = portAt(project, graph, ends[0], 'inputs');
    const isVague = /^(.|in|value)$/.test(splitEnd(ends[0])[1]);
    const name =
      side === 'inputs' && !isVague ? labelOfPort(splitEnd(ends[0])[1], inner) : labelOfPort(splitEnd(from)[1], port);
    subgraph[side][id] = {
      ...declaredLike(port, name, subgraph[side]),
      ...(side === 'inputs' && { value: valueFor(project, graph, bundle) }),
    };
    after.push(...ends.map((to, place) => ({ from: `${exit}.${id}`, to, ...(place > 0 && { order: place }) })));
  }
  return outside;
}

function collapseNow(graphId: string, selected: readonly string[], subgraphId: string, use: string): Edit {
  return editProject((draft, project) => {
    const graph = project.graphs[graphId];
    const inside = new Set(collapsible(graph, selected));
    if (inside.size === 0) throw new Refusal('Select the nodes that the subgraph is to hold.');
    if (nodesBetween(graph, [...inside]).length > 0)
      throw new Refusal('A path leaves these nodes and comes back to them, so the nodes between must go in too.');
    const comments = Object.entries(graph.comments ?? {}).filter(([id]) => selected.includes(id));
    const subgraph = emptySubgraph(
      project,
      subgraphId,
      comments[0]?.[1].text.split('\n')[0].slice(0, 30).trim() || 'Subgraph',
    );
    const variables = ownVariables(project, graph, inside);
    const opened = openedOf(project, graph);
    const qualified = (reference: Reference): Reference => {
      const { of, id } = reference;
      const member = reference.graph === undefined ? lookUp<object>(opened[of], id) : undefined;
      const goes =
        inside.has(originOf(member)?.uses[0]?.node ?? (of === 'nodes' ? id : '')) ||
        (of === 'variables' && variables.includes(id));
      return member && !goes ? { ...reference, graph: declarerOf(project, graph, of, id).id } : reference;
    };
    for (const id of inside) subgraph.nodes[id] = mapReferences(graph.nodes[id], opened, qualified);
    for (const id of variables) subgraph.variables[id] = graph.variables[id];
    if (comments.length > 0) subgraph.comments = Object.fromEntries(comments);

    const box = boundsOf(project, graph, [...inside]);
    const [first, last] = [newId(), newId()];
    subgraph.nodes[first] = { type: INPUTS, at: [box.x - EDGE_WIDTH - GAP, box.y] };
    subgraph.nodes[last] = { type: OUTPUTS, at: [box.x + box.width + GAP, box.y] };
    const wires = ranked(graph.wires);
    const going =
      (from: boolean, to: boolean) =>
      (wire: Wire): boolean =>
        inside.has(splitEnd(wire.from)[0]) === from && inside.has(splitEnd(wire.to)[0]) === to;
    subgraph.wires.push(...wires.filter(going(true, true)));
    const crossing = [
      ...addPorts(project, graph, subgraph, 'inputs', bundlesOf(project, graph, wires, going(false, true)), first, use),
      ...addPorts(project, graph, subgraph, 'outputs', bundlesOf(project, graph, wires, going(true, false)), last, use),
    ];

    // An object that is based on this one may give an input of a Subgraph node a value, and that node goes out of reach.
    for (const variant of Object.values(draft.graphs).filter(({ id }) =>
      isKindOf(project, project.graphs[id], graphId),
    )) {
      for (const [key, value] of Object.entries(variant.set ?? {})) {
        if (!inside.has(splitEnd(key)[0]) || graph.nodes[splitEnd(key)[0]].type !== USE) continue;
        setOrClear(variant, `${openedEnd(opened, key)}.in`, value);
        setOrClear(variant, key, undefined);
      }
    }

    const host = draft.graphs[graphId];
    draft.graphs[subgraphId] = subgraph;
    for (const id of inside) delete host.nodes[id];
    for (const id of variables) delete host.variables[id];
    for (const [id] of comments) delete host.comments?.[id];
    if (host.comments && Object.keys(host.comments).length === 0) delete host.comments;
    host.nodes[use] = { type: USE, at: [box.x, box.y], suffix: '', set: { subgraph: subgraphId } };
    host.wires = [...wires.filter(going(false, false)), ...crossing];
  });
}

/** `selected` may hold comments too. The first gives the subgraph its name. */
export function collapse(graphId: string, selected: readonly string[], subgraphId: string, use: string): Edit {
  return inTurn(pinFormulas(graphId), collapseNow(graphId, selected, subgraphId, use));
}
