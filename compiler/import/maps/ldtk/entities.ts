// Turns LDtk's entities into things, each with a Sprite that is as large as the entity.
import { tidied } from '../../../plain-data.ts';
import type { Pair } from '../../../project/schema-terms.ts';
import type { Job } from '../../job.ts';
import type { Part, Thing } from '../drafts.ts';
import { firmnessIn } from '../firmness.ts';
import { objectFor } from '../objects.ts';
import { propertiesOf } from './fields.ts';
import { type Icons, keyOfRect, storeSwatches, type StoredTileset, swatch } from './images.ts';
import type { EntityDefinition, LdtkEntity, LdtkLayer, LdtkProject } from './schema.ts';

/** Pixels. A larger entity's box is scaled up from this. */
const MAX_SWATCH = 128;

export interface Setting {
  readonly job: Job;
  readonly path: string;
  readonly project: LdtkProject;
  readonly tilesets: ReadonlyMap<number, StoredTileset>;
  readonly icons: Icons;
  /** The images that have been drawn for this file, by what they stand for. */
  readonly drawn: Map<string, { image: string; size: Pair }>;
}

function boxFor(
  { job, path, drawn }: Setting,
  entity: LdtkEntity,
  definition: EntityDefinition | undefined,
): { image: string; size: Pair } {
  const { __identifier: name, __tile: tile } = entity;
  if (tile)
    job.warn(
      "These entities show LDtk's own icons, which are not in the project. A box of their colour stands in",
      name,
    );
  const known = drawn.get(`entity ${name}`);
  if (known) return known;
  const size = [definition?.width, definition?.height].map((length) => Math.min(MAX_SWATCH, length || 16)) as Pair;
  const box = swatch(size, definition?.color ?? entity.__smartColor, 0.6, definition?.hollow ? 0.1 : 1);
  const made = { image: storeSwatches(job, { name, source: job.sourceAt(path, `entity ${name}`) }, [box]), size };
  drawn.set(`entity ${name}`, made);
  return made;
}

function lookOf(
  setting: Setting,
  entity: LdtkEntity,
  definition: EntityDefinition | undefined,
  size: Pair,
): { sprite: Part; scale: Pair; shown: Pair } {
  const { __tile: tile, __identifier: name } = entity;
  const icon = tile && setting.icons.get(keyOfRect(tile));
  const known = objectFor(setting.job, name);
  if (known && !known.source) return { sprite: { type: 'look/sprite', set: {} }, scale: [1, 1], shown: size };
  if (!icon) {
    const { image, size: own } = boxFor(setting, entity, definition);
    return {
      sprite: { type: 'look/sprite', set: { image } },
      scale: [size[0] / own[0], size[1] / own[1]],
      shown: size,
    };
  }
  const { tileRenderMode: mode = 'Stretch', tileOpacity: opacity = 1 } = definition ?? {};
  const stretch: Pair = [size[0] / tile.w, size[1] / tile.h];
  const even = mode === 'FitInside' ? Math.min(...stretch) : mode.startsWith('FullSize') ? 1 : undefined;
  const isExact = mode === 'Stretch' || String(stretch) === '1,1' || (mode === 'Cover' && stretch[0] === stretch[1]);
  if (even === undefined && !isExact)
    setting.job.warn('The pictures of these entities are stretched, and not repeated, cropped or sliced', name);
  const scale: Pair = even === undefined ? stretch : [even, even];
  const set = tidied({
    image: icon.image,
    fps: 0,
    startFrame: icon.frame,
    opacity: opacity < 1 ? Math.max(0, opacity) : undefined,
  });
  return { sprite: { type: 'look/sprite', set }, scale, shown: [tile.w * scale[0], tile.h * scale[1]] };
}

export function thingsOn(setting: Setting, layer: LdtkLayer): Thing[] {
  const { job, project } = setting;
  const { __gridSize: side, __pxTotalOffsetX: left, __pxTotalOffsetY: top } = layer;
  const definitions = new Map<unknown, EntityDefinition>(project.defs.entities.map((one) => [one.uid, one]));
  return layer.entityInstances.map((entity, n) => {
    const {
      __identifier: kind,
      px: [x, y],
    } = entity;
    const definition = definitions.get(entity.defUid);
    const size: Pair = [entity.width || definition?.width || side, entity.height || definition?.height || side];
    const [pivotX, pivotY] = entity.__pivot ?? [definition?.pivotX ?? 0, definition?.pivotY ?? 0];
    const { sprite, scale, shown } = lookOf(setting, entity, definition, size);
    const firmness = [kind, ...(definition?.tags ?? [])].map(firmnessIn).find((word) => word && word !== 'open');
    return {
      key: entity.iid ?? `${layer.layerDefUid}-${n}`,
      kind: kind.trim() || 'Entity',
      scale,
      tags: definition?.tags.filter(Boolean),
      at: [left + x + (0.5 - pivotX) * shown[0], top + y + (0.5 - pivotY) * shown[1]],
      parts: firmness ? [sprite, { type: 'physics/body', set: { kind: firmness } }] : [sprite],
      properties: propertiesOf(job, project, entity.fieldInstances, ([column, row]) => [
        left + (column + 0.5) * side,
        top + (row + 0.5) * side,
      ]),
    };
  });
}
