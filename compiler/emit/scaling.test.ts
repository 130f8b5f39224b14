import { expect, test } from 'vitest';
import { placed, start } from '../testing/sketch.ts';

test("an instance's scale multiplies its sizes and offsets, after its overrides, and mirrors them", () => {
  const nodes = {
    sprite: ['look/sprite', { rotation: 30, offset: [1, 2] }],
    body: ['physics/body', { size: [10, 0] }],
    text: 'look/text',
  };
  const instances = {
    a: placed('thing', 0, 0, { scale: [-2, 3], set: { 'sprite.scale': [2, 1] } }),
    b: placed('thing'),
  };
  const game = start({ objects: { thing: { nodes } }, scenes: { level: { instances } } });
  const keys = [
    'sprite.inputs.scale',
    'sprite.inputs.rotation',
    'sprite.inputs.offset',
    'body.inputs.size',
    'text.inputs.size',
  ];
  expect(keys.map((key) => game.read('thing', key))).toEqual([
    { x: -4, y: 3 },
    -30,
    { x: -2, y: 6 },
    { x: 20, y: 0 },
    48,
  ]);
  expect(game.read('thing', 'body.inputs.size', 1)).toEqual({ x: 10, y: 0 });
});

test('a list of instances is linked to those that are placed', () => {
  const lever = { variables: { doors: { type: 'list:instance' } } };
  const instances = {
    a: placed('door'),
    b: placed('door'),
    c: placed('lever', 0, 0, { set: { doors: ['b', 'gone', 'a'] } }),
  };
  const game = start({ objects: { door: {}, lever }, scenes: { level: { instances } } });
  const { id } = game.game.instances.objects.find(({ graph }) => graph.id === 'door');
  expect(game.read('lever', 'variable.doors')).toEqual([id.data[1], id.data[0]]);
});
