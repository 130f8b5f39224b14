// Which part of a graph is drawn. A large one costs only what is near to being in sight.
import type { Viewport } from '@xyflow/react';
import { type Graph, lookUp, type Project, splitEnd } from '../../compiler/project/project.ts';
import type { Wire } from '../../compiler/project/schema.ts';
import { type Box, boxOf, boxOfComment, contains, overlaps } from './geometry.ts';

/** A graph of no more nodes than this is drawn whole, and measured exactly. */
const FEW = 150;
/** Further out than this, a large graph is painted as a picture, since there would be too many elements. */
const FAR_ZOOM = 0.4;
/** The share of the view's size that is drawn beyond each of its edges. */
const SPARE = 0.25;
const USUAL = { width: 170, height: 100 };
const LARGEST = { width: 360, height: 900 };

export interface Sight {
  /** What is drawn, and the zoom that it was chosen for. */
  readonly area: Box;
  readonly zoom: number;
}

export function isLarge({ nodes }: Graph): boolean {
  return Object.keys(nodes).length > FEW;
}

export function isFar(large: boolean, { zoom }: Sight): boolean {
  return large && zoom < FAR_ZOOM;
}

export function boxInView({ x, y, zoom }: Viewport, width: number, height: number): Box {
  return { x: -x / zoom, y: -y / zoom, width: width / zoom, height: height / zoom };
}

/** The same sight for as long as it covers the view, so that most frames of a pan draw nothing anew. */
export function sightFor(seen: Box, zoom: number, before?: Sight): Sight {
  const isAlike = before && zoom < FAR_ZOOM === before.zoom < FAR_ZOOM && zoom / before.zoom < 1.4;
  if (isAlike && contains(before.area, seen)) return before;
  const [across, down] = [seen.width * SPARE, seen.height * SPARE];
  return {
    zoom,
    area: { x: seen.x - across, y: seen.y - down, width: seen.width + 2 * across, height: seen.height + 2 * down },
  };
}

/** Of all nodes and comments. In a large graph, nodes are taken to be of a usual size. */
export function roughBoxes(project: Project, graph: Graph): Map<string, Box> {
  const large = isLarge(graph);
  return new Map([
    ...Object.entries(graph.comments ?? {}).map(([id, comment]) => [id, boxOfComment(comment)] as const),
    ...Object.entries(graph.nodes).map(
      ([id, { at }]) => [id, large ? { x: at[0], y: at[1], ...USUAL } : boxOf(project, graph, id)] as const,
    ),
  ]);
}

export function nodesIn(project: Project, graph: Graph, area: Box): string[] {
  const [left, top, right, bottom] = [
    area.x - LARGEST.width,
    area.y - LARGEST.height,
    area.x + area.width,
    area.y + area.height,
  ];
  return Object.keys(graph.nodes).filter((id) => {
    const [x, y] = graph.nodes[id].at;
    if (x < left || x > right || y < top || y > bottom) return false;
    return (x > area.x && y > area.y) || overlaps(area, boxOf(project, graph, id));
  });
}

/** Those that may pass through the area. */
export function wiresIn(graph: Graph, area: Box, nodes: ReadonlySet<string>): Wire[] {
  return graph.wires.filter(({ from, to }) => {
    const [source, target] = [splitEnd(from)[0], splitEnd(to)[0]];
    const [a, b] = [lookUp(graph.nodes, source)?.at, lookUp(graph.nodes, target)?.at];
    if (!a || !b) return false;
    const span = {
      x: Math.min(a[0], b[0]),
      y: Math.min(a[1], b[1]),
      width: Math.abs(a[0] - b[0]) + USUAL.width,
      height: Math.abs(a[1] - b[1]) + USUAL.height,
    };
    return nodes.has(source) || nodes.has(target) || overlaps(area, span);
  });
}
