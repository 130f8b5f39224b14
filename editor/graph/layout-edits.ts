// Edits that change only where things are drawn: aligning, spacing out, snapping, and comments.
import { lookUp } from '../../compiler/project/project.ts';
import type { Comment } from '../../compiler/project/schema.ts';
import { clamp } from '../../runtime/maths.ts';
import { type Edit, editGraph } from '../project/edit.ts';
import { around, type Box, boundsOf, boxOf, drawnAmong, GRID, type Point } from './geometry.ts';
import { moveNodes } from './node-edits.ts';

export const ALIGNMENTS = {
  left: ['x', 0],
  centre: ['x', 0.5],
  right: ['x', 1],
  top: ['y', 0],
  middle: ['y', 0.5],
  bottom: ['y', 1],
} as const;

const LENGTH = { x: 'width', y: 'height' } as const;
const COMMENT_HEADER = 34;
const COMMENT_MARGIN = 20;
const MAX_ABOVE = 110;
const NEW_COMMENT: Point = [320, 180];

function arrange(graphId: string, selected: readonly string[], place: (boxes: Box[]) => Partial<Box>[]): Edit {
  return (project) => {
    const graph = project.graphs[graphId];
    const ids = drawnAmong(graph, selected);
    const boxes = ids.map((id) => boxOf(project, graph, id));
    const places = place(boxes).map(({ x, y }, n): [string, Point] => [ids[n], [x ?? boxes[n].x, y ?? boxes[n].y]]);
    return moveNodes(graphId, new Map(places))(project);
  };
}

export function align(graphId: string, selected: readonly string[], how: keyof typeof ALIGNMENTS): Edit {
  const [axis, share] = ALIGNMENTS[how];
  return arrange(graphId, selected, (boxes) => {
    const all = around(boxes);
    return boxes.map((box) => ({ [axis]: all[axis] + (all[LENGTH[axis]] - box[LENGTH[axis]]) * share }));
  });
}

/** Makes the gaps equal, and wide enough that none overlaps. */
export function spaceOut(graphId: string, selected: readonly string[], axis: 'x' | 'y'): Edit {
  return arrange(graphId, selected, (boxes) => {
    const [all, length] = [around(boxes), LENGTH[axis]];
    const gap = Math.max(
      GRID,
      (all[length] - boxes.reduce((sum, box) => sum + box[length], 0)) / Math.max(1, boxes.length - 1),
    );
    const starts = new Map<Box, number>();
    boxes
      .toSorted((a, b) => a[axis] - b[axis])
      .reduce((start, box) => {
        starts.set(box, start);
        return start + box[length] + gap;
      }, all[axis]);
    return boxes.map((box) => ({ [axis]: starts.get(box) }));
  });
}

export function snapToGrid(graphId: string, selected: readonly string[]): Edit {
  const snap = (place: number): number => Math.round(place / GRID) * GRID + 0;
  return arrange(graphId, selected, (boxes) => boxes.map(({ x, y }) => ({ x: snap(x), y: snap(y) })));
}

/** `had` is the room that a comment had above its nodes, which a long text needs again. */
export function frameAround({ x, y, width, height }: Box, had = 0): Pick<Comment, 'at' | 'size'> {
  const above = clamp(had, COMMENT_MARGIN + COMMENT_HEADER, MAX_ABOVE);
  return {
    at: [Math.round(x - COMMENT_MARGIN), Math.round(y - above)],
    size: [Math.round(width + 2 * COMMENT_MARGIN), Math.round(height + COMMENT_MARGIN + above)],
  };
}

/** Around the selection, or with none, at a point. */
export function addComment(graphId: string, id: string, selected: readonly string[], [x, y]: Point): Edit {
  return editGraph(graphId, (draft, graph, project) => {
    const box = boundsOf(project, graph, selected);
    const place = box.width > 0 ? frameAround(box) : { at: [Math.round(x), Math.round(y)] as Point, size: NEW_COMMENT };
    (draft.comments ??= {})[id] = { text: 'Comment', ...place };
  });
}

export function changeComment(graphId: string, id: string, changes: Partial<Comment>): Edit {
  return editGraph(graphId, (draft) => Object.assign(lookUp(draft.comments, id) ?? {}, changes));
}
