import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play, solid, steered, thrown } from '../../compiler/testing/level.ts';
import { near } from '../../compiler/testing/near.ts';
import { placed, PLAYER, PRESS } from '../../compiler/testing/sketch.ts';

const velocity = (game, object) => ['x', 'y'].map((axis) => game.read(object, `velocity.${axis}`));
/** One instance, "thing", at (100, 100) in an empty scene of 480 by 270. */
const alone = (graph, more, instances = [], rest) =>
  play([], { thing: graph, ...more }, { instances: [placed('thing', 100, 100), ...instances], ...rest });
const withPart = (type, set, logs, { nodes, ...rest } = {}) => ({
  nodes: { part: [type, set], ...nodes },
  logs,
  ...rest,
});

test('Top-down is no faster on a diagonal, and tells when it starts and stops', () => {
  const game = alone(steered('movement/top-down', {}, { logs: 'legs.started legs.stopped' })).step(20, { x: 1, y: 1 });
  expect(Math.hypot(...velocity(game, 'thing'))).toBeCloseTo(120);
  expect([velocity(game.step(10), 'thing'), game.lines]).toEqual([
    [0, 0],
    ['started', 'stopped'],
  ]);
});

test.each([
  ['four', [0, 120]],
  ['left and right', [120, 0]],
  ['up and down', [0, 120]],
])('Top-down keeps to %s', (directions, expected) => {
  expect(velocity(alone(steered('movement/top-down', { directions })).step(20, { x: 0.6, y: 0.8 }), 'thing')).toEqual(
    near(expected),
  );
});

test('Top-down slips round a corner that it only just catches', () => {
  const reach = (y) =>
    play(['  #', '', '  #'], { hero: steered('movement/top-down') }, { instances: [placed('hero', 8, y)] })
      .step(40, { x: 1 })
      .at('hero');
  expect(reach(21)[0]).toBeGreaterThan(60);
  expect(reach(18)).toEqual(near([24, 18]));
});

test('Thrust turns on the spot, speeds up the way that it faces, and drifts', () => {
  const game = alone(
    steered(
      'movement/thrust',
      { drag: 0, turnSpeed: 90, acceleration: 100, maxSpeed: 150 },
      { logs: 'legs.ignited legs.cutOff' },
    ),
  );
  expect([game.step(60, { x: 1 }).read('thing', 'angle'), ...game.at('thing')]).toEqual(near([90, 100, 100]));
  expect(velocity(game.step(60, { y: -1 }).step(30), 'thing')).toEqual(near([0, 100]));
  expect(velocity(game.step(60, { y: -1 }), 'thing')).toEqual(near([0, 150]));
  expect(game.lines).toEqual(['ignited', 'cutOff', 'ignited']);
});

test('a Car steers only while it rolls, brakes and then reverses, and skids without grip', () => {
  const game = alone(steered('movement/car', {}, { logs: 'legs.skidded' }));
  expect(game.step(30, { x: 1 }).read('thing', 'angle')).toBe(0);
  expect(velocity(game.step(90, { y: -1 }), 'thing')).toEqual(near([220, 0]));
  expect(velocity(game.step(120, { y: 1 }), 'thing')).toEqual(near([-88, 0]));
  expect(game.step(10, { x: 1, y: 1 }).read('thing', 'angle')).toBeLessThan(0);
  expect(game.lines).toEqual([]);
  const slippery = alone(steered('movement/car', { grip: 1 }, { logs: 'legs.skidded' }));
  expect(slippery.step(60, { y: -1 }).step(30, { x: 1, y: -1 }).lines).toEqual(['skidded']);
});

test.each([
  [{ lifetime: 0.5 }, 30],
  [{ range: 50 }, 10],
])('a Projectile with %j ends at tick %i', (set, tick) => {
  const game = alone(withPart('movement/projectile', set, 'part.expired')).step(60);
  expect([game.told, game.count('thing')]).toEqual([[`${tick} expired`], 0]);
});

test('a Projectile flies the way that it was placed, and can stick in a wall', () => {
  const arrow = withPart('movement/projectile', { atSolid: 'stick' }, 'part.hitSolid');
  const game = play(['', '', '', '####'], { arrow }, { instances: [placed('arrow', 8, 8, { angle: 45 })] }).step(60);
  expect([game.at('arrow'), game.lines]).toEqual([near([40, 40]), ['hitSolid']]);
});

test('a Projectile whose launch is wired waits for it', () => {
  const game = alone(
    withPart('movement/projectile', { direction: -90, speed: 60 }, '', {
      nodes: { press: PRESS },
      wires: ['press.pressed part.launch'],
    }),
  );
  expect(game.step(30).at('thing')).toEqual([100, 100]);
  expect(game.step(30, { press: true }).at('thing')).toEqual(near([100, 70]));
});

test('Bounce keeps its speed in a closed room, and loses it by its bounciness', () => {
  const ROOM = ['######', '# b  #', '#   /#', '######'];
  const game = play(ROOM, {
    ball: thrown([300, 400], {
      nodes: { bounce: 'movement/bounce', body: ['physics/body', { shape: 'circle', size: [6, 6] }] },
    }),
  });
  for (const speed of game.trace(300, {}, (now) => Math.hypot(...velocity(now, 'ball'))))
    expect(speed).toBeCloseTo(500);
  const dull = play(['b #'], {
    ball: thrown([100, 0], { nodes: { bounce: ['movement/bounce', { bounciness: 0.5 }] }, logs: 'bounce.bounced' }),
  }).step(30);
  expect([velocity(dull, 'ball'), dull.lines]).toEqual([near([-50, 0]), ['bounced']]);
});

test('a dropped ball comes to rest', () => {
  const nodes = { bounce: ['movement/bounce', { bounciness: 0.7 }], body: ['physics/body', { gravity: 900 }] };
  const game = play(['b', '', '', '#'], { ball: { nodes, logs: 'bounce.bounced' } }).step(300);
  const bounces = game.lines.length;
  expect([bounces > 3, game.step(60).lines.length, game.at('ball')]).toEqual([true, bounces, near([8, 40])]);
});

test('a paddle aims the bounce by where it is hit', () => {
  const objects = {
    ball: thrown([0, 100], { nodes: { bounce: ['movement/bounce', { aimedBy: 'paddle' }] } }),
    paddle: solid({ size: [80, 8] }),
  };
  const off = (x) =>
    velocity(play([], objects, { instances: [placed('ball', x, 80), placed('paddle', 100, 100)] }).step(20), 'ball');
  expect([off(100), off(120), off(80)]).toEqual([near([0, -100]), near([50, -86.6]), near([-50, -86.6])]);
});

test('Keep In Bounds holds it at the edge and says so once, and with Bounce turns it back', () => {
  const keep = { keep: 'movement/keep-in-bounds' };
  const held = alone(steered('movement/top-down', {}, { nodes: keep, logs: 'keep.hitEdge' })).step(120, { x: -1 });
  expect([held.at('thing'), held.lines]).toEqual([[8, 100], ['hitEdge']]);
  expect(
    velocity(alone(thrown([-200, -200], { nodes: { ...keep, bounce: 'movement/bounce' } })).step(40), 'thing'),
  ).toEqual([200, 200]);
});

test('Wrap brings it in at the other side, and it touches nothing in between', () => {
  const thing = thrown([-600, 0], {
    nodes: { wrap: 'movement/wrap', touch: 'physics/on-touch' },
    logs: 'wrap.wrapped touch.began',
  });
  const game = alone(thing, { post: { nodes: { body: 'physics/body' } } }, [placed('post', 240, 100)]).step(12);
  expect([game.at('thing'), game.lines]).toEqual([near([476, 100]), ['wrapped']]);
});

test('Despawn Off-screen spares one that is on its way in, and takes one that has left or heads away', () => {
  const graph = thrown([600, 0], { nodes: { gone: 'movement/despawn-off-screen' }, logs: 'gone.entered gone.left' });
  const game = play([], { thing: graph }, { instances: [placed('thing', -100, 100), placed('thing', 600, 100)] }).step(
    90,
  );
  expect([game.told, game.count('thing')]).toEqual([['2 left', '10 entered', '61 left'], 0]);
});

test('Move To goes at its speed, and stops exactly there', () => {
  const game = alone(withPart('movement/move-to', { to: [130, 140], speed: 50 }, 'part.arrived'));
  expect(game.step(30).at('thing')).toEqual(near([115, 120]));
  expect([game.step(60).at('thing'), game.told]).toEqual([[130, 140], ['60 arrived']]);
});

test('Move To steers a mover, and fails when a wall holds that up', () => {
  const walker = withPart('movement/move-to', { to: [100, 8] }, 'part.arrived part.failed', {
    nodes: { legs: 'movement/top-down' },
  });
  const free = play(['w'], { walker }).step(200);
  expect([free.at('walker'), free.lines]).toEqual([[expect.closeTo(100, 0), 8], ['arrived']]);
  expect(play(['w  #'], { walker }).step(200).lines).toEqual(['failed']);
});

const SQUARE = [
  [60, 0],
  [60, 60],
  [0, 60],
];

test.each([
  ['once', [100, 160], ['180 arrived']],
  ['loop', [160, 100], ['240 arrived']],
  ['back and forth', [160, 100], ['180 arrived']],
])('Follow Path, %s, is where it should be after five seconds', (repeat, place, told) => {
  const game = alone(withPart('movement/follow-path', { path: SQUARE, repeat }, 'part.arrived')).step(300);
  expect([game.at('thing'), game.told]).toEqual([near(place), told]);
});

test('a curved path passes through its points at an even speed, with no sharp turn', () => {
  const game = alone(withPart('movement/follow-path', { path: SQUARE, repeat: 'loop', curved: true }, 'part.passed'));
  const way = game.trace(260, {}, (now) => now.at('thing'));
  const steps = way.slice(1).map(([x, y], n) => [x - way[n][0], y - way[n][1]]);
  for (const [x, y] of SQUARE)
    expect(Math.min(...way.map(([atX, atY]) => Math.hypot(atX - 100 - x, atY - 100 - y)))).toBeLessThan(0.6);
  for (const [n, [x, y]] of steps.entries()) {
    expect(Math.hypot(x, y)).toBeCloseTo(1, 1);
    expect(x * steps.at(n - 1)[0] + y * steps.at(n - 1)[1]).toBeGreaterThan(0.9);
  }
  expect(game.lines).toHaveLength(4);
});

test.each([[[]], [[[0, 0]]]])('Follow Path stands still on the path %j', (path) => {
  expect(
    alone(withPart('movement/follow-path', { path, repeat: 'loop', curved: true }))
      .step(5)
      .at('thing'),
  ).toEqual([100, 100]);
});

test('Orbit keeps its distance from one that moves, and tells of each lap', () => {
  const game = alone(
    withPart('movement/orbit', { nearest: 'sun', speed: 360 }, 'part.lapped'),
    { sun: thrown([0, 0]) },
    [placed('sun', 200, 50)],
  );
  expect(game.step(15).at('thing')).toEqual(near([200, 82]));
  expect(game.step(110).told).toEqual(['60 lapped', '120 lapped']);
});

test.each([30, 60, 240])('at %i ticks a second, Smooth Follow closes in by the exponential', (tickRate) => {
  const game = alone(
    withPart('movement/smooth-follow', { rate: 3 }, 'part.arrived'),
    { player: PLAYER },
    [placed('player', 200, 100)],
    { settings: { tickRate } },
  );
  expect(game.step(tickRate).at('thing')[0]).toBeCloseTo(200 - 100 * Math.exp(-3), 8);
  expect(game.step(2 * tickRate).lines).toEqual(['arrived']);
});

test('Smooth Value never overshoots, at any rate', () => {
  fc.assert(
    fc.property(
      fc.double({ min: -1e9, max: 1e9, noNaN: true }),
      fc.double({ min: 0, max: 1e6, noNaN: true }),
      (target, rate) => {
        const values = alone(withPart('movement/smooth-value', { target, rate, startsThere: false })).trace(
          20,
          {},
          (game) => game.read('thing', 'part.outputs.value') * Math.sign(target),
        );
        for (const [n, value] of values.entries())
          expect(value >= (values[n - 1] ?? 0) && value <= Math.abs(target)).toBe(true);
        expect(Math.abs(values[0] - Math.abs(target) * (1 - Math.exp(-rate / 60)))).toBeLessThanOrEqual(
          Math.abs(target) * 0.00101,
        );
      },
    ),
    { seed: 1 },
  );
});

/** A hero whose mover works until the button is pressed. */
function stunned(type, nodes, wires = []) {
  const states = {
    walk: ['state/state', { first: true }],
    stun: 'state/state',
    go: ['state/go-to', { state: 'stun' }],
  };
  return steered(
    type,
    { states: ['walk'] },
    { nodes: { ...states, ...nodes }, wires: ['press.pressed go.do', ...wires] },
  );
}

test.each(['top-down', 'platformer', 'thrust', 'car'])('a %s that is switched off stops its instance', (name) => {
  const game = alone(stunned(`movement/${name}`)).step(20, { x: 1, y: -1 });
  expect(velocity(game, 'thing')).not.toEqual([0, 0]);
  expect(velocity(game.tap(), 'thing')).toEqual([0, 0]);
});

test('a velocity that is set as a mover is switched off is kept', () => {
  const dash = { dash: ['instance/set-velocity', { value: [500, 0] }] };
  const game = alone(stunned('movement/top-down', dash, ['stun.enter dash.do']))
    .step(20, { x: 1 })
    .tap()
    .step(5);
  expect(velocity(game, 'thing')).toEqual([500, 0]);
});

test('a Projectile that sticks in a wall stays there, although it has gravity', () => {
  const arrow = withPart('movement/projectile', { atSolid: 'stick' }, 'part.hitSolid', {
    nodes: { body: ['physics/body', { gravity: 300 }] },
  });
  const game = play(['a   #', '    #', '    #'], { arrow }).until(({ lines }) => lines.length > 0);
  expect(game.at('arrow')).toEqual(game.step(60).at('arrow'));
});

test('Move To fails at a wall before its target, and arrives beside a target that is solid', () => {
  const nodes = { legs: 'movement/top-down', find: ['ai/nearest', { tag: 'goal' }] };
  const walker = withPart('movement/move-to', {}, 'part.arrived part.failed', {
    nodes,
    wires: ['find.instance part.target'],
  });
  const heard = (map) => play(map, { walker, goal: solid() }).step(300).lines;
  expect([heard(['  #  ', 'w # g', '  #  ']), heard(['w   g'])]).toEqual([['failed'], ['arrived']]);
});

test('a Top-down that leans on a moving solid to its south is not carried', () => {
  const cart = solid({ size: [96, 16] }, { path: ['movement/follow-path', { path: [[200, 0]] }] });
  const game = alone(steered('movement/top-down'), { cart }, [placed('cart', 70, 118)]).step(60, { y: 1 });
  expect(game.at('thing')).toEqual(near([100, 102]));
});

test('a ball that gains with every bounce stays in its room', () => {
  const ball = thrown([170, 90], { nodes: { bounce: ['movement/bounce', { bounciness: 1.1 }] } });
  const [x, y] = play(['######', '#    #', '# b  #', '#    #', '######'], { ball }).step(1000).at('ball');
  expect([x > 16 && x < 80, y > 16 && y < 64]).toEqual([true, true]);
});
