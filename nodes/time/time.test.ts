import { expect, test } from 'vitest';
import { after, PRESS, placed, say, start } from '../../compiler/testing/sketch.ts';
import { EASINGS } from './easings.ts';

const thing = (nodes, wires, more) => start({ objects: { thing: { nodes, wires } }, ...more });

test('Every keeps its average when its time is not a whole number of ticks, and can fire at once', () => {
  const ticks = (set) =>
    thing({ every: ['time/every', set], log: say('') }, ['every.fired log.do'])
      .step(10)
      .messages.map(({ tick }) => tick);
  expect(ticks({ seconds: 2.5 / 60 })).toEqual([3, 5, 8, 10]);
  expect(ticks({ seconds: 4 / 60, atOnce: true })).toEqual([1, 5, 9]);
  expect(ticks({ seconds: 0.5 / 60 })).toHaveLength(20);
});

test('a Timer starts by itself, or waits for start, and starts over when it is started again', () => {
  const nodes = { timer: ['time/timer', { seconds: 0.1 }], key: PRESS, log: say('done') };
  expect(thing(nodes, ['timer.done log.do']).step(20).told).toEqual(['6 done']);
  const game = thing(nodes, ['timer.done log.do, key.pressed timer.start']).step(20).tap().step(2).tap();
  expect(game.read('thing', 'timer.outputs.left')).toBeCloseTo(5 / 60);
  expect(game.step(20).told).toEqual(['31 done']);
});

test('a stopped Timer keeps its time until it is resumed', () => {
  const nodes = { timer: ['time/timer', { seconds: 0.1 }], key: PRESS, log: say('done') };
  const game = thing(nodes, ['timer.done log.do, key.pressed timer.stop, key.released timer.resume']);
  expect(game.step(2).step(30, { press: true }).step(10).told).toEqual(['36 done']);
});

test('a Cooldown lets one flow through in its time', () => {
  const nodes = { tick: 'event/on-tick', cool: ['time/cooldown', { seconds: 0.05 }], log: say('go') };
  expect(thing(nodes, ['tick.tick cool.do, cool.ready log.do']).step(9).told).toEqual(['1 go', '4 go', '7 go']);
});

test.each([
  ['sine', [5, 10, 5, 0]],
  ['triangle', [5, 10, 5, 0]],
  ['square', [10, 10, 0, 0]],
  ['saw', [0, 2.5, 5, 7.5]],
])('Oscillate with a %s wave gives %j at the quarters of its swing', (wave, expected) => {
  const game = thing({ swing: ['time/oscillate', { min: 0, max: 10, period: 64 / 60, wave }] });
  expect([0, 16, 16, 16].map((ticks) => game.step(ticks).read('thing', 'swing.outputs.value'))).toEqual(
    expected.map((n) => expect.closeTo(n)),
  );
});

test.each(Object.keys(EASINGS))('the easing %s runs from 0 to 1 without a jump', (name) => {
  const values = Array.from({ length: 1001 }, (_, n) => EASINGS[name](n / 1000));
  expect([values[0], values[1000]]).toEqual([expect.closeTo(0, 9), expect.closeTo(1, 9)]);
  expect(Math.max(...values.slice(1).map((value, n) => Math.abs(value - values[n])))).toBeLessThan(0.03);
});

function tweening(set, nodes = {}, wires = [], more = {}) {
  const tween = ['time/tween', { seconds: 4 / 60, easing: 'linear', ...set }];
  const scenes = { level: { instances: { a: placed('thing', 10, 20) } } };
  return thing({ start: 'event/on-start', tween, ...nodes }, ['start.started tween.do', ...wires], { scenes, ...more });
}

test('a Tween moves evenly, ends exactly, and then goes on with done', () => {
  const game = tweening({ to: [50, 0.3] }, { log: say('done') }, ['tween.done log.do']);
  expect([1, 1, 1, 1, 1].map(() => game.step().read('thing', 'position.x'))).toEqual([20, 30, 40, 50, 50]);
  expect([game.read('thing', 'position.y'), game.told]).toEqual([0.3, ['4 done']]);
});

test('a Tween can be relative, and takes variables and settings, a colour channel by channel', () => {
  expect(
    tweening({ to: [4, 4], relative: true })
      .step(4)
      .read('thing', 'position.y'),
  ).toBe(24);
  expect(tweening({ property: 'game.score', to: 8 }, {}, [], { variables: { score: 0 } }).step(3).variables.score).toBe(
    6,
  );
  const game = tweening({ property: 'sprite.tint', to: '#00ff00' }, { sprite: ['look/sprite', { tint: '#ff0000' }] });
  expect(game.step(2).read('thing', 'sprite.inputs.tint')).toBe(0x808000);
});

test('a later Tween of the same property takes over, and the earlier does not come back', () => {
  const nodes = { key: PRESS, back: ['time/tween', { to: [0, 0], seconds: 2 / 60 }] };
  const game = tweening({ to: [1000, 0], seconds: 1 }, nodes, ['key.pressed back.do']);
  expect(game.step(5).tap().step(70).read('thing', 'position.x')).toBe(0);
});

test('the time scale slows bodies, waits, timers and game time, but not the UI clock', () => {
  const nodes = {
    start: 'event/on-start',
    slow: ['time/set-scale', { scale: 0.25 }],
    push: ['instance/set-velocity', { value: [60, 0] }],
    ...{ wait: after(5), waited: say('game'), uiWait: after(5, { uiClock: true }), uiWaited: say('ui') },
    ...{ every: ['time/every', { seconds: 0.1 }], fired: say('every') },
  };
  const wires = ['start.started slow.do, slow.then push.do, push.then wait.do, push.then uiWait.do'];
  const run = thing(nodes, [...wires, 'wait.done waited.do, uiWait.done uiWaited.do, every.fired fired.do']).step(24);
  expect(run.told).toEqual(['5 ui', '20 game', '24 every']);
  expect([run.read('thing', 'position.x'), run.game.clock.gameTime, run.game.clock.uiTime]).toEqual([
    expect.closeTo(6),
    0.1,
    0.4,
  ]);
});

test('a time scale of 0 does not make a Platformer think that it has left the floor', () => {
  const nodes = {
    ...{ legs: 'movement/platformer', key: PRESS, log: say('landed') },
    ...{ stop: ['time/set-scale', { scale: 0 }], go: ['time/set-scale', { scale: 1 }] },
  };
  const layers = { main: { name: 'Main', tiles: { size: 16, solid: true, rows: ['', '0'] } } };
  const wires = ['key.pressed stop.do, key.released go.do, legs.landed log.do'];
  const game = thing(nodes, wires, { scenes: { level: { layers, instances: { a: placed('thing', 8, 8) } } } });
  expect(game.step(5).step(5, { press: true }).step(5).lines).toEqual([]);
});

const COUNTERS = [
  ['time/timer', 'done'],
  ['time/every', 'fired'],
];
const ATTACK = ['state/state', { first: true }];

test.each(COUNTERS)('%s counts afresh when its state begins again', (type, output) => {
  const nodes = {
    ATTACK,
    count: [type, { seconds: 1, states: ['ATTACK'] }],
    log: say('up'),
    key: PRESS,
    go: ['state/go-to', { state: 'ATTACK' }],
  };
  expect(
    thing(nodes, [`count.${output} log.do, key.pressed go.do`])
      .step(50)
      .tap()
      .step(70).told,
  ).toEqual(['111 up']);
});

test.each(COUNTERS)("%s is held under an object's pushed state, just as a Wait is", (type, output) => {
  const nodes = {
    ...{
      ATTACK,
      count: [type, { seconds: 1, states: ['ATTACK'] }],
      log: say('up'),
      wait: after(60),
      woke: say('woke'),
    },
    ...{ stun: 'state/state', key: PRESS, push: ['state/push', { state: 'stun' }], daze: after(4), pop: 'state/pop' },
  };
  const wires = [
    `count.${output} log.do, ATTACK.enter wait.do, wait.done woke.do`,
    'key.pressed push.do, stun.enter daze.do, daze.done pop.do',
  ];
  expect(thing(nodes, wires).step(50).tap().step(20).tap().step(40).told).toEqual(['65 woke', '65 up']);
});

test('a Timer that was started does not outlast its state', () => {
  const nodes = {
    ...{
      ATTACK,
      rest: 'state/state',
      begin: 'event/on-start',
      count: ['time/timer', { seconds: 0.5, states: ['ATTACK'] }],
      log: say(),
    },
    ...{ key: PRESS, go: ['state/go-to', { state: 'rest' }], back: ['state/go-to', { state: 'ATTACK' }] },
  };
  const wires = ['begin.started count.start, count.done log.do, key.pressed go.do, rest.enter back.do'];
  expect([thing(nodes, wires).step(60).lines.length, thing(nodes, wires).step(10).tap().step(60).lines.length]).toEqual(
    [1, 0],
  );
});
