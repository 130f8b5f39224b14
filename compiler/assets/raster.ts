// Pictures as pixels, read and written by code that gives the same answer in a browser and in Node.
import { type DecodedPng, decode, encode } from 'fast-png';

/** Red, green, blue and opacity of each pixel, row by row. The colours are not multiplied by the opacity. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** X, y, width and height. */
export type Box = [x: number, y: number, width: number, height: number];

export function blankRaster(width: number, height: number): Raster {
  return { width, height, data: new Uint8ClampedArray(width * height * 4) };
}

/** One number for each pixel, for comparing and copying. */
export function wordsOf({ data }: Raster): Uint32Array {
  return new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
}

/** Replaces pixels. What falls outside either picture is left out. */
export function copyBox(
  from: Raster,
  [x, y, width, height]: Readonly<Box>,
  to: Raster,
  left: number,
  top: number,
): void {
  const [first, last] = [Math.max(0, -x, -left), Math.min(width, from.width - x, to.width - left)];
  const rows = Math.min(height, from.height - y, to.height - top);
  for (let row = Math.max(0, -y, -top); first < last && row < rows; row++) {
    const at = (y + row) * from.width + x;
    to.data.set(from.data.subarray((at + first) * 4, (at + last) * 4), ((top + row) * to.width + left + first) * 4);
  }
}

export function wholeBox({ width, height }: Pick<Raster, 'width' | 'height'>): Box {
  return [0, 0, width, height];
}

export function cropped(from: Raster, box: Readonly<Box>): Raster {
  const part = blankRaster(box[2], box[3]);
  copyBox(from, box, part, 0, 0);
  return part;
}

function rasterOfPng({ width, height, depth, channels, data, palette, transparency }: DecodedPng): Raster {
  const raster = blankRaster(width, height);
  const out = raster.data;
  if (depth === 8 && channels === 4) {
    out.set(data.subarray(0, out.length));
    return raster;
  }
  const stride = Math.ceil((width * depth) / 8);
  const most = (1 << depth) - 1;
  const samples = Array.from({ length: channels }, () => 0);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      for (let n = 0; n < channels; n++)
        samples[n] =
          depth >= 8
            ? data[(y * width + x) * channels + n]
            : (data[y * stride + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & most;
      const entry = channels === 1 ? palette?.[samples[0]] : undefined;
      for (let n = 0; n < 3; n++) out[at + n] = entry?.[n] ?? (samples[channels > 2 ? n : 0] * 255) / most;
      if (channels % 2 === 0) out[at + 3] = (samples[channels - 1] * 255) / most;
      else out[at + 3] = entry?.[3] ?? (!entry && transparency?.every((clear, n) => samples[n] === clear) ? 0 : 255);
    }
  }
  return raster;
}

/** Gives nothing for bytes that are not a sound PNG. */
export function decodePng(bytes: Uint8Array): Raster | undefined {
  try {
    return rasterOfPng(decode(bytes));
  } catch {
    return undefined;
  }
}

export function encodePng({ width, height, data }: Raster): Uint8Array {
  return encode({ width, height, data, channels: 4, depth: 8 });
}
