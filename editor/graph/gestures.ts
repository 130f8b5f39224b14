// What the designer's gestures on the canvas do to the project.
import type { Connection, FinalConnectionState } from '@xyflow/react';
import { nameOfNode, shapeOf } from '../../compiler/check/shape.ts';
import { newId } from '../../compiler/project/ids.ts';
import { lookUp, splitEnd, wireId } from '../../compiler/project/project.ts';
import type { Wire } from '../../compiler/project/schema.ts';
import { structureOf, subgraphOf } from '../../compiler/project/subgraphs.ts';
import { labelOfPort } from '../../compiler/project/values.ts';
import { askToName } from '../fields/naming.ts';
import { type Edit, inTurn } from '../project/edit.ts';
import { currentProject, transact } from '../project/store.ts';
import type { Thing } from '../search/mentions.ts';
import { confirmRemoval } from '../search/thing-actions.ts';
import { usesOf } from '../search/uses.ts';
import { TOO_EARLY } from '../shell/unread-scripts.ts';
import { notify } from '../shell/notices.ts';
import { seek, select, show, showScript, useViews } from '../shell/views.ts';
import { addPort, inheritValue } from '../subgraphs/subgraph-edits.ts';
import type { Canvas } from './canvas.ts';
import { boxOf, drawnAmong, type Point, withFramed } from './geometry.ts';
import { HEADER, lookOf, NEW_PORT, PADDING, ROW } from './looks.ts';
import { addNode, moveNodes, removeFromGraph } from './node-edits.ts';
import type { Offer } from './offers.ts';
import { makeRoom, placeCopyIn } from './placing.ts';
import { removeAndRejoin } from './splice-edits.ts';
import { connect, joining, type LooseWire, portAt, portFor } from './wire-edits.ts';

export function wireOf({
  source,
  sourceHandle,
  target,
  targetHandle,
}: Pick<Connection, 'source' | 'target'> & Partial<Connection>): Wire {
  return { from: `${source}.${sourceHandle}`, to: `${target}.${targetHandle}` };
}

/** A wire on the spare socket of a subgraph's Inputs or Outputs makes a port there. */
function wiring(graphId: string, wire: Wire): Edit {
  return (project) => {
    const graph = project.graphs[graphId];
    const [end, other, side] = wire.from.endsWith(`.${NEW_PORT}`)
      ? (['from', 'to', 'inputs'] as const)
      : (['to', 'from', 'outputs'] as const);
    const like = wire[end].endsWith(`.${NEW_PORT}`) && portAt(project, graph, wire[other], side);
    if (!like) return connect(graphId, wire, placeCopyIn(project, graph))(project);
    const id = newId();
    const add = addPort(graphId, side, id, like, labelOfPort(splitEnd(wire[other])[1], like));
    const keep = side === 'inputs' ? [inheritValue(graphId, id, wire.to)] : [];
    return inTurn(add, ...keep, wiring(graphId, { ...wire, [end]: `${splitEnd(wire[end])[0]}.${id}` }))(project);
  };
}

/** Runs a transaction, and returns the ids of the nodes and comments that it added. */
export function adding(label: string, graphId: string, edit: Edit): string[] {
  const before = currentProject().graphs[graphId];
  transact(label, edit);
  const { nodes, comments = {} } = currentProject().graphs[graphId];
  return [...Object.keys(nodes), ...Object.keys(comments)].filter((id) => drawnAmong(before, [id]).length === 0);
}

/** `moved` is the id of the wire that this one takes the place of. */
export function finishWire(
  graphId: string,
  loose: Pick<LooseWire, 'end' | 'side'>,
  other: string,
  moved?: string,
): void {
  const wire = joining(loose, other);
  if (moved === wireId(wire)) return;
  const copies = adding('Wire', graphId, inTurn(removeFromGraph(graphId, moved ? [moved] : []), wiring(graphId, wire)));
  if (copies.length > 0)
    notify('info', 'Wires cannot form a cycle, so this one leads to a linked copy: the same node, drawn again.');
}

/** The port that a wire takes when it is let go over a node. */
function portOn(graphId: string, node: string, { port, side }: LooseWire): string | undefined {
  const project = currentProject();
  const graph = project.graphs[graphId];
  const shape = shapeOf(project, graph, node);
  if (structureOf(graph.nodes[node]) === (side === 'inputs' ? 'outputs' : 'inputs')) return NEW_PORT;
  const taken = graph.wires
    .map(({ to }) => splitEnd(to))
    .flatMap(([id, input]) => (id === node && side === 'inputs' ? [input] : []));
  return shape && portFor(project, graph, shape, side, port, taken);
}

/**
 * Ends the drag of a wire, which may be an existing one that is `moved`. `node` is what it was let go over, if not a
 * port. Returns the wire if it was let go over nothing, to be led to a new node.
 */
export function dropWire(
  graphId: string,
  { fromHandle, toHandle }: FinalConnectionState,
  node?: string,
  moved?: string,
): LooseWire | undefined {
  const project = currentProject();
  const graph = project.graphs[graphId];
  if (!fromHandle) return undefined;
  const end = `${fromHandle.nodeId}.${fromHandle.id}`;
  const side = fromHandle.type === 'source' ? 'inputs' : 'outputs';
  const port = portAt(project, graph, end, side === 'inputs' ? 'outputs' : 'inputs');
  const loose: LooseWire | undefined = port && { end, port, side };

  if (toHandle && toHandle.type !== fromHandle.type) {
    finishWire(graphId, { end, side }, `${toHandle.nodeId}.${toHandle.id}`, moved);
  } else if (toHandle && structureOf(graph.nodes[toHandle.nodeId]) !== 'reroute') {
    if (toHandle.nodeId !== fromHandle.nodeId)
      notify('error', 'A wire goes from an output, on the right of a node, to an input, on the left.');
  } else if (toHandle ?? node) {
    const over = toHandle?.nodeId ?? node ?? '';
    if (!loose || over === fromHandle.nodeId) return undefined;
    const name = portOn(graphId, over, loose);
    if (name) finishWire(graphId, loose, `${over}.${name}`, moved);
    else if (lookOf(project, graph, over).isUnread) notify('error', TOO_EARLY);
    else notify('error', `${shapeOf(project, graph, over)?.title} has no port for that wire.`);
  } else if (moved) {
    transact('Remove wire', removeFromGraph(graphId, [moved]));
  } else {
    return loose;
  }
  return undefined;
}

export function addOffer(graphId: string, { creation, ...offer }: Offer, at: Point, wire?: LooseWire): void {
  if (creation) askToName(creation, (name) => place(graphId, { ...offer, prepare: creation.make(name) }, at, wire));
  else place(graphId, offer, at, wire);
}

function place(graphId: string, { shape, prepare }: Offer, [x, y]: Point, wire?: LooseWire): void {
  const id = newId();
  const { definition, set } = shape;
  const at: Point = [x, wire ? y - HEADER - PADDING - ROW / 2 : y];
  const attach: Edit = (project) => {
    const name = wire && portFor(project, project.graphs[graphId], shape, wire.side, wire.port);
    return wire && name ? wiring(graphId, joining(wire, `${id}.${name}`))(project) : project;
  };
  const record = { type: definition.id, at, ...(Object.keys(set).length > 0 && { set }) };
  const edit = inTurn(
    ...(prepare ? [prepare] : []),
    addNode(graphId, id, record),
    attach,
    makeRoom(graphId, id, wire?.side === 'outputs'),
  );
  if (!transact(`Add ${shape.title}`, edit)) return;
  seek([id]);
  if (definition.definedBy) openInside(graphId, id);
}

/** Opens a node's script, its subgraph or its effect, and returns whether it has one. */
export function openInside(graphId: string, node: string): boolean {
  const project = currentProject();
  const graph = project.graphs[graphId];
  const shape = shapeOf(project, graph, node);
  const script = shape?.definition.definedBy && shape.set[shape.definition.definedBy];
  const subgraph = subgraphOf(project, lookUp(graph.nodes, node));
  const effect = lookUp(project.graphs, shape?.definition.parametersOf && shape.set[shape.definition.parametersOf]);
  if (effect) show({ kind: 'graph', id: effect.id });
  else if (subgraph) show({ kind: 'graph', id: subgraph.id }, [...useViews.getState().trail, { graph: graphId, node }]);
  else if (typeof script === 'string') showScript(script);
  return (effect ?? subgraph) !== undefined || typeof script === 'string';
}

/** Goes into what is selected: its subgraph, its script, its text, or its first field. */
export function editSelected({ graphId, element }: Canvas): void {
  const [id] = useViews.getState().selected;
  if (lookUp(currentProject().graphs[graphId].comments, id)) return useViews.setState({ editing: id });
  if (openInside(graphId, id)) return;
  const own = element.querySelector<HTMLElement>(`[data-id="${CSS.escape(id)}"] :is(input, select)`);
  (own ?? document.querySelector<HTMLElement>('.inspector :is(input, select, button)'))?.focus({ preventScroll: true });
}

/** What moves with the selection: that, and all that its comments frame. */
export function carriedWith(graphId: string, selected: readonly string[]): string[] {
  const project = currentProject();
  const graph = project.graphs[graphId];
  return withFramed(project, graph, drawnAmong(graph, selected));
}

export function moveBy(graphId: string, ids: readonly string[], [across, down]: Point): Edit {
  return (project) => {
    const places = ids.map((id): [string, Point] => {
      const { x, y } = boxOf(project, project.graphs[graphId], id);
      return [id, [x + across, y + down]];
    });
    return moveNodes(graphId, new Map(places))(project);
  };
}

export function nudge(graphId: string, by: Point): void {
  const { selected } = useViews.getState();
  transact('Move', moveBy(graphId, carriedWith(graphId, selected), by), `move ${selected.join()}`);
  seek(selected);
}

/** If it `asks`, what names a state or a part that is about to go is listed first. */
export function removeSelected(graphId: string, asks = true): void {
  const project = currentProject();
  const graph = project.graphs[graphId];
  const { selected } = useViews.getState();
  const named = selected.filter(
    (id) => asks && lookUp(graph.nodes, id) && shapeOf(project, graph, id)?.definition.kind === 'part',
  );
  const things = named.map((id): Thing => ({ kind: 'node', id, owner: graphId }));
  const going = new Set(selected);
  const uses = (things.length > 0 ? usesOf(project, things) : []).filter(({ place }) => {
    const node = place.file === graph.file ? place.node : undefined;
    return !node || !(going.has(node) || going.has(graph.nodes[node].copyOf ?? ''));
  });
  confirmRemoval(named.length === 1 ? nameOfNode(project, graph, named[0]) : 'these nodes', uses, () => {
    transact('Remove', removeAndRejoin(graphId, selected));
    select([]);
  });
}
