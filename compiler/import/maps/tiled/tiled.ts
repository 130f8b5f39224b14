// Imports a Tiled map as a scene, or a tileset by itself.
import { FLIP_DIAGONAL, flipsIn } from '../../../../runtime/tiles/cell.ts';
import type { ImageAsset } from '../../../project/asset-schema.ts';
import { validate } from '../../../project/json.ts';
import { framesIn } from '../../images/plain-images.ts';
import { type Facts, forAll, type Job, refuse } from '../../job.ts';
import { withoutExtension } from '../../sources.ts';
import { colourOf, roundedPair } from '../drafts.ts';
import { storeScene } from '../scenes.ts';
import { CellBudget, forEachTile } from '../tile-rows.ts';
import { blocksOf } from './cells.ts';
import { geometryOf } from './geometry.ts';
import { draftOf, leavesOf, tilesOf } from './layers.ts';
import { Library } from './library.ts';
import { propertiesOf, warnOfUnknown } from './properties.ts';
import * as schema from './schema.ts';
import { plus } from './shapes.ts';
import { importTileset } from './tilesets.ts';

function animatedTilesIn({ project }: Job, images: readonly string[]): number {
  const shapes = [...new Set(images)].flatMap((id) =>
    Object.values((project.settings.assets[id] as ImageAsset).frames ?? {}),
  );
  return shapes.filter(({ plays }) => plays !== undefined).length;
}

export async function importTiledTileset(job: Job, path: string, written: unknown): Promise<Facts> {
  const { images } = await importTileset(job, path, written);
  if (images.length === 0) refuse('it has no image');
  return {
    frames: images.reduce((sum, id) => sum + framesIn(job, id), 0),
    animatedTiles: animatedTilesIn(job, images),
  };
}

export async function importTiledMap(job: Job, path: string, written: unknown): Promise<Facts> {
  const map = validate(written, schema.map);
  warnOfUnknown(job, map, schema.map);
  const all = leavesOf(job, map.layers);
  const leaves = all.filter(({ record }) => record.type !== 'group');
  const [read, kept] = [new CellBudget(), new CellBudget()];
  const blocks = leaves.map(({ record }) => (record.type === 'tilelayer' ? blocksOf(record, map, read) : undefined));
  const geometry = geometryOf(
    map,
    blocks.flatMap((some) => some ?? []),
  );
  const library = new Library(job);
  const { tilesets, gids } = await library.use(path, map.tilesets);
  const images = tilesets.flatMap((tileset) => tileset.images);
  const setting = { job, path, library, gids, geometry };
  const layers = await forAll(leaves.entries(), ([n, leaf]) =>
    draftOf(
      setting,
      leaf,
      String(leaf.record.id ?? `n${n}`),
      blocks[n] && tilesOf(setting, leaf, blocks[n], kept, images.at(0)),
    ),
  );
  const hasParallax = layers.some(({ layer }) => layer.parallax !== 1);
  const { scene, layerIds } = storeScene(job, {
    name: withoutExtension(path),
    source: job.sourceAt(path),
    size: geometry.size,
    origin: roundedPair(geometry.origin),
    layers,
    background: colourOf(map.backgroundcolor)?.colour,
    parallaxOrigin: hasParallax
      ? roundedPair(plus(geometry.origin, [map.parallaxoriginx, map.parallaxoriginy]))
      : undefined,
    properties: propertiesOf(job, map.properties),
  });

  const stored = layerIds.flatMap((id) => scene.layers[id].tiles ?? []);
  if (
    stored.length > 0 &&
    !stored.some(({ solid }) => solid) &&
    leaves.every(({ firmness = 'open' }) => firmness === 'open')
  )
    job.warn('Nothing in it says which tiles are solid. Choose that for each layer in the scene.');
  const counts = { nonEmptyTiles: 0, flippedTiles: 0, diagonalTiles: 0 };
  for (const tiles of stored)
    forEachTile(tiles, (tile) => {
      counts.nonEmptyTiles++;
      if (flipsIn(tile) !== 0) counts.flippedTiles++;
      if (flipsIn(tile) & FLIP_DIAGONAL) counts.diagonalTiles++;
    });
  const layersOf = (type: string): number => all.filter(({ record }) => record.type === type).length;
  const { orientation, infinite, width, height, tilewidth: tileWidth, tileheight: tileHeight } = map;
  return {
    orientation,
    infinite,
    width,
    height,
    tileWidth,
    tileHeight,
    tileLayers: stored.length,
    ...counts,
    objects: Object.values(scene.instances).filter(({ source }) => source).length,
    tilesets: tilesets.length,
    objectLayers: layersOf('objectgroup'),
    imageLayers: layersOf('imagelayer'),
    groupLayers: layersOf('group'),
    animatedTiles: animatedTilesIn(job, images),
  };
}
