// Turns the objects of a Tiled layer into things: tiles become Sprites, shapes Bodies, and text a Text.
import { FLIP_ACROSS, FLIP_DOWN } from '../../../../runtime/tiles/cell.ts';
import { boundsOf, outlineOfBox } from '../../../../runtime/tiles/placing.ts';
import { convexParts } from '../../../assets/convex.ts';
import { tidied } from '../../../plain-data.ts';
import type { Pair } from '../../../project/schema-terms.ts';
import { forAll, type Job } from '../../job.ts';
import { colourOf, type Part, type Property, rounded, roundedPair, type Thing } from '../drafts.ts';
import { type Firmness, firmnessIn, firmnessOf } from '../firmness.ts';
import type { Geometry } from './geometry.ts';
import { flipsOfGid, type Gids, type Library } from './library.ts';
import { merged, propertiesOf, warnOfUnknown } from './properties.ts';
import * as schema from './schema.ts';
import type { TiledLayer, TiledObject } from './schema.ts';
import { cornersOf, plus, polygonsOf, turned } from './shapes.ts';
import type { StoredTile } from './tilesets.ts';

/** For one instance. */
const MAX_BODIES = 24;
/** Finding which Sprites overlap takes time by the square of their number. */
const MAX_COMPARED = 3000;

export interface Setting {
  readonly job: Job;
  readonly path: string;
  readonly library: Library;
  readonly gids: Gids;
  readonly geometry: Geometry;
}

/** How an object looks. Its middle is measured from its own place, before it is turned. */
interface Look extends Pick<Thing, 'parts' | 'scale'> {
  readonly form: string;
  readonly middle: Pair;
  readonly properties?: Property[];
  /** Of a circle around what it draws. */
  readonly radius?: number;
}

function pairsIn(outline: readonly number[]): Pair[] {
  return outline.flatMap((x, at): Pair[] => (at % 2 === 0 ? [[x, outline[at + 1]]] : []));
}

function bodiesOf(
  job: Job,
  polygons: readonly Pair[][],
  middle: Pair,
  kind: Firmness | undefined,
  subject: string,
): Part[] {
  const pieces = polygons.flatMap((polygon) => convexParts(polygon.map(([x, y]) => [x - middle[0], y - middle[1]])));
  if (pieces.length > MAX_BODIES)
    job.warn(`A shape may have ${MAX_BODIES} convex pieces, so some of these are left out`, subject);
  return pieces.slice(0, MAX_BODIES).map((piece) => ({
    type: 'physics/body',
    set: tidied({
      kind: kind === 'open' ? undefined : kind,
      shape: 'polygon',
      points: pairsIn(piece).map(roundedPair),
    }),
  }));
}

function tileLook(
  { job, geometry }: Setting,
  object: TiledObject,
  tile: StoredTile,
  kind: Firmness | undefined,
  subject: string,
): Look {
  const {
    size,
    shape,
    tileset: { record },
  } = tile;
  const [width, height] = [object.width || size[0], object.height || size[1]];
  const [across, down] = [width / size[0], height / size[1]];
  const usual = geometry.grid.layout === 'isometric' ? 'bottom' : 'bottomleft';
  const align = ['', 'unspecified'].includes(record.objectalignment) ? usual : record.objectalignment;
  const share = (start: string, end: string): number => (align.includes(start) ? 0.5 : align.includes(end) ? -0.5 : 0);
  const flips = flipsOfGid(object.gid ?? 0);
  const set = tidied({
    ...{ image: tile.image, fps: 0, startFrame: tile.frame, animation: shape.plays },
    opacity: object.visible === false ? 0 : object.opacity === 1 ? undefined : object.opacity,
  });
  const polygons =
    shape.shapes ?? (shape.hitBox || kind ? [pairsIn(outlineOfBox(...(shape.hitBox ?? [0, 0, ...size])))] : []);
  return {
    form: record.name ? `${record.name} tile` : 'Tile',
    middle: [
      share('left', 'right') * width + record.tileoffset.x * across,
      share('top', 'bottom') * height + record.tileoffset.y * down,
    ],
    scale: [flips & FLIP_ACROSS ? -across : across, flips & FLIP_DOWN ? -down : down],
    parts: [{ type: 'look/sprite', set }, ...bodiesOf(job, polygons, [size[0] / 2, size[1] / 2], kind, subject)],
    radius: Math.hypot(width, height) / 2,
  };
}

function textLook(
  job: Job,
  { width = 0, height = 0, visible }: TiledObject,
  text: NonNullable<TiledObject['text']>,
): Look {
  for (const key of ['fontfamily', 'wrap', 'bold', 'italic', 'underline', 'strikeout'] as const)
    if (text[key]) job.warn('These settings of text objects are not kept', key);
  const across = ['center', 'right'].indexOf(text.halign) + 1;
  const down = ['center', 'bottom'].indexOf(text.valign) + 1;
  const anchor = [['top', '', 'bottom'][down], ['left', '', 'right'][across]].join(' ').trim() || 'centre';
  const { colour = '#000000', opacity = 1 } = colourOf(text.color) ?? {};
  const set = {
    text: text.text,
    size: Math.min(512, Math.max(1, text.pixelsize)),
    colour,
    anchor,
    rim: false,
    opacity: visible === false ? 0 : rounded(opacity),
  };
  return { form: 'Text', middle: [(across * width) / 2, (down * height) / 2], parts: [{ type: 'look/text', set }] };
}

function shapeLook({ job, geometry }: Setting, object: TiledObject, kind: Firmness | undefined, subject: string): Look {
  const { width = 0, height = 0, polygon, polyline, ellipse, capsule, rotation } = object;
  const [x, y] = geometry.project([0, 0]);
  const corners = cornersOf(object).map((corner) => plus(geometry.project(corner), [-x, -y]));
  if (corners.length === 0) return { form: 'Point', middle: [0, 0], parts: [] };
  const isFirm = kind !== undefined && kind !== 'open';
  const [left, top, right, bottom] = boundsOf(corners.slice(0, 10_000).flat());
  const middle: Pair = polyline ? [0, 0] : [(left + right) / 2, (top + bottom) / 2];
  const form = isFirm ? 'Solid' : polyline ? 'Path' : 'Area';
  if (polygon || polyline || capsule || geometry.grid.layout === 'isometric' || (ellipse && width !== height)) {
    const points = corners.map((corner) => roundedPair(turned(plus(corner, [-middle[0], -middle[1]]), rotation ?? 0)));
    const parts = polyline && !isFirm ? [] : bodiesOf(job, polygonsOf(object, corners), middle, kind, subject);
    return { form, middle, parts, properties: polyline && [{ name: 'points', type: 'list:vector', value: points }] };
  }
  const set = {
    kind: isFirm ? kind : undefined,
    shape: ellipse ? 'circle' : undefined,
    size: roundedPair([right - left, bottom - top]),
    turns: rotation ? true : undefined,
  };
  return { form, middle, parts: [{ type: 'physics/body', set: tidied(set) }] };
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
    ? tileLook(setting, object, tile, kind === 'open' ? undefined : kind, subject)
    : object.text
      ? textLook(job, object, object.text)
      : shapeLook(setting, object, kind, subject);
  const place = geometry.project([x, y]);
  return {
    ...{ key, kind: own.slice(0, 100) || look.form, name, angle: rotation, scale: look.scale, parts: look.parts },
    at: plus(plus(place, offset), turned(look.middle, rotation)),
    properties: merged(look.properties ?? [], properties),
    ...{ radius: look.radius, y: place[1] },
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
