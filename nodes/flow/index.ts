// Branching, repeating and waiting.
import { defineNode } from '../define-node.ts';
import { generic, genericList, typeChoice, VARIABLE_TYPES } from '../engine-ports.ts';
import { boolean, flow, ITEM_TYPES, number, text } from '../ports.ts';

export const branch = defineNode({
  id: 'flow/if',
  kind: 'action',
  title: 'If',
  summary: 'Goes on with yes or with no, by a condition.',
  keywords: ['branch', 'condition', 'else'],
  inputs: { do: flow(), condition: boolean() },
  outputs: { yes: flow(), no: flow() },
  args: ['condition'],
  choose: (condition) => (condition ? 'yes' : 'no'),
});

export const repeat = defineNode({
  id: 'flow/repeat',
  kind: 'action',
  title: 'Repeat',
  summary: 'Runs each a number of times, then done. A Wait inside holds up the next round.',
  keywords: ['loop', 'for', 'times'],
  inputs: { do: flow(), times: number(3, { min: 0 }) },
  outputs: { each: flow(), index: number(0, { summary: 'Counts the rounds from 0.' }), done: flow() },
  repeat({ inputs, outputs, round }) {
    outputs.index = round;
    return round + 1 <= inputs.times;
  },
});

export const repeatWhile = defineNode({
  id: 'flow/while',
  kind: 'action',
  title: 'While',
  summary: 'Runs each for as long as the condition holds, then done. With a Wait inside, it can run for ever.',
  keywords: ['loop', 'until', 'forever', 'interval'],
  inputs: { do: flow(), condition: { ...boolean(), everyRound: true } },
  outputs: { each: flow(), done: flow() },
  repeat: ({ inputs }) => inputs.condition,
});

export const forEach = defineNode({
  id: 'flow/for-each',
  kind: 'action',
  title: 'For Each',
  summary: 'Runs each for every item that the list had when the loop began, then done.',
  keywords: ['loop', 'list', 'all', 'group'],
  inputs: { do: flow(), list: genericList(), type: typeChoice(ITEM_TYPES) },
  outputs: { each: flow(), item: generic(), index: number(), done: flow() },
  repeat({ inputs, outputs, round }) {
    outputs.index = round;
    if (round >= inputs.list.length) return false;
    outputs.item = inputs.list[round];
    return true;
  },
});

export const wait = defineNode({
  id: 'flow/wait',
  kind: 'action',
  title: 'Wait',
  summary: 'Runs started at once, and done after a time.',
  keywords: ['delay', 'timer', 'sleep', 'later'],
  inputs: { do: flow(), seconds: number(1, { unit: 's', min: 0 }) },
  outputs: { started: flow(), done: flow() },
  wait: ({ inputs }) => inputs.seconds,
});

export const keep = defineNode({
  id: 'flow/keep',
  kind: 'action',
  title: 'Keep Value',
  summary: 'Computes a value once, so that the rest of the flow sees the same one.',
  keywords: ['local', 'hold', 'remember', 'cache', 'let'],
  inputs: { do: flow(), value: generic(), type: typeChoice(VARIABLE_TYPES) },
  outputs: { then: flow(), value: generic() },
  args: ['value'],
  compute: (value) => value,
});

export const log = defineNode({
  id: 'flow/log',
  kind: 'action',
  title: 'Log',
  summary: 'Writes a line to the console.',
  keywords: ['print', 'debug', 'console'],
  inputs: { do: flow(), text: text('Hello') },
  outputs: { then: flow() },
  do: ({ inputs, game, node }) => game.log.info(node, inputs.text),
});
