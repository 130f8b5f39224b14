// What picking a tile set of the starter set does to a layer and to the brush.
import { lookUp } from '../../compiler/project/project.ts';
import { imagesOf } from '../../compiler/project/tiles.ts';
import { packTile } from '../../runtime/tiles/cell.ts';
import { hasPlainTiles } from '../assets/sheets.ts';
import { currentProject, transact } from '../project/store.ts';
import { setTileImage, tilesOf } from '../scene/layer-edits.ts';
import { choosePaint } from '../scene/tiles/stamps.ts';
import { dressLayer } from './dressing.ts';
import type { Offer } from './offer.ts';

/** With `keepsImages`, it joins the images that the layer has, and replaces only the built-in tiles. */
export function tileOffer(sceneId: string, layer: string, keepsImages = false): Offer {
  const tilesNow = (): ReturnType<typeof tilesOf> | undefined => {
    const scene = lookUp(currentProject().graphs, sceneId);
    return scene?.kind === 'scene' && lookUp(scene.layers, layer) ? tilesOf(scene, layer) : undefined;
  };
  return {
    purpose: 'tiles',
    take(image) {
      const before = tilesNow();
      if (!before) return;
      const edit =
        keepsImages && !hasPlainTiles(currentProject(), before.image)
          ? setTileImage(sceneId, layer, image, imagesOf(before).length)
          : dressLayer(sceneId, layer, image);
      if (!transact('Set tile image', edit)) return;
      const [tiles, asset] = [tilesNow() ?? before, currentProject().settings.assets[image]];
      const terrain = asset.kind === 'image' ? asset.terrains?.[0]?.name : undefined;
      choosePaint(tiles, [[packTile(0, imagesOf(tiles).indexOf(image))]], terrain);
    },
  };
}
