// Where the canvas looks: as it was left, or at the whole graph, and at any node that is asked for.
import { type ReactFlowInstance, useReactFlow, type Viewport } from '@xyflow/react';
import { type RefObject, useEffect } from 'react';
import type { Graph } from '../../compiler/project/project.ts';
import { clamp } from '../../runtime/maths.ts';
import { useViews } from '../shell/views.ts';

const MARGIN = 24;
/** The width of graph that is in sight when a new one opens. */
const NEW_WIDTH = 840;

export const viewports = new Map<string, Viewport>();

/** Where a graph was last looked at. One as small as a new one is seen from its origin, which leaves room to grow. */
export function firstViewOf({ id, nodes }: Graph): Viewport | undefined {
  const places = Object.values(nodes).map(({ at }) => at);
  const isNew = places.length <= 1 && places.every(([x, y]) => x >= 0 && x < 600 && y >= 0 && y < 200);
  return viewports.get(id) ?? (isNew ? { x: 0, y: 0, zoom: 1 } : undefined);
}

/** On a narrow canvas, a new graph's node would be out of sight at full size. */
export function fitNewGraph(graph: Graph, flow: Pick<ReactFlowInstance, 'setViewport'>, width = NEW_WIDTH): void {
  const view = viewports.has(graph.id) ? undefined : firstViewOf(graph);
  if (view && width < NEW_WIDTH) void flow.setViewport({ ...view, zoom: width / NEW_WIDTH });
}

export function useSoughtNode(canvas: RefObject<HTMLElement | null>): void {
  const flow = useReactFlow();
  const sought = useViews((views) => views.sought);
  useEffect(() => {
    if (!sought) return undefined;
    // A frame later, the node is in React Flow's store and a new canvas has fitted its view.
    const frame = requestAnimationFrame(() => {
      const node = flow.getNode(sought.node);
      if (!node || !canvas.current) return;
      const { x, y, zoom } = flow.getViewport();
      const inSight = (offset: number, start: number, length: number, room: number): number =>
        clamp(offset, MARGIN - start * zoom, Math.max(MARGIN - start * zoom, room - MARGIN - (start + length) * zoom));
      const { clientWidth, clientHeight } = canvas.current;
      void flow.setViewport({
        zoom,
        x: inSight(x, node.position.x, node.width ?? 0, clientWidth),
        y: inSight(y, node.position.y, node.height ?? 0, clientHeight),
      });
    });
    return () => cancelAnimationFrame(frame);
  }, [sought, flow, canvas]);
}
