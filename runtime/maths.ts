// Maths that gives the same bits in every JavaScript engine. Native sin, cos, pow, exp, log, atan2 and hypot do not.
import atan2 from '@stdlib/math-base-special-atan2';
import cos from '@stdlib/math-base-special-cos';
import exp from '@stdlib/math-base-special-exp';
import log from '@stdlib/math-base-special-ln';
import pow from '@stdlib/math-base-special-pow';
import sin from '@stdlib/math-base-special-sin';

export { cos, exp, pow, sin };

export const RADIANS_PER_DEGREE: number = Math.PI / 180;

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/** Steps `value` towards `goal` without passing it. */
export function approach(value: number, goal: number, step: number): number {
  return value < goal ? Math.min(value + step, goal) : Math.max(value - step, goal);
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** In degrees, clockwise from the right. */
export function angleOf(x: number, y: number): number {
  return atan2(y, x) / RADIANS_PER_DEGREE;
}

/** The shortest turn from one angle to another, in degrees. */
export function turnBetween(from: number, to: number): number {
  return to - from - 360 * Math.round((to - from) / 360);
}

/** A number as players should read it: 0.1 + 0.2 is "0.3". */
export function formatNumber(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toFixed(4)));
}

const EXACT_EVERYWHERE = [
  ...['E', 'LN10', 'LN2', 'LOG10E', 'LOG2E', 'PI', 'SQRT1_2', 'SQRT2'],
  ...['abs', 'ceil', 'clz32', 'floor', 'fround', 'imul', 'max', 'min', 'round', 'sign', 'sqrt', 'trunc'],
] as (keyof Math)[];

/** Rounds a logarithm or root to a whole number where that number is the exact answer. */
function exactWhereWhole(estimate: number, value: number, undo: (whole: number) => number): number {
  return undo(Math.round(estimate)) === value ? Math.round(estimate) : estimate;
}

/** The `Math` that scripts see: complete, portable, and drawing from the game's random generator. */
export function portableMath(random: () => number): Readonly<Record<string, unknown>> {
  return Object.freeze({
    ...Object.fromEntries(EXACT_EVERYWHERE.map((name) => [name, Math[name]])),
    random,
    sin,
    cos,
    pow,
    exp,
    log,
    atan2,
    tan: (x: number) => sin(x) / cos(x),
    atan: (x: number) => atan2(x, 1),
    asin: (x: number) => atan2(x, Math.sqrt(1 - x * x)),
    acos: (x: number) => atan2(Math.sqrt(1 - x * x), x),
    sinh: (x: number) => (exp(x) - exp(-x)) / 2,
    cosh: (x: number) => (exp(x) + exp(-x)) / 2,
    tanh: (x: number) => 1 - 2 / (exp(2 * x) + 1),
    asinh: (x: number) => Math.sign(x) * log(Math.abs(x) + Math.sqrt(x * x + 1)),
    acosh: (x: number) => log(x + Math.sqrt(x * x - 1)),
    atanh: (x: number) => log((1 + x) / (1 - x)) / 2,
    expm1: (x: number) => exp(x) - 1,
    log1p: (x: number) => log(1 + x),
    log2: (x: number) => exactWhereWhole(log(x) / Math.LN2, x, (n) => pow(2, n)),
    log10: (x: number) => exactWhereWhole(log(x) / Math.LN10, x, (n) => pow(10, n)),
    cbrt: (x: number) => exactWhereWhole(Math.sign(x) * pow(Math.abs(x), 1 / 3), x, (n) => n * n * n),
    hypot: (...parts: number[]) => Math.sqrt(parts.reduce((sum, part) => sum + part * part, 0)),
  });
}

export function mixColours(a: number, b: number, amount: number): number {
  const share = clamp(amount, 0, 1) || 0;
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8)
    mixed |= Math.round(((a >> shift) & 255) * (1 - share) + ((b >> shift) & 255) * share) << shift;
  return mixed;
}

/** The value at a share of the way along a list, whose items are evenly spaced. An empty list gives `otherwise`. */
export function alongList(list: readonly number[], share: number, otherwise: number, areColours = false): number {
  if (list.length < 2) return list[0] ?? otherwise;
  const place = (clamp(share, 0, 1) || 0) * (list.length - 1);
  const item = Math.min(list.length - 2, Math.floor(place));
  const from = list[item];
  const to = list[item + 1];
  return areColours ? mixColours(from, to, place - item) : from + (to - from) * (place - item);
}

/** 0xrrggbb for "#rrggbb". */
export function colourNumberOf(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}
