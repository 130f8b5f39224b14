import { expect, test } from 'vitest';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { setInput } from './node-edits.ts';

test('marking a state as first unmarks the others', () => {
  const project = projectFrom({ game: { nodes: { a: ['state/state', { first: true }], b: 'state/state' } } });
  const { a, b } = setInput('game', 'b', 'first', true)(project).graphs.game.nodes;
  expect([a.set, b.set]).toEqual([undefined, { first: true }]);
});
