// Chance. Each of these draws from the game's own generator, anew for each action that needs it.
import { Bearing } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { blank, generic, genericList, LISTED_TYPES, typeChoice } from '../engine-ports.ts';
import { flow, number, vector } from '../ports.ts';

const drawn = { kind: 'value', forDrawing: false } as const;
const bearing = new Bearing();
const type = typeChoice(LISTED_TYPES);

export const whole = defineNode({
  ...drawn,
  id: 'random/whole',
  title: 'Random Whole Number',
  summary: 'A whole number from min to max, both included.',
  keywords: ['dice', 'roll', 'integer'],
  inputs: { min: number(1), max: number(6) },
  outputs: { result: number() },
  args: ['min', 'max', 'game'],
  compute(a, b, game) {
    const low = Math.ceil(Math.min(a, b));
    return low + game.random.below(Math.floor(Math.max(a, b)) - low + 1);
  },
});

export const point = defineNode({
  ...drawn,
  id: 'random/point',
  title: 'Random Point',
  summary: 'A point inside the rectangle between two corners.',
  keywords: ['position', 'area', 'scatter', 'vector'],
  inputs: { min: vector(), max: vector(480, 270) },
  outputs: { result: vector() },
  args: ['min', 'max', 'game'],
  compute: {
    result: [
      (left, _top, right, _bottom, game) => left + game.random.next() * (right - left),
      (_left, top, _right, bottom, game) => top + game.random.next() * (bottom - top),
    ],
  },
});

export const direction = defineNode({
  ...drawn,
  id: 'random/direction',
  title: 'Random Direction',
  summary: 'A vector of a length that points any way.',
  keywords: ['scatter', 'angle', 'vector'],
  boxed: true,
  inputs: { length: number(1) },
  outputs: { result: vector() },
  args: ['length', 'game'],
  compute(length, game) {
    const { x, y } = bearing.along(game.random.next() * 2 * Math.PI);
    return { x: x * length, y: y * length };
  },
});

export const item = defineNode({
  ...drawn,
  id: 'random/item',
  title: 'Random Item',
  summary: 'Any one item of a list.',
  keywords: ['choose', 'pick', 'array', 'row'],
  inputs: { list: genericList(), type, blank: blank() },
  outputs: { item: generic() },
  args: ['list', 'blank', 'game'],
  compute: (list, nothing, game) => list[game.random.below(list.length)] ?? nothing,
});

export const shuffle = defineNode({
  ...drawn,
  id: 'random/shuffle',
  title: 'Shuffle',
  summary: 'The items of a list in a random order.',
  keywords: ['deck', 'cards', 'mix', 'array'],
  inputs: { list: genericList(), type },
  outputs: { result: genericList() },
  args: ['list', 'game'],
  compute(list, game) {
    const items = game.budget.grown([...list]);
    for (let last = items.length - 1; last > 0; last--) {
      const other = game.random.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  },
});

export const chance = defineNode({
  id: 'random/chance',
  kind: 'action',
  title: 'Chance',
  summary: 'Goes on with yes this many times in a hundred, and otherwise with no.',
  keywords: ['random', 'probability', 'maybe', 'drop', 'coin'],
  inputs: { do: flow(), percent: number(50, { unit: '%', min: 0, max: 100 }) },
  outputs: { yes: flow(), no: flow() },
  args: ['percent', 'game'],
  choose: (percent, game) => (game.random.next() * 100 < percent ? 'yes' : 'no'),
});

export const seed = defineNode({
  id: 'random/seed',
  kind: 'action',
  title: 'Set Random Seed',
  summary: 'Makes all chance from here on come out the same for the same seed.',
  keywords: ['daily', 'procedural', 'repeatable'],
  inputs: { do: flow(), seed: number(1) },
  outputs: { then: flow() },
  do: ({ inputs, game }) => game.random.seed(inputs.seed),
});
