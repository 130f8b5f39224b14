// Draws one picture over another in each of Aseprite's blend modes, by the formulas of W3C's Compositing and Blending.
import type { Raster } from '../../assets/raster.ts';

/** Red, green and blue, from 0 to 1. */
type Rgb = readonly number[];
type Mode = (under: Rgb, over: Rgb) => Rgb;

const each =
  (mix: (under: number, over: number) => number): Mode =>
  (under, over) =>
    under.map((value, n) => mix(value, over[n]));
const screen = (a: number, b: number): number => a + b - a * b;
const hardLight = (a: number, b: number): number => (b <= 0.5 ? a * 2 * b : screen(a, 2 * b - 1));

function softLight(a: number, b: number): number {
  const bright = a <= 0.25 ? ((16 * a - 12) * a + 4) * a : Math.sqrt(a);
  return b <= 0.5 ? a - (1 - 2 * b) * a * (1 - a) : a + (2 * b - 1) * (bright - a);
}

const lightOf = ([red, green, blue]: Rgb): number => 0.3 * red + 0.59 * green + 0.11 * blue;
const saturationOf = (colour: Rgb): number => Math.max(...colour) - Math.min(...colour);

function withLight(colour: Rgb, light: number): Rgb {
  const moved = colour.map((value) => value + light - lightOf(colour));
  const [least, most] = [Math.min(...moved), Math.max(...moved)];
  const share = least < 0 ? light / (light - least) : most > 1 ? (1 - light) / (most - light) : 1;
  return moved.map((value) => light + (value - light) * share);
}

function withSaturation(colour: Rgb, saturation: number): Rgb {
  return colour.map((value) => ((value - Math.min(...colour)) * saturation) / (saturationOf(colour) || 1));
}

/** By their numbers in the file. The first, normal, needs no formula. */
export const MODES: readonly (Mode | undefined)[] = [
  undefined,
  each((a, b) => a * b),
  each(screen),
  each((a, b) => hardLight(b, a)),
  each((a, b) => Math.min(a, b)),
  each((a, b) => Math.max(a, b)),
  each((a, b) => (a === 0 ? 0 : Math.min(1, a / (1 - b)))),
  each((a, b) => (a === 1 ? 1 : 1 - Math.min(1, (1 - a) / b))),
  each(hardLight),
  each(softLight),
  each((a, b) => Math.abs(a - b)),
  each((a, b) => a + b - 2 * a * b),
  (under, over) => withLight(withSaturation(over, saturationOf(under)), lightOf(under)),
  (under, over) => withLight(withSaturation(under, saturationOf(over)), lightOf(under)),
  (under, over) => withLight(over, lightOf(under)),
  (under, over) => withLight(under, lightOf(over)),
  each((a, b) => Math.min(1, a + b)),
  each((a, b) => Math.max(0, a - b)),
  each((a, b) => (a === 0 ? 0 : Math.min(1, a / b))),
];

const rgbAt = (data: Uint8ClampedArray, at: number): Rgb => [data[at] / 255, data[at + 1] / 255, data[at + 2] / 255];

export function drawOver(
  target: Raster,
  source: Raster,
  left: number,
  top: number,
  opacity: number,
  mode: number,
): void {
  const [under, over, mix] = [target.data, source.data, MODES[mode]];
  const [right, bottom] = [Math.min(target.width, left + source.width), Math.min(target.height, top + source.height)];
  for (let y = Math.max(0, top); y < bottom; y++) {
    for (let x = Math.max(0, left); x < right; x++) {
      const from = ((y - top) * source.width + x - left) * 4;
      const to = (y * target.width + x) * 4;
      const cover = (over[from + 3] / 255) * opacity;
      if (cover === 0) continue;
      const behind = under[to + 3] / 255;
      const both = cover + behind * (1 - cover);
      const mixed = behind > 0 ? mix?.(rgbAt(under, to), rgbAt(over, from)) : undefined;
      for (let n = 0; n < 3; n++) {
        const colour = mixed ? over[from + n] * (1 - behind) + mixed[n] * 255 * behind : over[from + n];
        under[to + n] = (colour * cover + under[to + n] * behind * (1 - cover)) / both;
      }
      under[to + 3] = both * 255;
    }
  }
}
