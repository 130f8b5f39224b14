// Reading and changing variables. The variable's owner is the game, the scene, or the target instance.
import { defineNode } from '../define-node.ts';
import { field, generic, LISTED_TYPES, listField, pick, target, blank } from '../engine-ports.ts';
import { boolean, flow, list, number, text } from '../ports.ts';

const variable = pick('variable', { missing: 'error' });
const whose = target({ advanced: true, summary: "For an object's variable: whose it is." });

export const get = defineNode({
  id: 'variable/get',
  kind: 'value',
  title: 'Get',
  summary: 'The value of a variable or an option.',
  keywords: ['variable', 'read', 'option'],
  subtitle: 'variable',
  inputs: { variable, target: whose, present: field({ pickedBy: 'variable' }) },
  outputs: { value: generic() },
  args: ['present'],
  compute: '$present',
  glsl: '$present',
});

export const set = defineNode({
  id: 'variable/set',
  kind: 'action',
  title: 'Set',
  summary: 'Gives a variable or an option a new value.',
  keywords: ['variable', 'option', 'volume', 'assign', 'write', 'store', 'high score'],
  subtitle: 'variable',
  inputs: { do: flow(), variable, value: generic(), target: whose, present: field({ pickedBy: 'variable' }) },
  outputs: { then: flow() },
  args: ['value'],
  update: '$value',
});

export const addTo = defineNode({
  id: 'variable/add',
  kind: 'action',
  title: 'Add To',
  summary: 'Adds an amount to a variable. A negative amount takes away.',
  keywords: ['variable', 'increase', 'increment', 'score', 'count', 'subtract', 'decrease', 'sell', 'earn', 'money'],
  subtitle: 'variable',
  inputs: {
    do: flow(),
    variable: { ...variable, options: ['number', 'vector'] },
    amount: generic<number>({ default: 1 }),
    target: whose,
    present: field<number>({ pickedBy: 'variable' }),
  },
  outputs: { then: flow() },
  args: ['present', 'amount'],
  update: '$present + $amount',
});

export const spend = defineNode({
  id: 'variable/spend',
  kind: 'action',
  title: 'Spend',
  summary: 'Takes an amount from a variable, if it holds that much.',
  keywords: ['buy', 'pay', 'cost', 'price', 'afford', 'money', 'currency', 'upgrade', 'level up', 'shop'],
  subtitle: 'variable',
  inputs: {
    do: flow(),
    variable: { ...variable, options: ['number'] },
    amount: number(1, { min: 0 }),
    target: whose,
    present: field<number>({ pickedBy: 'variable' }),
    least: { ...number(0), hidden: true, derive: ({ min = 0 }) => Math.max(0, min) },
  },
  outputs: { paid: flow(), tooLittle: flow() },
  args: ['present', 'amount', 'least'],
  choose: (present, amount, least) => (present - amount >= least ? 'paid' : 'tooLittle'),
  ifMissing: 'tooLittle',
  update: (present, amount, least) => (present - amount >= least ? present - Math.max(0, amount) : present),
});

export const toggle = defineNode({
  id: 'variable/toggle',
  kind: 'action',
  title: 'Toggle Variable',
  summary: 'Turns a variable from true to false or back, or moves a choice on to its next word.',
  keywords: ['variable', 'option', 'flip', 'cycle', 'next', 'switch'],
  subtitle: 'variable',
  inputs: {
    do: flow(),
    variable: { ...variable, options: ['boolean', 'choice'] },
    backwards: boolean(false, { advanced: true, summary: 'A choice goes to the word before.' }),
    target: whose,
    present: field<boolean | string>({ pickedBy: 'variable' }),
    words: { ...list(text()), hidden: true, derive: ({ options = [] }) => options },
  },
  outputs: { then: flow() },
  args: ['present', 'words', 'backwards'],
  update: (present, words, backwards) =>
    typeof present === 'boolean'
      ? !present
      : words[(words.indexOf(present) + (backwards ? words.length - 1 : 1)) % words.length],
});

const listVariable = { ...variable, options: LISTED_TYPES.map((item) => `list:${item}`) };

export const addItem = defineNode({
  id: 'variable/add-item',
  kind: 'action',
  title: 'Add Item To',
  summary: 'Puts an item at the end of a list variable.',
  keywords: ['hand', 'variable', 'list', 'push', 'append', 'inventory', 'discard'],
  subtitle: 'variable',
  inputs: {
    do: flow(),
    variable: listVariable,
    item: generic(),
    target: whose,
    present: listField({ pickedBy: 'variable' }),
  },
  outputs: { then: flow() },
  args: ['present', 'item', 'game'],
  update: (present, item, { budget }) => budget.grown([...present, item]),
});

export const takeItem = defineNode({
  id: 'variable/take-item',
  kind: 'action',
  title: 'Take Item From',
  summary: 'Takes an item out of a list variable and gives it, as when drawing a card.',
  keywords: ['deal', 'draw', 'variable', 'list', 'pop', 'remove', 'deck', 'queue', 'top card', 'remove first'],
  subtitle: 'variable',
  inputs: {
    do: flow(),
    variable: listVariable,
    index: number(0, { summary: '0 is the first item, and -1 the last.' }),
    target: whose,
    present: listField({ pickedBy: 'variable' }),
    blank: blank(),
  },
  outputs: { then: flow(), empty: flow({ summary: 'There was no such item.' }), item: generic() },
  args: ['present', 'index', 'blank', 'game'],
  compute: (present, index, nothing) => present.at(index) ?? nothing,
  choose: (present, index) => (present.at(index) === undefined ? 'empty' : 'then'),
  ifMissing: 'empty',
  update: (present, index, _blank, { budget }) =>
    present.at(index) === undefined ? present : budget.grown(present.toSpliced(index, 1)),
});
