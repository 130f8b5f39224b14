import { expect, test } from 'vitest';
import { start } from '../../compiler/testing/sketch.ts';

function pressing(set) {
  const nodes = {
    key: ['input/action', { action: 'press', ...set }],
    down: ['flow/log', { text: 'down' }],
    up: ['flow/log', { text: 'up' }],
  };
  const game = start({ game: { nodes, wires: ['key.pressed down.do', 'key.released up.do'] } });
  return game
    .step(2)
    .step(5, { press: true })
    .step(3)
    .messages.map(({ tick, text }) => `${tick} ${text}`);
}

test('a held input is pressed once and released once', () => {
  expect(pressing()).toEqual(['3 down', '8 up']);
});

test('a disabled Input fires nothing', () => {
  expect(pressing({ enabled: false })).toEqual([]);
});

test('a diagonal direction is no longer than a straight one', () => {
  const nodes = { key: ['input/action', { action: 'move' }], set: ['variable/set', { variable: 'way' }] };
  const game = start({
    variables: { way: [0, 0] },
    game: { nodes, wires: ['key.pressed set.do', 'key.direction set.value'] },
  });
  game.game.step({ actions: [1, -1] });
  expect(game.variables.way).toEqual({ x: expect.closeTo(Math.SQRT1_2), y: expect.closeTo(-Math.SQRT1_2) });
});
