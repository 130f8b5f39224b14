import { expect, test } from 'vitest';
import { play, steered, thrown } from '../../compiler/testing/level.ts';
import { PRESS } from '../../compiler/testing/sketch.ts';

test.each([
  [[8, 8], { frame: 0, solid: true, hasTag: false }],
  [[24, 8], { frame: 5, solid: false, hasTag: true }],
  [[40, 8], { frame: -1, solid: false, hasTag: false }],
  [[-1, 8], { frame: -1, solid: false, hasTag: false }],
])('Tile At %j is %j', (at, expected) => {
  const names = Object.keys(expected);
  const nodes = {
    start: 'event/on-start',
    tile: ['tile/at', { at, tag: 'water' }],
    ...Object.fromEntries(names.map((name) => [name, ['variable/set', { variable: `game.${name}` }]])),
  };
  const reader = { nodes, wires: names.map((name) => `start.started ${name}.do, tile.${name} ${name}.value`) };
  expect(play(['#~ r'], { reader }, { variables: { frame: 9, solid: false, hasTag: false } }).variables).toEqual(
    expected,
  );
});

test('a tile that is taken away lets a body fall, until the scene is restarted', () => {
  const nodes = {
    body: ['physics/body', { gravity: 900 }],
    press: PRESS,
    dig: ['tile/set', { at: [8, 24] }],
    again: 'state/restart-scene',
  };
  const game = play(['d', '#', '#'], { digger: { nodes, wires: ['press.pressed dig.do, press.released again.do'] } });
  expect(game.step(30, { press: true }).at('digger')[1]).toBeCloseTo(24);
  expect(game.step(30).at('digger')[1]).toBeCloseTo(8);
});

test('a block that is hit from below can be broken where it was touched', () => {
  const nodes = { head: ['tile/on-touch', { side: 'top' }], break: 'tile/set' };
  const hero = steered('movement/platformer', {}, { nodes, wires: ['head.began break.do, head.at break.at'] });
  const game = play(['###', '', ' h', '###'], { hero }).step(60, { press: true });
  expect(game.game.tiles.maps[0].cells.slice(0, 3)).toEqual([0, -1, 0]);
});

test.each([60, 20_000])('crossing tagged tiles at %i px/s is one touch', (speed) => {
  const swimmer = thrown([speed, 0], {
    nodes: { wet: ['tile/on-touch', { tag: 'water' }] },
    logs: 'wet.began wet.ended',
  });
  expect(play(['s  ~~~~'], { swimmer }).step(200).lines).toEqual(['began', 'ended']);
});

test('a layer that does not exist is named', () => {
  const digger = {
    nodes: { start: 'event/on-start', dig: ['tile/set', { layer: 'Cave' }] },
    wires: ['start.started dig.do'],
  };
  expect(play(['d'], { digger }).lines).toEqual([expect.stringContaining('finds no tile layer named "Cave"')]);
});

test('a tile that is set flipped has its shape flipped too', () => {
  const restOn = (flipY) => {
    const nodes = {
      body: ['physics/body', { gravity: 900 }],
      start: 'event/on-start',
      lay: ['tile/set', { at: [8, 40], frame: 6, flipY }],
    };
    return play(['d', '', '#'], { digger: { nodes, wires: ['start.started lay.do'] } })
      .step(30)
      .at('digger')[1];
  };
  expect([restOn(false), restOn(true)]).toEqual([expect.closeTo(32), expect.closeTo(24)]);
});
