// The picture in an export's tab and on its loading screen.
import { cutOf } from '../../runtime/index.ts';
import { compactPng } from '../assets/compact-png.ts';
import { blankRaster, decodePng, wordsOf } from '../assets/raster.ts';
import { describeAsset } from '../emit/settings.ts';
import { lookUp, type Project } from '../project/project.ts';
import { toBase64 } from '../bytes.ts';

/** Pixels. */
const SIDE = 128;
const PLAIN =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#5b6cff"/><path d="M12 8v16l13-8z" fill="#fff"/></svg>';

function addressOf(mime: string, bytes: Uint8Array): string {
  return `data:${mime};base64,${toBase64(bytes)}`;
}

/** A data URL. Of a PNG it is the first frame, in the middle of a square; any other image is used whole. */
export function iconOf(project: Project): string {
  const { icon = '', assets } = project.settings;
  const image = lookUp(assets, icon) && describeAsset(project, icon);
  if (image?.kind !== 'image' || !image.mime) return addressOf('image/svg+xml', new TextEncoder().encode(PLAIN));
  const bytes = project.binaries[assets[icon].file];
  const sheet = image.mime === 'image/png' ? decodePng(bytes) : undefined;
  if (!sheet) return addressOf(image.mime, bytes);

  const cut = cutOf(image, 0);
  const [width, height] = cut.turned ? [cut.height, cut.width] : [cut.width, cut.height];
  const longer = Math.max(width, height);
  const side = longer > SIDE ? SIDE : longer * Math.floor(SIDE / longer);
  const square = blankRaster(side, side);
  const [from, to] = [wordsOf(sheet), wordsOf(square)];
  const along = (place: number, length: number): number =>
    Math.floor((place * longer) / side) - ((longer - length) >> 1);
  for (let n = 0; n < to.length; n++) {
    const [x, y] = [along(n % side, width), along(Math.floor(n / side), height)];
    const [across, down] = cut.turned ? [height - 1 - y, x] : [x, y];
    if (x >= 0 && x < width && y >= 0 && y < height) to[n] = from[(cut.y + down) * sheet.width + cut.x + across];
  }
  return addressOf('image/png', compactPng(square));
}
