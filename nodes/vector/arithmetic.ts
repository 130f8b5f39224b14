// Making vectors, taking them apart, and arithmetic on them.
import { angleOf, cos, lengthOf, RADIANS_PER_DEGREE, sin } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { number, vector } from '../ports.ts';

export const make = defineNode({
  id: 'vector/make',
  kind: 'value',
  title: 'Make Vector',
  summary: 'A vector from x and y.',
  keywords: ['point', 'xy', 'combine'],
  inputs: { x: number(), y: number() },
  outputs: { result: vector() },
  args: ['x', 'y'],
  compute: { result: ['$x', '$y'] },
  glsl: 'vec2($x, $y)',
});

export const split = defineNode({
  id: 'vector/split',
  kind: 'value',
  title: 'Split Vector',
  summary: 'The x and y of a vector.',
  keywords: ['xy', 'break', 'components'],
  inputs: { vector: vector() },
  outputs: { x: number(), y: number() },
  args: ['vector'],
  compute: { x: '$vector.x', y: '$vector.y' },
  glsl: { x: '$vector.x', y: '$vector.y' },
});

export const add = defineNode({
  id: 'vector/add',
  kind: 'value',
  title: 'Add Vectors',
  summary: 'a plus b.',
  keywords: ['offset', 'move'],
  inputs: { a: vector(), b: vector() },
  outputs: { result: vector() },
  args: ['a', 'b'],
  compute: { result: ['$a.x + $b.x', '$a.y + $b.y'] },
  glsl: '$a + $b',
});

export const subtract = defineNode({
  id: 'vector/subtract',
  kind: 'value',
  title: 'Subtract Vectors',
  summary: 'a minus b: the way from b to a.',
  keywords: ['difference', 'towards'],
  inputs: { a: vector(), b: vector() },
  outputs: { result: vector() },
  args: ['a', 'b'],
  compute: { result: ['$a.x - $b.x', '$a.y - $b.y'] },
  glsl: '$a - $b',
});

export const scale = defineNode({
  id: 'vector/scale',
  kind: 'value',
  title: 'Scale Vector',
  summary: 'A vector times a number.',
  keywords: ['multiply', 'speed'],
  inputs: { vector: vector(), by: number(1) },
  outputs: { result: vector() },
  args: ['vector', 'by'],
  compute: { result: ['$vector.x * $by', '$vector.y * $by'] },
  glsl: '$vector * $by',
});

export const measure = defineNode({
  id: 'vector/measure',
  kind: 'value',
  title: 'Measure Vector',
  summary: "A vector's length, its direction as a vector of length 1, and its angle.",
  keywords: ['length', 'distance', 'normalise', 'normalize', 'magnitude'],
  inputs: { vector: vector() },
  outputs: { length: number(), direction: vector(), angle: number(0, { unit: '°' }) },
  args: ['vector'],
  compute: {
    length: lengthOf,
    angle: angleOf,
    direction: [(x, y) => x / lengthOf(x, y) || 0, (x, y) => y / lengthOf(x, y) || 0],
  },
  glsl: { length: 'length($vector)', direction: 'unit($vector)', angle: 'angleOf($vector)' },
});

export const between = defineNode({
  id: 'vector/between',
  kind: 'value',
  title: 'From To',
  summary: 'The distance, the direction and the angle from one point to another.',
  keywords: ['distance', 'aim', 'towards', 'look at', 'angle to', 'direction'],
  inputs: { from: { ...vector(), self: 'position' }, to: vector() },
  outputs: { distance: number(0, { unit: 'px' }), direction: vector(), angle: number(0, { unit: '°' }) },
  args: ['from', 'to'],
  compute: {
    distance: (ax, ay, bx, by) => lengthOf(bx - ax, by - ay),
    direction: [
      (ax, ay, bx, by) => (bx - ax) / lengthOf(bx - ax, by - ay) || 0,
      (ax, ay, bx, by) => (by - ay) / lengthOf(bx - ax, by - ay) || 0,
    ],
    angle: (ax, ay, bx, by) => angleOf(bx - ax, by - ay),
  },
  glsl: { distance: 'distance($from, $to)', direction: 'unit($to - $from)', angle: 'angleOf($to - $from)' },
});

export const fromAngle = defineNode({
  id: 'vector/from-angle',
  kind: 'value',
  title: 'Vector At Angle',
  summary: 'A vector of a length that points along an angle. 0° is right, and 90° is down.',
  keywords: ['polar', 'direction', 'forward', 'heading'],
  inputs: { angle: { ...number(0, { unit: '°' }), self: 'angle' }, length: number(1) },
  outputs: { result: vector() },
  args: ['angle', 'length'],
  compute: {
    result: [
      (angle, length) => cos(angle * RADIANS_PER_DEGREE) * length,
      (angle, length) => sin(angle * RADIANS_PER_DEGREE) * length,
    ],
  },
  glsl: 'turned(vec2($length, 0.), $angle)',
});

export const rotate = defineNode({
  id: 'vector/rotate',
  kind: 'value',
  title: 'Rotate Vector',
  summary: 'A vector, turned clockwise.',
  keywords: ['turn', 'spread'],
  inputs: { vector: vector(), by: number(90, { unit: '°' }) },
  outputs: { result: vector() },
  args: ['vector', 'by'],
  compute: {
    result: [
      (x, y, by) => x * cos(by * RADIANS_PER_DEGREE) - y * sin(by * RADIANS_PER_DEGREE),
      (x, y, by) => x * sin(by * RADIANS_PER_DEGREE) + y * cos(by * RADIANS_PER_DEGREE),
    ],
  },
  glsl: 'turned($vector, $by)',
});

export const dot = defineNode({
  id: 'vector/dot',
  kind: 'value',
  title: 'Dot Product',
  summary:
    'Above 0 when two vectors point the same way, and below when they point apart. Cross is above 0 when b is clockwise of a.',
  keywords: ['cross', 'facing', 'project'],
  inputs: { a: vector(), b: vector() },
  outputs: { dot: number(), cross: number() },
  args: ['a', 'b'],
  compute: { dot: '$a.x * $b.x + $a.y * $b.y', cross: '$a.x * $b.y - $a.y * $b.x' },
  glsl: { dot: 'dot($a, $b)', cross: '$a.x * $b.y - $a.y * $b.x' },
});

export const mix = defineNode({
  id: 'vector/mix',
  kind: 'value',
  title: 'Mix Vectors',
  summary: 'a when the amount is 0, b when it is 1, and in between otherwise.',
  keywords: ['lerp', 'blend', 'midpoint'],
  inputs: { a: vector(), b: vector(), amount: number(0.5) },
  outputs: { result: vector() },
  args: ['a', 'b', 'amount'],
  compute: {
    result: ['$a.x + ($b.x - $a.x) * $amount', '$a.y + ($b.y - $a.y) * $amount'],
  },
  glsl: 'mix($a, $b, $amount)',
});

function shareWithin(x: number, y: number, most: number): number {
  return lengthOf(x, y) > most ? Math.max(0, most) / lengthOf(x, y) || 0 : 1;
}

export const limit = defineNode({
  id: 'vector/limit',
  kind: 'value',
  title: 'Limit Vector',
  summary: 'A vector, shortened if it is longer than a length.',
  keywords: ['clamp length', 'max speed', 'cap'],
  inputs: { vector: vector(), length: number(100, { min: 0 }) },
  outputs: { result: vector() },
  args: ['vector', 'length'],
  compute: { result: [(x, y, most) => x * shareWithin(x, y, most), (x, y, most) => y * shareWithin(x, y, most)] },
  glsl: 'unit($vector) * min(length($vector), max($length, 0.))',
});

export const clampInside = defineNode({
  id: 'vector/clamp',
  kind: 'value',
  title: 'Clamp Vector',
  summary: 'A point, kept inside the rectangle between two corners.',
  keywords: ['limit', 'bounds', 'inside', 'screen'],
  inputs: { vector: { ...vector(), self: 'position' }, min: vector(), max: vector(480, 270) },
  outputs: { result: vector() },
  args: ['vector', 'min', 'max'],
  compute: {
    result: [
      (x, _y, left, _top, right) => Math.max(left, Math.min(right, x)),
      (_x, y, _left, top, _right, bottom) => Math.max(top, Math.min(bottom, y)),
    ],
  },
  glsl: 'clamp($vector, $min, $max)',
});
