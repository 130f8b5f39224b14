// What the designer's gestures on the canvas do to the project.
import type { Connection, FinalConnectionState } from '@xyflow/react';
import { shapeOf } from '../../compiler/check/shape.ts';
import { newId } from '../../compiler/project/paths.ts';
import { lookUp, splitEnd } from '../../compiler/project/project.ts';
import type { Wire } from '../../compiler/project/schema.ts';
import { type Edit, inTurn } from '../project/edit.ts';
import { currentProject, transact } from '../project/store.ts';
import { notify } from '../shell/notices.ts';
import { select, showScript, useViews } from '../shell/views.ts';
import { copyNodes, pasteNodes } from './clipboard.ts';
import { HEADER, PADDING, ROW } from './looks.ts';
import { addNode, type Point, removeFromGraph } from './node-edits.ts';
import type { LooseWire } from './node-search.tsx';
import type { Offer } from './offers.ts';
import { makeRoom, placeCopyIn } from './placing.ts';
import { connect, portAt, portFor } from './wire-edits.ts';

const DUPLICATE_OFFSET = 30;

export function wireOf({
  source,
  sourceHandle,
  target,
  targetHandle,
}: Pick<Connection, 'source' | 'target'> & Partial<Connection>): Wire {
  return { from: `${source}.${sourceHandle}`, to: `${target}.${targetHandle}` };
}

function wiring(graphId: string, wire: Wire): Edit {
  return (project) => connect(graphId, wire, placeCopyIn(project, project.graphs[graphId]))(project);
}

function joining({ end, side }: LooseWire, other: string): Wire {
  return side === 'inputs' ? { from: end, to: other } : { from: other, to: end };
}

/** Runs a transaction, and returns the ids of the nodes that it added. */
function adding(label: string, graphId: string, edit: Edit): string[] {
  const before = currentProject().graphs[graphId].nodes;
  transact(label, edit);
  return Object.keys(currentProject().graphs[graphId].nodes).filter((id) => !lookUp(before, id));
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
  const lift = removeFromGraph(graphId, moved ? [moved] : []);
  const shape = node !== undefined && node !== fromHandle.nodeId ? shapeOf(project, graph, node) : undefined;

  if (loose && (toHandle ? toHandle.type !== fromHandle.type : shape)) {
    const taken = graph.wires
      .map(({ to }) => splitEnd(to))
      .flatMap(([id, input]) => (id === node && side === 'inputs' ? [input] : []));
    const name = toHandle?.id ?? (shape && portFor(project, graph, shape, side, loose.port, taken));
    if (!name) {
      notify('error', `${shape?.title} has no port for that wire.`);
      return undefined;
    }
    const wire = joining(loose, `${toHandle?.nodeId ?? node}.${name}`);
    if (moved === `${wire.from}>${wire.to}`) return undefined;
    const copies = adding('Wire', graphId, inTurn(lift, wiring(graphId, wire)));
    if (copies.length > 0)
      notify('info', 'Wires cannot form a cycle, so this one leads to a linked copy: the same node, drawn again.');
  } else if (toHandle) {
    if (toHandle.nodeId !== fromHandle.nodeId)
      notify('error', 'A wire goes from an output, on the right of a node, to an input, on the left.');
  } else if (node === undefined) {
    if (!moved) return loose;
    transact('Remove wire', lift);
  }
  return undefined;
}

export function addOffer(graphId: string, { shape, prepare }: Offer, [x, y]: Point, wire?: LooseWire): void {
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
  useViews.setState({ selected: [id], sought: { node: id } });
  openScriptOf(graphId, id);
}

export function openScriptOf(graphId: string, node: string): void {
  const project = currentProject();
  const shape = shapeOf(project, project.graphs[graphId], node);
  const script = shape?.definition.definedBy && shape.set[shape.definition.definedBy];
  if (typeof script === 'string') showScript(script);
}

export function removeSelected(graphId: string): void {
  transact('Remove', removeFromGraph(graphId, useViews.getState().selected));
  select([]);
}

export function copySelected(graphId: string): string | undefined {
  return copyNodes(currentProject().graphs[graphId], useViews.getState().selected);
}

export function paste(graphId: string, text: string, at: Point): void {
  const pasted = adding('Paste', graphId, pasteNodes(graphId, text, at));
  if (pasted.length > 0) select(pasted);
}

export function duplicateSelected(graphId: string): void {
  const { nodes } = currentProject().graphs[graphId];
  const places = useViews.getState().selected.flatMap((id) => (lookUp(nodes, id) ? [nodes[id].at] : []));
  const [x, y] = [0, 1].map((axis) => Math.min(...places.map((at) => at[axis])) + DUPLICATE_OFFSET);
  const text = copySelected(graphId);
  if (text) paste(graphId, text, [x, y]);
}

/** Wires that lead to or from a node that is not there cannot be drawn, so they cannot be selected. */
export function strayWires(graphId: string): Wire[] {
  const { nodes, wires } = currentProject().graphs[graphId];
  return wires.filter(({ from, to }) => !lookUp(nodes, splitEnd(from)[0]) || !lookUp(nodes, splitEnd(to)[0]));
}
