// Finds room on the canvas for a node that is new, or has grown, and for nodes that were laid out anew.
import { type Graph, lookUp, type Project } from '../../compiler/project/project.ts';
import type { Edit } from '../project/edit.ts';
import { boundsOf, type Box, boxOf, overlaps, type Point } from './geometry.ts';
import { moveNodes } from './node-edits.ts';
import { nodesIn } from './sight.ts';
import type { PlaceCopy } from './wire-edits.ts';

const GAP = 16;
const WIRE_LENGTH = 60;
const COPY_SIZE: Point = [180, 90];
/** How far down it looks for room. */
const DEPTH = 20_000;

/** The point itself, or the nearest below it, at which a box of this size covers no node but `except`. */
function freeSpot(
  project: Project,
  graph: Graph,
  [x, start]: Point,
  [width, height]: Point,
  except: readonly string[] = [],
): Point {
  const column = nodesIn(project, graph, { x, y: start, width, height: DEPTH }).filter((id) => !except.includes(id));
  const boxes = column.map((id) => boxOf(project, graph, id)).sort((a, b) => a.y - b.y);
  let y = start;
  for (const box of boxes) if (overlaps(box, { x, y, width, height })) y = box.y + box.height + GAP;
  return [x, y];
}

export function placeCopyIn(project: Project, graph: Graph): PlaceCopy {
  return (after) => {
    const [x, y] = graph.nodes[after]?.at ?? [0, 0];
    const width = lookUp(graph.nodes, after) ? boxOf(project, graph, after).width : 0;
    return freeSpot(project, graph, [x + width + WIRE_LENGTH, y], COPY_SIZE);
  };
}

/** Moves a new node clear of the others. With `leftwards`, its right edge goes where its left edge was. */
export function makeRoom(graphId: string, id: string, leftwards = false): Edit {
  return (project) => {
    const graph = project.graphs[graphId];
    const { x, y, width, height } = boxOf(project, graph, id);
    return moveNodes(
      graphId,
      new Map([[id, freeSpot(project, graph, [leftwards ? x - width : x, y], [width, height], [id])]]),
    )(project);
  };
}

/** Moves nodes and comments down as one, until no other node is among them. */
export function moveClear(graphId: string, ids: readonly string[]): Edit {
  return (project) => {
    const graph = project.graphs[graphId];
    const { x, y, width, height } = boundsOf(project, graph, ids);
    const drop = freeSpot(project, graph, [x, y], [width, height], ids)[1] - y;
    const places = ids.map((id): [string, Point] => {
      const own = boxOf(project, graph, id);
      return [id, [own.x, own.y + drop]];
    });
    return moveNodes(graphId, new Map(places))(project);
  };
}

/** Makes an edit, and pushes to the right what a node then comes to cover by growing wider, and what those do in turn. */
export function keepingClear(graphId: string, id: string, edit: Edit): Edit {
  return (before) => {
    const project = edit(before);
    const graph = project.graphs[graphId];
    if (!lookUp(graph.nodes, id)) return project;
    const was = (node: string): Box => boxOf(before, before.graphs[graphId], node);
    const pushers = new Map([[id, boxOf(project, graph, id)]]);
    if (boxOf(project, graph, id).width <= was(id).width) return project;
    const places = new Map<string, Point>();
    for (const [pusher, box] of pushers) {
      pushers.delete(pusher);
      const [old, right] = [was(pusher), box.x + box.width + GAP];
      const swept = { ...box, x: old.x, width: right - old.x };
      for (const other of nodesIn(project, graph, swept)) {
        const own = boxOf(project, graph, other);
        if (own.x < old.x + old.width || (places.get(other)?.[0] ?? own.x) >= right) continue;
        places.set(other, [right, own.y]);
        pushers.set(other, { ...own, x: right });
      }
    }
    return places.size > 0 ? moveNodes(graphId, places)(project) : project;
  };
}
