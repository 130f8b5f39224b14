// What happens when several changes are asked for at once, and what outlasts a change.
import { expect, test } from 'vitest';
import { after, PRESS, placed, problemsOf, say, start } from '../../compiler/testing/sketch.ts';

const state = (name, more) => ['state/state', { name, ...more }];
const goTo = (to, more) => ['state/go-to', { state: to, ...more }];
const MOVE = ['input/action', { action: 'move' }];
const STAGE = { settings: { levels: ['one', 'two'] }, scenes: { one: {}, two: {}, over: {}, bonus: {} } };
const STATES = {
  playing: state('Playing', { scene: 'one', first: true }),
  over: state('Over', { scene: 'over' }),
  paused: state('Paused'),
};
const staged = (nodes, wires, more) =>
  start({ ...STAGE, ...more, game: { nodes: { ...STATES, key: PRESS, move: MOVE, ...nodes }, wires: [wires] } });
const whereIs = ({ report }) => `${report.state} in ${report.scene}`;

test.each([
  ['state/restart-scene', goTo('over'), 'Over in over'],
  [goTo('over'), 'state/next-scene', 'Over in over'],
  ['state/next-scene', goTo('playing'), 'Playing in two'],
  [['state/go-to-scene', { scene: 'bonus' }], goTo('over'), 'Over in bonus'],
  ['state/restart-game', ['state/go-to-scene', { scene: 'bonus' }], 'Playing in bonus'],
  ['state/restart-game', goTo('over'), 'Playing in one'],
])('%j and %j in one tick end as %s', (first, second, expected) => {
  expect(whereIs(staged({ first, second }, 'key.pressed first.do, first.then second.do').tap())).toBe(expected);
});

test.each([
  [['state/next-scene', { fade: 1 }], goTo('over'), 'Over in over'],
  [['state/go-to-scene', { scene: 'bonus', fade: 1 }], goTo('over'), 'Over in over'],
  [goTo('over', { fade: 1 }), 'state/restart-game', 'Playing in one'],
  [['state/next-scene', { fade: 1 }], 'state/restart-game', 'Playing in one'],
])('%j, and %j during its fade, end as %s', (first, second, expected) => {
  const game = staged({ first, second }, 'key.pressed first.do, move.pressed second.do');
  expect(whereIs(game.tap().step(10).step(1, { x: 1 }).step(80))).toBe(expected);
});

test('one key that both pushes and pops switches the pause on and off', () => {
  const game = staged(
    { push: ['state/push', { state: 'paused' }], pop: 'state/pop' },
    'key.pressed push.do, key.pressed pop.do',
  );
  expect([0, 1, 2].map(() => game.tap().report.state)).toEqual(['Paused', 'Playing', 'Paused']);
});

test('Restart Game lifts a fade, and switches on what was switched off', () => {
  const nodes = {
    loop: ['flow/repeat', { times: 1e9 }],
    fade: ['state/fade', { seconds: 0.1 }],
    again: 'state/restart-game',
  };
  const run = staged(nodes, 'key.pressed loop.do, move.pressed fade.do, fade.done again.do').tap();
  const loop = run.game.description.nodes.findIndex(({ id }) => id === 'loop');
  expect(run.game.budget.isStopped(loop)).toBe(true);
  run.step(1, { x: 1 }).step(20);
  expect([run.game.director.fade.opacity.data[0], run.game.budget.isStopped(loop)]).toEqual([0, false]);
});

test("the game's waits and timers stand still in a pause, unless they are the pause's own", () => {
  const nodes = {
    ...{ push: ['state/push', { state: 'paused' }], pop: 'state/pop', day: state('Day', { machine: 'sky' }) },
    ...{
      wait: after(30),
      woke: say('woke'),
      timer: ['time/timer', { seconds: 0.5, states: ['day'] }],
      rang: say('rang'),
    },
  };
  const wires = 'key.pressed push.do, key.pressed pop.do, paused.exit wait.do, wait.done woke.do, timer.done rang.do';
  const game = staged(nodes, wires).tap().tap().step(5).tap();
  expect(game.step(100).lines).toEqual([]);
  expect(game.tap().step(30).lines).toEqual(['rang', 'woke', 'woke']);
});

test('a wait that a timer began under a pause ends with the state of that timer', () => {
  const timer = ['time/timer', { seconds: 0.1, uiClock: true, states: ['playing'] }];
  const nodes = {
    push: ['state/push', { state: 'paused' }],
    quit: goTo('over'),
    timer,
    rang: say('rang'),
    wait: after(20),
    late: say(),
  };
  const wires = 'key.pressed push.do, move.pressed quit.do, timer.done rang.do, rang.then wait.do, wait.done late.do';
  expect(staged(nodes, wires).tap().step(8).step(1, { x: 1 }).step(40).lines).toEqual(['rang']);
});

test('what the HUD has attached to a kept hero stays in the HUD', () => {
  const nodes = { begin: 'event/on-start', find: ['instance/find', { object: 'hero' }], attach: 'instance/attach' };
  const run = staged(
    { playing: state('Playing', { scene: 'one', hud: 'hud', first: true }), next: 'state/next-scene' },
    'key.pressed next.do',
    {
      objects: {
        hero: { nodes: { keep: 'state/keep' } },
        bar: { nodes, wires: ['begin.started attach.do, find.first attach.parent'] },
      },
      scenes: { ...STAGE.scenes, one: { instances: { a: placed('hero') } }, hud: { instances: { a: placed('bar') } } },
    },
  );
  const layer = run.read('bar', 'layer');
  expect([whereIs(run.tap()), run.read('bar', 'layer')]).toEqual(['Playing in two', layer]);
});

test('Next Scene with no levels is a warning', () => {
  expect(
    problemsOf({ game: { nodes: { key: PRESS, next: 'state/next-scene' }, wires: ['key.pressed next.do'] } }),
  ).toMatchObject([{ node: 'next', message: expect.stringContaining('List the levels') }]);
});
