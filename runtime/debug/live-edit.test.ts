// What an edit does to the running game, and what it leaves alone.
import { expect, test } from 'vitest';
import { play } from '../../compiler/testing/session.ts';
import { after, formula, PRESS, placed, say } from '../../compiler/testing/sketch.ts';

const COUNTER = {
  variables: { count: 0, step: { type: 'number', value: 1, exposed: true } },
  nodes: { tick: 'event/on-tick', add: ['variable/add', { variable: 'count', amount: formula('step') }] },
  wires: ['tick.tick add.do'],
};
const counters = () =>
  play({
    objects: { counter: COUNTER },
    scenes: { level: { instances: { a: placed('counter', 10), b: placed('counter', 20, 0, { set: { step: 5 } }) } } },
  }).step(10);

test('a changed value takes hold from the next tick, and the rest of the state stays', () => {
  const running = counters().edit(({ counter }) => (counter.nodes.add.set.amount = 100));
  expect([running.game.tick, running.all('counter', 'variable.count'), running.notes]).toEqual([10, [10, 50], []]);
  expect(running.step().all('counter', 'variable.count')).toEqual([110, 150]);
});

test("a variable's new value reaches the instances that have none of their own", () => {
  const running = counters().edit(({ counter }) => (counter.variables.step.value = 2));
  expect(running.step().all('counter', 'variable.count')).toEqual([12, 55]);
});

test("it is said when a variable's new first value replaces what play had made of it", () => {
  const running = counters().edit(({ counter }) => (counter.variables.count.value = 2));
  expect(running.notes).toEqual(['counter › count was 50 in this play, and is set to its new first value.']);
  expect(running.step().edit(({ counter }) => (counter.variables.step.value = 2)).notes).toEqual([]);
});

test('a wire that is removed or added takes hold', () => {
  const running = counters().edit(({ counter }) => (counter.wires = []));
  expect(running.step(5).all('counter', 'variable.count')).toEqual([10, 50]);
  running.edit(({ counter }) => counter.wires.push({ from: 'tick.tick', to: 'add.do' }));
  expect(running.step().all('counter', 'variable.count')).toEqual([11, 55]);
});

test('a setting that play has changed is kept when another is edited, and overwritten when it is edited itself', () => {
  const nodes = {
    fly: ['movement/top-down', { speed: 10, cornerSlip: 50 }],
    start: 'event/on-start',
    boost: ['instance/set-setting', { setting: 'fly.speed', value: 33 }],
  };
  const running = play({ objects: { thing: { nodes, wires: ['start.started boost.do'] } } }).step();
  running.edit(({ thing }) => (thing.nodes.fly.set.cornerSlip = 60));
  expect([running.all('thing', 'fly.inputs.speed'), running.all('thing', 'fly.inputs.cornerSlip')]).toEqual([
    [33],
    [60],
  ]);
  running.edit(({ thing }) => (thing.nodes.fly.set.speed = 20));
  expect(running.all('thing', 'fly.inputs.speed')).toEqual([20]);
});

test('a part that is added starts on the instances that are there', () => {
  const running = counters().edit(
    ({ counter }) => (counter.nodes.health = { type: 'play/health', at: [0, 0], set: { max: 7 } }),
  );
  expect(running.step().all('counter', 'health.outputs.current')).toEqual([7, 7]);
});

test('a placed instance that is moved, given a value, added or removed is so in the game, and no other is touched', () => {
  const running = counters().edit(({ level }) => (level.instances.a.at = [70, 0]));
  expect([running.all('counter', 'position.x'), running.all('counter', 'variable.count')]).toEqual([
    [70, 20],
    [10, 50],
  ]);
  running.edit(({ level }) => (level.instances.b.set.step = 6)).step();
  expect(running.all('counter', 'variable.count')).toEqual([11, 56]);
  running.edit(({ level }) => (level.instances.c = { ...level.instances.a, at: [90, 0] })).step();
  expect(running.all('counter', 'variable.count')).toEqual([12, 62, 1]);
  running.edit(({ level }) => delete level.instances.a);
  expect(running.all('counter', 'variable.count').sort((a, b) => a - b)).toEqual([1, 62]);
});

test('an instance whose path is changed sets out along the new one', () => {
  const lift = { nodes: { path: ['movement/follow-path', { repeat: 'once', speed: 600 }] } };
  const running = play({ objects: { lift } }).step(30);
  running.edit(({ lift: { nodes } }) => (nodes.path.set.speed = 1200));
  expect(running.all('lift', 'position.x')).toEqual([64]);
  running.edit(({ level }) => (level.instances.lift.set = { 'path.path': [[-30, 0]] }));
  expect([running.all('lift', 'position.x'), running.step(9).all('lift', 'position.x')]).toEqual([[0], [-30]]);
});

test('one that goes along a Curve changes over when another object is picked', () => {
  const road = { nodes: { curve: ['picture/curve', { points: [[60, 0]] }] } };
  const walker = { nodes: { path: ['movement/follow-path', { along: 'high', repeat: 'once', speed: 600 }] } };
  const instances = { a: placed('high', 0, 10), b: placed('low', 0, 90), c: placed('walker') };
  const running = play({ objects: { high: road, low: road, walker }, scenes: { level: { instances } } }).step(2);
  running.edit((graphs) => (graphs.walker.nodes.path.set.along = 'low')).step(9);
  expect(['x', 'y'].map((axis) => running.all('walker', `position.${axis}`))).toEqual([[60], [90]]);
});

test('an instance that play has destroyed stays gone when it is edited, and that is said', () => {
  const coin = { nodes: { press: PRESS, destroy: 'instance/destroy' }, wires: ['press.pressed destroy.do'] };
  const running = play({ objects: { coin } }).step(2, { press: true });
  running.edit(({ level }) => (level.instances.coin.at = [5, 5]));
  expect([running.all('coin', 'position.x'), running.notes]).toEqual([
    [],
    [expect.stringContaining('coin is gone in this play')],
  ]);
});

const script = (state, body) => `export default defineNode({
  kind: 'part', state: { total: ${state} }, update({ state, log }) { ${body}; log(state.total); },
});`;

test("a script's new code goes on with its state, unless that has another type now, which is said", () => {
  const objects = { thing: { nodes: { code: ['script/script', { script: 'sum' }] } } };
  const running = play({ objects, scripts: { sum: script(0, 'state.total += 1') } }).step(2);
  const rewrite = (text) => running.edit((_, { texts }) => (texts['scripts/sum.ts'].text = text));
  expect(rewrite(script(0, 'state.total += 10')).step().told).toEqual(['1 1', '2 2', '3 12']);
  expect(rewrite(script("''", "state.total += 'a'")).step().told.at(-1)).toBe('4 a');
  expect(running.notes).toEqual([expect.stringContaining('state.total has another type now')]);
});

const WAITING = {
  nodes: { start: 'event/on-start', press: PRESS, wait: after(10), say: say('old') },
  wires: ['press.pressed wait.do, wait.done say.do'],
};

test('a waiting flow goes on in the new graph, and one whose node is removed is ended with a note', () => {
  const running = play({ game: WAITING }).step(3, { press: true });
  expect(running.edit(({ game }) => (game.nodes.say.set.text = 'new')).step(10).told).toEqual(['11 new']);
  running.step(2, { press: true }).edit(({ game }) => {
    delete game.nodes.wait;
    game.wires = [];
  });
  expect([running.step(20).told, running.notes]).toEqual([['11 new'], [expect.stringMatching(/flow/i)]]);
});

test('a change to what has run at the start is said, and before the first tick it simply takes hold', () => {
  const wire = ({ game }) => game.wires.push({ from: 'start.started', to: 'say.do' });
  expect(play({ game: WAITING }).step().edit(wire).notes).toEqual([
    expect.stringContaining('On Start has run already'),
  ]);
  expect(play({ game: WAITING }).edit(wire)).toMatchObject({ notes: [], told: ['0 old'] });
});

test('so is a change to a script that has run at the start', () => {
  const game = {
    nodes: { start: 'event/on-start', code: ['script/script', { script: 'a' }] },
    wires: ['start.started code.do'],
  };
  const running = play({
    game,
    scripts: { a: 'export default defineNode({ inputs: { do: flow() }, do({ log }) { log(1); } });' },
  });
  running.step().edit((_, { texts: { 'scripts/a.ts': file } }) => (file.text = file.text.replace('1', '2')));
  expect(running.notes).toEqual([expect.stringContaining('On Start has run already')]);
});

test('an input that is added does not shift the recorded ones', () => {
  const running = play({ game: WAITING }).step(5).step(20, { press: true }).seek(2);
  running.edit((_, { settings }) => (settings.inputs.aaa = { ...settings.inputs.press, name: 'First' })).loop([2, 25]);
  expect(running.step(20).told).toEqual(['16 old', '16 old']);
});

test("an instance's own value is kept when the default is dragged through it", () => {
  const running = play({
    objects: {
      thing: {
        variables: { hp: { type: 'number', value: 1, exposed: true } },
        nodes: { fly: ['movement/top-down', { speed: 1 }] },
      },
    },
    game: {
      nodes: { start: 'event/on-start', make: ['instance/spawn', { object: 'thing', 'variable:hp': 2 }] },
      wires: ['start.started make.do'],
    },
    scenes: { level: { instances: { own: placed('thing', 0, 0, { set: { 'fly.speed': 2 } }) } } },
  }).step();
  for (const value of [2, 3])
    running.edit(({ thing }) => (thing.nodes.fly.set.speed = thing.variables.hp.value = value)).step();
  const [speeds, hps] = ['fly.inputs.speed', 'variable.hp'].map((key) => running.all('thing', key));
  expect(speeds.map((speed, row) => `${speed} ${hps[row]}`).sort((a, b) => a.localeCompare(b))).toEqual(['2 3', '3 2']);
});

test('a spawned instance that was given nothing takes a new value as a placed one does', () => {
  const thing = {
    variables: { hp: { type: 'number', value: 5, exposed: true } },
    nodes: { press: PRESS, hurt: ['variable/add', { variable: 'hp', amount: -1 }] },
    wires: ['press.pressed hurt.do'],
  };
  const game = {
    nodes: { start: 'event/on-start', make: ['instance/spawn', { object: 'thing' }] },
    wires: ['start.started make.do'],
  };
  const running = play({ objects: { thing }, game }).step(2, { press: true });
  expect(running.edit((graphs) => (graphs.thing.variables.hp.value = 50)).all('thing', 'variable.hp')).toEqual([
    50, 50,
  ]);
});

test('it is said when a waiting flow has not kept a value that is wired in now', () => {
  const nodes = { press: PRESS, repeat: ['flow/repeat', { times: 5 }], wait: after(10), say: say('round') };
  const running = play({ game: { nodes, wires: ['press.pressed repeat.do, repeat.each wait.do, wait.done say.do'] } });
  expect(running.step(25, { press: true }).edit(({ game }) => (game.nodes.say.set.text = 'turn')).notes).toEqual([]);
  running.edit(({ game }) => game.wires.push({ from: 'repeat.index', to: 'say.text' }));
  expect(running.notes).toEqual([expect.stringMatching(/^Game › Wait: flows that wait here already lack a value/)]);
});

test('a new tick rate, and a module that On Start has used, are said to need a restart', () => {
  const running = play({
    game: {
      nodes: { start: 'event/on-start', code: ['script/script', { script: 'main' }] },
      wires: ['start.started code.do'],
    },
    scripts: {
      main: 'import { n } from "./numbers"; export default defineNode({ inputs: { do: flow() }, do({ log }) { log(n); } });',
      numbers: 'export const n = 1;',
    },
  }).step();
  running.edit((_, { texts }) => (texts['scripts/numbers.ts'].text = 'export const n = 2;'));
  expect(running.notes).toEqual([expect.stringContaining('On Start has run already')]);
  running.step().edit((_, { settings }) => (settings.tickRate = 120));
  expect(running.notes).toEqual([expect.stringContaining('tick rate has changed')]);
});

test("a variable's new type is told of only if play had changed its value", () => {
  const retyped = (value) => {
    const variables = { idle: value, moved: value };
    const nodes = { tick: 'event/on-tick', add: ['variable/add', { variable: 'moved', amount: value }] };
    const running = play({ objects: { thing: { variables, nodes, wires: ['tick.tick add.do'] } } }).step(3);
    return running.edit(({ thing }) => {
      Object.assign(thing, { nodes: {}, wires: [] });
      for (const variable of Object.values(thing.variables)) Object.assign(variable, { type: 'text', value: '' });
    }).notes;
  };
  for (const value of [1, [1, 2]])
    expect(retyped(value)).toEqual(['The variable moved has another type now, so it begins afresh.']);
});
