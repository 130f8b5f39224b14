// Draws the pixels of a texture from its recipe.
import { blankRaster, type Raster, wordsOf } from '../../../compiler/assets/raster.ts';
import { clamp, RADIANS_PER_DEGREE } from '../../../runtime/maths.ts';
import { CLEAR, mix, parseColour } from '../colours.ts';
import type { TextureRecipe } from './recipe.ts';

/** A number for each pixel. */
type Field = (x: number, y: number) => number;

const SMOOTH_LEVELS = 1024;
const TURN = 2 * Math.PI;
/** The order in which the pixels of a 4×4 block change colour, after Bayer. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
const SLOPES_X = Array.from({ length: 256 }, (_, at) => Math.cos((at * TURN) / 256));
const SLOPES_Y = Array.from({ length: 256 }, (_, at) => Math.sin((at * TURN) / 256));

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

function ease(share: number): number {
  return share * share * share * (share * (share * 6 - 15) + 10);
}

/** Gradient noise on a lattice that comes round again after `columns` and `rows`, which is what makes it seamless. */
function octave(seed: number, columns: number, rows: number, [width, height]: readonly number[]): Field {
  const salt = scramble(seed);
  const corner = (column: number, row: number, dx: number, dy: number): number => {
    const slope = scramble(salt + (row % rows) * columns + (column % columns)) & 255;
    return SLOPES_X[slope] * dx + SLOPES_Y[slope] * dy;
  };
  // Such noise is 0 on its lattice, so octaves whose lattices met would show a grid.
  const [shiftX, shiftY] = [(salt & 255) / 256, ((salt >> 8) & 255) / 256];
  return (x, y) => {
    const across = (x * columns) / width + shiftX;
    const down = (y * rows) / height + shiftY;
    const column = Math.floor(across);
    const row = Math.floor(down);
    const dx = across - column;
    const dy = down - row;
    const right = ease(dx);
    const top = corner(column, row, dx, dy) * (1 - right) + corner(column + 1, row, dx - 1, dy) * right;
    const bottom =
      corner(column, row + 1, dx, dy - 1) * (1 - right) + corner(column + 1, row + 1, dx - 1, dy - 1) * right;
    return top + (bottom - top) * ease(dy);
  };
}

function noise({ size, seed, scale, octaves, roughness }: TextureRecipe): Field {
  const [columns, rows] = size.map((length) => Math.max(1, Math.round(length / scale)));
  const layers = Array.from({ length: octaves }, (_, at) => octave(seed * 8 + at + 1, columns << at, rows << at, size));
  return (x, y) => layers.reduceRight((finer, layer) => layer(x, y) + finer * roughness, 0);
}

/** It reaches 0 and 1 on the outermost pixels. */
function gradient({ size, shape, angle }: TextureRecipe): Field {
  const [centreX, centreY] = size.map((length) => (length - 1) / 2);
  const turn = angle * RADIANS_PER_DEGREE;
  const [alongX, alongY] = [Math.cos(turn), Math.sin(turn)];
  if (shape === 'radial') return (x, y) => Math.hypot((x - centreX) / (centreX || 1), (y - centreY) / (centreY || 1));
  if (shape === 'angle') return (x, y) => ((Math.atan2(y - centreY, x - centreX) - turn) / TURN + 2) % 1;
  const length = Math.max(1, 2 * (Math.abs(alongX) * centreX + Math.abs(alongY) * centreY));
  return (x, y) => 0.5 + ((x - centreX) * alongX + (y - centreY) * alongY) / length;
}

/** Stretches values over 0 to 1, so that the first and the last colour both show. */
function stretch(values: Float32Array): void {
  const least = values.reduce((a, b) => Math.min(a, b));
  const range = values.reduce((a, b) => Math.max(a, b)) - least || 1;
  for (let at = 0; at < values.length; at++) values[at] = (values[at] - least) / range;
}

export function colourAlong(stops: TextureRecipe['stops'], place: number): number {
  const sorted = stops.toSorted(([a], [b]) => a - b);
  const next = sorted.findIndex(([at]) => at > place);
  const [[from, first], [to, second]] = [
    sorted[(next < 0 ? sorted.length : next || 1) - 1],
    sorted.at(next) ?? sorted[0],
  ];
  return mix(parseColour(first) ?? CLEAR, parseColour(second) ?? CLEAR, to > from ? (place - from) / (to - from) : 0);
}

/** With a `stride` above 1 it draws only one pixel in so many each way, for a quick look at a large texture. */
export function drawTexture(recipe: TextureRecipe, stride = 1): Raster {
  const { pattern, stops, steps, dither, scale } = recipe;
  const [width, height] = recipe.size.map((length) => Math.ceil(length / stride));
  const raster = blankRaster(width, height);
  const fill = (values: Float32Array | Uint32Array, field: Field): void => {
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) values[y * width + x] = field(x, y);
  };
  if (pattern === 'checker') {
    const colours = stops.map(([, colour]) => parseColour(colour) ?? CLEAR);
    const square = (length: number): number => Math.floor((length * stride) / scale);
    fill(wordsOf(raster), (x, y) => colours[(square(x) + square(y)) % colours.length]);
    return raster;
  }
  const field = pattern === 'noise' ? noise(recipe) : gradient(recipe);
  const places = new Float32Array(width * height);
  fill(places, (x, y) => field(x * stride, y * stride));
  if (pattern === 'noise') stretch(places);
  const levels = steps > 1 ? steps : SMOOTH_LEVELS;
  const ramp = Array.from({ length: levels }, (_, level) => colourAlong(stops, level / (levels - 1)));
  fill(wordsOf(raster), (x, y) => {
    const place = places[y * width + x];
    const level = dither ? place * (levels - 1) + (DITHER[(y % 4) * 4 + (x % 4)] + 0.5) / 16 : place * levels;
    return ramp[clamp(Math.floor(level), 0, levels - 1)];
  });
  return raster;
}
