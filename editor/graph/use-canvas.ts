// Makes the canvas that commands work with, and keeps it the active one for as long as it is open.
import { useReactFlow } from '@xyflow/react';
import { useLayoutEffect, useMemo, useRef } from 'react';
import { currentProject } from '../project/store.ts';
import type { ScreenPoint } from '../shell/popups.ts';
import { useViews } from '../shell/views.ts';
import { activeCanvas, type Canvas } from './canvas.ts';
import { boundsOf, type Point } from './geometry.ts';
import { boxInView } from './sight.ts';
import { type Room, viewOfBox, viewOfGraph } from './use-viewport.ts';
import type { LooseWire } from './wire-edits.ts';

const GAP = 60;

/** Where the node search is open, and what it begins with. */
export interface Searching {
  readonly at: ScreenPoint;
  readonly wire?: LooseWire;
  readonly typed?: string;
}

export function useCanvas(graphId: string, element: HTMLElement, onSearch: (searching: Searching) => void): Canvas {
  const flow = useReactFlow();
  const pointer = useRef<ScreenPoint>(undefined);
  const canvas = useMemo((): Canvas => {
    const room = (): Room => ({ width: element.clientWidth, height: element.clientHeight });
    const inGraph = (at: ScreenPoint): Point =>
      Object.values(flow.screenToFlowPosition(at, { snapToGrid: false })) as Point;
    const onScreen = (): ScreenPoint =>
      pointer.current ?? { x: element.getBoundingClientRect().left + 40, y: element.getBoundingClientRect().top + 56 };
    const beside: Canvas['beside'] = (ids) => {
      const { x, y, width } = boundsOf(currentProject(), currentProject().graphs[graphId], ids);
      return width > 0 ? flow.flowToScreenPosition({ x: x + width + GAP, y: y + GAP * 0.8 }) : onScreen();
    };
    return {
      graphId,
      element,
      inGraph,
      beside,
      sight: () => boxInView(flow.getViewport(), element.clientWidth, element.clientHeight),
      pointer: () => inGraph(onScreen()),
      search: (at = pointer.current ?? beside(useViews.getState().selected), wire, typed) =>
        onSearch({ at, wire, typed }),
      frame(ids, legibly = false) {
        const project = currentProject();
        const box = boundsOf(project, project.graphs[graphId], ids);
        void flow.setViewport(
          box.width > 0 ? viewOfBox(box, room()) : viewOfGraph(project, project.graphs[graphId], room(), legibly),
        );
      },
    };
  }, [flow, graphId, element, onSearch]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    element.addEventListener('pointermove', ({ clientX: x, clientY: y }) => (pointer.current = { x, y }), options);
    element.addEventListener('pointerleave', () => (pointer.current = undefined), options);
    // Once the arrow keys lead, a new node goes beside the selected one, and not to where the pointer was left.
    addEventListener('keyup', ({ key }) => /^Arrow/.test(key) && (pointer.current = undefined), options);
    activeCanvas.current = canvas;
    return () => {
      listening.abort();
      activeCanvas.current = undefined;
    };
  }, [canvas, element]);
  return canvas;
}
