// Finds room on the canvas for a new node.
import type { Graph, Project } from '../../compiler/project/project.ts';
import type { Edit } from '../project/edit.ts';
import { looksOf } from './looks.ts';
import { moveNodes, type Point } from './node-edits.ts';
import type { PlaceCopy } from './wire-edits.ts';

const GAP = 16;
const WIRE_LENGTH = 60;
const COPY_SIZE: Point = [180, 90];
const NOTHING_UNFOLDED: ReadonlySet<string> = new Set();

/** The point itself, or the nearest below it, at which a box of this size covers no node but `except`. */
function freeSpot(project: Project, graph: Graph, [x, start]: Point, [width, height]: Point, except?: string): Point {
  const boxes = [...looksOf(project, graph, NOTHING_UNFOLDED).values()]
    .filter(({ id }) => id !== except)
    .map((look) => ({ ...look, left: graph.nodes[look.id].at[0], top: graph.nodes[look.id].at[1] }))
    .filter((box) => x < box.left + box.width && x + width > box.left)
    .sort((a, b) => a.top - b.top);
  let y = start;
  for (const box of boxes) if (y < box.top + box.height && y + height > box.top) y = box.top + box.height + GAP;
  return [x, y];
}

export function placeCopyIn(project: Project, graph: Graph): PlaceCopy {
  return (after) => {
    const [x, y] = graph.nodes[after]?.at ?? [0, 0];
    const width = looksOf(project, graph, NOTHING_UNFOLDED).get(after)?.width ?? 0;
    return freeSpot(project, graph, [x + width + WIRE_LENGTH, y], COPY_SIZE);
  };
}

/** Moves a new node clear of the others. With `leftwards`, its right edge goes where its left edge was. */
export function makeRoom(graphId: string, id: string, leftwards = false): Edit {
  return (project) => {
    const graph = project.graphs[graphId];
    const { width = 0, height = 0 } = looksOf(project, graph, NOTHING_UNFOLDED).get(id) ?? {};
    const [x, y] = graph.nodes[id].at;
    return moveNodes(
      graphId,
      new Map([[id, freeSpot(project, graph, [leftwards ? x - width : x, y], [width, height], id)]]),
    )(project);
  };
}
