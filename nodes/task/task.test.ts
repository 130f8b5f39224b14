import { expect, test } from 'vitest';
import { problemsOf, say, start } from '../../compiler/testing/sketch.ts';

test('tasks run by priority among the engine’s own, each with its row in the report', () => {
  const nodes = {
    a: ['task/task', { name: 'Late', priority: 650 }],
    b: ['task/task', { name: 'Early', priority: 150 }],
    tick: 'event/on-tick',
    late: say('late'),
    early: say('early'),
    logic: say('logic'),
  };
  const game = start({ game: { nodes, wires: ['a.tick late.do', 'b.tick early.do', 'tick.tick logic.do'] } }).step();
  expect(game.lines).toEqual(['early', 'logic', 'late']);
  expect(Object.keys(game.report.tasks).join()).toMatch(/input,Early,states,.*movement,Late,collision/);
});

function waitingTask(...wires) {
  const nodes = { task: 'task/task', key: ['input/action', { action: 'press' }], wait: 'flow/wait', done: say('done') };
  const game = start({ game: { nodes, wires: ['task.started wait.do', 'wait.done done.do', ...wires] } });
  return game
    .step(10)
    .step(25, { press: true })
    .step(100)
    .messages.map(({ tick }) => tick);
}

test('pausing a task pauses its waits, and finishing it cancels them', () => {
  expect(waitingTask()).toEqual([61]);
  expect(waitingTask('key.pressed task.pause', 'key.released task.resume')).toEqual([61 + 25]);
  expect(waitingTask('key.pressed task.finish')).toEqual([]);
});

test('a task that is limited to a state starts, ticks and waits only in it', () => {
  const nodes = {
    off: ['state/state', { first: true }],
    on: 'state/state',
    key: ['input/action', { action: 'press' }],
    enter: ['state/go-to', { state: 'on' }],
    leave: ['state/go-to', { state: 'off' }],
    task: ['task/task', { states: ['on'] }],
    wait: ['flow/wait', { seconds: 2 / 60 }],
    ...Object.fromEntries(['started', 'tick', 'done'].map((text) => [text, say(text)])),
  };
  const wires = [
    'key.pressed enter.do',
    'key.released leave.do',
    'task.started started.do',
    'task.tick tick.do',
    'task.started wait.do',
    'wait.done done.do',
  ];
  const { messages } = start({ game: { nodes, wires } }).step(2).step(2, { press: true }).step(9);
  expect(messages.map(({ tick, text }) => `${tick} ${text}`)).toEqual(['4 started', '4 tick', '5 tick']);
});

test('a wired autostart is read before the task would start', () => {
  const nodes = { no: 'logic/and', task: 'task/task', say: 'flow/log' };
  expect(start({ game: { nodes, wires: ['no.result task.autostart', 'task.started say.do'] } }).step(3).lines).toEqual(
    [],
  );
});

test('a Task that runs every N ticks is given the time since it last ran', () => {
  const nodes = { task: ['task/task', { rate: 'every N ticks', ticks: 3 }], log: say() };
  expect(start({ game: { nodes, wires: ['task.tick log.do, task.delta log.text'] } }).step(7).told).toEqual([
    '3 0.05',
    '6 0.05',
  ]);
});

const PAINTER = {
  task: ['task/task', { name: 'Paint', rate: 'every frame' }],
  loop: 'flow/repeat',
  at: 'vector/make',
  a: 'flow/if',
  b: 'flow/if',
  draw: 'draw/line',
};
const PAINTING = [
  'task.tick loop.do, loop.each a.do, a.no b.do, a.yes draw.do, b.no draw.do, loop.index at.x, at.result draw.to',
];

test('a Task that runs every frame draws, has its own row, and leaves the hash alone', () => {
  const run = start({ game: { nodes: PAINTER, wires: PAINTING } }).step(2);
  const { hash, tasks } = run.report;
  expect(run.game.drawing.marks).toEqual({ tick: [], frame: [] });
  for (let frame = 0; frame < 3; frame++) run.game.present();
  expect(run.game.drawing.marks.frame.map(({ stroke }) => stroke.toX)).toEqual([0, 1, 2]);
  expect([run.report.hash, Object.keys(tasks).filter((name) => name.startsWith('Paint'))]).toEqual([hash, ['Paint']]);
});

test.each([
  ['an action that changes the game', { bad: 'instance/destroy' }, 'draw.then bad.do'],
  ['a command', { bad: 'time/timer' }, 'draw.then bad.start'],
  ['chance', { bad: 'math/random' }, 'bad.result at.y'],
  ['a shared action', { tick: 'event/on-tick', bad: 'draw/shape' }, 'draw.then bad.do, tick.tick bad.do'],
  ['an output that the game reads', { bad: 'flow/keep', body: 'look/text' }, 'draw.then bad.do, bad.value body.text'],
])('a Task that runs every frame may not use %s', (_what, nodes, wires) => {
  expect(problemsOf({ game: { nodes: { ...PAINTER, ...nodes }, wires: [...PAINTING, wires] } })).toMatchObject([
    { code: 'not-drawing', node: 'bad' },
  ]);
});
