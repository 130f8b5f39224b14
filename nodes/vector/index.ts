// Making vectors, taking them apart, and arithmetic on them.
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
  compute: { result: [(x) => x, (_x, y) => y] },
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
  compute: { x: (x) => x, y: (_x, y) => y },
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
  compute: { result: [(ax, _ay, bx) => ax + bx, (_ax, ay, _bx, by) => ay + by] },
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
  compute: { result: [(ax, _ay, bx) => ax - bx, (_ax, ay, _bx, by) => ay - by] },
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
  compute: { result: [(x, _y, by) => x * by, (_x, y, by) => y * by] },
});

function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export const measure = defineNode({
  id: 'vector/measure',
  kind: 'value',
  title: 'Measure Vector',
  summary: "A vector's length, and its direction as a vector of length 1.",
  keywords: ['length', 'distance', 'normalise', 'normalize', 'magnitude'],
  inputs: { vector: vector() },
  outputs: { length: number(), direction: vector() },
  args: ['vector'],
  compute: { length: lengthOf, direction: [(x, y) => x / lengthOf(x, y) || 0, (x, y) => y / lengthOf(x, y) || 0] },
});
