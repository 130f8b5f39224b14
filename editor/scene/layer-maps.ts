// The layers of the open scene in the forms that the runtime draws from.
import { describeLayer } from '../../compiler/emit/layers.ts';
import { sameItems } from '../../compiler/memory.ts';
import type { Project, Scene } from '../../compiler/project/project.ts';
import type { Layer } from '../../compiler/project/scene-schema.ts';
import { imagesOf } from '../../compiler/project/tiles.ts';
import { colourNumberOf } from '../../runtime/maths.ts';
import { TileMap } from '../../runtime/tiles/tile-map.ts';
import { shelf } from './asset-shelf.ts';
import { tilesOf } from './layer-edits.ts';

export function describedLayer(project: Project, layer: Layer): ReturnType<typeof describeLayer> {
  return describeLayer(layer, (type, value = '') =>
    type === 'image' ? shelf.numberOf(project, value) : colourNumberOf(value),
  );
}

/** By the layer's id. A stroke paints on one of these until it ends, and only then changes the project. */
const maps = new Map<string, { given: readonly unknown[]; map: TileMap }>();

export function mapOf(project: Project, scene: Scene, id: string): TileMap {
  const tiles = tilesOf(scene, id);
  const given = [tiles, ...imagesOf(tiles).map((image) => shelf.assets[shelf.numberOf(project, image)])];
  const known = maps.get(id);
  if (known && sameItems(known.given, given)) return known.map;
  const painted = describedLayer(project, { name: '', order: 0, parallax: 1, tiles }).tiles as TileMap['painted'];
  const map = new TileMap(shelf, 0, painted);
  maps.set(id, { given, map });
  return map;
}

export function forgetMaps(): void {
  maps.clear();
}
