import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { levelOf, play, solid, steered, thrown } from '../../compiler/testing/level.ts';
import { near } from '../../compiler/testing/near.ts';
import { placed, PRESS, problemsOf, start } from '../../compiler/testing/sketch.ts';
import { migrate } from '../../runtime/saves/migrate.ts';
import { formatSave, parseSave } from '../../runtime/saves/save.ts';
import { prepare } from './engine.ts';
import { pack, unpack } from './packing.ts';

beforeAll(prepare);

const FLOOR = '#'.repeat(20);
const rigid = (set, nodes, more) => ({ nodes: { rigid: ['rigid/body', set], ...nodes }, ...more });
const ball = (velocity, nodes) =>
  thrown(velocity, rigid({ gravity: 0 }, { body: ['physics/body', { shape: 'circle', size: [8, 8] }], ...nodes }));
const roughly = (values) => near(values, 0);
const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

test('any bytes survive being packed as text', () => {
  const bytes = fc
    .array(fc.oneof(fc.constant(Array(45).fill(0)), fc.array(fc.nat(255))))
    .map((runs) => Uint8Array.from(runs.flat()));
  fc.assert(
    fc.property(bytes, (given) => {
      expect(unpack(pack(given))).toEqual(given);
    }),
    { seed: 1 },
  );
});

test('a crate falls on the tiles, tells how hard it hit, and comes to rest', () => {
  const nodes = { impact: 'rigid/on-impact', note: ['variable/set', { variable: 'game.speed' }] };
  const crate = rigid({ bounciness: 0 }, nodes, {
    wires: ['impact.hit note.do, impact.speed note.value'],
    logs: 'impact.hit rigid.rested',
  });
  const game = play([' c', '', '', '', FLOOR], { crate }, { variables: { speed: 0 } }).step(240);
  expect([game.at('crate'), game.lines]).toEqual([roughly([24, 56]), ['hit', 'rested']]);
  expect(game.variables.speed / Math.sqrt(2 * 600 * 48)).toBeCloseTo(1, 1);
});

test('a tower stands until a ball knocks it over', () => {
  const map = [...Array(5).fill('      c'), FLOOR];
  const still = play(map, { crate: rigid() }).step(300);
  expect(still.at('crate')).toEqual([expect.closeTo(104, 0), expect.closeTo(8, -0.4)]);
  const struck = play(
    map,
    { crate: rigid(), ball: ball([900, 0], { rigid: ['rigid/body', { density: 20 }] }) },
    { instances: [placed('ball', 0, 40)] },
  ).step(300);
  expect(struck.at('crate')[1]).toBeGreaterThan(20);
});

test('a fast rigid ball does not pass a thin wall', () => {
  const game = play(
    [],
    { ball: ball([5000, 0]), wall: solid({ size: [4, 100] }) },
    { instances: [placed('ball', 0, 50), placed('wall', 300, 50)] },
  ).step(60);
  expect(game.at('ball')[0]).toBeLessThan(298);
});

test.each([400, 900, 3000])(
  'a ball at %i px/s hands its speed to a thin rigid plank, wherever that stands',
  (speed) => {
    const plank = rigid(
      { gravity: 0 },
      { body: ['physics/body', { size: [3, 16] }], impact: 'rigid/on-impact' },
      { logs: 'impact.hit' },
    );
    for (let x = 60; x < 110; x += 7) {
      const game = play(
        [],
        { ball: ball([speed, 0]), plank },
        { instances: [placed('ball', 0, 50), placed('plank', x, 50)] },
      ).step(25);
      expect([
        game.at('ball')[0] < game.at('plank')[0],
        game.read('plank', 'velocity.x') > speed / 2,
        game.lines,
      ]).toEqual([true, true, ['hit']]);
    }
  },
);

test('a rigid body goes as fast as it is thrown', () => {
  expect(
    play(['b'], { ball: ball([3000, 0]) })
      .step(60)
      .at('ball')[0],
  ).toBeCloseTo(3008, -1);
});

test('a ball rolls down a slope, and passes a one-way platform from below only', () => {
  const round = { body: ['physics/body', { shape: 'circle', size: [8, 8] }] };
  const rolled = play(['b', '\\', '#\\', FLOOR], { ball: rigid({}, round) }).step(60);
  expect([rolled.at('ball')[0] > 40, rolled.read('ball', 'angle') > 90]).toEqual([true, true]);
  expect(
    play(['', '', '', '-', '', 'b'], { ball: thrown([0, -300], rigid({}, round)) })
      .step(180)
      .at('ball'),
  ).toEqual(roughly([8, 44]));
});

test('a crate that begins in the floor is pushed out', () => {
  expect(
    play(['', FLOOR, FLOOR, FLOOR], { crate: rigid() }, { instances: [placed('crate', 40, 30)] })
      .step(120)
      .at('crate'),
  ).toEqual(roughly([40, 8]));
});

test('a lift carries a crate, and a Platformer stands on one that is solid', () => {
  const lift = solid({ size: [48, 16] }, { path: ['movement/follow-path', { path: [[0, -40]], repeat: 'once' }] });
  const game = play([' h', ' c', ' l'], {
    hero: steered('movement/platformer'),
    crate: rigid({}, solid().nodes),
    lift,
  }).step(120);
  expect([game.at('crate'), game.at('hero')]).toEqual([roughly([24, -16]), roughly([24, -32])]);
});

test('what lay on a destroyed crate, or on a tile that is taken away, falls', () => {
  const top = rigid(
    {},
    {
      press: PRESS,
      find: ['ai/nearest', { tag: 'crate' }],
      end: 'instance/destroy',
      dig: ['tile/set', { at: [8, 40] }],
    },
    { wires: ['press.pressed end.do, find.instance end.target, press.released dig.do'] },
  );
  const game = play(['t', 'c', '#', '#'], { top, crate: rigid() }).step(240);
  expect(game.step(240, { press: true }).at('top')[1]).toBeCloseTo(24, 0);
  expect(game.step(120).at('top')[1]).toBeCloseTo(40, 0);
});

test('On Touch and Damage hear of a rigid ball that bounces off within one tick', () => {
  const crate = rigid({ gravity: 0, bounciness: 1 }, { health: 'play/health' }, { logs: 'health.hurt' });
  expect(play(['b    c'], { ball: ball([1000, 0], { damage: 'play/damage' }), crate }).step(30).lines).toEqual([
    'hurt',
  ]);
});

test('Add Spin and Set Position act on a rigid body', () => {
  const nodes = {
    press: PRESS,
    spin: ['rigid/add-spin', { by: 90 }],
    put: ['instance/set-position', { value: [200, 100] }],
  };
  const game = play(['c'], {
    crate: rigid({ gravity: 0, spinDrag: 0 }, nodes, { wires: ['press.pressed spin.do, spin.then put.do'] }),
  })
    .step(5)
    .step(60, { press: true });
  expect([game.read('crate', 'angle'), ...game.at('crate')]).toEqual(roughly([90, 200, 100]));
});

const jointed = (set, more, gravity = 600) => ({
  ...rigid(
    { gravity },
    { joint: ['rigid/joint', set], press: PRESS },
    { wires: ['press.pressed joint.cut'], logs: 'joint.broke' },
  ),
  ...more,
});

test.each(['hinge', 'rope'])('on a %s it swings at its distance, until that is cut', (kind) => {
  const game = play([], { bob: jointed({ kind, at: [-60, 0] }) }, { instances: [placed('bob', 160, 50)] });
  const way = game.trace(60, {}, (now) => now.at('bob'));
  for (const place of way) expect(apart(place, [100, 50])).toBeCloseTo(60, 0);
  expect(Math.min(...way.map(([x]) => x))).toBeLessThan(60);
  expect([apart(game.tap().step(60).at('bob'), [100, 50]) > 150, game.lines]).toEqual([true, ['broke']]);
});

test('a spring sags by its springiness, a slider keeps to its line and limits, and a motor turns', () => {
  const after = (set, gravity) =>
    play([], { bob: jointed(set, {}, gravity) }, { instances: [placed('bob', 100, 100)] }).step(240);
  expect(after({ kind: 'spring', at: [0, -50], springiness: 1, damping: 1 }).at('bob')).toEqual(
    roughly([100, 100 + 600 / (4 * Math.PI * Math.PI)]),
  );
  expect(after({ kind: 'slider', direction: 45, limits: [0, 50 * Math.SQRT2] }).at('bob')).toEqual(roughly([150, 150]));
  expect(after({ motor: 90 }).read('bob', 'rigid.outputs.spin') / 90).toBeCloseTo(1, 1);
});

test('a weld holds two together, and breaks when the other is destroyed', () => {
  const post = {
    ...solid({}, { move: ['input/action', { action: 'move' }], end: 'instance/destroy' }),
    wires: ['move.pressed end.do'],
  };
  const game = play(['p b'], { post, bob: jointed({ kind: 'weld', nearest: 'post' }) }).step(60);
  expect(game.at('bob')).toEqual(roughly([40, 8]));
  expect([game.step(30, { x: 1 }).at('bob')[1] > 50, game.lines]).toEqual([true, ['broke']]);
});

test.each([true, false])('a Platformer stops at a crate, and with pushable %s pushes it or not', (pushable) => {
  const game = play(['h c', FLOOR], { hero: steered('movement/platformer'), crate: rigid({ pushable }) }).step(90, {
    x: 1,
  });
  const [hero, crate] = [game.at('hero')[0], game.at('crate')[0]];
  expect([crate - hero > 15, crate > 80, crate < 41]).toEqual([true, pushable, !pushable]);
});

test('a further Body that is a sensor does not hold a rigid body up', () => {
  const rock = rigid({}, { body: 'physics/body', ear: ['physics/body', { name: 'ear', size: [80, 80] }] });
  expect(play(['    r', '', '', '', FLOOR], { rock }).step(120).at('rock')[1]).toBeCloseTo(56, 0);
});

test('a joint whose node has been deleted does not come back with a save', () => {
  const sketch = (nodes) => levelOf([' r'], { rock: rigid({}, nodes) });
  const [before, after] = [start(sketch({ joint: 'rigid/joint' })).step(30), start(sketch())];
  migrate(after.game, parseSave(formatSave(before.game, true)), true);
  expect([before.step(60).at('rock')[1] < 9, after.step(60).at('rock')[1] > 200]).toEqual([true, true]);
});

test('a driver beside a Rigid Body is named', () => {
  expect(problemsOf(levelOf([], { rock: rigid({}, { ai: 'ai/wander' }) }))).toMatchObject([
    { severity: 'error', code: 'cannot-steer', node: 'ai' },
  ]);
});
