// Turns Tiled's layers into a scene's. What a group says goes for each layer in it.
import { NONE } from '../../../../runtime/index.ts';
import { TURN_THIRD } from '../../../../runtime/tiles/cell.ts';
import { tidied } from '../../../plain-data.ts';
import { channelsOf } from '../../../project/colours.ts';
import { validate } from '../../../project/json.ts';
import type { Backdrop, Tiles } from '../../../project/scene-schema.ts';
import { type Pair, pairOf, writtenPair } from '../../../project/schema-terms.ts';
import { type Job, refuse } from '../../job.ts';
import { withoutExtension } from '../../sources.ts';
import { storeAsset } from '../../assets.ts';
import { colourOf, type DraftLayer, rounded, roundedPair } from '../drafts.ts';
import { type Firmness, firmnessIn, firmnessOf } from '../firmness.ts';
import { type CellBudget, TileRows } from '../tile-rows.ts';
import { type Block, forEachGid } from './cells.ts';
import { MAX_NESTING } from './from-xml.ts';
import { flipsOfGid } from './library.ts';
import { propertiesOf, warnOfUnknown } from './properties.ts';
import * as schema from './schema.ts';
import type { TiledLayer } from './schema.ts';
import { plus } from './shapes.ts';
import { type Setting, thingsOn } from './things.ts';
import { pictureIn } from './tileset-images.ts';
import type { StoredTile } from './tilesets.ts';

const MAX_LAYERS = 2000;

/** A layer, with what its groups add to it. */
interface Leaf {
  readonly record: TiledLayer;
  readonly groups: readonly string[];
  readonly offset: Pair;
  readonly parallax: Pair;
  readonly opacity: number;
  /** Red, green and blue, from 0 to 1. */
  readonly tint: readonly number[];
  readonly hidden: boolean;
  readonly locked: boolean;
  readonly firmness?: Firmness;
}

const OUTERMOST: Omit<Leaf, 'record'> = {
  groups: [],
  offset: [0, 0],
  parallax: [1, 1],
  opacity: 1,
  tint: [1, 1, 1],
  hidden: false,
  locked: false,
};

/** From back to front, with each group before its layers. */
export function leavesOf(job: Job, written: readonly unknown[], outer = OUTERMOST, leaves: Leaf[] = []): Leaf[] {
  if (outer.groups.length > MAX_NESTING) refuse('its groups are nested too deep');
  for (const one of written) {
    const record = validate({ layer: one }, schema.holder).layer;
    const { name, type, mode } = record;
    const { colour = '#ffffff', opacity = 1 } = colourOf(record.tintcolor) ?? {};
    const properties = propertiesOf(job, record.properties);
    for (const property of properties)
      if (!firmnessOf([property])) job.warn('The properties of layers are not kept', property.name);
    if (record.class && !firmnessIn(record.class)) job.warn('The classes of layers are not kept', record.class);
    if (mode !== 'normal') job.warn('The blend modes of these layers are not applied', name);
    warnOfUnknown(job, record, schema.layer);
    const leaf: Leaf = {
      record,
      groups: outer.groups,
      offset: plus(outer.offset, [record.offsetx, record.offsety]),
      parallax: [outer.parallax[0] * record.parallaxx, outer.parallax[1] * record.parallaxy],
      opacity: outer.opacity * Math.min(1, Math.max(0, record.opacity)) * opacity,
      tint: channelsOf(colour).map((channel, n) => (outer.tint[n] * channel) / 255),
      hidden: outer.hidden || !record.visible,
      locked: outer.locked || record.locked,
      firmness: firmnessOf(properties) ?? [name, record.class ?? ''].map(firmnessIn).find(Boolean) ?? outer.firmness,
    };
    if (!['tilelayer', 'objectgroup', 'imagelayer', 'group'].includes(type))
      job.warn('Layers of these unknown types are left out', type);
    else if (leaves.push(leaf) > MAX_LAYERS) refuse(`it has over ${MAX_LAYERS} layers`);
    if (type === 'group')
      leavesOf(
        job,
        record.layers,
        { ...leaf, groups: [...outer.groups, name.replaceAll('/', '∕') || 'Group'] },
        leaves,
      );
  }
  return leaves;
}

function solidityOf(job: Job, { record, firmness, parallax }: Leaf, used: readonly StoredTile[]): Tiles['solid'] {
  if (firmness === 'ladder' || firmness === 'one-way') {
    job.warn(
      'A tile, and not its layer, is a ladder or one-way. Mark the tiles of these layers on their image',
      record.name,
    );
    return 'marked';
  }
  if (firmness) return firmness === 'solid';
  return String(parallax) === '1,1' && used.some(({ shape }) => shape.tile) ? 'marked' : false;
}

export function tilesOf(
  setting: Setting,
  leaf: Leaf,
  blocks: readonly Block[],
  budget: CellBudget,
  usualImage?: string,
): Tiles {
  const {
    job,
    gids,
    geometry: { first, grid, offset: corner },
  } = setting;
  let [columns, rows] = [0, 0];
  forEachGid(blocks, (_, column, row) => {
    columns = Math.max(columns, column + 1 - first[0]);
    rows = Math.max(rows, row + 1 - first[1]);
  });
  budget.spend(leaf.record.name, columns, rows);
  const gathered = new TileRows(columns, rows);
  const [known, used]: [Map<number, number>, StoredTile[]] = [new Map(), []];
  const learn = (gid: number): number => {
    const tile = gids(gid);
    const flips = flipsOfGid(gid) & (grid.layout === 'hexagonal' ? ~0 : ~TURN_THIRD);
    const packed = tile ? gathered.tileOf(tile.image, tile.frame, flips) : NONE;
    if (tile) used.push(tile);
    known.set(gid, packed);
    return packed;
  };
  forEachGid(
    blocks,
    (gid, column, row) =>
      (gathered.cells[(row - first[1]) * columns + column - first[0]] = known.get(gid) ?? learn(gid)),
  );
  const unlike = used.filter(({ size }) => String(size) !== String(pairOf(grid.size)));
  const stretched = unlike.filter(({ tileset }) => tileset.record.tilerendersize === 'grid').length;
  if (stretched > 0 && stretched < unlike.length)
    job.warn('These layers have tiles of their own size, so none is stretched to the grid', leaf.record.name);
  const offset = roundedPair(plus(corner, leaf.offset));
  const { rows: lines, ...images } = gathered.written(usualImage);
  return tidied({
    ...images,
    ...grid,
    solid: solidityOf(job, leaf, used),
    offset: String(offset) === '0,0' ? undefined : offset,
    ownSize: stretched === 0 || stretched < unlike.length || undefined,
    rows: lines,
  });
}

async function backdropOf({ job, path, geometry }: Setting, { record, offset }: Leaf): Promise<Backdrop | undefined> {
  if (!record.image && !record.imagedata) return undefined;
  const picture = await pictureIn(job, path, record, false);
  const source =
    picture.path && !record.transparentcolor ? job.sourceAt(picture.path) : job.sourceAt(path, record.name);
  const image = storeAsset(
    job,
    { kind: 'image', name: withoutExtension(record.image ?? record.name) || 'Backdrop', source },
    picture.bytes,
  );
  const at = roundedPair(plus(plus(geometry.origin, offset), [record.x, record.y]));
  return tidied({ image, at, repeatX: record.repeatx || undefined, repeatY: record.repeaty || undefined });
}

export async function draftOf(setting: Setting, leaf: Leaf, key: string, tiles?: Tiles): Promise<DraftLayer> {
  const { record, groups, opacity, hidden, locked } = leaf;
  const tint = `#${leaf.tint
    .map((share) =>
      Math.round(share * 255)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
  const layer = {
    name: record.name || 'Layer',
    group: groups.join('/') || undefined,
    parallax: writtenPair(roundedPair(leaf.parallax)),
    hidden: hidden || undefined,
    locked: locked || undefined,
    opacity: opacity < 1 ? rounded(opacity) : undefined,
    tint: tint === '#ffffff' ? undefined : tint,
    backdrop: await backdropOf(setting, leaf),
    tiles,
  };
  return {
    key,
    layer,
    things: await thingsOn(setting, record, key, plus(setting.geometry.origin, leaf.offset), leaf.firmness),
  };
}
