// What a flow can do by itself: branch, repeat, wait, keep a value and write to the log.
import { LOG_LEVELS } from '../../runtime/index.ts';
import { type Branch, defineNode } from '../define-node.ts';
import { fixed, generic, genericList, LISTED_TYPES, typeChoice, uiClock, VARIABLE_TYPES } from '../engine-ports.ts';
import { boolean, choice, flow, list, number, text } from '../ports.ts';

const MAX_BRANCHES = 32;
const CASES = Array.from({ length: MAX_BRANCHES }, (_, n): Branch => `case${n + 1}`);
const STEPS = Array.from({ length: MAX_BRANCHES }, (_, n): Branch => `step${n + 1}`);

export const branch = defineNode({
  id: 'flow/if',
  kind: 'action',
  title: 'If',
  forDrawing: true,
  summary: 'Goes on with yes or with no, by a condition.',
  keywords: ['branch', 'condition', 'else'],
  inputs: { do: flow(), condition: boolean() },
  outputs: { yes: flow(), no: flow() },
  args: ['condition'],
  test: '$condition',
});

export const switchOn = defineNode({
  id: 'flow/switch',
  kind: 'action',
  title: 'Switch',
  forDrawing: true,
  summary: 'Goes on with the case that a text, a number or a choice is equal to.',
  keywords: ['case', 'select', 'match', 'branch', 'menu'],
  inputs: {
    do: flow(),
    value: text(),
    cases: {
      ...fixed(list(text(), { summary: `Up to ${MAX_BRANCHES}, with commas between.` })),
      default: ['0', '1', '2'],
    },
  },
  outputs: { otherwise: flow() },
  branches: {
    input: 'cases',
    ports: (cases: string[]) =>
      Object.fromEntries(
        cases.slice(0, MAX_BRANCHES).map((label, n) => [CASES[n], { ...flow(), label: label || '""' }]),
      ),
  },
  args: ['value', 'cases'],
  choose: (value, cases) => (cases.includes(value) && CASES[cases.indexOf(value)]) || 'otherwise',
});

export const sequence = defineNode({
  id: 'flow/sequence',
  kind: 'action',
  title: 'Sequence',
  forDrawing: true,
  summary: 'Runs its steps one after another. Each begins when every Wait and Tween of the one before is done.',
  keywords: ['order', 'then', 'cutscene', 'steps', 'timeline'],
  inputs: { do: flow(), steps: fixed(number(3, { min: 1, max: MAX_BRANCHES })) },
  outputs: { done: flow() },
  branches: {
    input: 'steps',
    ports: (steps: number) =>
      Object.fromEntries(
        STEPS.slice(0, Math.max(1, steps)).map((name, n) => [name, { ...flow(), label: `step ${n + 1}` }]),
      ),
  },
  repeat: ({ inputs, round }) => round + 1 <= inputs.steps && STEPS[round],
});

export const once = defineNode({
  id: 'flow/once',
  kind: 'action',
  title: 'Once',
  summary: 'Lets a flow through the first time only, for each instance, until it is reset.',
  keywords: ['do once', 'trigger once', 'first time', 'gate'],
  inputs: { do: flow(), reset: flow() },
  outputs: { first: flow(), again: flow({ advanced: true, summary: 'Every later time.' }) },
  state: { used: false },
  do({ state }) {
    if (state.used) return 'again';
    state.used = true;
    return 'first';
  },
  reset({ state }) {
    state.used = false;
  },
});

export const repeat = defineNode({
  id: 'flow/repeat',
  kind: 'action',
  title: 'Repeat',
  forDrawing: true,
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
  forDrawing: true,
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
  forDrawing: true,
  summary: 'Runs each for every item that the list had when the loop began, then done.',
  keywords: ['loop', 'list', 'all', 'group'],
  inputs: { do: flow(), list: genericList(), type: typeChoice(LISTED_TYPES) },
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
  inputs: { do: flow(), seconds: number(1, { unit: 's', min: 0 }), uiClock: uiClock() },
  outputs: { started: flow(), done: flow() },
  wait: ({ inputs }) => inputs.seconds,
});

export const keep = defineNode({
  id: 'flow/keep',
  kind: 'action',
  title: 'Keep Value',
  forDrawing: true,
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
  summary: "Writes a line to the log: the editor's console, the overlay in the game, and standard error in run.",
  keywords: ['print', 'debug', 'console', 'warning', 'error', 'watch variable'],
  inputs: {
    do: flow(),
    text: text('Hello'),
    level: { ...choice(LOG_LEVELS, { advanced: true }), default: 'info' },
    channel: text('', { advanced: true, summary: 'A word by which lines can be filtered or muted, such as "ai".' }),
  },
  outputs: { then: flow() },
  do: ({ inputs, game, node }) => game.log.write(inputs.level, inputs.channel, node, inputs.text),
});
