import { expect, test } from 'vitest';
import { start } from '../../compiler/testing/sketch.ts';

const SHOT = {
  variables: { power: { type: 'number', value: 1, exposed: true } },
  nodes: { start: 'event/on-start', get: ['variable/get', { variable: 'power' }], say: 'flow/log' },
  wires: ['start.started say.do', 'get.value say.text'],
};

function spawning(nodes, wires) {
  const spawn = ['instance/spawn', { object: 'shot', offset: [5, 0], 'variable:power': 7 }];
  return start({
    objects: {
      shot: SHOT,
      gun: { nodes: { start: 'event/on-start', spawn, ...nodes }, wires: ['start.started spawn.do', ...wires] },
    },
    scenes: { level: { instances: { a: { object: 'gun', at: [10, 20] } } } },
  });
}

test('Spawn places an instance at its spawner, and sets exposed variables before On Start', () => {
  const game = spawning({}, []);
  expect(game.lines).toEqual(['7']);
  expect([game.read('shot', 'position.x'), game.read('shot', 'position.y')]).toEqual([15, 20]);
});

test.each([
  ['position', [3, 4], 'position.y', 4],
  ['velocity', [3, 4], 'velocity.x', 3],
  ['angle', 90, 'angle', 90],
])('the %s of Spawn’s result can be set at once', (field, value, key, expected) => {
  const game = spawning({ set: [`instance/set-${field}`, { value }] }, [
    'spawn.then set.do',
    'spawn.instance set.target',
  ]);
  expect(game.read('shot', key)).toBe(expected);
});

test('a destroyed target reads as defaults, even once another instance has its slot', () => {
  const nodes = {
    destroy: 'instance/destroy',
    wait: ['flow/wait', { seconds: 0 }],
    again: ['instance/spawn', { object: 'shot', 'variable:power': 9 }],
    get: ['variable/get', { variable: 'shot.power' }],
    exists: 'instance/exists',
    join: ['text/join', { b: ' ' }],
    say: 'flow/log',
  };
  const wires = [
    ...['spawn.then destroy.do', 'spawn.instance destroy.target', 'destroy.then wait.do', 'wait.done again.do'],
    ...['again.then say.do', 'spawn.instance get.target', 'spawn.instance exists.instance'],
    ...['get.value join.a', 'exists.result join.c', 'join.result say.text'],
  ];
  expect(spawning(nodes, wires).step().lines).toEqual(['1 false', '9']);
});

test('destroying an instance cancels its waits, and the rest of the flow still runs', () => {
  const nodes = {
    wait: 'flow/wait',
    late: ['flow/log', { text: 'late' }],
    destroy: 'instance/destroy',
    say: 'flow/log',
  };
  const game = spawning(nodes, [
    'spawn.then wait.do',
    'wait.done late.do',
    'wait.started destroy.do',
    'destroy.then say.do',
  ]);
  expect(game.step(70).lines).toEqual(['Hello', '7']);
  expect(game.report.objects).toEqual({ gun: 0, shot: 1 });
});

test('For Each over All Instances reaches each once while it destroys them', () => {
  const instances = Object.fromEntries(['a', 'b', 'c'].map((id) => [id, { object: 'coin', at: [0, 0] }]));
  const nodes = {
    tick: 'event/on-tick',
    all: ['instance/all', { object: 'coin' }],
    loop: ['flow/for-each', { type: 'instance' }],
    destroy: 'instance/destroy',
    count: ['instance/count', { object: 'coin' }],
    say: 'flow/log',
  };
  const wires = [
    ...['tick.tick loop.do', 'all.instances loop.list', 'loop.each destroy.do', 'loop.item destroy.target'],
    ...['destroy.then say.do', 'count.count say.text'],
  ];
  expect(
    start({ objects: { coin: {} }, game: { nodes, wires }, scenes: { level: { instances } } }).step(2).lines,
  ).toEqual(['2', '1', '0']);
});

test('a setting is overridden for one placed instance, and changed by Set Setting', () => {
  const nodes = {
    body: ['physics/body', { gravity: 10 }],
    key: ['input/action', { action: 'press' }],
    set: ['instance/set-setting', { setting: 'body.gravity', value: 30 }],
  };
  const instances = {
    a: { object: 'rock', at: [0, 0] },
    b: { object: 'rock', at: [0, 0], set: { 'body.gravity': 20 } },
  };
  const game = start({ objects: { rock: { nodes, wires: ['key.pressed set.do'] } }, scenes: { level: { instances } } });
  const gravities = () => [0, 1].map((row) => game.read('rock', 'body.inputs.gravity', row));
  expect(gravities()).toEqual([10, 20]);
  game.step(1, { press: true });
  expect(gravities()).toEqual([30, 30]);
});

test('an instance that was destroyed earlier in the tick gets no On Tick', () => {
  const placed = [1, 2, 4, 8, 16].map((worth) => [`i${worth}`, { object: 'coin', at: [0, 0], set: { worth } }]);
  const nodes = {
    first: 'event/on-tick',
    get: ['variable/get', { variable: 'worth' }],
    less: ['logic/less', { b: 3 }],
    if: 'flow/if',
    destroy: 'instance/destroy',
    second: 'event/on-tick',
    add: ['variable/add', { variable: 'total' }],
  };
  const wires = [
    ...['first.tick if.do', 'get.value less.a', 'less.result if.condition', 'if.yes destroy.do'],
    ...['second.tick add.do', 'get.value add.amount'],
  ];
  const coin = { variables: { worth: 0 }, nodes, wires };
  const game = start({
    variables: { total: 0 },
    objects: { coin },
    scenes: { level: { instances: Object.fromEntries(placed) } },
  });
  expect(game.step().variables).toEqual({ total: 4 + 8 + 16 });
});

test('an instance that has destroyed itself still spawns on its own layer', () => {
  const nodes = { start: 'event/on-start', destroy: 'instance/destroy', spawn: ['instance/spawn', { object: 'dust' }] };
  const layers = { far: { name: 'Far', parallax: 0.5 }, near: { name: 'Near', order: 1 } };
  const game = start({
    objects: { dust: {}, rock: { nodes, wires: ['start.started destroy.do', 'destroy.then spawn.do'] } },
    scenes: { level: { layers, instances: { a: { object: 'rock', layer: 'far', at: [0, 0] } } } },
  });
  expect(game.read('dust', 'layer')).toBe(0);
});

test.each([
  ['gun', []],
  ['shot', ['spawn.instance push.target']],
])('Set Velocity brings the Body that moves its target, the %s', (object, wires) => {
  const game = spawning({ push: ['instance/set-velocity', { value: [0, 60] }] }, ['spawn.then push.do', ...wires]);
  expect(game.step(10).read(object, 'position.y')).toBeCloseTo(30);
});
