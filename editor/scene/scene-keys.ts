// The keyboard in the scene view.
import type { KeyboardEvent } from 'react';
import { newId } from '../../compiler/project/paths.ts';
import { lookUp, type Scene } from '../../compiler/project/project.ts';
import type { Instance } from '../../compiler/project/scene-schema.ts';
import type { Point } from '../graph/geometry.ts';
import { transact } from '../project/store.ts';
import { select, useViews } from '../shell/views.ts';
import { moveInstances, placeInstances, removeInstances } from './scene-edits.ts';
import { activeLayer, SELECT, setTool, tileSizeOf } from './tools.ts';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The instances that were last copied, from any scene. */
let copied: readonly Instance[] = [];

function addCopies(label: string, scene: Scene, instances: readonly Instance[]): void {
  const copies = Object.fromEntries(
    instances.map((instance) => [
      newId(),
      { ...instance, layer: lookUp(scene.layers, instance.layer) ? instance.layer : activeLayer(scene) },
    ]),
  );
  transact(label, placeInstances(scene.id, copies));
  select(Object.keys(copies));
}

export function onSceneKey(scene: Scene, event: KeyboardEvent): void {
  const ids = useViews.getState().selected.filter((id) => lookUp(scene.instances, id));
  const tile = tileSizeOf(scene);
  const shifted = (id: string, [x, y]: Point, by: number): Point => [
    scene.instances[id].at[0] + x * by,
    scene.instances[id].at[1] + y * by,
  ];
  const arrow = lookUp(ARROWS, event.key);
  const key = event.ctrlKey || event.metaKey ? `Ctrl+${event.key}` : event.key;
  if (arrow) {
    transact(
      'Move',
      moveInstances(scene.id, new Map(ids.map((id) => [id, shifted(id, arrow, event.shiftKey ? tile : 1)]))),
      'nudge',
    );
  } else if (key === 'Delete' || key === 'Backspace') {
    transact('Remove', removeInstances(scene.id, ids));
  } else if (key === 'Ctrl+d') {
    addCopies(
      'Duplicate',
      scene,
      ids.map((id) => ({ ...scene.instances[id], at: shifted(id, [1, 0], tile) })),
    );
  } else if (key === 'Ctrl+c' || key === 'Ctrl+x') {
    if (ids.length > 0) copied = ids.map((id) => scene.instances[id]);
    if (key === 'Ctrl+x') transact('Cut', removeInstances(scene.id, ids));
  } else if (key === 'Ctrl+v') {
    // Copies go where their originals were, or beside them if those are still there.
    const shift = Object.values(scene.instances).some((instance) => copied.includes(instance)) ? tile : 0;
    addCopies(
      'Paste',
      scene,
      copied.map((instance) => ({ ...instance, at: [instance.at[0] + shift, instance.at[1]] })),
    );
  } else if (key === 'Ctrl+a') {
    select(Object.keys(scene.instances));
  } else if (key === 'Escape') {
    setTool(SELECT);
    select([]);
  } else {
    return;
  }
  event.preventDefault();
}
