import { expect, test } from 'vitest';
import { start } from '../../compiler/testing/sketch.ts';

/** A floor ten tiles long whose top is at y = 160, with a 16-pixel hero on it. */
function hero({ set = {}, tickRate = 60, at = [40, 152] } = {}) {
  const nodes = {
    move: ['input/action', { action: 'move' }],
    jump: ['input/action', { action: 'press' }],
    legs: ['movement/platformer', set],
    jumped: ['flow/log', { text: 'jumped' }],
  };
  const wires = ['move.x legs.move', 'jump.pressed legs.jump', 'jump.held legs.holdJump', 'legs.jumped jumped.do'];
  const tiles = { size: 16, solid: true, rows: [...Array(10).fill(''), '0 '.repeat(10)] };
  return start({
    settings: { tickRate },
    objects: { hero: { nodes, wires } },
    scenes: { level: { layers: { main: { name: 'Main', tiles } }, instances: { a: { object: 'hero', at } } } },
  }).step(2);
}

function peakOf(game, ticksHeld) {
  const heights = Array.from(
    { length: 240 },
    (_, tick) => 152 - game.step(1, { press: tick < ticksHeld }).read('hero', 'position.y'),
  );
  expect(heights.at(-1)).toBeCloseTo(0);
  return Math.max(...heights);
}

test.each([30, 60, 120, 240])('a jump peaks at its set height at %i ticks a second', (tickRate) => {
  expect(peakOf(hero({ tickRate, set: { jumpHeight: 70 } }), Infinity)).toBeCloseTo(70, 0);
});

test('letting go early makes a lower jump', () => {
  expect(peakOf(hero(), 3)).toBeLessThan(35);
});

test('it runs at its speed, and stops', () => {
  const game = hero({ set: { speed: 90 } }).step(20, { x: 1 });
  expect(game.read('hero', 'velocity.x')).toBe(90);
  expect(game.step(10).read('hero', 'velocity.x')).toBe(0);
});

test.each([
  [3, ['jumped']],
  [12, []],
])('a jump %i ticks after leaving a ledge gives %j', (late, lines) => {
  const game = hero();
  while (game.read('hero', 'legs.outputs.grounded')) game.step(1, { x: 1 });
  expect(game.step(late).step(1, { press: true }).lines).toEqual(lines);
});

test('a jump just before landing counts on landing', () => {
  const game = hero({ at: [40, 100] });
  while (game.read('hero', 'position.y') < 140) game.step();
  expect(game.step(1, { press: true }).lines).toEqual([]);
  expect(game.step(5, { press: true }).lines).toEqual(['jumped']);
});

test.each([0, 1, 2])('with %i air jumps, that many follow the first', (airJumps) => {
  const game = hero({ set: { airJumps } });
  for (let tap = 0; tap < 5; tap++) game.step(2, { press: true }).step();
  expect(game.lines).toHaveLength(1 + airJumps);
});
