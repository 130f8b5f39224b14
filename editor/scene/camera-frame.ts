// What the game's camera sees of a scene, and how far that moves each layer that has parallax.
import { openedOf } from '../../compiler/flatten/open.ts';
import { byId, layersOf, objectsOf, type Project, type Scene } from '../../compiler/project/project.ts';
import { pairOf } from '../../compiler/project/schema-terms.ts';
import { clamp } from '../../runtime/maths.ts';
import type { Point } from '../graph/geometry.ts';
import { partsOf } from './part-settings.ts';
import type { Area } from './lens.ts';

const CAMERA = 'look/camera';

/** As the scene begins, unless the designer has dragged it to `middle`. */
export function cameraFrameOf(project: Project, scene: Scene, middle?: Point): Area {
  const { resolution } = project.settings;
  const followed = objectsOf(project)
    .map((object) => openedOf(project, object))
    .filter((graph) => partsOf(graph, CAMERA, {}).length > 0);
  const instances = followed.length > 0 ? byId(scene.instances).map(([, instance]) => instance) : [];
  const [leader] = followed.toReversed().flatMap((graph) => {
    const instance = instances.find(({ object }) => object === graph.id);
    return instance ? [{ at: instance.at, camera: partsOf(graph, CAMERA, instance.set)[0] }] : [];
  });
  const size = resolution.map((length) => length / Math.max(0.1, leader?.camera<number>('zoom') ?? 1)) as Point;
  const along = (axis: number): number => {
    if (!leader) return size[axis] / 2;
    const place = leader.at[axis] + leader.camera<Point>('offset')[axis];
    if (!leader.camera('stayInScene')) return place;
    return size[axis] >= scene.size[axis]
      ? scene.size[axis] / 2
      : clamp(place, size[axis] / 2, scene.size[axis] - size[axis] / 2);
  };
  return { middle: middle ?? [along(0), along(1)], size };
}

/** For each layer, from the back. Within the camera's frame, the layers then lie as they do in the game. */
export function shiftsIn({ settings }: Project, scene: Scene, { middle }: Area): Point[] {
  const origin = scene.parallaxOrigin ?? settings.resolution.map((length) => length / 2);
  return layersOf(scene).map(
    ([, { parallax }]) =>
      pairOf(parallax).map((share, axis) => (middle[axis] - origin[axis]) * (1 - share) + 0) as Point,
  );
}
