// Lays a graph out from left to right with dagre. What is in a comment stays in it, and is laid out first.
import { isOrdered } from '../../compiler/check/connection.ts';
import { type Graph, lookUp, type Project, splitEnd } from '../../compiler/project/project.ts';
import { addTo } from '../../compiler/walk.ts';
import { type Edit, Refusal } from '../project/edit.ts';
import { Diagram, layout } from './dagre.ts';
import {
  around,
  boundsOf,
  type Box,
  boxOf,
  drawnAmong,
  framedBy,
  type Point,
  socketAt,
  withFramed,
} from './geometry.ts';
import { changeComment, frameAround } from './layout-edits.ts';
import { moveNodes } from './node-edits.ts';
import { pack } from './packing.ts';
import { moveClear } from './placing.ts';
import { portAt } from './wire-edits.ts';

/** In one piece that is wired together. Dagre takes seconds beyond this, and then runs out of stack. */
const MAX_TIDIED = 600;
const GAPS = { ranksep: 60, nodesep: 24, edgesep: 14 };
/** What is wider than this is a comment. */
const WIDEST_NODE = 320;
/** A wider piece is folded, until it is about this many times as wide as it is high. */
const WIDEST_ROW = 2000;
const FOLDED_SHAPE = 2;
const ROW_GAP = 70;

interface Link {
  readonly from: string;
  readonly to: string;
  readonly isFlow: boolean;
  /** How far below its box's top edge each end is. */
  readonly heights: { readonly from: number; readonly to: number };
}

/** Dagre knows nothing of ports, so it may cross the wires of neighbours. This puts each column in its ports' order. */
function uncross(boxes: Map<string, Box>, links: readonly Link[]): void {
  const columns = new Map<number, string[]>();
  for (const [id, { x, width }] of boxes) addTo(columns, Math.round(x + width / 2), id);
  const ordered = [...columns].sort(([a], [b]) => a - b).map(([, ids]) => ids);
  const box = (id: string): Box => boxes.get(id) as Box;
  for (const [own, other, sweep] of [
    ['from', 'to', ordered.toReversed()],
    ['to', 'from', ordered],
  ] as const) {
    for (const ids of sweep) {
      const pull = (id: string): number[] =>
        links.flatMap((link) => (link[own] === id ? [box(link[other]).y + link.heights[other]] : []));
      const mean = (id: string): number => pull(id).reduce((sum, y, _, all) => sum + y / all.length, 0);
      const before = ids.toSorted((a, b) => box(a).y - box(b).y);
      const pulled = before.filter((id) => pull(id).length > 0).sort((a, b) => mean(a) - mean(b));
      const after = before.map((id) => (pull(id).length > 0 ? (pulled.shift() as string) : id));
      const gaps = before.map(
        (id, place) => box(id).y - (place > 0 ? box(before[place - 1]).y + box(before[place - 1]).height : 0),
      );
      let bottom = 0;
      after.forEach((id, place) => {
        boxes.set(id, { ...box(id), y: bottom + gaps[place] });
        bottom += gaps[place] + box(id).height;
      });
    }
  }
}

/** Moves each box up or down to make its first wire level, where no other box is in the way. */
function straighten(boxes: Map<string, Box>, links: readonly Link[]): void {
  const levelled = new Set<string>();
  const inTurns = links.toSorted(
    (a, b) => Number(b.isFlow) - Number(a.isFlow) || (boxes.get(a.to) as Box).x - (boxes.get(b.to) as Box).x,
  );
  for (const { from, to, heights } of inTurns) {
    const drop = heights.from - heights.to;
    const [moved, y] = levelled.has(to)
      ? [from, (boxes.get(to) as Box).y - drop]
      : [to, (boxes.get(from) as Box).y + drop];
    const box = { ...(boxes.get(moved) as Box), y };
    const isInWay = ([id, other]: [string, Box]): boolean =>
      id !== moved &&
      box.x < other.x + other.width &&
      other.x < box.x + box.width &&
      y < other.y + other.height + 14 &&
      other.y < y + box.height + 14;
    if (!levelled.has(moved) && Math.abs(y - (boxes.get(moved) as Box).y) < 90 && ![...boxes].some(isInWay))
      boxes.set(moved, box);
    levelled.add(from).add(to);
  }
}

/** A long, thin flow goes on in further rows, as a text does, so that all of it can be read at once. */
function folded(boxes: Map<string, Box>): Map<string, Box> {
  const whole = around([...boxes.values()]);
  const count = Math.round(Math.sqrt(whole.width / (whole.height + ROW_GAP) / FOLDED_SHAPE));
  if (whole.width <= WIDEST_ROW || count < 2) return boxes;
  const rows = new Map<number, [string, Box][]>();
  for (const [id, box] of boxes)
    addTo(rows, Math.floor(((box.x + box.width / 2 - whole.x) / whole.width) * count), [id, box]);
  let top = whole.y;
  const moved = [...rows]
    .sort(([a], [b]) => a - b)
    .flatMap(([, row]) => {
      const { x, y, height } = around(row.map(([, box]) => box));
      const down = top - y;
      top += height + ROW_GAP;
      return row.map(([id, box]): [string, Box] => [id, { ...box, x: box.x - x + whole.x, y: box.y + down }]);
    });
  return new Map(moved);
}

function layOutPiece(
  sizes: ReadonlyMap<string, Box>,
  ids: readonly string[],
  links: readonly Link[],
): Map<string, Box> {
  if (ids.length > MAX_TIDIED)
    throw new Refusal(`Over ${MAX_TIDIED} nodes are wired together here. Select fewer, and tidy those.`);
  // Dagre keeps its nodes in plain objects, where some ids would mean something.
  const keys = new Map(ids.map((id, place) => [id, `n${place}`]));
  const diagram = new Diagram().setGraph({ rankdir: 'LR', ...GAPS });
  for (const [id, key] of keys) diagram.setNode(key, { ...sizes.get(id) });
  for (const { from, to, isFlow } of links)
    diagram.setEdge(keys.get(from) as string, keys.get(to) as string, { weight: isFlow ? 4 : 1 });
  if (ids.length > 1) layout(diagram);
  const boxes = new Map(
    Array.from(keys, ([id, key]): [string, Box] => {
      const { x, y, width, height } = diagram.node(key) as Box;
      return [id, { x: x - width / 2, y: y - height / 2, width, height }];
    }),
  );
  uncross(boxes, links);
  straighten(boxes, links);
  return folded(boxes);
}

/** Each piece that is wired together is laid out alone. The pieces are then packed, in the order that they had. */
function layOut(sizes: ReadonlyMap<string, Box>, links: readonly Link[]): Map<string, Point> {
  const neighbours = new Map<string, Link[]>();
  for (const link of links) for (const id of [link.from, link.to]) addTo(neighbours, id, link);
  const seen = new Set<string>();
  const pieces = [...sizes]
    .sort(([, a], [, b]) => a.y - b.y || a.x - b.x)
    .flatMap(([first]) => {
      if (seen.has(first)) return [];
      const ids = new Set([first]);
      for (const id of ids) for (const { from, to } of neighbours.get(id) ?? []) ids.add(from).add(to);
      for (const id of ids) seen.add(id);
      const own = [...ids].flatMap((id) => (neighbours.get(id) ?? []).filter(({ from }) => from === id));
      const boxes = layOutPiece(
        sizes,
        [...ids].sort((a, b) => (sizes.get(a) as Box).y - (sizes.get(b) as Box).y),
        own,
      );
      return [{ boxes, bounds: around([...boxes.values()]) }];
    });
  // Nodes with no wire come last, and fill the gaps.
  const isLone = ({ boxes, bounds }: (typeof pieces)[number]): number =>
    Number(boxes.size === 1 && bounds.width < WIDEST_NODE);
  pieces.sort((a, b) => isLone(a) - isLone(b));
  const placed = pack(pieces.map(({ bounds }) => bounds));
  return new Map(
    pieces.flatMap(({ boxes, bounds }, n) =>
      Array.from(boxes, ([id, { x, y }]): [string, Point] => [
        id,
        [placed[n].x + x - bounds.x, placed[n].y + y - bounds.y],
      ]),
    ),
  );
}

function linksAmong(project: Project, graph: Graph, groupOf: ReadonlyMap<string, string>): Link[] {
  return graph.wires.flatMap((wire) => {
    const [from, to] = [wire.from, wire.to].map((end) => groupOf.get(splitEnd(end)[0]));
    if (from === undefined || to === undefined || from === to) return [];
    const below = (end: string, side: 'inputs' | 'outputs', id: string): number =>
      (socketAt(project, graph, end, side)?.[1] ?? 0) - boxOf(project, graph, id).y;
    const isFlow = isOrdered(portAt(project, graph, wire.from, 'outputs')?.type);
    return [
      { from, to, isFlow, heights: { from: below(wire.from, 'outputs', from), to: below(wire.to, 'inputs', to) } },
    ];
  });
}

/** Tidies these nodes and comments where they are, with their top left corner staying put. */
function tidyAmong(graphId: string, ids: readonly string[]): Edit {
  return (start) => {
    const before = start.graphs[graphId];
    const corner = boundsOf(start, before, ids);
    const area = (id: string): number => boxOf(start, before, id).width * boxOf(start, before, id).height;
    const groupOf = new Map<string, string>();
    let project = start;
    for (const comment of ids.filter((id) => lookUp(before.comments, id)).sort((a, b) => area(b) - area(a))) {
      if (groupOf.has(comment)) continue;
      const held = framedBy(start, before, comment).filter((id) => !groupOf.has(id) && ids.includes(id));
      for (const id of [comment, ...held]) groupOf.set(id, comment);
      if (held.length === 0) continue;
      project = tidyAmong(graphId, held)(project);
      const had = boundsOf(start, before, held).y - boxOf(start, before, comment).y;
      project = changeComment(
        graphId,
        comment,
        frameAround(boundsOf(project, project.graphs[graphId], held), had),
      )(project);
    }
    for (const id of ids) if (!groupOf.has(id)) groupOf.set(id, id);
    const graph = project.graphs[graphId];
    const sizes = new Map(Array.from(new Set(groupOf.values()), (id) => [id, boxOf(project, graph, id)]));
    const places = layOut(sizes, linksAmong(project, graph, groupOf));
    const moves = Array.from(groupOf, ([id, group]): [string, Point] => {
      const [[x, y], own, outer] = [places.get(group) as Point, boxOf(project, graph, id), sizes.get(group) as Box];
      return [id, [corner.x + x + own.x - outer.x, corner.y + y + own.y - outer.y]];
    });
    return moveNodes(graphId, new Map(moves))(project);
  };
}

/** With fewer than two things selected, and no comment, it is the whole graph. */
export function tidy(graphId: string, selected: readonly string[] = []): Edit {
  return (project) => {
    const graph = project.graphs[graphId];
    const picked = drawnAmong(graph, withFramed(project, graph, selected));
    const isPart = picked.length > 1 || picked.some((id) => lookUp(graph.comments, id));
    if (isPart) return moveClear(graphId, picked)(tidyAmong(graphId, picked)(project));
    return tidyAmong(graphId, [...Object.keys(graph.nodes), ...Object.keys(graph.comments ?? {})])(project);
  };
}
