// The shapes of Tiled's JSON files. Its XML files are put into the same shapes, with every value as text.
import * as z from 'zod';
import { DRAW_ORDERS } from '../../../../runtime/description.ts';
import { MAX_TILE_SIZE } from '../../../project/scene-schema.ts';
import { FAR, flag, listOf, number, text, whole, xy } from '../../terms.ts';

const gid = whole(0, 2 ** 32 - 1);

const property = z.object({ name: text, type: z.string().optional(), value: z.unknown().optional() });
const properties = listOf(property, (name, value) => ({ name, value }));
const classed = { class: z.string().optional(), properties };

const caption = z.object({
  text,
  fontfamily: z.string().optional(),
  pixelsize: number.default(16),
  color: z.string().default('#000000'),
  halign: text,
  valign: text,
  wrap: flag.optional(),
  bold: flag.optional(),
  italic: flag.optional(),
  underline: flag.optional(),
  strikeout: flag.optional(),
});

/** What it leaves out may come from its template, so nothing here has a default. */
export const object = z
  .looseObject({
    ...classed,
    id: whole(0),
    name: z.string(),
    type: z.string(),
    template: z.string(),
    gid,
    x: number,
    y: number,
    width: number,
    height: number,
    rotation: number,
    opacity: number,
    visible: flag,
    point: flag,
    ellipse: flag,
    capsule: flag,
    polygon: z.array(xy),
    polyline: z.array(xy),
    text: caption,
  })
  .partial();

const pictured = {
  image: z.string().optional(),
  /** Base 64. Only XML can hold an image in this way. */
  imagedata: z.string().optional(),
  imagewidth: number.optional(),
  imageheight: number.optional(),
  transparentcolor: z.string().optional(),
};

/** Its items are checked as they are decoded, since there may be millions. */
const data = z.custom<string | unknown[]>((value) => typeof value === 'string' || Array.isArray(value), {
  error: 'the tiles are neither a list nor text',
});

export const layer = z.looseObject({
  ...classed,
  ...pictured,
  type: z.string(),
  id: whole(0).optional(),
  name: text,
  x: number.default(0),
  y: number.default(0),
  width: whole(0).optional(),
  height: whole(0).optional(),
  offsetx: number.default(0),
  offsety: number.default(0),
  parallaxx: number.default(1),
  parallaxy: number.default(1),
  opacity: number.default(1),
  visible: flag.default(true),
  locked: flag.default(false),
  tintcolor: z.string().optional(),
  mode: z.string().default('normal'),
  encoding: text,
  compression: text,
  data: data.optional(),
  chunks: z.array(z.object({ x: whole(-FAR), y: whole(-FAR), width: whole(0), height: whole(0), data })).optional(),
  draworder: z.string().default('topdown'),
  objects: z.array(object).default([]),
  repeatx: flag.default(false),
  repeaty: flag.default(false),
  /** A group's, which are checked when they are reached. */
  layers: z.array(z.unknown()).default([]),
});

/** So that a complaint says that it is about a layer. */
export const holder = z.object({ layer });

export const tile = z.looseObject({
  ...classed,
  ...pictured,
  id: whole(0),
  type: z.string().optional(),
  x: whole(0).default(0),
  y: whole(0).default(0),
  width: whole(0).optional(),
  height: whole(0).optional(),
  probability: number.default(1),
  terrain: z.array(whole(-1)).optional(),
  objectgroup: z.object({ objects: z.array(object).default([]) }).nullish(),
  animation: z.array(z.object({ tileid: whole(0), duration: whole(0) })).default([]),
});

const named = z.object({ name: text, properties });
const wangSet = named.extend({
  colors: z.array(named).default([]),
  wangtiles: z.array(z.object({ tileid: whole(0), wangid: z.array(whole(0)) })).default([]),
});

export const tileset = z.looseObject({
  ...classed,
  ...pictured,
  name: text,
  tilewidth: whole(0).default(0),
  tileheight: whole(0).default(0),
  margin: whole(0, MAX_TILE_SIZE).default(0),
  spacing: whole(0, MAX_TILE_SIZE).default(0),
  objectalignment: text,
  tilerendersize: text,
  fillmode: text,
  tileoffset: xy.default({ x: 0, y: 0 }),
  tiles: listOf(tile, (id, value) => Object.assign({ id }, value)),
  tileproperties: z.record(z.string(), properties).optional(),
  terrains: z.array(named).default([]),
  wangsets: z.array(wangSet).default([]),
});

/** With no `source`, the tileset's own fields are beside these. */
const tilesetUse = z.looseObject({ firstgid: gid.default(1), source: z.string().optional() });

export const template = z.object({ tileset: tilesetUse.optional(), object });

export const map = z.looseObject({
  ...classed,
  orientation: z.string().default('orthogonal'),
  renderorder: z.enum(DRAW_ORDERS).default('right-down'),
  width: whole(0),
  height: whole(0),
  tilewidth: whole(1, MAX_TILE_SIZE),
  tileheight: whole(1, MAX_TILE_SIZE),
  infinite: flag.default(false),
  hexsidelength: whole(0, MAX_TILE_SIZE).default(0),
  staggeraxis: z.enum(['x', 'y']).default('y'),
  staggerindex: z.enum(['odd', 'even']).default('odd'),
  parallaxoriginx: number.default(0),
  parallaxoriginy: number.default(0),
  backgroundcolor: z.string().optional(),
  tilesets: z.array(tilesetUse).default([]),
  layers: z.array(z.unknown()).default([]),
});

/** Fields that serve Tiled's own editor, or that say again what others say. */
const OF_NO_USE = new Set(
  `version tiledversion type compressionlevel nextlayerid nextobjectid editorsettings firstgid columns tilecount grid
  transformations backgroundcolor color startx starty propertytypes tilepropertytypes xmlns:xsi
  xsi:noNamespaceSchemaLocation`.split(/\s+/),
);

/** The fields of a record that are of a later Tiled, or of another program. */
export function unknownIn(record: object, { shape }: { shape: object }): string[] {
  return Object.keys(record).filter((key) => !Object.hasOwn(shape, key) && !OF_NO_USE.has(key));
}

export type TiledMap = z.output<typeof map>;
export type TiledLayer = z.output<typeof layer>;
export type TiledObject = z.output<typeof object>;
export type TiledTile = z.output<typeof tile>;
export type TiledTileset = z.output<typeof tileset>;
export type TilesetUse = z.output<typeof tilesetUse>;
export type TiledProperty = z.output<typeof property>;
export type Pictured = Pick<TiledTile, keyof typeof pictured>;
