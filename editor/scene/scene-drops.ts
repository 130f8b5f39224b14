// Places what is dropped on a scene: an object, an image from the project, or a file.
import type { DragEvent } from 'react';
import { newId } from '../../compiler/project/ids.ts';
import { lookUp, objectsOf } from '../../compiler/project/project.ts';
import { giveAsset } from '../graph/asset-edits.ts';
import type { Point } from '../graph/geometry.ts';
import { takeFiles } from '../importing/dropped-files.ts';
import { importFiles } from '../importing/importing.ts';
import { type Edit, inTurn } from '../project/edit.ts';
import { currentProject, transact } from '../project/store.ts';
import { addObject, DRAGGED_ITEM } from '../tree/tree-edits.ts';
import { placing } from './scene-edits.ts';

/** An image becomes an object of its name, unless it has already. */
function objectFrom(asset: string, scene: string, point: Point): Edit {
  return (project) => {
    const { kind, name = '' } = lookUp(project.settings.assets, asset) ?? {};
    if (kind !== 'image') return project;
    const known = objectsOf(project).find(
      (object) => object.name === name && Object.values(object.nodes).some(({ set }) => set?.image === asset),
    );
    const id = known?.id ?? newId();
    return inTurn(...(known ? [] : [addObject(id, name), giveAsset(id, asset)]), placing(scene, id, point))(project);
  };
}

export function dropOnScene(scene: string, event: DragEvent, point: Point): void {
  const [, kind, id] = /^(\w+) (.*)$/s.exec(event.dataTransfer.getData(DRAGGED_ITEM)) ?? [];
  if (kind === 'object' && lookUp(currentProject().graphs, id)) transact('Place', placing(scene, id, point));
  else if (kind === 'asset') transact('Place', objectFrom(id, scene, point));
  else takeFiles(event, (files) => importFiles(files, { followUp: (asset) => objectFrom(asset, scene, point) }));
}
