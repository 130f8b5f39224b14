// Turns LDtk's layers into a scene's. An IntGrid gives two: its tiles, which are drawn, and its values, which are solid.
import { NONE } from '../../../../runtime/index.ts';
import { tidied, unlessEmpty } from '../../../plain-data.ts';
import type { FrameRecord } from '../../../project/asset-schema.ts';
import type { Tiles } from '../../../project/scene-schema.ts';
import { type Pair, writtenPair } from '../../../project/schema-terms.ts';
import { formatLoose } from '../../../project/tiles.ts';
import { refuse } from '../../job.ts';
import { tagNamed } from '../../storing.ts';
import { type DraftLayer, rounded, roundedPair } from '../drafts.ts';
import { firmnessIn } from '../firmness.ts';
import { type CellBudget, TileRows } from '../tile-rows.ts';
import { type Setting, thingsOn } from './entities.ts';
import { storeSwatches, swatch } from './images.ts';
import type { LayerDefinition, LdtkLayer } from './schema.ts';

/** Pixels. The colours of an IntGrid with larger cells are stretched to them. */
const MAX_SWATCH = 32;
const MAX_VALUES = 4096;

export type LayerKind = 'gridTiles' | 'autoLayerTiles' | 'intGridCells' | 'entities';

/** The first tile in a cell goes in the rows. One that is off the grid, faint, or over another is loose. */
function tilesOf({ job, tilesets }: Setting, layer: LdtkLayer): Tiles | undefined {
  const { __cWid: columns, __cHei: rows, __gridSize: side, __identifier: name } = layer;
  const tileset = tilesets.get(layer.__tilesetDefUid ?? NONE);
  const all = [...layer.autoLayerTiles, ...layer.gridTiles];
  if (!tileset && all.length > 0)
    job.warn('The tiles of these layers are left out, since their image is not in the project', name);
  if (!tileset) return undefined;
  const own = tileset.record.tileGridSize;
  const [gathered, covered, loose] = [new TileRows(columns, rows), new Uint8Array(columns * rows), [] as string[]];
  for (const {
    px: [x, y],
    src,
    f: flips,
    a: opacity,
  } of all) {
    const frame = tileset.frameAt(src);
    if (frame === undefined) {
      job.warn('Tiles that lie beyond the edge of their image are left out of these layers', name);
      continue;
    }
    const tile = gathered.tileOf(tileset.image, frame, flips);
    const [column, row] = [x / side, y / side];
    const cell =
      Number.isInteger(column) && Number.isInteger(row) && column >= 0 && column < columns
        ? row * columns + column
        : NONE;
    if (opacity >= 1 && own <= side && covered[cell] === 0) gathered.cells[cell] = tile;
    else loose.push(formatLoose([x, y, tile, Math.min(1, Math.max(0, opacity))]));
    for (const down of [Math.floor(row), Math.ceil(row)])
      for (const across of [Math.floor(column), Math.ceil(column)])
        if (across >= 0 && across < columns) covered[down * columns + across] = 1;
  }
  const isMarked = tileset.record.enumTags.some(({ enumValueId }) => (firmnessIn(enumValueId) ?? 'open') !== 'open');
  const solid = layer.__type === 'Tiles' && firmnessIn(name) === 'solid' ? true : isMarked && 'marked';
  const { rows: lines, ...images } = gathered.written(tileset.image);
  // LDtk hangs a tile of another size from its cell's top left corner.
  const offset: Pair = [layer.__pxTotalOffsetX, layer.__pxTotalOffsetY + own - side];
  return tidied({
    ...images,
    size: side,
    solid,
    offset: String(offset) === '0,0' ? undefined : offset,
    ownSize: own !== side || undefined,
    rows: lines,
    loose: unlessEmpty(loose),
  });
}

/** Frame 0 is the value 1. A value is solid if its name or its layer's says so, or if there is no other IntGrid. */
function imageOfValues(
  { job, path, project, drawn }: Setting,
  definition: LayerDefinition,
  side: number,
  most: number,
): string {
  const { identifier: name, intGridValues, intGridValuesGroups: groups } = definition;
  const values = new Map(intGridValues.map((one, n) => [one.value ?? n + 1, one]));
  const count = [...values.keys()].reduce((a, b) => Math.max(a, b), Math.max(1, most));
  if (count > MAX_VALUES) refuse(`its IntGrid ${name} has a value over ${MAX_VALUES}`);
  const known = drawn.get(`values ${name}`);
  if (known && known.size[0] >= count) return known.image;
  const isAlone = project.defs.layers.filter((one) => one.intGridValues.length > 0).length <= 1;
  const frames: Record<string, FrameRecord> = {};
  const swatches = Array.from({ length: count }, (_, frame) => {
    const { identifier, groupUid, color } = values.get(frame + 1) ?? {};
    const words = [identifier, groups.find(({ uid }) => uid === groupUid)?.identifier].flatMap((word) => word || []);
    const tile = [...words, name].map(firmnessIn).find(Boolean) ?? (isAlone ? 'solid' : 'open');
    frames[frame] = tidied({
      tile,
      tags: words.length > 0 ? [...new Set(words.map((word) => tagNamed(job, word)))] : undefined,
    });
    return swatch([Math.min(side, MAX_SWATCH), Math.min(side, MAX_SWATCH)], color);
  });
  const image = storeSwatches(
    job,
    { name: `${name} values`, source: job.sourceAt(path, `values ${name}`), frames },
    swatches,
  );
  drawn.set(`values ${name}`, { image, size: [count, 1] });
  return image;
}

function valuesOf(setting: Setting, layer: LdtkLayer, definition: LayerDefinition): Tiles {
  const { __cWid: columns, __cHei: rows, __gridSize: size, __identifier: name, intGridCsv } = layer;
  const gathered = new TileRows(columns, rows);
  if (intGridCsv && intGridCsv.length !== columns * rows)
    refuse(`its layer ${name} has ${intGridCsv.length} cells where ${columns}×${rows} are needed`);
  if (intGridCsv) intGridCsv.forEach((value, cell) => (gathered.cells[cell] = value - 1));
  else for (const { coordId, v } of layer.intGrid) gathered.cells[coordId] = v;
  const image = imageOfValues(setting, definition, size, gathered.cells.reduce((a, b) => Math.max(a, b), 0) + 1);
  const offset: Pair = [layer.__pxTotalOffsetX, layer.__pxTotalOffsetY];
  return tidied({
    image,
    size,
    solid: 'marked',
    offset: String(offset) === '0,0' ? undefined : offset,
    rows: gathered.written().rows,
  });
}

/** From back to front. */
export function draftsOf(setting: Setting, layer: LdtkLayer, budget: CellBudget): (DraftLayer & { kind: LayerKind })[] {
  const { __identifier: name, __type: type, __opacity: opacity, layerDefUid: uid } = layer;
  const definition =
    setting.project.defs.layers.find((one) => one.uid === uid) ?? refuse(`its layer ${name} has no definition`);
  const parallax = writtenPair(roundedPair([1 - definition.parallaxFactorX, 1 - definition.parallaxFactorY]));
  if (parallax !== 1 && definition.parallaxScaling)
    setting.job.warn('These layers have their parallax, but are not scaled by it', name);
  const common = {
    name,
    parallax,
    hidden: !layer.visible || undefined,
    opacity: opacity < 1 ? rounded(Math.max(0, opacity)) : undefined,
  };
  if (type === 'Entities')
    return [{ kind: 'entities', key: String(uid), layer: common, things: thingsOn(setting, layer) }];
  if (!['IntGrid', 'Tiles', 'AutoLayer'].includes(type))
    setting.job.warn('Of layers of these unknown types, only the tiles are kept', type);
  budget.spend(name, layer.__cWid, layer.__cHei);
  const tiles = tilesOf(setting, layer);
  if (tiles && type !== 'Tiles')
    setting.job.warn('These layers have their tiles, but not the rules that placed them', name);
  const drawn = tiles
    ? [
        {
          kind: type === 'Tiles' ? ('gridTiles' as const) : ('autoLayerTiles' as const),
          key: String(uid),
          layer: { ...common, tiles },
        },
      ]
    : [];
  if (type !== 'IntGrid') return drawn;
  // Where rules draw an IntGrid, its own colours are only for the level designer.
  const isRuled =
    tiles !== undefined || setting.project.defs.layers.some(({ autoSourceLayerDefUid: source }) => source === uid);
  const values = {
    ...common,
    ...(isRuled && { hidden: true, opacity: 0.6 }),
    name: tiles ? `${name} values` : name,
    tiles: valuesOf(setting, layer, definition),
  };
  return [...drawn, { kind: 'intGridCells', key: `${uid}v`, layer: values }];
}
