import { expect, test } from 'vitest';
import { harmful, living, play, solid, steered } from '../../compiler/testing/level.ts';
import { near } from '../../compiler/testing/near.ts';
import { placed, PRESS } from '../../compiler/testing/sketch.ts';

const armed = (set, more, rest) =>
  play(
    ['g'],
    {
      gun: {
        nodes: { gun: ['play/weapon', { bullet: 'shot', ...set }], press: PRESS },
        logs: 'gun.fired gun.emptied gun.reloaded',
        ...more,
      },
      shot: {},
      target: {},
    },
    rest,
  );

test.each([30, 60, 144])('a Weapon keeps its rate at %i ticks a second', (tickRate) => {
  expect(armed({ rate: 7 }, {}, { settings: { tickRate } }).step(3.9 * tickRate).lines).toHaveLength(28);
});

test.each([
  ['a fan', { bullets: 3, spread: 40, direction: -90 }, 1, [-110, -90, -70]],
  ['a ring', { bullets: 4, spread: 360 }, 1, [0, 90, 180, 270]],
  ['a spiral', { spin: 25, rate: 60 }, 3, [0, 25, 50]],
])('a Weapon shoots %s', (_pattern, set, ticks, angles) => {
  const game = armed(set).step(ticks);
  expect(game.all('shot', 'angle')).toEqual(near(angles));
  expect(game.step().read('shot', 'velocity.x')).toBeCloseTo(300 * Math.cos((angles[0] * Math.PI) / 180));
});

test('one pull fires a burst, and an empty magazine is reloaded', () => {
  const game = armed({ burst: 3, burstGap: 0.1, magazine: 3 }, { wires: ['press.pressed gun.fire'] });
  expect(game.step(9).tap().step(90).told).toEqual(['10 fired', '16 fired', '22 fired', '22 emptied', '82 reloaded']);
});

test('a Weapon that aims holds its fire until a target is in range', () => {
  const anglesWith = (y) =>
    armed({ aimsAt: 'target', range: 50 }, {}, { instances: [placed('target', 8, y)] })
      .step()
      .all('shot', 'angle');
  expect([anglesWith(100), anglesWith(40)]).toEqual([[], [90]]);
});

test('a bullet neither hurts its maker nor stops at it', () => {
  const gun = living({}, { gun: ['play/weapon', { bullet: 'shot' }], ...solid().nodes });
  const game = play(['g'], { gun, shot: harmful({ usedUp: true }) }).step(11);
  expect([game.lines, game.at('shot')]).toEqual([[], near([58, 8])]);
});

test.each([300, 900, 5000])('a bullet at %i px/s that is fired from inside its target hits it once', (speed) => {
  const gun = {
    nodes: { press: PRESS, weapon: ['play/weapon', { bullet: 'shot', reach: 8 }] },
    wires: ['press.pressed weapon.fire'],
  };
  const shot = harmful(
    { every: 0 },
    { body: ['physics/body', { size: [4, 4] }], fly: ['movement/projectile', { speed }] },
  );
  const heard = [4, 8, 12, 30].map(
    (gap) =>
      play([], { gun, shot, victim: living() }, { instances: [placed('gun'), placed('victim', gap)] })
        .tap()
        .step(10).lines,
  );
  expect(heard).toEqual(Array(4).fill(['hurt']));
});

const gunner = (type, set, nodes, wires = []) =>
  steered(type, set, {
    nodes: { sprite: 'look/sprite', gun: ['play/weapon', { bullet: 'shot' }], ...nodes },
    wires: ['legs.velocity sprite.animateBy, press.held gun.trigger', ...wires],
  });
const wayOfShot = (game, input) =>
  Math.round(Math.cos((game.step(1, { ...input, press: true }).read('shot', 'angle') * Math.PI) / 180));

test.each([
  ['is mirrored', {}, {}, -1],
  ['turns the way that it goes', { turns: true }, {}, -1],
  ['has nothing in range to aim at', {}, { aim: ['ai/aim-at', { nearest: 'target', range: 10 }] }, -1],
  [
    'has a path that would turn it, but is off',
    {},
    { path: ['movement/follow-path', { turns: true, enabled: false }] },
    -1,
  ],
  ['aims at what is to its right', {}, { aim: ['ai/aim-at', { nearest: 'target' }] }, 1],
])('one that walks left and %s shoots the way that it faces', (_how, set, nodes, way) => {
  const game = play(['      h   t'], { hero: gunner('movement/top-down', set, nodes), target: {}, shot: {} });
  expect(wayOfShot(game.step(20, { x: -1 }), { x: -1 })).toBe(way);
});

test('a knockback does not turn its victim round', () => {
  const hero = gunner('movement/top-down', {}, { knock: 'play/knockback' });
  const game = play(['    h  e'], { hero: { ...hero, logs: 'knock.knocked' }, enemy: harmful(), shot: {} });
  expect(wayOfShot(game.until(({ lines }) => lines.length > 0, { x: 1 }).step(40))).toBe(1);
});

test.each([
  [0, 98],
  [7, 93],
])("a Weapon whose damage is %i leaves its victim %i, and another's bullets as they are", (damage, left) => {
  const gun = (set) => ({ nodes: { gun: ['play/weapon', { bullet: 'shot', rate: 0.1, ...set }] } });
  const shot = harmful({ amount: 2, usedUp: true }, { fly: 'movement/projectile' });
  const game = play(['g   t', '', 'p   t'], { gun: gun({ damage }), plain: gun(), shot, target: living({ max: 100 }) });
  expect(game.step(30).all('target', 'health.outputs.current')).toEqual([left, 98]);
});

test('a damage that is set in play reaches the bullets that are shot from then on', () => {
  const nodes = {
    gun: ['play/weapon', { bullet: 'shot', rate: 1 }],
    press: PRESS,
    upgrade: ['instance/set-setting', { setting: 'gun.damage', value: 10 }],
  };
  const shot = harmful({ usedUp: true }, { fly: 'movement/projectile' });
  const game = play(['g   t'], {
    gun: { nodes, wires: ['press.pressed upgrade.do'] },
    shot,
    target: living({ max: 100 }),
  });
  expect(game.step(2).tap().step(90).read('target', 'health.outputs.current')).toBe(89);
});

test.each([
  ['nearest', 0],
  ['foremost', 90],
  ['weakest', 180],
  ['strongest', -90],
])('a Weapon and an Aim At that prefer the %s in range point at %i°', (prefers, angle) => {
  const target = (x, y, max, speed) => placed('target', x, y, { set: { 'health.max': max, 'path.speed': speed } });
  const instances = [
    ...['gun', 'eye'].map((object) => placed(object, 200, 200)),
    ...[target(220, 200, 5, 0), target(200, 230, 5, 2), target(160, 200, 2, 0), target(200, 150, 9, 0)],
    ...[target(400, 400, 1, 9), target(400, 400, 99, 0)],
  ];
  const objects = {
    gun: { nodes: { gun: ['play/weapon', { bullet: 'shot', aimsAt: 'target', range: 80, prefers }] } },
    eye: { nodes: { aim: ['ai/aim-at', { nearest: 'target', range: 80, turnSpeed: 0, prefers }] } },
    target: living({}, { path: ['movement/follow-path', { path: [[0, 64]] }] }),
    shot: {},
  };
  const game = play([], objects, { instances }).step(20);
  const turns = [game.all('shot', 'angle').at(-1), game.read('eye', 'angle')];
  expect(turns.map((turn) => (turn + 360) % 360)).toEqual(near([angle, angle].map((turn) => (turn + 360) % 360)));
});

test.each(['a', 'b'])('of two Follow Paths, the foremost goes by the one that is on, %s', (on) => {
  const path = ['movement/follow-path', { path: [[0, 64]], enabled: false }];
  const target = (x, speed) => placed('target', x, 200, { set: { [`${on}.enabled`]: true, [`${on}.speed`]: speed } });
  const other = placed('target', 400, 400, { set: { [`${on === 'a' ? 'b' : 'a'}.enabled`]: true } });
  const objects = {
    eye: { nodes: { aim: ['ai/aim-at', { nearest: 'target', range: 80, prefers: 'foremost' }] } },
    target: { nodes: { a: path, b: path } },
  };
  const instances = [placed('eye', 200, 200), target(220, 1), target(150, 9), other];
  const game = play([], objects, { instances }).step(9);
  expect(game.read('eye', 'aim.outputs.aimsAt')).toBe(game.read('target', 'id', 1));
});
