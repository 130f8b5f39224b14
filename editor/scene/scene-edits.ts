// Edits to the instances of a scene.
import { findOverride } from '../../compiler/check/references.ts';
import { newId } from '../../compiler/project/ids.ts';
import { lookUp, type Project, type Scene } from '../../compiler/project/project.ts';
import type { Instance } from '../../compiler/project/scene-schema.ts';
import type { Point } from '../graph/geometry.ts';
import { type Edit, editScene, Refusal, setOrClear } from '../project/edit.ts';
import { figureOf, snap } from './figures.ts';
import { plus } from './points.ts';
import { activeLayer, snapSizeOf } from './tools.ts';

/** What went on a locked or hidden layer could not be seen or picked up again. */
export function placeInstances(sceneId: string, instances: Readonly<Record<string, Instance>>): Edit {
  return editScene(sceneId, (scene) => {
    for (const instance of Object.values(instances)) {
      const { name, locked, hidden } = lookUp(scene.layers, instance.layer) ?? {};
      if (locked || hidden)
        throw new Refusal(`The layer ${name} is ${locked ? 'locked' : 'hidden'}. Choose another, or change that.`);
    }
    Object.assign(scene.instances, instances);
  });
}

/** On the layer that is worked on. */
export function placing(sceneId: string, object: string, point: Point, free = false, id = newId()): Edit {
  return (project) => {
    const scene = project.graphs[sceneId];
    if (scene.kind !== 'scene') return project;
    const at = snap(point, figureOf(project, project.graphs[object]), snapSizeOf(scene, free));
    return placeInstances(sceneId, { [id]: { object, layer: activeLayer(scene), at } })(project);
  };
}

export function editInstances(
  sceneId: string,
  ids: Iterable<string>,
  change: (instance: Instance, id: string) => void,
): Edit {
  return editScene(sceneId, (scene) => {
    for (const id of ids) if (lookUp(scene.instances, id)) change(scene.instances[id], id);
  });
}

export function moveInstances(sceneId: string, places: ReadonlyMap<string, Point>): Edit {
  return editInstances(sceneId, places.keys(), ({ at }, id) => Object.assign(at, places.get(id)));
}

/** Links to them go too. */
export function removeInstances(sceneId: string, ids: readonly string[]): Edit {
  const gone = new Set<unknown>(ids);
  return (project) => {
    const scene = project.graphs[sceneId];
    const linked = Object.entries(scene.kind === 'scene' ? scene.instances : {}).flatMap(([id, instance]) =>
      gone.has(id)
        ? []
        : [[id, relinked(project, instance, (other) => (gone.has(other) ? undefined : other))] as const],
    );
    return editScene(sceneId, (draft) => {
      for (const id of ids) delete draft.instances[id];
      for (const [id, instance] of linked)
        if (scene.kind === 'scene' && instance !== scene.instances[id]) draft.instances[id] = instance;
    })(project);
  };
}

/** The instance with each of its links changed, or with no new one dropped. It is the same object if none is. */
function relinked(project: Project, instance: Instance, change: (id: string) => string | undefined): Instance {
  let { set } = instance;
  const object = lookUp(project.graphs, instance.object);
  for (const [key, value] of Object.entries(set ?? {})) {
    const ids = [value].flat().filter((id) => typeof id === 'string');
    if (
      !object ||
      ids.every((id) => change(id) === id) ||
      !findOverride(project, object, key)?.port.type.endsWith('instance')
    )
      continue;
    const next = ids.flatMap((id) => change(id) ?? []);
    const holder = { set };
    setOrClear(holder, key, next.length === 0 ? undefined : Array.isArray(value) ? next : next[0]);
    ({ set } = holder);
  }
  return set === instance.set ? instance : { ...instance, set };
}

/** Copies that point at each other go on doing so. They are the designer's, whatever their originals came from. */
export function copiesOf(
  project: Project,
  scene: Scene,
  originals: readonly (readonly [string, Instance])[],
  by: Point,
): Record<string, Instance> {
  const ids = new Map(originals.map(([id]) => [id, newId()]));
  const copies = originals.map(([id, { source: _source, ...original }]): [string, Instance] => {
    const { at, layer } = original;
    const copy = relinked(project, original, (other) => ids.get(other) ?? (lookUp(scene.instances, other) && other));
    return [
      ids.get(id) ?? id,
      { ...copy, at: plus(at, by), layer: lookUp(scene.layers, layer) ? layer : activeLayer(scene) },
    ];
  });
  return Object.fromEntries(copies);
}
