// The pixels of the project's images. Each file is decoded once.
import { decodePng, type Raster } from '../../compiler/assets/raster.ts';
import { contextOf } from '../../runtime/browser/canvas.ts';
import type { Sheet } from './sheets.ts';

/** The last few, since a large sheet takes many megabytes and undo keeps each version's file. */
const recent = new Map<Uint8Array, Raster>();
const KEPT = 4;

export function rememberRaster(bytes: Uint8Array, raster: Raster): void {
  recent.set(bytes, raster);
  for (const key of [...recent.keys()].slice(0, -KEPT)) recent.delete(key);
}

/** It must not be changed. A canvas would round the colours of faint pixels, so it reads only what is not a PNG. */
export function rasterOf({ mime, width, height, picture }: Sheet, bytes: Uint8Array): Raster | undefined {
  let raster = recent.get(bytes) ?? (mime === 'image/png' ? decodePng(bytes) : undefined);
  if (!raster && picture) {
    const context = contextOf(width, height);
    context.drawImage(picture, 0, 0, width, height);
    raster = { width, height, data: context.getImageData(0, 0, width, height).data };
  }
  if (raster) rememberRaster(bytes, raster);
  return raster;
}
