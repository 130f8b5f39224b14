// Building and searching lists. A list is never changed in place, which is what makes assigning one a copy.
import { MAX_LIST_LENGTH, samePlain } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { blank, generic, genericList, LISTED_TYPES, typeChoice } from '../engine-ports.ts';
import { boolean, list as listOf, number } from '../ports.ts';

const type = typeChoice(LISTED_TYPES);
const index = number(0, { summary: '0 is the first item, and -1 the last.' });
const making = { kind: 'value', outputs: { result: genericList() } } as const;

export const append = defineNode({
  ...making,
  id: 'list/append',
  title: 'Append',
  summary: 'The list with one more item at its end.',
  keywords: ['push', 'add to list', 'array', 'make list'],
  inputs: { list: genericList(), item: generic(), type },
  args: ['list', 'item', 'game'],
  compute: (list, item, { budget }) => budget.grown([...list, item]),
});

export const insert = defineNode({
  ...making,
  id: 'list/insert',
  title: 'Insert Item',
  summary: 'The list with one more item, before the one at the index.',
  keywords: ['array', 'prepend', 'add to list'],
  inputs: { list: genericList(), index, item: generic(), type },
  args: ['list', 'index', 'item', 'game'],
  compute: (list, at, item, { budget }) => budget.grown(list.toSpliced(at, 0, item)),
});

export const replace = defineNode({
  ...making,
  id: 'list/replace',
  title: 'Replace Item',
  summary: 'The list with another item at the index, if it has one there.',
  keywords: ['array', 'set item', 'change'],
  inputs: { list: genericList(), index, item: generic(), type },
  args: ['list', 'index', 'item', 'game'],
  compute: (list, at, item, { budget }) => (list.at(at) === undefined ? list : budget.grown(list.with(at, item))),
});

export const removeAt = defineNode({
  ...making,
  id: 'list/remove-at',
  title: 'Remove At',
  summary: 'The list without the item at the index.',
  keywords: ['array', 'delete'],
  inputs: { list: genericList(), index, type },
  args: ['list', 'index', 'game'],
  compute: (list, at, { budget }) => (list.at(at) === undefined ? list : budget.grown(list.toSpliced(at, 1))),
});

export const without = defineNode({
  ...making,
  id: 'list/without',
  title: 'Without Item',
  summary: 'The list without any item that is equal to this one.',
  keywords: ['array', 'remove', 'filter', 'delete'],
  inputs: { list: genericList(), item: generic(), type },
  args: ['list', 'item', 'game'],
  compute: (list, item, { budget }) => budget.grown(list).filter((other) => !samePlain(other, item)),
});

export const part = defineNode({
  ...making,
  id: 'list/part',
  title: 'Part Of List',
  summary: 'Some items of a list, from an index on.',
  keywords: ['array', 'slice', 'first', 'top', 'range'],
  inputs: { list: genericList(), from: index, length: number(1, { min: 0 }), type },
  args: ['list', 'from', 'length', 'game'],
  compute: (list, from, count, { budget }) => budget.grown(list.slice(from)).slice(0, Math.max(0, count)),
});

export const combine = defineNode({
  ...making,
  id: 'list/combine',
  title: 'Combine Lists',
  summary: 'The items of a, then those of b.',
  keywords: ['array', 'concatenate', 'merge'],
  inputs: { a: genericList(), b: genericList(), type },
  args: ['a', 'b', 'game'],
  compute: (a, b, { budget }) => budget.grown([...a, ...b]),
});

export const reverse = defineNode({
  ...making,
  id: 'list/reverse',
  title: 'Reverse List',
  summary: 'The list from its end to its beginning.',
  keywords: ['array', 'backwards'],
  inputs: { list: genericList(), type },
  args: ['list', 'game'],
  compute: (list, { budget }) => budget.grown(list.toReversed()),
});

/** A total order, with NaN last, since engines sort differently by anything less. */
function compare(a: unknown, b: unknown): number {
  const [left, right] = [a, b] as number[];
  return left < right ? -1 : left > right ? 1 : Number(Number.isNaN(left)) - Number(Number.isNaN(right));
}

export const sort = defineNode({
  ...making,
  id: 'list/sort',
  title: 'Sort List',
  summary: 'Numbers or texts, from the lowest up.',
  keywords: ['array', 'order', 'high scores', 'rank'],
  inputs: { list: genericList(), highestFirst: boolean(), type: typeChoice(['number', 'text']) },
  args: ['list', 'highestFirst', 'game'],
  compute: (list, highestFirst, { budget }) =>
    budget.grown(list.toSorted((a, b) => (highestFirst ? compare(b, a) : compare(a, b)))),
});

export const range = defineNode({
  id: 'list/range',
  kind: 'value',
  title: 'Number Range',
  summary: 'A list of numbers that count up from a first one.',
  keywords: ['array', 'sequence', 'indices', 'deck', 'make list'],
  inputs: { from: number(), count: number(10, { min: 0, max: MAX_LIST_LENGTH }), step: number(1, { advanced: true }) },
  outputs: { result: listOf(number()) },
  args: ['from', 'count', 'step', 'game'],
  compute: (from, count, step, { budget }) =>
    budget.grown(Array.from({ length: Math.min(count, MAX_LIST_LENGTH + 1) }, (_, n) => from + n * step)),
});

export const item = defineNode({
  id: 'list/item',
  kind: 'value',
  title: 'Item At',
  summary: 'One item of a list. Beyond its ends, the default of its type.',
  keywords: ['array', 'get', 'index', 'element', 'first', 'last'],
  inputs: { list: genericList(), index, type, blank: blank() },
  outputs: { item: generic() },
  args: ['list', 'index', 'blank'],
  compute: (list, at, nothing) => list.at(at) ?? nothing,
});

export const find = defineNode({
  id: 'list/find',
  kind: 'value',
  title: 'Find In List',
  summary: 'Whether a list has an item, and the index at which it first does, or -1.',
  keywords: ['array', 'contains', 'index of', 'includes', 'has'],
  inputs: { list: genericList(), item: generic(), type },
  outputs: { found: boolean(), index: number() },
  args: ['list', 'item', 'game'],
  compute: {
    found: (list, sought, { budget }) => budget.grown(list).some((other) => samePlain(other, sought)),
    index: (list, sought, { budget }) => budget.grown(list).findIndex((other) => samePlain(other, sought)),
  },
});

export const length = defineNode({
  id: 'list/length',
  kind: 'value',
  title: 'List Length',
  summary: 'How many items a list has.',
  keywords: ['size', 'array'],
  inputs: { list: genericList(), type },
  outputs: { length: number() },
  args: ['list'],
  compute: (list) => list.length,
});

export const totals = defineNode({
  id: 'list/totals',
  kind: 'value',
  title: 'Sum Of List',
  summary: 'The sum of a list of numbers, and its lowest and highest. For an empty list, all are 0.',
  keywords: ['array', 'total', 'min', 'max', 'average'],
  inputs: { list: listOf(number()) },
  outputs: { sum: number(), lowest: number(), highest: number() },
  args: ['list', 'game'],
  compute: {
    sum: (list, { budget }) => budget.grown(list).reduce((a, b) => a + b, 0),
    lowest: (list, { budget }) => budget.grown(list).reduce((a, b) => Math.min(a, b), list[0] ?? 0),
    highest: (list, { budget }) => budget.grown(list).reduce((a, b) => Math.max(a, b), list[0] ?? 0),
  },
});
