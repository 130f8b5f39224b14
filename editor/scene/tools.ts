// The scene view's tools. Pressing the pointer begins a drag, which then follows it until it is let go.
import { create } from 'zustand';
import { newId } from '../../compiler/project/paths.ts';
import { layersOf, lookUp, type Project, type Scene } from '../../compiler/project/project.ts';
import type { Instance } from '../../compiler/project/scene-schema.ts';
import { pairOf } from '../../compiler/project/schema-terms.ts';
import { NONE } from '../../runtime/index.ts';
import type { Point } from '../graph/geometry.ts';
import { type Edit, setOrClear } from '../project/edit.ts';
import { transact } from '../project/store.ts';
import { select, useViews } from '../shell/views.ts';
import { figureOf, type Placed, placedWithin, snap } from './figures.ts';
import { convexOf, type Handle, inGuide } from './guides.ts';
import { editInstance, moveInstances, NO_TILES, paintTiles, placeInstances } from './scene-edits.ts';

export type Tool =
  | { readonly kind: 'select' | 'erase' }
  | { readonly kind: 'paint'; readonly frame: number }
  | { readonly kind: 'place'; readonly object: string }
  /** The next click picks the instance that a setting of another one points at. */
  | { readonly kind: 'link'; readonly instance: string; readonly key: string };

export const SELECT: Tool = { kind: 'select' };
export const useTools = create<{ tool: Tool; layer?: string }>(() => ({ tool: SELECT }));

export function setTool(tool: Tool): void {
  useTools.setState({ tool });
}

/** The layer that is worked on: the one chosen, or else the frontmost that has solid tiles. */
export function activeLayer(scene: Scene, chosen = useTools.getState().layer): string | undefined {
  const layers = layersOf(scene);
  return (layers.find(([id]) => id === chosen) ??
    layers.findLast(([, layer]) => layer.tiles?.solid) ??
    layers.at(-1))?.[0];
}

export function tileSizeOf(scene: Scene): number {
  return pairOf((lookUp(scene.layers, activeLayer(scene))?.tiles ?? NO_TILES).size)[0];
}

/** Instances snap to half a tile, or with `free` to a pixel. */
export function snapSizeOf(scene: Scene, free = false): number {
  return free ? 1 : tileSizeOf(scene) / 2;
}

export function placing(sceneId: string, object: string, point: Point, free = false, id = newId()): Edit {
  return (project) => {
    const scene = project.graphs[sceneId];
    if (scene.kind !== 'scene') return project;
    const instance: Instance = {
      object,
      layer: activeLayer(scene),
      at: snap(point, figureOf(project, project.graphs[object]), snapSizeOf(scene, free)),
    };
    return placeInstances(sceneId, { [id]: instance })(project);
  };
}

/** Takes each new position of the pointer, and may return a box to show. */
export type Drag = (point: Point, free: boolean) => readonly [Point, Point] | void;

interface Press {
  readonly project: Project;
  readonly scene: Scene;
  readonly placed: readonly Placed[];
  readonly point: Point;
  /** The one under the pointer, of the selected instance's. */
  readonly handle?: Handle;
  readonly shift: boolean;
  readonly free: boolean;
}

function pressSelect({ scene, placed, point, shift }: Press): Drag | undefined {
  const before = useViews.getState().selected;
  const hit = placedWithin(placed, point, point).at(-1);
  if (!hit && !shift) {
    select([]);
    return undefined;
  }
  if (!hit) {
    return (to) => {
      select([...new Set([...before, ...placedWithin(placed, point, to).map(({ id }) => id)])]);
      return [point, to];
    };
  }
  const wasSelected = before.includes(hit.id);
  const ids = shift
    ? wasSelected
      ? before.filter((id) => id !== hit.id)
      : [...before, hit.id]
    : wasSelected
      ? before
      : [hit.id];
  const gesture = Symbol('move');
  select(ids);
  return (to, free) => {
    const [x, y] = snap(
      [hit.at[0] + to[0] - point[0], hit.at[1] + to[1] - point[1]],
      hit.figure,
      snapSizeOf(scene, free),
    );
    const moved = placed
      .filter(({ id }) => ids.includes(id))
      .map(({ id, at }): [string, Point] => [id, [at[0] + x - hit.at[0], at[1] + y - hit.at[1]]]);
    transact('Move', moveInstances(scene.id, new Map(moved)), gesture);
  };
}

function pressHandle({ scene, shift }: Press, { guide, points, index, adds }: Handle): Drag {
  const [id] = useViews.getState().selected;
  const gesture = Symbol('point');
  const set = (next: Point[]): void => {
    const tidied = guide.kind === 'path' ? next : convexOf(next);
    const edit = editInstance(scene.id, id, (instance) => setOrClear(instance, guide.key ?? '', tidied));
    if (tidied.length > 0) transact(guide.kind === 'path' ? 'Edit path' : 'Edit shape', edit, gesture);
  };
  if (shift && !adds) {
    set(points.toSpliced(index, 1));
    return () => undefined;
  }
  return (to, free) => {
    const grid = snapSizeOf(scene, free || guide.kind === 'outline');
    set(points.with(index, inGuide(guide, to).map((place) => Math.round(place / grid) * grid + 0) as Point));
  };
}

function pressBrush({ scene, point }: Press, frame: number): Drag {
  const gesture = Symbol('stroke');
  let last = point;
  const stroke: Drag = (to) => {
    transact(
      frame === NONE ? 'Erase tiles' : 'Paint tiles',
      paintTiles(scene.id, activeLayer(scene) ?? '', last, to, frame),
      gesture,
    );
    last = to;
  };
  stroke(point, false);
  return stroke;
}

/** Returns the drag that follows. With none, dragging moves the view. */
export function press(tool: Tool, at: Press): Drag | undefined {
  switch (tool.kind) {
    case 'select':
      return at.handle ? pressHandle(at, at.handle) : pressSelect(at);
    case 'paint':
      return pressBrush(at, tool.frame);
    case 'erase':
      return pressBrush(at, NONE);
    case 'place':
      if (lookUp(at.project.graphs, tool.object))
        transact('Place', placing(at.scene.id, tool.object, at.point, at.free));
      return () => undefined;
    case 'link': {
      const hit = placedWithin(at.placed, at.point, at.point).at(-1);
      if (!hit) return undefined;
      transact(
        'Pick instance',
        editInstance(at.scene.id, tool.instance, (instance) => setOrClear(instance, tool.key, hit.id)),
      );
      setTool(SELECT);
      return undefined;
    }
  }
}
