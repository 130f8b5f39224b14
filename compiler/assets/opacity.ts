// Reads which of a PNG's pixels are opaque.
import { once } from '../once.ts';
import { decodePng } from './raster.ts';

/** The opacity from which a pixel counts: a quarter. */
const OPAQUE = 64;

/** For each row of pixels: the columns at which they turn opaque and clear in turn. */
export const opaqueRuns = once((bytes: Uint8Array): number[][] | undefined => {
  // The player names an image that it cannot decode, and shows an opaque placeholder.
  const raster = decodePng(bytes);
  if (!raster) return undefined;
  const { width, height, data } = raster;
  return Array.from({ length: height }, (_, y) => {
    const edges: number[] = [];
    for (let x = 0; x < width; x++)
      if (data[(y * width + x) * 4 + 3] >= OPAQUE === (edges.length % 2 === 0)) edges.push(x);
    return edges;
  });
});
