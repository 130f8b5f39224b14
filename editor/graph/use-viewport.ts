// Where the canvas looks: as it was left, or at the whole graph, and at any node that is asked for.
import type { ReactFlowInstance, Viewport } from '@xyflow/react';
import { type RefObject, useEffect } from 'react';
import type { Graph, Project } from '../../compiler/project/project.ts';
import { clamp } from '../../runtime/maths.ts';
import { currentProject } from '../project/store.ts';
import { useViews } from '../shell/views.ts';
import { around, type Box, boundsOf, drawnAmong } from './geometry.ts';
import { roughBoxes } from './sight.ts';

export const MIN_ZOOM = 0.05;
/** Below this, a node's words cannot be read. */
const LEGIBLE_ZOOM = 0.55;
/** It leaves the buttons above and below the graph clear. */
const MARGIN = { x: 24, y: 48 };
/** The width of graph that is in sight when a new one opens. */
const NEW_WIDTH = 840;

export const viewports = new Map<string, Viewport>();
/** An effect's preview lies over this much of the top. */
const EFFECT_PREVIEW_HEIGHT = 190;

export interface Room {
  readonly width: number;
  readonly height: number;
}

/** What is too large to fit at the `least` zoom is seen from its top left corner, as large as its width allows. */
export function viewOfBox(box: Box, { width, height }: Room, least = MIN_ZOOM): Viewport {
  const [across, down] = [(width - 2 * MARGIN.x) / box.width, (height - 2 * MARGIN.y) / box.height];
  const zoom = clamp(down < least && least > MIN_ZOOM ? across : Math.min(across, down), least, 1);
  return {
    zoom,
    x: Math.max(MARGIN.x, (width - box.width * zoom) / 2) - box.x * zoom,
    y: Math.max(MARGIN.y, (height - box.height * zoom) / 2) - box.y * zoom,
  };
}

export function viewOfGraph(project: Project, graph: Graph, room: Room, legibly: boolean): Viewport {
  const taken = graph.kind === 'effect' ? Math.min(EFFECT_PREVIEW_HEIGHT, room.height / 2) : 0;
  const box = around([...roughBoxes(project, graph).values()]);
  const view = viewOfBox(box, { ...room, height: room.height - taken }, legibly ? LEGIBLE_ZOOM : MIN_ZOOM);
  return { ...view, y: view.y + taken };
}

/** Where a graph was last looked at. One as small as a new one is seen from its origin, which leaves room to grow. */
export function firstViewOf(project: Project, graph: Graph, room: Room): Viewport {
  const places = Object.values(graph.nodes).map(({ at }) => at);
  const isNew = places.length <= 1 && places.every(([x, y]) => x >= 0 && x < 600 && y >= 0 && y < 200);
  const fresh = { x: 0, y: 0, zoom: Math.min(1, room.width / NEW_WIDTH) };
  return viewports.get(graph.id) ?? (isNew ? fresh : viewOfGraph(project, graph, room, true));
}

/** The least move that brings a box into sight. One that is far off goes to the middle. */
function viewShowing(box: Box, { x, y, zoom }: Viewport, room: Room): Viewport {
  const along = (offset: number, start: number, length: number, size: number, margin: number): number => {
    const least = margin - start * zoom;
    const nearest = clamp(offset, least, Math.max(least, size - margin - (start + length) * zoom));
    return Math.abs(nearest - offset) > size / 2 ? Math.max(least, size / 2 - (start + length / 2) * zoom) : nearest;
  };
  return {
    zoom,
    x: along(x, box.x, box.width, room.width, MARGIN.x),
    y: along(y, box.y, box.height, room.height, MARGIN.y),
  };
}

export function useSoughtNodes(
  canvas: RefObject<HTMLElement | null>,
  graphId: string,
  flow: Pick<ReactFlowInstance, 'getViewport' | 'setViewport'>,
): void {
  const sought = useViews((views) => views.sought);
  useEffect(() => {
    if (!sought) return undefined;
    // A frame later, a new canvas has its view.
    const frame = requestAnimationFrame(() => {
      const project = currentProject();
      const graph = project.graphs[graphId];
      const ids = graph ? drawnAmong(graph, sought.nodes) : [];
      if (!canvas.current || (ids.length === 0 && !sought.at)) return;
      const room = { width: canvas.current.clientWidth, height: canvas.current.clientHeight };
      const view = flow.getViewport();
      const all = sought.at
        ? { x: sought.at[0], y: sought.at[1], width: 150, height: 80 }
        : boundsOf(project, graph, ids);
      const fits = all.width * view.zoom < room.width && all.height * view.zoom < room.height;
      void flow.setViewport(viewShowing(fits ? all : boundsOf(project, graph, ids.slice(-1)), view, room));
    });
    return () => cancelAnimationFrame(frame);
  }, [sought, flow, canvas, graphId]);
}
