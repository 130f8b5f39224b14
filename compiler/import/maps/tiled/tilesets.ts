// Imports a Tiled tileset as an image, with its tiles' collision shapes, tags and animations.
import { MAX_FRAMES } from '../../../../runtime/tiles/cell.ts';
import { MAX_POLYGON_CORNERS } from '../../../assets/convex.ts';
import { describeImage } from '../../../assets/frames.ts';
import { tidied, unlessEmpty } from '../../../plain-data.ts';
import type { AnimationRecord, FrameRecord, ImageAsset } from '../../../project/asset-schema.ts';
import { validate } from '../../../project/json.ts';
import type { Pair } from '../../../project/schema-terms.ts';
import { frame } from '../../images/framing.ts';
import { forAll, type Job, refuse } from '../../job.ts';
import { timed } from '../../sheets/animations.ts';
import { withoutExtension } from '../../sources.ts';
import { type Draft, storeAsset } from '../../assets.ts';
import { tagNamed } from '../../storing.ts';
import { type Property, roundedPair } from '../drafts.ts';
import { firmnessIn, firmnessOf } from '../firmness.ts';
import { propertiesOf, warnOfUnknown } from './properties.ts';
import * as schema from './schema.ts';
import type { TiledTile, TiledTileset } from './schema.ts';
import { cornersOf, plus, polygonsOf, turned } from './shapes.ts';
import { terrainsOf } from './terrains.ts';
import { pictureIn, sourceOf } from './tileset-images.ts';

/** A tile as it is stored. */
export interface StoredTile {
  readonly tileset: Tileset;
  readonly image: string;
  readonly frame: number;
  readonly size: Pair;
  readonly shape: FrameRecord;
  readonly className: string;
  readonly properties: readonly Property[];
}

export interface Tileset {
  readonly record: TiledTileset;
  readonly images: readonly string[];
  tileAt(id: number): StoredTile | undefined;
}

/** One of the images that a tileset becomes, and where each tile is on it. */
interface Sheet {
  readonly draft: Draft<ImageAsset>;
  readonly bytes: Uint8Array;
  readonly find: (id: number) => { frame: number; size: Pair } | undefined;
}

async function gridSheet(job: Job, path: string, record: TiledTileset): Promise<Sheet> {
  const { name, tilewidth, tileheight, margin, spacing } = record;
  const picture = await pictureIn(job, path, record, true);
  if (Math.min(tilewidth, tileheight) < 1 || tilewidth + margin > picture.width || tileheight + margin > picture.height)
    refuse(`the tiles of ${name} are ${tilewidth}×${tileheight}, and its image is ${picture.width}×${picture.height}`);
  const size: Pair = [tilewidth, tileheight];
  const draft: Draft<ImageAsset> = {
    kind: 'image',
    name: name || withoutExtension(picture.path || path),
    source: { ...sourceOf(job, picture, record, path, name), by: job.sourceAt(path).file },
    grid: size,
    margin: margin ? [margin, margin] : undefined,
    spacing: spacing ? [spacing, spacing] : undefined,
  };
  const { frames } = describeImage('', { ...draft, file: '' }, picture);
  if (frames === MAX_FRAMES) job.warn(`Only the first ${MAX_FRAMES} tiles of ${name} are kept.`);
  return { draft, bytes: picture.bytes, find: (id) => (id < frames ? { frame: id, size } : undefined) };
}

async function collectionSheets(job: Job, path: string, { name, tiles }: TiledTileset): Promise<Sheet[]> {
  const frames = await forAll(
    tiles.filter(({ image, imagedata }) => image || imagedata),
    async (tile) => {
      const picture = await pictureIn(job, path, tile, false);
      const { id, x, y, width, height } = tile;
      const box: [...Pair, ...Pair] = [
        x,
        y,
        width || Math.max(1, picture.width - x),
        height || Math.max(1, picture.height - y),
      ];
      return { id, picture, cut: { name: `${withoutExtension(tile.image ?? 'tile')} ${id}`, box } };
    },
  );
  const framed = await frame(job, { name: name || 'Tiles', source: job.sourceAt(path, name) }, frames);
  return framed.map(({ draft, bytes, numbers }) => {
    const found = new Map(
      Array.from(numbers, ([{ id, cut }, number]) => [id, { frame: number, size: [cut.box[2], cut.box[3]] as Pair }]),
    );
    return { draft, bytes, find: (id) => found.get(id) };
  });
}

function collisionOf(job: Job, { objectgroup }: TiledTile, subject: string): FrameRecord {
  const objects = objectgroup?.objects ?? [];
  const shapes = objects.flatMap((object) => {
    const { x = 0, y = 0, rotation = 0 } = object;
    const corners = cornersOf(object).map((corner) => plus([x, y], turned(corner, rotation)));
    if (corners.length === 0) job.warn('Collision shapes with no area are left out of these tiles', subject);
    if (corners.length > MAX_POLYGON_CORNERS)
      job.warn('The dents of polygons with very many corners are filled in', subject);
    return polygonsOf(object, corners).map((polygon) => polygon.map(roundedPair));
  });
  if (shapes.length === 0) return {};
  const [only] = objects;
  const isBox = objects.length === 1 && shapes[0].length === 4 && !only.polygon && !only.polyline && !only.rotation;
  const said = objects.map(
    (object) => firmnessOf(propertiesOf(job, object.properties)) ?? firmnessIn(object.class ?? object.type ?? ''),
  );
  const tile = said.find((word) => word === 'one-way' || word === 'ladder') ?? 'solid';
  return isBox ? { tile, hitBox: [...shapes[0][0], only.width ?? 0, only.height ?? 0] } : { tile, shapes };
}

function animationOf(
  job: Job,
  { id, animation }: TiledTile,
  { find }: Sheet,
  subject: string,
): AnimationRecord | undefined {
  const frames = animation.flatMap(({ tileid }) => find(tileid)?.frame ?? []);
  if (frames.length < animation.length)
    job.warn('These tiles stand still, since some of their frames are not on their image', subject);
  else if (frames.length > 0)
    return timed(
      `tile ${id}`,
      frames,
      animation.map(({ duration }) => Math.max(1, duration)),
    );
  return undefined;
}

type Traits = Pick<StoredTile, 'shape' | 'className' | 'properties'>;

function traitsOf(job: Job, tile: TiledTile, { name, tileproperties }: TiledTileset): Traits {
  const subject = `${name} ${tile.id}`;
  const className = tile.class ?? tile.type ?? '';
  const properties = propertiesOf(job, [...tile.properties, ...(tileproperties?.[tile.id] ?? [])]);
  const collision = collisionOf(job, tile, subject);
  const named = firmnessIn(className);
  const tags = [className, ...properties.map((one) => (one.value === true ? one.name : ''))].filter(Boolean);
  for (const one of properties)
    if (one.type !== 'boolean')
      job.warn('On a tile layer, only true properties of tiles are kept, as tags. These are not', one.name);
  warnOfUnknown(job, tile, schema.tile);
  const shape = tidied<FrameRecord>({
    ...collision,
    tile: firmnessOf(properties) ?? (named === 'open' ? undefined : named) ?? collision.tile,
    tags: tags.length > 0 ? [...new Set(tags.map((tag) => tagNamed(job, tag)))] : undefined,
  });
  return { shape, className, properties };
}

/** `path` is that of the file which holds it. */
export async function importTileset(job: Job, path: string, written: unknown): Promise<Tileset> {
  const record = validate(written, schema.tileset);
  const { name, tileoffset, tileproperties = {} } = record;
  const listed = new Set(record.tiles.map(({ id }) => String(id)));
  const tiles = [
    ...record.tiles,
    ...Object.keys(tileproperties).flatMap((id) => (listed.has(id) ? [] : [validate({ id }, schema.tile)])),
  ];
  warnOfUnknown(job, record, schema.tileset);
  for (const property of record.properties) job.warn("A tileset's own properties are not kept", property.name);
  if (record.fillmode === 'preserve-aspect-fit')
    job.warn('The tiles of these tilesets are stretched, and do not keep their proportions', name);
  const sheets =
    record.image || record.imagedata ? [await gridSheet(job, path, record)] : await collectionSheets(job, path, record);
  const traits = new Map(tiles.map((tile) => [tile.id, traitsOf(job, tile, record)]));
  const images = sheets.map((sheet) => {
    const [frames, animations]: [Record<string, FrameRecord>, AnimationRecord[]] = [{}, []];
    for (const tile of tiles) {
      const [found, shape = {}] = [sheet.find(tile.id), traits.get(tile.id)?.shape];
      const animation = found && animationOf(job, tile, sheet, `${name} ${tile.id}`);
      if (animation) shape.plays = animations[animations.push(animation) - 1].name;
      if (found && Object.keys(shape).length > 0) frames[found.frame] = shape;
    }
    const terrains = terrainsOf(job, record, (id) => sheet.find(id)?.frame);
    const tileOffset = tileoffset.x || tileoffset.y ? ([tileoffset.x, tileoffset.y] as Pair) : undefined;
    return storeAsset(
      job,
      {
        ...sheet.draft,
        frames: unlessEmpty(frames),
        animations: unlessEmpty(animations),
        terrains: unlessEmpty(terrains),
        tileOffset,
      },
      sheet.bytes,
    );
  });
  const tileset: Tileset = {
    record,
    images,
    tileAt(id) {
      const on = sheets.findIndex(({ find }) => find(id));
      const found = sheets[on]?.find(id);
      return (
        found && {
          tileset,
          image: images[on],
          ...found,
          ...(traits.get(id) ?? { shape: {}, className: '', properties: [] }),
        }
      );
    },
  };
  return tileset;
}
