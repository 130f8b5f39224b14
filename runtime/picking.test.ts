// Which instance the pointer is on, where parts and instances overlap.
import { expect, test } from 'vitest';
import { play } from '../compiler/testing/level.ts';
import { PRESS, placed } from '../compiler/testing/sketch.ts';

const circle = (set) => ['look/shape', { form: 'ellipse', size: [120, 120], order: -1, ...set }];
const heeding = (nodes, wires, by) => ({ nodes: { hover: ['pointer/on-hover', { by }], ...nodes }, wires });
const SPOT = heeding({ shape: ['look/shape', { size: [16, 16] }] });
const hoveredAt = (game, x, objects) => {
  game.step(3, { pointer: [x, 100, 0] });
  return objects.filter((object) => game.read(object, 'hover.outputs.hovered')).join();
};

/** What is hovered on the tower, then on the road within its circle, then on the spot next door. */
function sweep(tower) {
  const game = play([], { tower, spot: SPOT }, { instances: [placed('tower', 100, 100), placed('spot', 130, 100)] });
  return [100, 70, 130].map((x) => hoveredAt(game, x, ['tower', 'spot']));
}

test('the part that is hit decides what is in front', () => {
  const tower = (order) => heeding({ sprite: 'look/sprite', range: circle({ order }) });
  expect(sweep(tower(-1))).toEqual(['tower', 'tower', 'spot']);
  expect(sweep(tower(1))).toEqual(['tower', 'tower', 'tower']);
});

test.each([
  ['a Sprite', 'look/sprite', {}, ''],
  ['a Shape', ['look/shape', { size: [16, 16] }], {}, ''],
  ['a Sprite', 'look/sprite', { clickable: 'always' }, 'tower'],
])('a Shape that comes and goes beside %s, %j, with %j, leaves "%s" hovered', (_, base, set, onRoad) => {
  const tower = heeding({ base, range: circle(set) }, ['hover.hovered range.enabled']);
  expect(sweep(tower)).toEqual(['tower', onRoad, 'spot']);
});

test('a Shape that comes and goes is picked where the instance has nothing else', () => {
  const tower = heeding({ range: circle(), on: ['logic/not', {}] }, ['on.result range.enabled']);
  expect(sweep(tower)).toEqual(['tower', 'tower', 'spot']);
});

test('a Shape is passed over if it is never clickable, or if the pointer goes by the body of a Sprite', () => {
  const sprite = 'look/sprite';
  expect(sweep(heeding({ sprite, range: circle({ clickable: 'never', order: 1 }) }))).toEqual(['tower', '', 'spot']);
  expect(sweep(heeding({ sprite, range: circle({ order: 1 }) }, [], 'body'))).toEqual(['tower', '', 'spot']);
  expect(sweep(heeding({ range: circle() }, [], 'body'))).toEqual(['tower', 'tower', 'spot']);
});

test('what was brought to the front last is picked, whatever its order, until it is put back', () => {
  const card = (order) =>
    heeding(
      {
        shape: ['look/shape', { order }],
        click: 'pointer/on-click',
        raise: 'instance/bring-to-front',
        key: PRESS,
        lower: ['instance/bring-to-front', { back: true }],
      },
      ['click.pressed raise.do, key.pressed lower.do'],
    );
  const instances = [placed('low', 100, 100), placed('high', 120, 100)];
  const game = play([], { low: card(0), high: card(5) }, { instances });
  const between = () => hoveredAt(game, 110, ['low', 'high']);
  const afterClick = (x) => game.step(1, { pointer: [x, 100, 1] }) && between();
  expect([between(), afterClick(90), afterClick(130), afterClick(90)]).toEqual(['high', 'low', 'high', 'low']);
  expect(game.tap() && between()).toBe('high');
});

test('a child comes to the front with its parent, which another graph may bring there', () => {
  const objects = {
    holder: { nodes: { child: ['instance/child', { object: 'gem' }] } },
    gem: SPOT,
    cover: heeding({ shape: ['look/shape', { order: 9 }] }),
  };
  const nodes = {
    key: PRESS,
    all: ['instance/all', { object: 'holder' }],
    each: ['flow/for-each', { type: 'instance' }],
    raise: 'instance/bring-to-front',
  };
  const wires = ['key.pressed each.do, all.instances each.list, each.each raise.do, each.item raise.target'];
  const instances = [placed('holder', 100, 100), placed('cover', 100, 100)];
  const game = play([], objects, { instances, game: { nodes, wires } });
  expect([hoveredAt(game, 100, ['gem', 'cover']), hoveredAt(game.tap(), 100, ['gem', 'cover'])]).toEqual([
    'cover',
    'gem',
  ]);
});
