import { expect, test } from 'vitest';
import { play, solid } from '../../compiler/testing/level.ts';

const OTHERS = { wall: solid(), ghost: { nodes: { body: 'physics/body' } } };

function ask(map, node, variables, flow) {
  const names = Object.keys(variables);
  const nodes = {
    ...solid().nodes,
    start: 'event/on-start',
    node,
    ...Object.fromEntries(names.map((name) => [name, ['variable/set', { variable: `game.${name}` }]])),
  };
  const wires = names.map(
    (name) => `${flow ? `node.${flow}` : 'start.started'} ${name}.do, node.${name} ${name}.value`,
  );
  return play(
    map,
    { eye: { nodes, wires: flow ? ['start.started node.do', ...wires] : wires }, ...OTHERS },
    { variables },
  ).variables;
}

test.each([
  ['a tile', ['e g #'], {}, 56],
  ['a solid Body', ['e gw#'], {}, 40],
  ['a sensor that it is told to', ['e gw#'], { alsoHits: 'ghost' }, 24],
  ['a slope', ['e  /#'], {}, 48],
  ['a wall sooner if it is wide', ['e   #'], { width: 10 }, 51],
  ['nothing beyond its length', ['e   #'], { length: 50 }, 0],
])('Cast Ray hits %s, and not its own Body', (_what, map, set, distance) => {
  expect(ask(map, ['physics/cast-ray', set], { distance: 0 }, 'hit').distance).toBeCloseTo(distance);
});

test('a ray along the joint of two rows of tiles does not slip between them', () => {
  expect(ask(['e  #', '   #'], ['physics/cast-ray', { from: [8, 16] }], { distance: 0 }, 'hit').distance).toBeCloseTo(
    40,
  );
});

test('Line Of Sight is blocked by solids alone, also where two meet at their corners', () => {
  const clear = (map, to) => ask(map, ['physics/line-of-sight', { to }], { clear: false }).clear;
  expect([clear(['e g-~'], [99, 8]), clear(['e w'], [99, 8]), clear(['e#', '#'], [24, 24])]).toEqual([
    true,
    false,
    false,
  ]);
});

test('Solid At knows a wall, the joint of two tiles and the air above a slope', () => {
  const isSolid = (point) => ask(['e##/'], ['physics/solid-at', { point }], { solid: false }).solid;
  expect(
    [
      [24, 8],
      [32, 8],
      [50, 2],
      [8, 8],
    ].map(isSolid),
  ).toEqual([true, true, false, false]);
});
