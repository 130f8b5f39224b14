import { expect, test } from 'vitest';
import { say, start } from '../../compiler/testing/sketch.ts';

/** How often each line is logged when a flow runs 6,000 times. */
function tally(nodes, wires) {
  const game = {
    nodes: { tick: 'event/on-tick', loop: ['flow/repeat', { times: 100 }], log: say(), ...nodes },
    wires: ['tick.tick loop.do', ...wires],
  };
  const counts = {};
  for (const line of start({ game }).step(60).lines) counts[line] = (counts[line] ?? 0) + 1;
  return counts;
}

const evenly = (...lines) => Object.fromEntries(lines.map((line) => [line, expect.closeTo(6000 / lines.length, -2.4)]));

test('Shuffle gives every order equally often', () => {
  const nodes = {
    shuffle: ['random/shuffle', { type: 'text', list: ['a', 'b', 'c'] }],
    join: ['text/join-list', { with: '' }],
  };
  expect(tally(nodes, ['loop.each log.do, shuffle.result join.list, join.result log.text'])).toEqual(
    evenly('abc', 'acb', 'bac', 'bca', 'cab', 'cba'),
  );
});

test('Random Whole Number and Random Item reach both ends, evenly', () => {
  expect(tally({ roll: ['random/whole', { min: 1, max: -1 }] }, ['loop.each log.do, roll.result log.text'])).toEqual(
    evenly('-1', '0', '1'),
  );
  expect(tally({ pick: ['random/item', { list: [4, 5] }] }, ['loop.each log.do, pick.item log.text'])).toEqual(
    evenly('4', '5'),
  );
});

test('Chance goes by its percent, and Random Direction keeps its length', () => {
  expect(tally({ luck: ['random/chance', { percent: 25 }] }, ['loop.each luck.do, luck.yes log.do'])).toEqual({
    Hello: expect.closeTo(1500, -2.4),
  });
  const nodes = { way: ['random/direction', { length: 3 }], measure: 'vector/measure' };
  expect(tally(nodes, ['loop.each log.do, way.result measure.vector, measure.length log.text'])).toEqual({ 3: 6000 });
});

test('a seed makes chance repeat', () => {
  const counts = tally({ seed: 'random/seed', roll: 'math/random' }, [
    'loop.each seed.do, seed.then log.do, roll.result log.text',
  ]);
  expect(Object.values(counts)).toEqual([6000]);
});
