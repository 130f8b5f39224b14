// The scene view, in which objects are placed and tiles are painted.
import './scene.css';
import { type PointerEvent, type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { newId } from '../../compiler/project/paths.ts';
import { lookUp, type Project, type Scene } from '../../compiler/project/project.ts';
import { clamp } from '../../runtime/maths.ts';
import { importFiles, takeFiles } from '../assets/dropping.ts';
import { useDecoded } from '../assets/sheets.ts';
import { giveAsset } from '../graph/asset-edits.ts';
import type { Point } from '../graph/geometry.ts';
import { type Edit, inTurn } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { useViews } from '../shell/views.ts';
import { addObject } from '../tree/tree-edits.ts';
import { drawScene, type Lens, type Overlay } from './drawing.ts';
import { figureOf, placedIn, snap } from './figures.ts';
import { guidesOf, handlesOf } from './guides.ts';
import { DRAGGED_OBJECT } from './scene-edits.ts';
import { onSceneKey } from './scene-keys.ts';
import { SceneToolbar, TilePalette } from './scene-toolbar.tsx';
import { type Drag, placing, press, SELECT, setTool, snapSizeOf, tileSizeOf, type Tool, useTools } from './tools.ts';

const MARGIN = 24;
/** CSS pixels that the pointer must move before a press becomes a drag. */
const DRAG_THRESHOLD = 3;
/** CSS pixels from a handle at which it is taken hold of. */
const GRIP = 8;
const HANDLE_HINT =
  'Drag a dot to move a point, and a small one to add a point. Shift-click removes one. Alt turns snapping off.';
const HINTS: Readonly<Record<Tool['kind'], string>> = {
  select: 'Drag an instance to move it, and the background to look around. Shift selects several. The wheel zooms.',
  place: 'Click to place. Alt turns snapping off, and Esc goes back to Select.',
  paint: 'Drag to paint tiles on the layer chosen in the inspector.',
  erase: 'Drag to erase tiles from the layer chosen in the inspector.',
  link: 'Click the instance to point at.',
};

const lenses = new Map<string, Lens>();

/** As much of the scene as fits in one view of the game, from its left. */
function firstLens([width, height]: Point, { size }: Scene, resolution: Point): Lens {
  const zoom = Math.max(
    0.05,
    Math.min((width - 2 * MARGIN) / Math.min(size[0], resolution[0] * 1.5), (height - 2 * MARGIN) / size[1]),
  );
  return {
    zoom,
    x: Math.max(MARGIN, Math.round((width - size[0] * zoom) / 2)),
    y: Math.max(MARGIN, Math.round((height - size[1] * zoom) / 2)),
  };
}

/** A dropped image becomes an object, placed where it fell. */
function objectFrom(asset: string, scene: string, point: Point): Edit {
  return (project) => {
    const [{ kind, name }, id] = [project.settings.assets[asset], newId()];
    return kind === 'image'
      ? inTurn(addObject(id, name), giveAsset(id, asset), placing(scene, id, point))(project)
      : project;
  };
}

function overlayFor(project: Project, scene: Scene, tool: Tool, hover?: Point): Partial<Overlay> {
  const size = tileSizeOf(scene);
  if (!hover || tool.kind === 'select' || tool.kind === 'link') return {};
  if (tool.kind === 'place') {
    const figure = figureOf(project, lookUp(project.graphs, tool.object));
    return { ghost: { figure, at: snap(hover, figure, snapSizeOf(scene)) } };
  }
  const [x, y] = hover.map((length) => Math.floor(length / size) * size);
  return {
    box: [
      [x, y],
      [x + size, y + size],
    ],
  };
}

export function SceneView({ project, scene }: { project: Project; scene: Scene }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const held = useRef<{ drag?: Drag; from: Point; lens: Lens; moved: boolean }>(undefined);
  const [room, setRoom] = useState<Point>([0, 0]);
  const [chosenLens, setLens] = useState(lenses.get(scene.id));
  const [hover, setHover] = useState<Point>();
  const [box, setBox] = useState<Overlay['box'] | void>();
  const { tool } = useTools();
  const selected = useViews((views) => views.selected);
  const decoded = useDecoded();
  // oxlint-disable-next-line react/exhaustive-deps -- figures hold the pictures that have been decoded so far
  const placed = useMemo(() => placedIn(project, scene), [project, scene, decoded]);
  const { guides, handles } = useMemo(() => {
    const all = placed.map(({ id, figure }) => ({
      id,
      guides: guidesOf(project, scene.instances[id], figure, selected.includes(id)),
    }));
    const chosen =
      selected.length === 1 && tool.kind === 'select' ? all.find(({ id }) => id === selected[0]) : undefined;
    return { guides: all.flatMap((one) => one.guides), handles: chosen?.guides.flatMap(handlesOf) ?? [] };
  }, [project, scene, placed, selected, tool]);
  const lens = chosenLens ?? firstLens(room, scene, project.settings.resolution);

  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setRoom([contentRect.width, contentRect.height]));
    observer.observe(canvas.current as HTMLElement);
    return () => {
      observer.disconnect();
      setTool(SELECT);
    };
  }, []);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (context)
      drawScene(context, project, scene, placed, lens, {
        selected,
        guides,
        handles,
        grid: tileSizeOf(scene),
        box: box ?? undefined,
        ...overlayFor(project, scene, tool, hover),
      });
  });

  const look = (next: Lens): void => {
    lenses.set(scene.id, next);
    setLens(next);
  };
  const inScene = (x: number, y: number): Point => {
    const { left = 0, top = 0 } = canvas.current?.getBoundingClientRect() ?? {};
    return [(x - left - lens.x) / lens.zoom, (y - top - lens.y) / lens.zoom];
  };
  const onPointerDown = ({
    clientX: x,
    clientY: y,
    button,
    shiftKey,
    altKey,
    pointerId,
    currentTarget,
  }: PointerEvent): void => {
    currentTarget.setPointerCapture(pointerId);
    look(lens);
    const point = inScene(x, y);
    const handle = handles.findLast(({ at }) => Math.hypot(at[0] - point[0], at[1] - point[1]) * lens.zoom <= GRIP);
    const drag =
      button === 0 ? press(tool, { project, scene, placed, point, handle, shift: shiftKey, free: altKey }) : undefined;
    held.current = { drag, from: [x, y], lens, moved: false };
  };
  const onPointerMove = ({ clientX: x, clientY: y, altKey }: PointerEvent): void => {
    if (tool.kind !== 'select') setHover(inScene(x, y));
    if (!held.current) return;
    const { drag, from, lens: start } = held.current;
    held.current.moved ||= Math.hypot(x - from[0], y - from[1]) > DRAG_THRESHOLD;
    if (!held.current.moved) return;
    if (drag) setBox(drag(inScene(x, y), altKey));
    else look({ ...start, x: start.x + x - from[0], y: start.y + y - from[1] });
  };

  return (
    <section
      className="panel"
      onDrop={(event) =>
        takeFiles(event, (files, { x, y }) => importFiles(files, (asset) => objectFrom(asset, scene.id, inScene(x, y))))
      }
      onKeyDown={(event) => onSceneKey(scene, event)}
    >
      <SceneToolbar project={project} scene={scene} />
      <div className="panel-body scene-body">
        <canvas
          ref={canvas}
          className="scene-canvas"
          aria-label={`Scene ${scene.name}`}
          data-tool={tool.kind}
          tabIndex={0}
          width={Math.round(room[0] * devicePixelRatio)}
          height={Math.round(room[1] * devicePixelRatio)}
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerLeave={() => setHover(undefined)}
          onLostPointerCapture={() => setBox((held.current = undefined))}
          onContextMenu={(event) => event.preventDefault()}
          onWheel={({ clientX, clientY, deltaY }) => {
            const [x, y] = inScene(clientX, clientY);
            const zoom = clamp(lens.zoom * Math.exp(-deltaY / 500), 0.05, 16);
            look({ zoom, x: lens.x + x * (lens.zoom - zoom), y: lens.y + y * (lens.zoom - zoom) });
          }}
          onDragOver={(event) => event.dataTransfer.types.includes(DRAGGED_OBJECT) && event.preventDefault()}
          onDrop={({ dataTransfer, clientX, clientY }) => {
            const object = dataTransfer.getData(DRAGGED_OBJECT);
            if (lookUp(project.graphs, object)) transact('Place', placing(scene.id, object, inScene(clientX, clientY)));
          }}
        />
        <TilePalette project={project} scene={scene} />
      </div>
      <p className="toolbar hint">{handles.length > 0 ? HANDLE_HINT : HINTS[tool.kind]}</p>
    </section>
  );
}
