// Choosing whom to go for, and what to do.
import { type Game, type Handle, Sighting } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { group, running } from '../engine-ports.ts';
import { boolean, choice, flow, instance, number, vector } from '../ports.ts';

const sighting = new Sighting();

function nearestOf(members: number, x: number, y: number, range: number, self: Handle, game: Game): Sighting {
  sighting.seek(game, members, self, x, y, range);
  return sighting;
}

export const nearest = defineNode({
  id: 'ai/nearest',
  kind: 'value',
  title: 'Nearest With Tag',
  summary: 'The nearest other instance with a tag, or of an object, in this scene.',
  keywords: ['closest', 'find', 'target', 'distance to', 'enemy', 'search'],
  subtitle: 'tag',
  inputs: {
    tag: group({ missing: 'warning', label: 'object or tag' }),
    near: { ...vector(0, 0, { unit: 'px', advanced: true }), self: 'position' },
    range: number(0, { unit: 'px', min: 0, summary: '0 has no limit.' }),
    self: running(),
  },
  outputs: {
    instance: instance(),
    found: boolean(),
    position: vector(0, 0, { unit: 'px', summary: 'With none found, it is where it was sought.' }),
    distance: number(0, { unit: 'px', advanced: true }),
  },
  args: ['tag', 'near', 'range', 'self', 'game'],
  compute: {
    instance: (...args) => nearestOf(...args).handle,
    found: (...args) => nearestOf(...args).handle !== 0,
    position: [(...args) => nearestOf(...args).x, (...args) => nearestOf(...args).y],
    distance: (...args) => nearestOf(...args).distance,
  },
});

const WAYS = ['a', 'b', 'c', 'd', 'e', 'f'] as const;
const more = { advanced: true };

export const weightedChoice = defineNode({
  id: 'ai/weighted-choice',
  kind: 'action',
  title: 'Weighted Choice',
  summary: 'Goes on by one of its outputs: at random in proportion to their weights, or by the one that weighs most.',
  keywords: ['utility', 'decide', 'random', 'pick', 'loot table', 'needs', 'behaviour', 'odds'],
  inputs: {
    do: flow(),
    a: number(1, { min: 0 }),
    b: number(1, { min: 0 }),
    c: number(0, { min: 0 }),
    d: number(0, { min: 0, ...more }),
    e: number(0, { min: 0, ...more }),
    f: number(0, { min: 0, ...more }),
    picks: choice(['by chance', 'the heaviest']),
  },
  outputs: {
    none: flow({ ...more, summary: 'No weight is above 0.' }),
    a: flow(),
    b: flow(),
    c: flow(),
    d: flow(more),
    e: flow(more),
    f: flow(more),
  },
  do({ inputs, game }) {
    let total = 0;
    let heaviest: (typeof WAYS)[number] | undefined;
    for (const way of WAYS) {
      if (!(inputs[way] > 0)) continue;
      total += inputs[way];
      if (!heaviest || inputs[way] > inputs[heaviest]) heaviest = way;
    }
    if (!heaviest || inputs.picks === 'the heaviest') return heaviest ?? 'none';
    let drawn = game.random.next() * total;
    for (const way of WAYS) if (inputs[way] > 0 && (drawn -= inputs[way]) < 0) return way;
    return heaviest;
  },
});
