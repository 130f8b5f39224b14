// The records of a scene's layers, tiles and placed instances.
import * as z from 'zod';
import { DRAW_ORDERS, LAYOUTS, STAGGERS } from '../../runtime/description.ts';
import { MAX_SEATS } from '../../runtime/index.ts';
import { MAX_TILE_IMAGES } from '../../runtime/tiles/cell.ts';
import { colour, id, point, size, source, values, whole } from './schema-terms.ts';
import { isRow, LOOSE_TILE } from './tiles.ts';

export const MAX_TILE_SIZE = 4096;

const tiles = z.looseObject({
  image: id.optional(),
  /** Those that rows call 1, 2 and so on. */
  moreImages: z
    .array(id)
    .max(MAX_TILE_IMAGES - 1)
    .optional(),
  /** Of a cell: its side, or its width and height. */
  size: z.union([whole(MAX_TILE_SIZE), size(MAX_TILE_SIZE)]),
  /** With "marked", only the tiles that have been given a kind are. */
  solid: z.union([z.boolean(), z.literal('marked')]),
  layout: z.enum(LAYOUTS).optional(),
  /** Which lines of a staggered or hexagonal layout are shifted by half a cell, and the length of a hexagon's straight side. */
  stagger: z.enum(STAGGERS).optional(),
  side: z.int().min(0).max(MAX_TILE_SIZE).optional(),
  /** The top left corner of the box around the first cell, before any stagger. */
  offset: point.optional(),
  /** Tiles keep their size and stand on their cell's bottom left corner. Without this they are stretched to their cells. */
  ownSize: z.boolean().optional(),
  drawOrder: z.enum(DRAW_ORDERS).optional(),
  rows: z.array(z.string().refine(isRow, 'a row of tiles is frame numbers and full stops, with spaces between')),
  /** Tiles that are only drawn, in this order and over the rows. */
  loose: z
    .array(z.string().regex(LOOSE_TILE, 'a loose tile is x, y and a frame number, with spaces between'))
    .optional(),
});

/** An image's first frame behind the layer's tiles. `at` is its top left corner. */
const backdrop = z.looseObject({
  image: id.optional(),
  at: point,
  scale: point.optional(),
  repeatX: z.boolean().optional(),
  repeatY: z.boolean().optional(),
});

export const layer = z.looseObject({
  name: z.string(),
  /** The group that it is listed in: "Town/Roofs". */
  group: z.string().optional(),
  /** Higher is in front. */
  order: z.number().default(0),
  /** For both axes, or for each. */
  parallax: z.union([z.number(), point]).default(1),
  ySort: z.boolean().optional(),
  /** It is not drawn, but is as solid and runs as any other. */
  hidden: z.boolean().optional(),
  /** The scene view leaves it alone. */
  locked: z.boolean().optional(),
  opacity: z.number().min(0).max(1).optional(),
  tint: colour.optional(),
  source: source.optional(),
  backdrop: backdrop.optional(),
  tiles: tiles.optional(),
});

export const instance = z.looseObject({
  object: id,
  /** Tells it from others in the editor. */
  name: z.string().optional(),
  layer: id.optional(),
  at: point,
  /** Degrees, clockwise. */
  angle: z.number().optional(),
  /** It multiplies the sizes and offsets of what it draws and of its Bodies. Below 0, it mirrors. */
  scale: point.optional(),
  player: whole(MAX_SEATS).optional(),
  source: source.optional(),
  set: values.optional(),
});

export type Layer = z.output<typeof layer>;
export type Tiles = z.output<typeof tiles>;
export type Backdrop = z.output<typeof backdrop>;
export type Instance = z.output<typeof instance>;
