import fc from 'fast-check';
import { expect, test } from 'vitest';
import { start } from '../../compiler/testing/sketch.ts';
import { Box, measureBody } from '../../runtime/index.ts';

/** A closed room, free from 16 to 144 each way. */
const ROOM = ['0 '.repeat(10), ...Array(8).fill(`0 ${'. '.repeat(8)}0`), '0 '.repeat(10)];

function inRoom(at, body, velocity = [0, 0]) {
  const nodes = {
    body: ['physics/body', body],
    start: 'event/on-start',
    push: ['instance/set-velocity', { value: velocity }],
    hit: 'flow/log',
  };
  const game = start({
    objects: { box: { nodes, wires: ['start.started push.do', 'body.hitWall hit.do'] } },
    scenes: {
      level: {
        layers: { main: { name: 'Main', tiles: { size: 16, solid: true, rows: ROOM } } },
        instances: { a: { object: 'box', at } },
      },
    },
  }).step(60);
  return { at: ['x', 'y'].map((axis) => game.read('box', `position.${axis}`)), hits: game.lines.length };
}

test('no speed carries a body through a wall', () => {
  const speed = fc.integer({ min: -1_000_000, max: 1_000_000 });
  fc.assert(
    fc.property(speed, speed, (x, y) => {
      for (const place of inRoom([80, 80], { size: [6, 6] }, [x, y]).at)
        expect(Math.abs(place - 80)).toBeLessThan(61.001);
    }),
    { seed: 1 },
  );
});

test('a body slides along a floor without catching, and reports the wall once', () => {
  expect(inRoom([30, 136], { gravity: 900 }, [200, 0])).toEqual({
    at: [expect.closeTo(136), expect.closeTo(136)],
    hits: 1,
  });
});

test.each([
  ['the floor', [80, 136], [24, 24], [80, 132]],
  ['the floor by more than a tile', [80, 136], [64, 64], [80, 112]],
  ['a corner', [24, 136], [24, 24], [28, 132]],
])('a body that begins partly in %s comes out, and does not sink', (_where, at, size, expected) => {
  expect(inRoom(at, { size, gravity: 900 }).at).toEqual(expected.map((place) => expect.closeTo(place)));
});

test('a body at rest stays where it was placed, even in a wall', () => {
  expect(inRoom([12, 80], {}).at).toEqual([12, 80]);
});

function touching(heroes, nodes, wires) {
  const placed = heroes.map((x, n) => [`hero${n}`, { object: 'hero', at: [x, 0] }]);
  return start({
    objects: {
      coin: {},
      hero: {
        nodes: {
          touch: ['physics/on-touch', { with: 'coin' }],
          start: 'event/on-start',
          run: ['instance/set-velocity', { value: [60, 0] }],
          ...nodes,
        },
        wires: ['start.started run.do', ...wires],
      },
    },
    scenes: { level: { instances: { ...Object.fromEntries(placed), coin: { object: 'coin', at: [0, 0] } } } },
  }).step(60);
}

const SAYING = { began: ['flow/log', { text: 'began' }], ended: ['flow/log', { text: 'ended' }] };

test('On Touch begins and ends once, and brings the bodies that it needs', () => {
  const { messages } = touching([-20], SAYING, ['touch.began began.do', 'touch.ended ended.do']);
  expect(messages.map(({ tick, text }) => `${tick} ${text}`)).toEqual(['5 began', '36 ended']);
});

test('a coin that two reach in one tick is collected once', () => {
  const wires = ['touch.began take.do', 'touch.other take.target', 'take.then say.do'];
  const game = touching([-20, -20], { take: 'instance/destroy', say: 'flow/log' }, wires);
  expect(game.lines).toHaveLength(1);
  expect(game.report.objects).toEqual({ coin: 0, hero: 2 });
});

test('one who comes too late for a coin hears neither the beginning nor the end of that touch', () => {
  const wires = ['touch.began began.do, began.then take.do, touch.other take.target, touch.ended ended.do'];
  expect(touching([-20, -20], { ...SAYING, take: 'instance/destroy' }, wires).lines).toEqual(['began', 'ended']);
});

const RAIN = { a: { object: 'drop', at: [0, 0] }, b: { object: 'drop', at: [0, 0], set: { heavy: true } } };
const WHEN_HEAVY = ['start.started if.do', 'get.value if.condition', 'if.yes act.do'];

test.each([
  ['nothing', {}, [60, 60]],
  ['being switched off', { set: { enabled: false } }, [0, 0]],
  ['an override', { override: { 'body.gravity': 120 } }, [60, 120]],
  ['a wire', { wires: ['get.value body.enabled'] }, [0, 60]],
  [
    'Set Setting',
    { act: ['instance/set-setting', { setting: 'body.gravity', value: 120 }], wires: WHEN_HEAVY },
    [60, 120],
  ],
  ['a state', { set: { states: ['calm'] }, act: ['state/go-to', { state: 'wild' }], wires: WHEN_HEAVY }, [60, 0]],
])(
  'bodies in the open fall by their own settings, varied by %s',
  (_how, { set, override, act = 'flow/log', wires }, speeds) => {
    const nodes = {
      body: ['physics/body', { gravity: 60, ...set }],
      start: 'event/on-start',
      get: ['variable/get', { variable: 'heavy' }],
      if: 'flow/if',
      calm: ['state/state', { first: true }],
      wild: 'state/state',
      act,
    };
    const instances = { ...RAIN, b: { ...RAIN.b, set: { ...RAIN.b.set, ...override } } };
    const game = start({
      objects: { drop: { nodes, wires, variables: { heavy: false } } },
      scenes: { sky: { instances } },
    }).step(60);
    expect([0, 1].map((row) => game.read('drop', 'velocity.y', row))).toEqual(speeds);
    expect([0, 1].map((row) => game.read('drop', 'position.y', row))).toEqual(
      speeds.map((speed) => expect.closeTo((speed * 61) / 120)),
    );
  },
);

test('a Body takes the size of its Sprite when the scale and the size are wired', () => {
  const nodes = {
    sprite: 'look/sprite',
    body: 'physics/body',
    scale: ['vector/make', { x: 4, y: 4 }],
    size: ['vector/make', { y: 8 }],
  };
  const game = start({ objects: { box: { nodes, wires: ['scale.result sprite.scale', 'size.result body.size'] } } });
  for (const ticks of [0, 2]) {
    const box = new Box();
    measureBody(game.step(ticks).game.description, game.game.components.bodies[0], 0, box);
    expect(box).toMatchObject({ halfWidth: 32, halfHeight: 4 });
  }
});

test('a heap of instances on one spot meets the limit of touches, which names the node', () => {
  const nodes = {
    tick: 'event/on-tick',
    spawn: ['instance/spawn', { object: 'cell' }],
    touch: 'physics/on-touch',
    once: 'flow/once',
  };
  const { game, lines } = start({
    objects: { cell: { nodes, wires: ['tick.tick spawn.do, touch.began once.do'] } },
  }).step(12);
  expect(lines).toEqual([expect.stringContaining('cell › On Touch finds over 100000 touches')]);
  expect(game.world.tables.get('contacts.cell.cell').count).toBeLessThan(105_000);
});

test.each([
  [{ size: [32, 48] }, 120],
  [{ size: [10, 20], anchor: 'bottom' }, 144],
  [{ size: [10, 20], offset: [0, 5] }, 129],
])('a Body with no size and no Sprite fits its largest Shape, %j', (shape, y) => {
  const others = { bar: ['look/shape', { size: [20, 3] }], glow: ['look/shape', { size: [64, 64], enabled: false }] };
  const nodes = { ...others, shape: ['look/shape', shape], body: ['physics/body', { gravity: 900 }] };
  const layers = { main: { name: 'Main', tiles: { size: 16, solid: true, rows: ROOM } } };
  const game = start({
    objects: { box: { nodes } },
    scenes: { level: { layers, instances: { a: { object: 'box', at: [80, 60] } } } },
  });
  expect(game.step(60).read('box', 'position.y')).toBeCloseTo(y);
});
