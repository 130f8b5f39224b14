// The Weighted Choice action.
import { defineNode } from '../define-node.ts';
import { choice, flow, number } from '../ports.ts';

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
