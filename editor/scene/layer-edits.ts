// Edits to a scene's layers.
import { original } from 'immer';
import { once } from '../../compiler/once.ts';
import { TILE_SIZE } from '../../compiler/project/blank.ts';
import { newId } from '../../compiler/project/ids.ts';
import { freeName } from '../../compiler/project/names.ts';
import { layersOf, lookUp, type Scene } from '../../compiler/project/project.ts';
import type { Layer, Tiles } from '../../compiler/project/scene-schema.ts';
import { pairOf } from '../../compiler/project/schema-terms.ts';
import { formatRow, imagesOf } from '../../compiler/project/tiles.ts';
import { type Edit, editProject, editScene, Refusal } from '../project/edit.ts';
import { shifted } from '../project/ordering.ts';

const NO_TILES: Tiles = { size: TILE_SIZE, solid: 'marked', rows: [] };

const emptied = once((tiles: Tiles): Tiles => ({ ...tiles, solid: 'marked', rows: [], loose: undefined }));

/** A layer that has none yet takes the grid and the images of the backmost that has. */
export function tilesOf(scene: Scene, id: string | undefined): Tiles {
  return (
    lookUp(scene.layers, id)?.tiles ?? emptied(layersOf(scene).find(([, { tiles }]) => tiles)?.[1].tiles ?? NO_TILES)
  );
}

/** The layer's tiles, to be changed. */
function ownTiles(draft: Scene, id: string): Tiles {
  return (draft.layers[id].tiles ??= structuredClone(tilesOf(original(draft) ?? draft, id)));
}

export function editLayer(sceneId: string, id: string, change: (layer: Layer) => void): Edit {
  return editScene(sceneId, (scene) => lookUp(scene.layers, id) && change(scene.layers[id]));
}

/** `number` is its place among the layer's images. One that is still one frame is taken for a sheet of this layer's tiles. */
export function setTileImage(sceneId: string, id: string, image: string | undefined, number = 0): Edit {
  return editProject(({ graphs, settings }) => {
    const scene = graphs[sceneId];
    if (scene.kind !== 'scene') return;
    const tiles = ownTiles(scene, id);
    const asset = lookUp(settings.assets, image);
    if (number === 0) tiles.image = image;
    else if (image && !imagesOf(tiles).includes(image)) (tiles.moreImages ??= [])[number - 1] = image;
    if (asset?.kind === 'image' && !asset.cuts) asset.grid ??= pairOf(tiles.size);
  });
}

/** It comes just in front of the layer `like`, with the same grid and images. */
export function addLayer(sceneId: string, id = newId(), like?: string): Edit {
  return editScene(sceneId, (scene) => {
    const { group, order = 0 } = lookUp(scene.layers, like) ?? layersOf(scene).at(-1)?.[1] ?? {};
    const name = freeName('Layer', Object.values(scene.layers));
    scene.layers[id] = {
      name,
      group,
      order: order + 0.5,
      parallax: 1,
      tiles: emptied(tilesOf(original(scene) ?? scene, like)),
    };
    layersOf(scene).forEach(([, layer], place) => (layer.order = place));
  });
}

/** Brings a layer one place forward (1), or sends it back (-1). */
export function shiftLayer(sceneId: string, id: string, by: -1 | 1): Edit {
  return editScene(sceneId, (scene) => {
    const ids = layersOf(scene).map(([key]) => key);
    for (const [order, key] of shifted(ids, id, by).entries()) scene.layers[key].order = order;
  });
}

export function removeLayer(sceneId: string, id: string): Edit {
  return editScene(sceneId, (scene) => {
    const count = Object.values(scene.instances).filter(({ layer }) => layer === id).length;
    if (count > 0)
      throw new Refusal(
        `The layer ${scene.layers[id].name} still has instances on it. Move them to another layer, or remove them.`,
      );
    delete scene.layers[id];
  });
}

/** Replaces whole rows of tiles, by their numbers. */
export function setRows(sceneId: string, id: string, changed: ReadonlyMap<number, readonly number[]>): Edit {
  return editScene(sceneId, (scene) => {
    if (!lookUp(scene.layers, id)) return;
    const { rows } = ownTiles(scene, id);
    for (const [row, cells] of changed) {
      const text = formatRow(cells);
      if (text === (rows[row] ?? '')) continue;
      while (rows.length < row) rows.push('');
      rows[row] = text;
    }
  });
}
