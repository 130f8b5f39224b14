// Building and measuring lists. A list is never changed in place, which is what makes assigning one a copy.
import { defineNode } from '../define-node.ts';
import { generic, genericList, typeChoice } from '../engine-ports.ts';
import { ITEM_TYPES, number } from '../ports.ts';

const ITEMS_PER_STEP = 32;

export const append = defineNode({
  id: 'list/append',
  kind: 'value',
  title: 'Append',
  summary: 'The list with one more item at its end.',
  keywords: ['push', 'add to list', 'array'],
  inputs: { list: genericList(), item: generic(), type: typeChoice(ITEM_TYPES) },
  outputs: { result: genericList() },
  args: ['list', 'item', 'game'],
  compute(list, item, { budget }) {
    budget.charge(list.length, ITEMS_PER_STEP);
    return [...list, item];
  },
});

export const length = defineNode({
  id: 'list/length',
  kind: 'value',
  title: 'List Length',
  summary: 'How many items a list has.',
  keywords: ['size', 'array'],
  inputs: { list: genericList(), type: typeChoice(ITEM_TYPES) },
  outputs: { length: number() },
  args: ['list'],
  compute: (list) => list.length,
});
