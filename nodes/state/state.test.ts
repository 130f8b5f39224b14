import { expect, test } from 'vitest';
import { say, start } from '../../compiler/testing/sketch.ts';

function twoStates(nodes, wires) {
  return start({
    objects: { coin: {} },
    scenes: { menu: {}, level: { instances: { a: { object: 'coin', at: [0, 0] } } } },
    game: {
      nodes: {
        playing: ['state/state', { name: 'Playing', scene: 'level' }],
        title: ['state/state', { name: 'Title', scene: 'menu', first: true }],
        key: ['input/action', { action: 'press' }],
        go: ['state/go-to', { state: 'playing' }],
        ...nodes,
      },
      wires: ['key.pressed go.do', ...wires],
    },
  });
}

test('Go To State exits, loads the scene and enters, at the start of the next tick', () => {
  const game = twoStates({ exit: say('exit'), enter: say('enter') }, ['title.exit exit.do', 'playing.enter enter.do']);
  expect(game.step(1, { press: true }).report).toMatchObject({ state: 'Title', scene: 'menu', objects: { coin: 0 } });
  expect(game.step().report).toMatchObject({ state: 'Playing', scene: 'level', objects: { coin: 1 } });
  expect(game.lines).toEqual(['exit', 'enter']);
});

test('leaving a state cancels the waits that it began, and no others', () => {
  const nodes = { start: 'event/on-start', own: 'flow/wait', other: 'flow/wait', a: say('own'), b: say('other') };
  const wires = ['title.enter own.do', 'own.done a.do', 'start.started other.do', 'other.done b.do'];
  expect(twoStates(nodes, wires).step(90).lines).toEqual(['other', 'own']);
  expect(twoStates(nodes, wires).step(90, { press: true }).lines).toEqual(['other']);
});

test('an event that is limited to a state fires only in it', () => {
  const game = twoStates({ tick: ['event/on-tick', { states: ['playing'] }], say: say('tick') }, ['tick.tick say.do']);
  expect(game.step(5).step(4, { press: true }).lines).toHaveLength(3);
});

test('each instance has its own state', () => {
  const nodes = {
    calm: ['state/state', { first: true }],
    angry: 'state/state',
    tick: 'event/on-start',
    go: ['state/go-to', { state: 'angry' }],
  };
  const instances = { a: { object: 'bee', at: [0, 0] }, b: { object: 'bee', at: [0, 0], set: { cross: true } } };
  const bee = {
    variables: { cross: false },
    nodes: { ...nodes, get: ['variable/get', { variable: 'cross' }], if: 'flow/if' },
    wires: ['tick.started if.do', 'get.value if.condition', 'if.yes go.do'],
  };
  const game = start({ objects: { bee }, scenes: { hive: { instances } } }).step();
  expect([0, 1].map((row) => game.read('bee', 'angry.outputs.active', row))).toEqual([false, true]);
});

test('On Start fires when it is limited to the first state', () => {
  expect(
    twoStates({ start: ['event/on-start', { states: ['title'] }], say: say('on') }, ['start.started say.do']).lines,
  ).toEqual(['on']);
});

test('a game can begin in a state by its name, and not in one that it lacks', () => {
  const sketch = { game: { nodes: { a: ['state/state', { first: true }], b: ['state/state', { name: 'Boss' }] } } };
  expect(start(sketch, { state: 'Boss' }).report.state).toBe('Boss');
  expect(() => start(sketch, { state: 'Bos' })).toThrow('the state "Bos"');
});
