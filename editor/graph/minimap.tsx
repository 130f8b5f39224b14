// The whole graph in a corner, with a frame around what is in sight. Pressing on it goes there.
import { useReactFlow, useViewport } from '@xyflow/react';
import { type PointerEvent, type ReactNode, useEffect, useMemo, useState } from 'react';
import { type Graph, lookUp, type Project } from '../../compiler/project/project.ts';
import { familyOf } from '../../nodes/library.ts';
import { usePreferences } from '../shell/preferences.ts';
import { around, contains } from './geometry.ts';
import { paintsOfTheme } from './paints.ts';
import { boxInView, roughBoxes } from './sight.ts';
import type { Room } from './use-viewport.ts';

const SIZE = { width: 150, height: 96 };
const MARGIN = 60;

/** It shows only while some of the graph is out of sight. */
export function Minimap({ project, graph, room }: { project: Project; graph: Graph; room: Room }): ReactNode {
  const flow = useReactFlow();
  const viewport = useViewport();
  const theme = usePreferences((preferences) => preferences.theme);
  const [element, setElement] = useState<HTMLCanvasElement | null>(null);
  const map = useMemo(() => {
    const boxes = roughBoxes(project, graph);
    const [bounds, all] = [around([...boxes.values()]), around([...boxes.values()], MARGIN)];
    const scale = Math.min(SIZE.width / all.width, SIZE.height / all.height);
    const [x, y] = [all.x + (all.width - SIZE.width / scale) / 2, all.y + (all.height - SIZE.height / scale) / 2];
    return { boxes, bounds, scale, x, y };
  }, [project, graph]);

  useEffect(() => {
    const context = element?.getContext('2d');
    if (!element || !context) return;
    const [paint, scale] = [paintsOfTheme(), map.scale * devicePixelRatio];
    Object.assign(element, { width: SIZE.width * devicePixelRatio, height: SIZE.height * devicePixelRatio });
    for (const [id, { x, y, width, height }] of map.boxes) {
      const type = lookUp(graph.nodes, id)?.type;
      context.globalAlpha = type === undefined ? 0.2 : 0.85;
      context.fillStyle =
        type === undefined ? paint('tint', graph.comments?.[id].colour ?? 'yellow') : paint('family', familyOf(type));
      context.fillRect((x - map.x) * scale, (y - map.y) * scale, width * scale, height * scale);
    }
  }, [element, map, graph, theme]);

  const seen = boxInView(viewport, room.width, room.height);
  if (map.boxes.size === 0 || contains(seen, map.bounds)) return null;
  const goTo = ({ currentTarget, clientX, clientY, buttons, pointerId, type }: PointerEvent): void => {
    if (buttons !== 1) return;
    if (type === 'pointerdown') currentTarget.setPointerCapture(pointerId);
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top } = currentTarget.getBoundingClientRect();
    void flow.setCenter(map.x + (clientX - left) / map.scale, map.y + (clientY - top) / map.scale, {
      zoom: viewport.zoom,
    });
  };
  const frame = {
    width: seen.width * map.scale,
    height: seen.height * map.scale,
    transform: `translate(${(seen.x - map.x) * map.scale}px, ${(seen.y - map.y) * map.scale}px)`,
  };
  return (
    <div
      className="minimap-view"
      role="img"
      aria-label="Minimap"
      style={SIZE}
      onPointerDown={goTo}
      onPointerMove={goTo}
    >
      <canvas ref={setElement} style={SIZE} />
      <i style={frame} />
    </div>
  );
}
