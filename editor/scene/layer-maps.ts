// The layers of the open scene in the forms that the runtime draws from, and the assets that those name by number.
import { describeAsset } from '../../compiler/emit/settings.ts';
import { describeLayer } from '../../compiler/emit/layers.ts';
import { sameItems } from '../../compiler/memory.ts';
import type { Asset } from '../../compiler/project/asset-schema.ts';
import { lookUp, type Project, type Scene } from '../../compiler/project/project.ts';
import type { Layer } from '../../compiler/project/scene-schema.ts';
import { imagesOf } from '../../compiler/project/tiles.ts';
import type { AssetDescription } from '../../runtime/description.ts';
import { NONE } from '../../runtime/index.ts';
import { TileMap } from '../../runtime/tiles/tile-map.ts';
import { tilesOf } from './layer-edits.ts';

const NO_FILE = new Uint8Array();

/** An asset keeps its number, and its description for as long as it is unchanged, so that nothing is painted again for nothing. */
class Shelf {
  readonly assets: AssetDescription[] = [];
  readonly files: Uint8Array[] = [];
  private readonly records: Asset[] = [];
  private readonly numbers = new Map<string, number>();

  numberOf(project: Project, id: string | null | undefined): number {
    const record = lookUp(project.settings.assets, id);
    if (!record || !id) return NONE;
    const number = this.numbers.get(id) ?? this.numbers.size;
    const file = lookUp(project.binaries, record.file) ?? NO_FILE;
    this.numbers.set(id, number);
    if (this.records[number] !== record || this.files[number] !== file)
      [this.assets[number], this.files[number], this.records[number]] = [describeAsset(project, id), file, record];
    return number;
  }
}

export const shelf = new Shelf();

export function numberOfColour(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}

export function describedLayer(project: Project, layer: Layer): ReturnType<typeof describeLayer> {
  return describeLayer(layer, (type, value = '') =>
    type === 'image' ? shelf.numberOf(project, value) : numberOfColour(value),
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
