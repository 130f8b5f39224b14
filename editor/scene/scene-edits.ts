// Edits to a scene: its instances, its layers and its tiles.
import { TILE_SIZE } from '../../compiler/project/blank.ts';
import { freeName } from '../../compiler/project/names.ts';
import { newId } from '../../compiler/project/paths.ts';
import { layersOf, lookUp } from '../../compiler/project/project.ts';
import type { Instance, Layer, Tiles } from '../../compiler/project/scene-schema.ts';
import { pairOf } from '../../compiler/project/schema-terms.ts';
import { formatRow, parseRow } from '../../compiler/project/tiles.ts';
import { NONE } from '../../runtime/index.ts';
import type { Point } from '../graph/geometry.ts';
import { type Edit, editProject, editScene, Refusal } from '../project/edit.ts';

/** The type of the data when an object is dragged from the tree. */
export const DRAGGED_OBJECT = 'application/x-wirecade-object';
export const NO_TILES: Tiles = { size: TILE_SIZE, solid: true, rows: [] };

export function placeInstances(sceneId: string, instances: Readonly<Record<string, Instance>>): Edit {
  return editScene(sceneId, (scene) => Object.assign(scene.instances, instances));
}

export function editInstance(sceneId: string, id: string, change: (instance: Instance) => void): Edit {
  return editScene(sceneId, (scene) => lookUp(scene.instances, id) && change(scene.instances[id]));
}

export function moveInstances(sceneId: string, places: ReadonlyMap<string, Point>): Edit {
  return editScene(sceneId, (scene) => {
    for (const [id, [x, y]] of places) {
      const at = lookUp(scene.instances, id)?.at;
      if (at) [at[0], at[1]] = [x, y];
    }
  });
}

export function removeInstances(sceneId: string, ids: readonly string[]): Edit {
  return editScene(sceneId, (scene) => {
    for (const id of ids) delete scene.instances[id];
  });
}

export function editLayer(sceneId: string, id: string, change: (layer: Layer) => void): Edit {
  return editScene(sceneId, (scene) => lookUp(scene.layers, id) && change(scene.layers[id]));
}

/** An image that is still one frame is taken for a sheet of this layer's tiles. */
export function setTileImage(sceneId: string, id: string, image: string | undefined): Edit {
  return editProject(({ graphs, settings }) => {
    const scene = graphs[sceneId];
    if (scene.kind !== 'scene') return;
    const tiles = { ...(scene.layers[id].tiles ?? NO_TILES), image };
    const asset = lookUp(settings.assets, image);
    scene.layers[id].tiles = tiles;
    if (asset?.kind === 'image') asset.grid ??= pairOf(tiles.size);
  });
}

export function addLayer(sceneId: string, id = newId()): Edit {
  return editScene(sceneId, ({ layers }) => {
    const all = Object.values(layers);
    layers[id] = {
      name: freeName('Layer', all),
      order: Math.max(-1, ...all.map(({ order }) => order)) + 1,
      parallax: 1,
      tiles: { ...NO_TILES, solid: false },
    };
  });
}

/** Brings a layer one place forward (1), or sends it back (-1). */
export function shiftLayer(sceneId: string, id: string, by: -1 | 1): Edit {
  return editScene(sceneId, (scene) => {
    const order = layersOf(scene).map(([key]) => key);
    const place = order.indexOf(id);
    order.splice(Math.max(0, place + by), 0, ...order.splice(place, 1));
    order.forEach((key, index) => {
      scene.layers[key].order = index;
    });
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

/** Sets the cells along a line between two points of the scene to a frame, or to NONE. Tiles stay inside the scene. */
export function paintTiles(sceneId: string, layerId: string, from: Point, to: Point, frame: number): Edit {
  return editScene(sceneId, (scene) => {
    const layer = lookUp(scene.layers, layerId);
    if (!layer) throw new Refusal(`${scene.name} has no layer to paint on. Add one in the inspector.`);
    layer.tiles ??= { ...NO_TILES, rows: [] };
    const [{ rows }, [size]] = [layer.tiles, pairOf(layer.tiles.size)];
    const steps = Math.ceil((2 * Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]))) / size);
    for (let step = 0; step <= steps; step++) {
      const [column, row] = [0, 1].map((axis) =>
        Math.floor((from[axis] + ((to[axis] - from[axis]) * step) / (steps || 1)) / size),
      );
      const cells = parseRow(rows[row] ?? '');
      const isOutside =
        column < 0 || row < 0 || (frame !== NONE && (column * size >= scene.size[0] || row * size >= scene.size[1]));
      if (isOutside || (cells[column] ?? NONE) === frame) continue;
      while (rows.length < row) rows.push('');
      rows[row] = formatRow(
        Array.from({ length: Math.max(cells.length, column + 1) }, (_, at) =>
          at === column ? frame : (cells[at] ?? NONE),
        ),
      );
    }
  });
}
