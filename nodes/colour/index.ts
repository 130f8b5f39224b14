// Making and mixing colours, in a game's graphs and in effects.
import { alongList, clamp, mixColours } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { curve } from '../engine-ports.ts';
import { colour, number } from '../ports.ts';

const share = (value: number): ReturnType<typeof number> => number(value, { min: 0, max: 1 });
const lane = (value: number, shift: number): number => ((value >> shift) & 255) / 255;

export const mix = defineNode({
  id: 'colour/mix',
  kind: 'value',
  title: 'Mix Colours',
  summary: 'a when the amount is 0, b when it is 1, and in between otherwise.',
  keywords: ['lerp', 'blend', 'color', 'tint'],
  inputs: { a: colour('#000000'), b: colour(), amount: share(0.5) },
  outputs: { result: colour() },
  args: ['a', 'b', 'amount'],
  compute: (a, b, amount) => mixColours(a, b, amount),
  glsl: 'mix($a, $b, clamp($amount, 0., 1.))',
});

export const gradient = defineNode({
  id: 'colour/gradient',
  kind: 'value',
  title: 'Gradient',
  summary: 'The colour at a place from 0 to 1 along a row of colours.',
  keywords: ['ramp', 'color', 'day and night', 'palette', 'heat'],
  inputs: { colours: curve(['#ffffff', '#ffb070', '#3c4470']), at: share(0.5) },
  outputs: { result: colour() },
  args: ['colours', 'at'],
  compute: (colours, at) => alongList(colours, at, 0xffffff, true),
});

export const make = defineNode({
  id: 'colour/make',
  kind: 'value',
  title: 'Make Colour',
  summary: 'A colour from its red, green and blue, each from 0 to 1.',
  keywords: ['rgb', 'color', 'combine'],
  inputs: { red: share(1), green: share(1), blue: share(1) },
  outputs: { result: colour() },
  args: ['red', 'green', 'blue'],
  compute: (...lanes) => lanes.reduce((made, one) => (made << 8) | Math.round(clamp(one, 0, 1) * 255), 0),
  glsl: 'vec4(clamp(vec3($red, $green, $blue), 0., 1.), 1.)',
});

export const split = defineNode({
  id: 'colour/split',
  kind: 'value',
  title: 'Split Colour',
  summary: "A colour's red, green, blue and brightness, each from 0 to 1.",
  keywords: ['rgb', 'color', 'channels', 'luminance', 'grey'],
  inputs: { colour: colour() },
  outputs: { red: number(), green: number(), blue: number(), brightness: number() },
  args: ['colour'],
  compute: {
    red: (value) => lane(value, 16),
    green: (value) => lane(value, 8),
    blue: (value) => lane(value, 0),
    brightness: (value) => 0.299 * lane(value, 16) + 0.587 * lane(value, 8) + 0.114 * lane(value, 0),
  },
  glsl: {
    red: 'solid($colour).r',
    green: 'solid($colour).g',
    blue: 'solid($colour).b',
    brightness: 'brightness(solid($colour))',
  },
});
