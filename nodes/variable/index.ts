// Reading and changing variables. The variable's owner is the game, the scene, or the target instance.
import { defineNode } from '../define-node.ts';
import { field, generic, pick, target } from '../engine-ports.ts';
import { flow } from '../ports.ts';

const variable = pick('variable', { missing: 'error' });
const whose = target({ advanced: true, summary: "For an object's variable: whose it is." });

export const get = defineNode({
  id: 'variable/get',
  kind: 'value',
  title: 'Get',
  summary: 'The value of a variable.',
  keywords: ['variable', 'read'],
  subtitle: 'variable',
  inputs: { variable, target: whose, present: field({ pickedBy: 'variable' }) },
  outputs: { value: generic() },
  args: ['present'],
  compute: (present) => present,
});

export const set = defineNode({
  id: 'variable/set',
  kind: 'action',
  title: 'Set',
  summary: 'Gives a variable a new value.',
  keywords: ['variable', 'assign', 'write', 'store'],
  subtitle: 'variable',
  inputs: { do: flow(), variable, value: generic(), target: whose, present: field({ pickedBy: 'variable' }) },
  outputs: { then: flow() },
  args: ['value'],
  update: (value) => value,
});

export const addTo = defineNode({
  id: 'variable/add',
  kind: 'action',
  title: 'Add To',
  summary: 'Adds an amount to a variable. A negative amount takes away.',
  keywords: ['variable', 'increase', 'increment', 'score', 'count', 'subtract'],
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
  update: (present, amount) => present + amount,
});
