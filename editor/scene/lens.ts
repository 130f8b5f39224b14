// Which part of each scene is in view, and where its camera's frame has been dragged. None of it is saved.
import { create } from 'zustand';
import { clamp } from '../../runtime/maths.ts';
import type { Point } from '../graph/geometry.ts';

const MARGIN = 24;
const MIN_ZOOM = 0.002;
const MAX_ZOOM = 32;

/** Where the scene's origin is on the canvas, and how many CSS pixels one of the scene's takes. */
export interface Lens {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

/** A rectangle of the scene. */
export interface Area {
  readonly middle: Point;
  readonly size: Point;
}

interface Looking {
  readonly lens?: Lens;
  readonly camera?: Point;
}

export const useLooking = create<{ scenes: ReadonlyMap<string, Looking> }>(() => ({ scenes: new Map() }));

export function look(scene: string, change: Looking): void {
  useLooking.setState(({ scenes }) => ({ scenes: new Map(scenes).set(scene, { ...scenes.get(scene), ...change }) }));
}

export function lensOn(room: Point, { middle, size }: Area, most = MAX_ZOOM): Lens {
  const zoom = clamp(Math.min((room[0] - 2 * MARGIN) / size[0], (room[1] - 2 * MARGIN) / size[1]), MIN_ZOOM, most);
  return { zoom, x: Math.round(room[0] / 2 - middle[0] * zoom), y: Math.round(room[1] / 2 - middle[1] * zoom) };
}

/** The whole scene, or as much around the camera as can be worked on. */
export function firstLens(room: Point, scene: Point, camera: Area): Lens {
  const { zoom } = lensOn(room, {
    ...camera,
    size: [Math.min(scene[0], camera.size[0] * 1.5), Math.min(scene[1], camera.size[1] * 3)],
  });
  const size = room.map((length) => (length - 2 * MARGIN) / zoom) as Point;
  const middle = scene.map((length, axis) =>
    size[axis] >= length ? length / 2 : clamp(camera.middle[axis], size[axis] / 2, length - size[axis] / 2),
  );
  return lensOn(room, { middle: middle as Point, size });
}

/** What is at a point of the canvas stays there. */
export function zoomed(lens: Lens, [x, y]: Point, by: number): Lens {
  const zoom = clamp(lens.zoom * by, MIN_ZOOM, MAX_ZOOM);
  return { zoom, x: x - ((x - lens.x) * zoom) / lens.zoom, y: y - ((y - lens.y) * zoom) / lens.zoom };
}

export function throughLens({ x, y, zoom }: Lens, point: Point): Point {
  return [(point[0] - x) / zoom, (point[1] - y) / zoom];
}

export function areaAround(points: readonly Point[]): Area {
  const [least, most] = [Math.min, Math.max].map((pick) =>
    [0, 1].map((axis) => points.reduce((best, point) => pick(best, point[axis]), points[0][axis])),
  );
  return {
    middle: [(least[0] + most[0]) / 2, (least[1] + most[1]) / 2],
    size: [most[0] - least[0], most[1] - least[1]],
  };
}
