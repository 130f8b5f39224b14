// Where nodes, their sockets and comments are on the canvas.
import { type Graph, lookUp, type Project, splitEnd } from '../../compiler/project/project.ts';
import type { Comment } from '../../compiler/project/schema.ts';
import type { Side } from '../../compiler/project/subgraphs.ts';
import { HEADER, lookOf, type NodeLook, PADDING, ROW } from './looks.ts';

export type Point = [x: number, y: number];

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Of the dots, and of snapping. */
export const GRID = 20;

export function boxOfComment({ at: [x, y], size: [width, height] }: Comment): Box {
  return { x, y, width, height };
}

/** Of a node or a comment. */
export function boxOf(project: Project, graph: Graph, id: string): Box {
  const comment = lookUp(graph.comments, id);
  if (comment) return boxOfComment(comment);
  const { width, height } = lookOf(project, graph, id);
  return { x: graph.nodes[id].at[0], y: graph.nodes[id].at[1], width, height };
}

export function around(boxes: readonly Box[], margin = 0): Box {
  if (boxes.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return { x: left - margin, y: top - margin, width: right - left + 2 * margin, height: bottom - top + 2 * margin };
}

/** Those of the ids that are of nodes or comments, and not of wires. */
export function drawnAmong(graph: Graph, ids: readonly string[]): string[] {
  return ids.filter((id) => lookUp(graph.nodes, id) ?? lookUp(graph.comments, id));
}

export function boundsOf(project: Project, graph: Graph, ids: readonly string[]): Box {
  return around(drawnAmong(graph, ids).map((id) => boxOf(project, graph, id)));
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function contains(outer: Box, { x, y, width, height }: Box): boolean {
  return x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
}

/** The nodes and the other comments that lie wholly inside a comment. */
export function framedBy(project: Project, graph: Graph, comment: string): string[] {
  const frame = boxOf(project, graph, comment);
  const near = Object.keys(graph.nodes).filter((id) =>
    contains(frame, { x: graph.nodes[id].at[0], y: graph.nodes[id].at[1], width: 0, height: 0 }),
  );
  return [...near, ...Object.keys(graph.comments ?? {})].filter(
    (id) => id !== comment && contains(frame, boxOf(project, graph, id)),
  );
}

/** The ids, and all that the comments among them frame. */
export function withFramed(project: Project, graph: Graph, ids: readonly string[]): string[] {
  const framed = ids.flatMap((id) => (lookUp(graph.comments, id) ? framedBy(project, graph, id) : []));
  return [...new Set([...ids, ...framed])];
}

/** From a node's top edge to the middle of a row of ports. */
export function heightOfRow({ isDot, height }: NodeLook, row: number): number {
  return isDot ? height / 2 : HEADER + PADDING + (row + 0.5) * ROW;
}

/** Where a wire's end is, if its node is drawn. */
export function socketAt(project: Project, graph: Graph, end: string, side: Side): Point | undefined {
  const [id, name] = splitEnd(end);
  if (!lookUp(graph.nodes, id)) return undefined;
  const [look, [x, y]] = [lookOf(project, graph, id), graph.nodes[id].at];
  return [
    side === 'inputs' ? x : x + look.width,
    y +
      heightOfRow(
        look,
        look[side].findIndex((port) => port.name === name),
      ),
  ];
}

/** The two control points of a wire's curve, as React Flow draws it. */
export function bendOf([fromX, fromY]: Point, [toX, toY]: Point): [Point, Point] {
  const reach = toX >= fromX ? (toX - fromX) / 2 : 6.25 * Math.sqrt(fromX - toX);
  return [
    [fromX + reach, fromY],
    [toX - reach, toY],
  ];
}

export function pointAlong(from: Point, to: Point, t: number): Point {
  const [[a, b], u] = [bendOf(from, to), 1 - t];
  return [0, 1].map(
    (axis) => u * u * u * from[axis] + 3 * u * t * (u * a[axis] + t * b[axis]) + t * t * t * to[axis],
  ) as Point;
}
