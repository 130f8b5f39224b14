import { expect, test } from 'vitest';
import { play, solid } from '../../compiler/testing/level.ts';
import { after, placed, PLAYER, PRESS, problemsOf } from '../../compiler/testing/sketch.ts';

const fleeting = (ticks) => ({
  nodes: { start: 'event/on-start', wait: after(ticks), end: 'instance/destroy' },
  wires: ['start.started wait.do, wait.done end.do'],
});
const NONE_LEFT = { nodes: { none: ['play/on-none-left', { of: 'brick' }] }, logs: 'none.fired' };

test('On None Left fires once when the count falls to zero, and not for a level that has none', () => {
  expect(play(['bb'], { brick: fleeting(5) }, { game: NONE_LEFT }).step(30).told).toEqual(['6 fired']);
  expect(play([], { brick: {} }, { game: NONE_LEFT }).step(30).told).toEqual([]);
});

test('On None Left fires for one that is gone in the very first tick', () => {
  const brick = { nodes: { touch: 'physics/on-touch', end: 'instance/destroy' }, wires: ['touch.began end.do'] };
  expect(
    play([], { brick, player: PLAYER }, { game: NONE_LEFT, instances: [placed('brick'), placed('player')] }).step(5)
      .lines,
  ).toEqual(['fired']);
});

test('leaving a level is not the clearing of it', () => {
  const game = {
    nodes: {
      ...NONE_LEFT.nodes,
      press: PRESS,
      go: ['state/go-to-scene', { scene: 'other' }],
      make: ['play/spawner', { object: 'gnat', total: 1 }],
    },
    wires: ['press.pressed go.do'],
    logs: 'none.fired make.allCleared',
  };
  const running = play(['b'], { brick: {}, gnat: {} }, { game, scenes: { other: {} } })
    .step(3)
    .tap()
    .step(5);
  expect([running.report.scene, running.lines]).toEqual(['other', []]);
});

test('a Spawner keeps to its interval, its limit and its total, and then is cleared once', () => {
  const nest = {
    nodes: { make: ['play/spawner', { object: 'gnat', every: 0.1, atOnce: 2, total: 3 }] },
    logs: 'make.spawned make.allCleared',
  };
  const game = play([' n'], { nest, gnat: fleeting(30) });
  expect(game.step().at('gnat')).toEqual([24, 8]);
  expect(game.step(200).told).toEqual(['1 spawned', '7 spawned', '36 spawned', '66 allCleared']);
});

test('a Spawner scatters over its area, around each of its spawn points', () => {
  const game = play(
    [],
    { point: {}, gnat: {} },
    {
      game: {
        nodes: { make: ['play/spawner', { object: 'gnat', every: 0, atOnce: 200, area: [20, 0], at: 'point' }] },
      },
      instances: [placed('point', 100, 5), placed('point', 300, 5)],
    },
  );
  const places = game.step().all('gnat', 'position.x');
  expect([places.length, new Set(places).size, new Set(places.map((x) => Math.round(x / 20)))]).toEqual([
    200,
    200,
    new Set([5, 15]),
  ]);
});

test('each of the Waves comes when the one before is cleared', () => {
  const game = {
    nodes: { waves: ['play/waves', { object: 'gnat', sizes: [1, 2], every: 0.1, rest: 1 }] },
    logs: 'waves.waveBegan waves.spawned waves.waveCleared waves.allCleared',
  };
  expect(play([], { gnat: fleeting(10) }, { game }).step(300).told).toEqual([
    '1 waveBegan',
    '1 spawned',
    '11 waveCleared',
    '71 waveBegan',
    '71 spawned',
    '77 spawned',
    '87 waveCleared',
    '87 allCleared',
  ]);
});

test('a solid stops what it has spawned, once that is out of it', () => {
  const paddle = {
    ...solid({ size: [64, 8] }, { start: 'event/on-start', make: ['instance/spawn', { object: 'ball', angle: -90 }] }),
    wires: ['start.started make.do'],
  };
  const ball = { nodes: { fly: ['movement/projectile', { speed: 120 }], bounce: 'movement/bounce' } };
  const game = play(['#####', '', '', '', '', '  p', '', ''], { paddle, ball }).step(30);
  expect(Math.max(...game.trace(120, {}, (now) => now.at('ball')[1]))).toBeCloseTo(76, -0.5);
});

test("a Spawner in the game's graph works from the middle of the level, and can turn what it makes any way", () => {
  const game = { nodes: { make: ['play/spawner', { object: 'gnat', every: 0, atOnce: 50, angle: 90, scatter: 30 }] } };
  const running = play([' '.repeat(10), '', '', ''], { gnat: {} }, { game }).step();
  const angles = running.all('gnat', 'angle');
  expect([running.at('gnat'), new Set(angles).size, angles.every((angle) => Math.abs(angle - 90) <= 30)]).toEqual([
    [80, 32],
    50,
    true,
  ]);
});

test.each([
  ['play/spawner', 'object', 'start'],
  ['play/weapon', 'bullet', 'fire'],
])('a %s that makes its own object is named, unless it waits for something', (type, input, command) => {
  const nodes = { make: [type, { [input]: 'cell' }], press: PRESS };
  const codes = (wires) => problemsOf({ objects: { cell: { nodes, wires } } }).map(({ code }) => code);
  expect(codes([])).toContain('makes-itself');
  expect(codes([`press.pressed make.${command}`])).not.toContain('makes-itself');
});
