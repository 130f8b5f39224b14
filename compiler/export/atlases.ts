// Packs the small PNGs that are needed together into atlases, so that they are decoded at once and drawn in one batch.
import type { Contents } from '../../runtime/archive/archive.ts';
import type { AssetDescription, ImageDescription } from '../../runtime/description.ts';
import { compactPng } from '../assets/compact-png.ts';
import { measureImage } from '../assets/measure.ts';
import { packPictures } from '../assets/packing.ts';
import { blankRaster, copyBox, decodePng, type Raster, wholeBox } from '../assets/raster.ts';
import { addTo } from '../walk.ts';

/** Pixels. Every phone can hold a texture of this side. */
const ATLAS_SIDE = 2048;
/** A larger image gains little from company. */
const MAX_PACKED_SIDE = 1024;

/** With its edge repeated all round, so that a smoothed or turned sprite shows nothing of its neighbours. */
function withRim(picture: Raster): Raster {
  const { width, height } = picture;
  const rimmed = blankRaster(width + 2, height + 2);
  copyBox(picture, wholeBox(picture), rimmed, 1, 1);
  copyBox(picture, [0, 0, 1, height], rimmed, 0, 1);
  copyBox(picture, [width - 1, 0, 1, height], rimmed, width + 1, 1);
  copyBox(rimmed, [0, 1, width + 2, 1], rimmed, 0, 0);
  copyBox(rimmed, [0, height, width + 2, 1], rimmed, 0, height + 1);
  return rimmed;
}

function isPackable(asset: AssetDescription, bytes: Uint8Array): asset is ImageDescription {
  const size = asset.kind === 'image' && asset.mime === 'image/png' && measureImage(bytes);
  if (!size || Math.max(size.width, size.height) > MAX_PACKED_SIDE) return false;
  return (asset.cuts ?? []).every(({ x, y, width, height }) => x + width <= size.width && y + height <= size.height);
}

/** `company` goes with the assets, and only those with the same word share an atlas. */
export function withAtlases({ description, files: own }: Contents, company: readonly string[]): Contents {
  const [assets, files] = [[...description.assets], [...own]];
  const groups = new Map<string, { index: number; image: ImageDescription; raster: Raster }[]>();
  assets.forEach((image, index) => {
    if (!isPackable(image, own[index])) return;
    const raster = decodePng(own[index]);
    if (raster) addTo(groups, `${company[index]} ${image.smooth}`, { index, image, raster });
  });
  for (const members of groups.values()) {
    const pictures = new Map(members.map(({ index, raster }) => [own[index], raster]));
    if (pictures.size < 2) continue;
    const { sheets, places } = packPictures([...pictures.values()].map(withRim), ATLAS_SIDE);
    const [sources, atlases] = [[...pictures.keys()], sheets.map(compactPng)];
    for (const { index, image } of members) {
      const { sheet, at } = places[sources.indexOf(own[index])];
      assets[index] = { ...image, corner: { x: at[0] + 1, y: at[1] + 1 } };
      files[index] = atlases[sheet];
    }
  }
  return { description: { ...description, assets }, files };
}
