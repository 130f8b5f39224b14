// The images of an LDtk project: its tilesets, the parts of them that entities show, and plain colours for what has no art.
import { describeImage } from '../../../assets/frames.ts';
import { measureImage } from '../../../assets/measure.ts';
import { columnsFor, sheetOfFrames } from '../../../assets/packing.ts';
import { blankRaster, encodePng, type Raster } from '../../../assets/raster.ts';
import { unlessEmpty } from '../../../plain-data.ts';
import type { FrameRecord, ImageAsset } from '../../../project/asset-schema.ts';
import { channelsOf } from '../../../project/colours.ts';
import { lookUp } from '../../../project/project.ts';
import type { Pair } from '../../../project/schema-terms.ts';
import type { Picture } from '../../images/checking.ts';
import { frame } from '../../images/framing.ts';
import { onlyPictureFor, pictureFor } from '../../images/pictures.ts';
import { forAll, type Job, refuse } from '../../job.ts';
import { type Draft, storeAsset } from '../../assets.ts';
import { tagNamed } from '../../storing.ts';
import { colourOf } from '../drafts.ts';
import { firmnessIn } from '../firmness.ts';
import type { LdtkProject, LdtkRect, LdtkTileset } from './schema.ts';

export interface StoredTileset {
  readonly image: string;
  readonly picture: Picture;
  readonly record: LdtkTileset;
  /** The frame whose top left corner is at a pixel, if there is one. */
  frameAt(at: Pair): number | undefined;
}

async function importTileset(job: Job, path: string, record: LdtkTileset, isOnly: boolean): Promise<StoredTileset> {
  const { identifier: name, tileGridSize: side, spacing, padding, relPath, pxWid, pxHei } = record;
  const picture = await (isOnly
    ? onlyPictureFor(job, path, relPath ?? '', pxWid && pxHei ? [pxWid, pxHei] : undefined)
    : pictureFor(job, path, relPath ?? ''));
  const draft: Draft<ImageAsset> = {
    kind: 'image',
    name,
    source: { ...job.sourceAt(picture.path, name), by: job.sourceAt(path).file },
    grid: [side, side],
    margin: padding ? [padding, padding] : undefined,
    spacing: spacing ? [spacing, spacing] : undefined,
  };
  const { columns, frames: count } = describeImage('', { ...draft, file: '' }, picture);
  const frameIn = (column: number, row: number): number | undefined =>
    Number.isInteger(column) &&
    Number.isInteger(row) &&
    Math.min(column, row) >= 0 &&
    column < columns &&
    row * columns + column < count
      ? row * columns + column
      : undefined;
  // LDtk counts a column that is cut off by the image's edge.
  const across = Math.max(1, Math.ceil((picture.width - 2 * padding) / (side + spacing)));
  const frames: Record<string, FrameRecord> = {};
  for (const { enumValueId: word, tileIds } of record.enumTags) {
    const [tag, tile] = [tagNamed(job, word), firmnessIn(word)];
    for (const number of tileIds.flatMap((id) => frameIn(id % across, Math.floor(id / across)) ?? []))
      frames[number] = {
        ...frames[number],
        ...(tile && tile !== 'open' && { tile }),
        tags: [...(frames[number]?.tags ?? []), tag],
      };
  }
  if (record.customData.length > 0) job.warn('The custom data of the tiles in these tilesets is not kept', name);
  const image = storeAsset(job, { ...draft, frames: unlessEmpty(frames) }, picture.bytes);
  return {
    image,
    picture,
    record,
    frameAt: ([x, y]) => frameIn((x - padding) / (side + spacing), (y - padding) / (side + spacing)),
  };
}

/** By their uids. LDtk's own icons are not among them, since they are part of that program. */
export async function importTilesets(
  job: Job,
  path: string,
  { defs }: LdtkProject,
): Promise<Map<number, StoredTileset>> {
  const own = defs.tilesets.filter(({ relPath }) => relPath);
  const stored = await forAll(own, (record) => importTileset(job, path, record, own.length === 1));
  return new Map(stored.map((tileset) => [tileset.record.uid, tileset]));
}

export type Icons = ReadonlyMap<string, { image: string; frame: number }>;

export function keyOfRect({ tilesetUid, x, y, w, h }: LdtkRect): string {
  return [tilesetUid, x, y, w, h].join(' ');
}

/** An entity may show any block of a tileset, so each tileset that some do gives a second image, cut into those. */
export async function importIcons(
  job: Job,
  path: string,
  tilesets: ReadonlyMap<number, StoredTileset>,
  rects: readonly LdtkRect[],
): Promise<Icons> {
  const icons = new Map<string, { image: string; frame: number }>();
  const distinct = [...new Map(rects.map((rect) => [keyOfRect(rect), rect]))];
  for (const [uid, { picture, record }] of tilesets) {
    const frames = distinct.flatMap(([name, { tilesetUid, x, y, w, h }]) => {
      const box: [...Pair, ...Pair] = [x, y, Math.min(w, picture.width - x), Math.min(h, picture.height - y)];
      return tilesetUid === uid && Math.min(box[2], box[3]) > 0 ? [{ picture, cut: { name, box } }] : [];
    });
    const name = `${record.identifier} entities`;
    for (const { draft, bytes, numbers } of await frame(job, { name, source: job.sourceAt(path, name) }, frames)) {
      const image = storeAsset(job, draft, bytes);
      for (const [{ cut }, number] of numbers) icons.set(cut.name, { image, frame: number });
    }
  }
  return icons;
}

/** A box of one colour. `edge` darkens its rim, and `fill` is the opacity of the rest. */
export function swatch([width, height]: Pair, written: string | undefined, edge = 1, fill = 1): Raster {
  const raster = blankRaster(width, height);
  const { colour = '#94d9b3' } = colourOf(written) ?? {};
  const rgb = channelsOf(colour);
  const [rim, inner] = [
    [...rgb.map((value) => value * edge), 255],
    [...rgb, fill * 255],
  ];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      raster.data.set(Math.min(x, y, width - 1 - x, height - 1 - y) === 0 ? rim : inner, (y * width + x) * 4);
  return raster;
}

/** An image that the import draws is the designer's to paint over, so one that is there already stays, unless it has too few frames. */
export function storeSwatches(
  job: Job,
  draft: Pick<Draft<ImageAsset>, 'name' | 'source' | 'frames'>,
  swatches: readonly Raster[],
): string {
  if (!columnsFor(swatches.length, [swatches[0].width, swatches[0].height]))
    refuse(`${draft.name} has too many values`);
  const { raster, ...cutting } = sheetOfFrames(swatches);
  const old = job.fromSource(job.project.settings.assets, draft.source)?.[1];
  const bytes = lookUp(job.project.binaries, old?.file);
  const size = bytes && measureImage(bytes);
  const isKept = bytes && size && size.width >= raster.width && size.height >= raster.height;
  return storeAsset(job, { kind: 'image', ...draft, ...(!isKept && cutting) }, isKept ? bytes : encodePng(raster));
}
