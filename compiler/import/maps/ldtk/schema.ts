// The shapes of LDtk's project and level files, as far as they are read.
import * as z from 'zod';
import { MAX_TILE_SIZE } from '../../../project/scene-schema.ts';
import { MAX_SCENE_SIZE, whole } from '../../../project/schema-terms.ts';
import { FAR, listOf } from '../../terms.ts';

const number = z.number().min(-FAR).max(FAR);
const point = z.tuple([number, number]);
const count = z.int().min(0).max(MAX_SCENE_SIZE);
const gridSize = whole(MAX_TILE_SIZE);

const rect = z.object({ tilesetUid: z.int(), x: count, y: count, w: count, h: count });
/** Before LDtk 1.0. */
const oldRect = z
  .object({ tilesetUid: z.int(), srcRect: z.tuple([count, count, count, count]) })
  .transform(({ tilesetUid, srcRect: [x, y, w, h] }) => ({ tilesetUid, x, y, w, h }));

export const gridPoint = z.object({ cx: number, cy: number });
export const entityRef = z.object({ entityIid: z.string() });

const field = z.object({ __identifier: z.string(), __type: z.string(), __value: z.unknown().optional() });

const entity = z.object({
  __identifier: z.string(),
  __pivot: point.optional(),
  __tile: z.union([rect, oldRect]).nullish(),
  __smartColor: z.string().optional(),
  iid: z.string().optional(),
  defUid: z.int().optional(),
  px: point,
  width: count.optional(),
  height: count.optional(),
  fieldInstances: listOf(field),
});

const tile = z.object({ px: point, src: point, f: z.int().min(0).max(3).default(0), a: number.default(1) });

const layer = z.object({
  __identifier: z.string(),
  __type: z.string(),
  __cWid: count,
  __cHei: count,
  __gridSize: gridSize,
  __opacity: number.default(1),
  __pxTotalOffsetX: number.default(0),
  __pxTotalOffsetY: number.default(0),
  __tilesetDefUid: z.int().nullish(),
  layerDefUid: z.int(),
  visible: z.boolean().default(true),
  intGridCsv: z.array(count).nullish(),
  /** Before LDtk 0.8. Its values count from 0. */
  intGrid: listOf(z.object({ coordId: z.int().min(0), v: z.int().min(-1) })),
  autoLayerTiles: listOf(tile),
  gridTiles: listOf(tile),
  entityInstances: listOf(entity),
});

export const level = z.object({
  identifier: z.string(),
  uid: z.int(),
  pxWid: whole(MAX_SCENE_SIZE),
  pxHei: whole(MAX_SCENE_SIZE),
  worldX: number.default(-1),
  worldY: number.default(-1),
  __bgColor: z.string().optional(),
  bgRelPath: z.string().nullish(),
  bgPos: z.string().nullish(),
  __bgPos: z.object({ topLeftPx: point, scale: point, cropRect: z.tuple([number, number, number, number]) }).nullish(),
  externalRelPath: z.string().nullish(),
  fieldInstances: listOf(field),
  layerInstances: z.array(layer).nullish(),
});

const layerDefinition = z.object({
  uid: z.int(),
  identifier: z.string(),
  autoSourceLayerDefUid: z.int().nullish(),
  parallaxFactorX: number.default(0),
  parallaxFactorY: number.default(0),
  parallaxScaling: z.boolean().default(false),
  intGridValues: listOf(
    z.object({
      value: count.optional(),
      identifier: z.string().nullish(),
      color: z.string().default('#000000'),
      groupUid: z.int().optional(),
    }),
  ),
  intGridValuesGroups: listOf(z.object({ uid: z.int(), identifier: z.string().nullish() })),
});

const entityDefinition = z.object({
  uid: z.int(),
  width: count,
  height: count,
  color: z.string().optional(),
  tags: listOf(z.string()),
  hollow: z.boolean().default(false),
  tileRenderMode: z.string().default('FitInside'),
  tileOpacity: number.default(1),
  pivotX: number.default(0),
  pivotY: number.default(0),
});

const tileset = z.object({
  uid: z.int(),
  identifier: z.string(),
  relPath: z.string().nullish(),
  tileGridSize: gridSize,
  spacing: count.default(0),
  padding: count.default(0),
  pxWid: count.optional(),
  pxHei: count.optional(),
  enumTags: listOf(z.object({ enumValueId: z.string(), tileIds: listOf(z.int().min(0)) })),
  customData: listOf(z.unknown()),
});

const enumeration = z.object({ identifier: z.string(), values: listOf(z.object({ id: z.string() })) });
const world = z.object({ levels: listOf(level) });

export const project = world.extend({
  jsonVersion: z.string(),
  defs: z.object({
    layers: listOf(layerDefinition),
    entities: listOf(entityDefinition),
    tilesets: listOf(tileset),
    enums: listOf(enumeration),
    externalEnums: listOf(enumeration),
  }),
  worlds: listOf(world),
});

export type LdtkProject = z.output<typeof project>;
export type LdtkLevel = z.output<typeof level>;
export type LdtkLayer = z.output<typeof layer>;
export type LayerDefinition = z.output<typeof layerDefinition>;
export type LdtkTileset = z.output<typeof tileset>;
export type LdtkEntity = z.output<typeof entity>;
export type EntityDefinition = z.output<typeof entityDefinition>;
export type LdtkField = z.output<typeof field>;
export type LdtkRect = z.output<typeof rect>;
