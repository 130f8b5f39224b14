// How a Tiled object looks: a tile becomes a Sprite, a shape Bodies, and text a Text.
import { FLIP_ACROSS, FLIP_DOWN } from '../../../../runtime/tiles/cell.ts';
import { boundsOf, outlineOfBox } from '../../../../runtime/tiles/placing.ts';
import { convexParts } from '../../../assets/convex.ts';
import { tidied } from '../../../plain-data.ts';
import type { Pair } from '../../../project/schema-terms.ts';
import type { Job } from '../../job.ts';
import { colourOf, type Part, type Property, rounded, roundedPair, type Thing } from '../drafts.ts';
import type { Firmness } from '../firmness.ts';
import type { Geometry } from './geometry.ts';
import { flipsOfGid } from './library.ts';
import type { TiledObject } from './schema.ts';
import { cornersOf, plus, polygonsOf, turned } from './shapes.ts';
import type { StoredTile } from './tilesets.ts';

/** For one instance. */
const MAX_BODIES = 24;

/** How an object looks. Its middle is measured from its own place, before it is turned. */
export interface Look extends Pick<Thing, 'parts' | 'scale'> {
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

export function tileLook(
  job: Job,
  geometry: Geometry,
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
    image: tile.image,
    fps: 0,
    startFrame: tile.frame,
    animation: shape.plays,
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

export function textLook(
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

export function shapeLook(
  job: Job,
  geometry: Geometry,
  object: TiledObject,
  kind: Firmness | undefined,
  subject: string,
): Look {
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
