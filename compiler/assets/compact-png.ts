// Writes a PNG about as small as an art program would: with a palette where one will do, and else with filtered rows.
import { zlibSync } from 'fflate';
import { crcOf, joined } from '../bytes.ts';
import { type Raster, wordsOf } from './raster.ts';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const [INDEXED, RGBA] = [3, 6];
const PAETH = 4;
const MAX_PALETTE = 256;

function word(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}

function chunk(type: string, ...parts: Uint8Array[]): Uint8Array {
  const body = joined([new TextEncoder().encode(type), ...parts]);
  return joined([word(body.length - type.length), body, word(crcOf(body))]);
}

function file({ width, height }: Raster, colourType: number, rows: Uint8Array, ...tables: Uint8Array[]): Uint8Array {
  const header = chunk('IHDR', word(width), word(height), Uint8Array.of(8, colourType, 0, 0, 0));
  return joined([SIGNATURE, header, ...tables, chunk('IDAT', zlibSync(rows)), chunk('IEND')]);
}

function indexed(raster: Raster): Uint8Array | undefined {
  const [{ width, height }, words] = [raster, wordsOf(raster)];
  const palette = new Map<number, number>();
  const rows = new Uint8Array((width + 1) * height);
  for (let n = 0; n < words.length; n++) {
    if (!palette.has(words[n]) && palette.set(words[n], palette.size).size > MAX_PALETTE) return undefined;
    rows[n + Math.floor(n / width) + 1] = palette.get(words[n]) ?? 0;
  }
  const channels = new Uint8Array(Uint32Array.from(palette.keys()).buffer);
  const [colours, opacities] = [channels.filter((_, n) => n % 4 < 3), channels.filter((_, n) => n % 4 === 3)];
  return file(raster, INDEXED, rows, chunk('PLTE', colours), chunk('tRNS', opacities));
}

function paeth(left: number, above: number, corner: number): number {
  const a = Math.abs(above - corner);
  const b = Math.abs(left - corner);
  const c = Math.abs(left + above - 2 * corner);
  return a <= b && a <= c ? left : b <= c ? above : corner;
}

function direct(raster: Raster, isFiltered: boolean): Uint8Array {
  const { data, height } = raster;
  const stride = raster.width * 4;
  const rows = new Uint8Array((stride + 1) * height);
  for (let y = 0; y < height; y++) {
    const [from, to] = [y * stride, y * (stride + 1) + 1];
    rows.set(data.subarray(from, from + stride), to);
    if (!isFiltered || y === 0) continue;
    rows[to - 1] = PAETH;
    for (let x = 0, at = from; x < stride; x++, at++)
      rows[to + x] -= x < 4 ? data[at - stride] : paeth(data[at - 4], data[at - stride], data[at - stride - 4]);
  }
  return file(raster, RGBA, rows);
}

export function compactPng(raster: Raster): Uint8Array {
  // Filtering helps painted art, and harms pixel art.
  return indexed(raster) ?? [direct(raster, true), direct(raster, false)].sort((a, b) => a.length - b.length)[0];
}
