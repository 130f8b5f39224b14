// Turns the objects of a Tiled layer into things, with what their templates and their tiles give them.
import { tidied } from '../../../plain-data.ts';
import type { Pair } from '../../../project/schema-terms.ts';
import { forAll, type Job } from '../../job.ts';
import type { Thing } from '../drafts.ts';
import { type Firmness, firmnessIn, firmnessOf } from '../firmness.ts';
import type { Geometry } from './geometry.ts';
import type { Gids, Library } from './library.ts';
import { type Look, shapeLook, textLook, tileLook } from './looks.ts';
import { merged, propertiesOf, warnOfUnknown } from './properties.ts';
import * as schema from './schema.ts';
import type { TiledLayer, TiledObject } from './schema.ts';
import { plus, turned } from './shapes.ts';

/** Finding which Sprites overlap takes time by the square of their number. */
const MAX_COMPARED = 3000;

export interface Setting {
  readonly job: Job;
  readonly path: string;
  readonly library: Library;
  readonly gids: Gids;
  readonly geometry: Geometry;
}

type Placed = Thing & Pick<Look, 'radius'> & { y: number };

async function thingOf(
  setting: Setting,
  written: TiledObject,
  key: string,
  offset: Pair,
  firmness?: Firmness,
): Promise<Placed> {
  const { job, geometry } = setting;
  const template = written.template ? await setting.library.template(setting.path, written.template) : undefined;
  const object = { ...template?.object, ...tidied(written) };
  const { x = 0, y = 0, rotation = 0, gid, name = '' } = object;
  warnOfUnknown(job, object, schema.object);
  const tile = gid ? (written.gid || !template ? setting.gids : template.gids)(gid) : undefined;
  const properties = merged(
    tile?.properties ?? [],
    propertiesOf(job, template?.object.properties),
    propertiesOf(job, written.properties),
  );
  const className =
    [written, template?.object].map((one) => one?.class || one?.type).find(Boolean) ?? tile?.className ?? '';
  const own = className.trim() || template?.name || name.replace(/(?<![\s\d_#°.-])[\s_#.-]*(n°)?\d{1,9}$/, '').trim();
  const said = firmnessOf(properties) ?? firmnessIn(own) ?? firmness;
  // A tile's shape makes scenery solid. With a class, it may as well be a coin.
  const kind = said ?? (className ? undefined : tile?.shape.tile);
  const subject = name || own || `object ${key}`;
  const look = tile
    ? tileLook(job, geometry, object, tile, kind === 'open' ? undefined : kind, subject)
    : object.text
      ? textLook(job, object, object.text)
      : shapeLook(job, geometry, object, kind, subject);
  const place = geometry.project([x, y]);
  return {
    key,
    kind: own.slice(0, 100) || look.form,
    name,
    angle: rotation,
    scale: look.scale,
    parts: look.parts,
    at: plus(plus(place, offset), turned(look.middle, rotation)),
    properties: merged(look.properties ?? [], properties),
    radius: look.radius,
    y: place[1],
  };
}

/** Each Sprite is given an order above those that Tiled draws before it and that it may overlap. */
function stacked(things: readonly Placed[]): Thing[] {
  const orders: number[] = [];
  return things.map((thing, n) => {
    const {
      at,
      radius,
      parts: [first, ...rest],
    } = thing;
    orders[n] = things.length > MAX_COMPARED ? n : 0;
    for (let other = 0; radius && things.length <= MAX_COMPARED && other < n; other++) {
      const {
        at: [x, y],
        radius: reach,
      } = things[other];
      if (reach && Math.hypot(x - at[0], y - at[1]) < radius + reach)
        orders[n] = Math.max(orders[n], orders[other] + 1);
    }
    return radius && orders[n] > 0
      ? { ...thing, parts: [{ ...first, set: { ...first.set, order: orders[n] } }, ...rest] }
      : thing;
  });
}

/** `offset` is where the layer's 0, 0 lies in the scene. */
export async function thingsOn(
  setting: Setting,
  layer: TiledLayer,
  key: string,
  offset: Pair,
  firmness?: Firmness,
): Promise<Thing[]> {
  const things = await forAll(layer.objects.entries(), ([n, object]) =>
    thingOf(setting, object, object.id ? String(object.id) : `${key}-${n}`, offset, firmness),
  );
  return stacked(layer.draworder === 'index' ? things : things.toSorted((a, b) => a.y - b.y));
}
