// A large graph seen from far, painted as one picture. Panning only slides it.
import { ViewportPortal } from '@xyflow/react';
import { type ReactNode, useLayoutEffect, useMemo, useState } from 'react';
import { type Graph, type Project, splitEnd } from '../../compiler/project/project.ts';
import { addTo } from '../../compiler/walk.ts';
import { problemsOf } from '../output/problems.ts';
import { useCompiled } from '../project/compiled.ts';
import { usePreferences } from '../shell/preferences.ts';
import { useViews } from '../shell/views.ts';
import { type Drag, type Drawn, shownAt } from './elements.ts';
import { bendOf, type Point, socketAt } from './geometry.ts';
import { HEADER, lookOf, typeOfOutput } from './looks.ts';
import { paintsOfTheme } from './paints.ts';
import type { Sight } from './sight.ts';

/** In screen pixels: the size of a title, and how wide a node must be to show one. */
const TITLE = { size: 9, room: 34 };

interface Props {
  readonly project: Project;
  readonly graph: Graph;
  readonly sight: Sight;
  readonly near: Drawn;
  readonly drag?: Drag;
}

type Paints = ReturnType<typeof paintsOfTheme>;

function paintWires(
  context: CanvasRenderingContext2D,
  { project, graph, sight, near, drag }: Props,
  paint: Paints,
): void {
  const byType = new Map<string, [Point, Point][]>();
  for (const wire of near.wires) {
    const [[source, name], [target]] = [splitEnd(wire.from), splitEnd(wire.to)];
    const [from, to] = [socketAt(project, graph, wire.from, 'outputs'), socketAt(project, graph, wire.to, 'inputs')];
    const type = typeOfOutput(lookOf(project, graph, source), name);
    if (from && to) addTo(byType, type, [shownAt(from, source, drag), shownAt(to, target, drag)]);
  }
  context.lineWidth = 1 / (sight.zoom * devicePixelRatio);
  for (const [type, wires] of byType) {
    context.strokeStyle = paint('type', type);
    for (const [from, to] of wires) {
      const [a, b] = bendOf(from, to);
      context.beginPath();
      context.moveTo(...from);
      context.bezierCurveTo(...a, ...b, ...to);
      context.stroke();
    }
  }
}

function paintNodes(
  context: CanvasRenderingContext2D,
  props: Props,
  paint: Paints,
  marks: ReadonlyMap<string, string>,
): void {
  const { project, graph, sight, near, drag } = props;
  const size = TITLE.size / sight.zoom;
  context.font = `600 ${size}px "Inter Variable", sans-serif`;
  context.lineWidth = 2 / sight.zoom;
  for (const id of near.nodes) {
    const [{ width, height, family, title, disabled }, [x, y]] = [
      lookOf(project, graph, id),
      shownAt(graph.nodes[id].at, id, drag),
    ];
    context.globalAlpha = disabled ? 0.4 : 1;
    context.fillStyle = paint('theme', 'edge');
    context.fillRect(x, y, width, height);
    context.fillStyle = paint('family', family);
    context.fillRect(x, y, width, Math.min(height, HEADER / 2));
    if (marks.has(id)) {
      context.strokeStyle = paint('theme', marks.get(id) ?? '');
      context.strokeRect(x, y, width, height);
    }
    if (width * sight.zoom < TITLE.room) continue;
    context.fillStyle = paint('theme', 'ink');
    context.fillText(title.slice(0, Math.floor(width / (size * 0.6))), x + size / 4, y + HEADER / 2 + size);
  }
}

export function Overview(props: Props): ReactNode {
  const { project, graph, sight, near, drag } = props;
  const { area, zoom } = sight;
  const [element, setElement] = useState<HTMLCanvasElement | null>(null);
  const theme = usePreferences((preferences) => preferences.theme);
  const selected = useViews((views) => views.selected);
  const problems = useCompiled((compiled) => compiled.problems);
  // oxlint-disable-next-line react/exhaustive-deps -- the colours are read from the page, and change with the theme
  const paint = useMemo(() => paintsOfTheme(), [theme]);
  useLayoutEffect(() => {
    const context = element?.getContext('2d');
    if (!element || !context) return;
    const scale = sight.zoom * devicePixelRatio;
    Object.assign(element, {
      width: Math.ceil(sight.area.width * scale),
      height: Math.ceil(sight.area.height * scale),
    });
    context.setTransform(scale, 0, 0, scale, -sight.area.x * scale, -sight.area.y * scale);
    const troubled = problemsOf(project, graph, problems).map(([id, { severity }]) => [id, severity] as const);
    const marks = new Map<string, string>([...troubled.toReversed(), ...selected.map((id) => [id, 'accent'] as const)]);
    paintWires(context, { project, graph, sight, near, drag }, paint);
    paintNodes(context, { project, graph, sight, near, drag }, paint, marks);
  }, [element, project, graph, sight, near, drag, selected, problems, paint]);
  const style = {
    left: area.x,
    top: area.y,
    width: Math.ceil(area.width * zoom) / zoom,
    height: Math.ceil(area.height * zoom) / zoom,
  };
  return (
    <ViewportPortal>
      <canvas
        ref={setElement}
        className="far-view"
        role="img"
        aria-label={`${near.nodes.length} nodes, seen from far`}
        style={style}
      />
    </ViewportPortal>
  );
}
