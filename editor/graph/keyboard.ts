// Working a graph with the keyboard alone: going from node to node, and wiring by choosing ports from lists.
import { hasSocket } from '../../compiler/check/connection.ts';
import { nameOfNode, shapeOf } from '../../compiler/check/shape.ts';
import { type Graph, lookUp, type Project, splitEnd, wireId } from '../../compiler/project/project.ts';
import { type Side, structureOf } from '../../compiler/project/subgraphs.ts';
import { labelOfPort, nameOfType } from '../../compiler/project/values.ts';
import type { Port } from '../../nodes/ports.ts';
import { currentProject, transact } from '../project/store.ts';
import { type Entry, openPopup } from '../shell/popups.ts';
import { seek, useViews } from '../shell/views.ts';
import type { Canvas } from './canvas.ts';
import { drawnAmong, type Point } from './geometry.ts';
import { finishWire } from './gestures.ts';
import { NEW_PORT } from './looks.ts';
import { removeFromGraph } from './node-edits.ts';
import { joining, type LooseWire, portAt, whyNotWire } from './wire-edits.ts';

/** The nodes whose ports are offered, from the nearest. */
const MAX_OFFERED = 200;

function placeOf(graph: Graph, id: string): Point {
  return (lookUp(graph.nodes, id) ?? graph.comments?.[id])?.at ?? [0, 0];
}

/** With nothing selected, it begins at the node nearest to the top left corner of what is in sight. */
export function stepTo(canvas: Canvas, [wayX, wayY]: Point, also: boolean): void {
  const graph = currentProject().graphs[canvas.graphId];
  const selected = drawnAmong(graph, useViews.getState().selected);
  const last = selected.at(-1);
  const [x, y] = last === undefined ? [canvas.sight().x, canvas.sight().y] : placeOf(graph, last);
  const costOf = (id: string): number => {
    const [across, down] = [placeOf(graph, id)[0] - x, placeOf(graph, id)[1] - y];
    // Nodes that lie on each other are told apart by their ids, so that each can be reached.
    const ahead =
      across * wayX + down * wayY || (across || down ? 0 : (wayX + wayY) * (id > (last ?? '') ? 0.1 : -0.1));
    if (last === undefined) return Math.abs(across) + Math.abs(down);
    return ahead > 0 && id !== last ? ahead + 2.5 * Math.abs(across * wayY + down * wayX) : Infinity;
  };
  const ids = [...Object.keys(graph.nodes), ...Object.keys(graph.comments ?? {})];
  const [next, cost] = ids
    .map((id) => [id, costOf(id)] as const)
    .reduce((best, one) => (one[1] < best[1] ? one : best), ['', Infinity]);
  if (cost < Infinity) seek(also ? [...selected.filter((id) => id !== next), next] : [next]);
}

function socketsOf(project: Project, graph: Graph, node: string, side: Side): [name: string, port: Port][] {
  const ports = Object.entries(shapeOf(project, graph, node)?.[side] ?? {}).filter(([, port]) => hasSocket(port));
  return ports.sort(([, a], [, b]) => Number(a.advanced ?? false) - Number(b.advanced ?? false));
}

function nameOfEnd(project: Project, graph: Graph, end: string, side: Side): string {
  const [node, name] = splitEnd(end);
  return `${nameOfNode(project, graph, node)} › ${labelOfPort(name, portAt(project, graph, end, side))}`;
}

/** An entry for each wire on a port, which removes it. */
export function unwirings(project: Project, graph: Graph, end: string, side: Side): Entry[] {
  return graph.wires
    .filter((wire) => wire[side === 'inputs' ? 'to' : 'from'] === end)
    .map((wire) => ({
      title: `Remove the wire ${side === 'inputs' ? `from ${nameOfEnd(project, graph, wire.from, 'outputs')}` : `to ${nameOfEnd(project, graph, wire.to, 'inputs')}`}`,
      run: () => void transact('Remove wire', removeFromGraph(graph.id, [wireId(wire)])),
    }));
}

function chooseOtherEnd(canvas: Canvas, loose: LooseWire): void {
  const project = currentProject();
  const graph = project.graphs[canvas.graphId];
  const [[own], { side }] = [splitEnd(loose.end), loose];
  const [x, y] = graph.nodes[own].at;
  const distance = (id: string): number => Math.abs(graph.nodes[id].at[0] - x) + Math.abs(graph.nodes[id].at[1] - y);
  const nearest = Object.keys(graph.nodes)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, MAX_OFFERED);
  const targets = [...nearest.filter((id) => id !== own), own].flatMap((node): Entry[] => {
    const run = (name: string) => (): void => finishWire(graph.id, loose, `${node}.${name}`);
    const fitting = socketsOf(project, graph, node, side).filter(
      ([name]) => !whyNotWire(project, graph.id, joining(loose, `${node}.${name}`)),
    );
    const isEdge = structureOf(graph.nodes[node]) === (side === 'inputs' ? 'outputs' : 'inputs');
    return [
      ...fitting.map(([name]) => ({ title: nameOfEnd(project, graph, `${node}.${name}`, side), run: run(name) })),
      ...(isEdge ? [{ title: `${nameOfNode(project, graph, node)} › a new port`, run: run(NEW_PORT) }] : []),
    ];
  });
  const at = canvas.beside([own]);
  const entries = [
    { title: 'A new node…', run: () => canvas.search(at, loose) },
    ...unwirings(project, graph, loose.end, side === 'inputs' ? 'outputs' : 'inputs'),
    ...targets,
  ];
  const otherwise = (typed: string): Entry => ({
    title: `A new node: ${typed}…`,
    run: () => canvas.search(at, loose, typed),
  });
  openPopup({
    kind: 'chooser',
    at,
    label: `Wire ${labelOfPort(splitEnd(loose.end)[1], loose.port)} to…`,
    entries,
    otherwise,
  });
}

export function beginWiring(canvas: Canvas, node: string): void {
  const project = currentProject();
  const graph = project.graphs[canvas.graphId];
  const entries = (['outputs', 'inputs'] as const).flatMap((side) =>
    socketsOf(project, graph, node, side).map(([name, port]) => ({
      title: labelOfPort(name, port),
      detail: `${side.slice(0, -1)}, ${nameOfType(port.type)}`,
      run: () =>
        chooseOtherEnd(canvas, { end: `${node}.${name}`, port, side: side === 'inputs' ? 'outputs' : 'inputs' }),
    })),
  );
  openPopup({ kind: 'chooser', at: canvas.beside([node]), label: 'Which port?', entries });
}
