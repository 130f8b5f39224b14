import { expect, test } from 'vitest';
import { after, placed, PRESS, say, start } from '../../compiler/testing/sketch.ts';

const inGame = (nodes, wires, variables) =>
  start({ game: { nodes: { start: 'event/on-start', ...nodes }, wires }, variables });

test('wires from one output run in their stored order, each to its end', () => {
  const wires = ['start.started z.do', 'start.started a.do', 'z.then m.do'];
  expect(inGame({ a: say('a'), m: say('m'), z: say('z') }, wires).lines).toEqual(['z', 'm', 'a']);
});

test.each([true, false])('If takes one way when its condition is %s', (condition) => {
  const nodes = { if: ['flow/if', { condition }], yes: say('true'), no: say('false') };
  expect(inGame(nodes, ['start.started if.do', 'if.yes yes.do', 'if.no no.do']).lines).toEqual([String(condition)]);
});

test('Repeat counts its rounds from 0, then is done', () => {
  const wires = ['start.started loop.do', 'loop.each each.do', 'loop.index each.text', 'loop.done done.do'];
  expect(inGame({ loop: 'flow/repeat', each: say(), done: say('done') }, wires).lines).toEqual(['0', '1', '2', 'done']);
});

test('While reads its condition before every round', () => {
  const nodes = {
    loop: 'flow/while',
    get: ['variable/get', { variable: 'n' }],
    less: ['logic/less', { b: 5 }],
    add: ['variable/add', { variable: 'n', amount: 2 }],
  };
  const wires = ['start.started loop.do', 'get.value less.a', 'less.result loop.condition', 'loop.each add.do'];
  expect(inGame(nodes, wires, { n: 0 }).variables).toEqual({ n: 6 });
});

test('an endless While is stopped and named, and the game goes on', () => {
  const nodes = { loop: ['flow/while', { condition: true }], after: say('after') };
  const game = inGame(nodes, ['start.started loop.do', 'start.started after.do']).step(2);
  expect(game.lines).toEqual([expect.stringContaining('Game › While was still looping'), 'after']);
});

test('For Each walks the list as it began', () => {
  const nodes = {
    loop: 'flow/for-each',
    get: ['variable/get', { variable: 'list' }],
    append: 'list/append',
    set: ['variable/set', { variable: 'list' }],
    length: 'list/length',
    say: say(),
  };
  const wires = [
    ...['start.started loop.do', 'get.value loop.list', 'loop.each set.do'],
    ...['get.value append.list', 'loop.item append.item', 'append.result set.value'],
    ...['loop.done say.do', 'get.value length.list', 'length.length say.text'],
  ];
  const game = inGame(nodes, wires, { list: { type: 'list:number', value: [4, 5] } });
  expect(game.variables).toEqual({ list: [4, 5, 4, 5] });
  expect(game.lines).toEqual(['4']);
});

test('Wait holds up only what follows done', () => {
  const nodes = {
    wait: ['flow/wait', { seconds: 0.5 }],
    started: say('started'),
    done: say('done'),
    next: say('next'),
  };
  const wires = ['start.started wait.do', 'wait.started started.do', 'wait.done done.do', 'start.started next.do'];
  const game = inGame(nodes, wires);
  expect(game.step(29).lines).toEqual(['started', 'next']);
  expect(game.step().lines).toEqual(['started', 'next', 'done']);
});

test('a Wait inside a loop holds up the next round, and keeps its index', () => {
  const nodes = { loop: 'flow/repeat', wait: ['flow/wait', { seconds: 0.1 }], each: say(), done: say('done') };
  const wires = [
    'start.started loop.do',
    'loop.each wait.do',
    'wait.done each.do',
    'loop.index each.text',
    'loop.done done.do',
  ];
  const { messages } = inGame(nodes, wires).step(30);
  expect(messages.map(({ tick, text }) => `${tick} ${text}`)).toEqual(['6 0', '12 1', '18 2', '18 done']);
});

test('Random draws once for each action, and Keep Value shares one draw', () => {
  const nodes = {
    random: 'math/random',
    keep: 'flow/keep',
    a: say(),
    b: say(),
    c: say(),
    d: say(),
    zero: 'math/subtract',
  };
  const wires = [
    ...['keep', 'a', 'b', 'c', 'd'].map((node) => `start.started ${node}.do`),
    ...['random.result keep.value', 'keep.value a.text', 'keep.value b.text', 'random.result c.text'],
    ...['random.result zero.a', 'random.result zero.b', 'zero.result d.text'],
  ];
  const [a, b, c, d] = inGame(nodes, wires).lines;
  expect([a === b, a === c, d]).toEqual([true, false, '0']);
});

test('of nested loops, the endless one is blamed', () => {
  const endless = ['flow/while', { condition: true }];
  const blamed = (outer, inner) => inGame({ outer, inner }, ['start.started outer.do', 'outer.each inner.do']).lines;
  expect(blamed(endless, ['flow/repeat', { times: 6000 }])).toEqual([expect.stringContaining('While was still')]);
  expect(blamed('flow/repeat', endless)).toEqual([expect.stringContaining('While was still')]);
});

test.each([
  ['list/append', 'list', { type: 'list:number' }, {}],
  ['text/join', 'a', { type: 'text' }, { b: 'more' }],
])('an endless loop that grows a value by %s is stopped long before ten million rounds', (type, port, grown, set) => {
  const nodes = {
    loop: ['flow/while', { condition: true }],
    get: ['variable/get', { variable: 'grown' }],
    grow: [type, set],
    set: ['variable/set', { variable: 'grown' }],
    count: ['variable/add', { variable: 'rounds' }],
  };
  const wires = [
    'start.started loop.do',
    'loop.each set.do',
    'set.then count.do',
    `get.value grow.${port}`,
    'grow.result set.value',
  ];
  const { lines, variables } = inGame(nodes, wires, { grown, rounds: 0 });
  expect(lines).toEqual([expect.stringContaining('While was still')]);
  expect(variables.rounds).toBeLessThan(100_000);
});

test.each([
  ['before it', ['tick.tick keep.do', 'keep.then wait.do']],
  ['on an earlier wire', ['tick.tick keep.do', 'tick.tick wait.do']],
  ['that it started', ['tick.tick wait.do', 'wait.started keep.do']],
])('after a Wait, a flow sees the output of an action %s, and others see the latest', (_where, flow) => {
  const nodes = {
    tick: 'event/on-tick',
    ticks: ['math/multiply', { b: 60 }],
    keep: 'flow/keep',
    wait: ['flow/wait', { seconds: 0.05 }],
    own: say(),
    set: ['variable/set', { variable: 'latest' }],
    key: ['input/action', { action: 'press' }],
  };
  const wires = [
    ...flow,
    'tick.time ticks.a',
    'ticks.result keep.value',
    'wait.done own.do',
    'keep.value own.text',
    'key.pressed set.do',
    'keep.value set.value',
  ];
  const game = inGame(nodes, wires, { latest: 0 }).step(5).step(1, { press: true });
  expect(game.lines).toEqual(['1', '2', '3']);
  // Input runs after the waits and, by its id, before On Tick.
  expect(game.variables.latest).toBeCloseTo(5);
});

test('three instances each pass through a Once, once, until it is reset', () => {
  const nodes = { tick: 'event/on-tick', once: 'flow/once', log: say('first'), key: PRESS };
  const instances = { a: placed('enemy'), b: placed('enemy'), c: placed('enemy') };
  const game = start({
    objects: { enemy: { nodes, wires: ['tick.tick once.do, once.first log.do, key.pressed once.reset'] } },
    scenes: { level: { instances } },
  });
  expect(game.step(10).lines).toHaveLength(3);
  expect(game.tap().step(10).lines).toHaveLength(6);
});

test('a Sequence begins each step when the waits of the one before are done', () => {
  const nodes = {
    start: 'event/on-start',
    steps: ['flow/sequence', { steps: 4 }],
    long: after(5),
    short: after(2),
    b: say('b'),
    d: say('d'),
    end: say('end'),
  };
  const wires = [
    'start.started steps.do, steps.step1 long.do, steps.step1 short.do, steps.step2 b.do, steps.step4 d.do, d.then short.do, steps.done end.do',
  ];
  expect(start({ game: { nodes, wires } }).step(10).told).toEqual(['5 b', '5 d', '7 end']);
});

test('a Switch takes the case that a number is written as, or else otherwise', () => {
  const nodes = {
    start: 'event/on-start',
    loop: 'flow/repeat',
    which: ['flow/switch', { cases: ['2', '0'] }],
    a: say('two'),
    b: say('zero'),
    c: say('other'),
  };
  const wires = [
    'start.started loop.do, loop.each which.do, loop.index which.value, which.case1 a.do, which.case2 b.do, which.otherwise c.do',
  ];
  expect(start({ game: { nodes, wires } }).lines).toEqual(['zero', 'other', 'two']);
});

test('the log leaves out the levels and the channels that the project mutes', () => {
  const lines = {
    a: { level: 'debug' },
    b: { channel: 'ai' },
    c: { level: 'warning', channel: 'waves' },
    d: { level: 'error' },
  };
  const nodes = Object.fromEntries(Object.entries(lines).map(([text, set]) => [text, ['flow/log', { text, ...set }]]));
  const game = {
    nodes: { ...nodes, start: 'event/on-start' },
    wires: Object.keys(lines).map((id) => `start.started ${id}.do`),
  };
  const run = start({ settings: { log: { level: 'info', muted: ['ai'] } }, game });
  expect(run.messages).toMatchObject([{ text: 'c', level: 'warning', channel: 'waves' }, { text: 'd' }]);
  expect(run.game.log.faults.size).toBe(0);
});

test('a built-in node that throws is named once, and its siblings, its loop and other instances go on', () => {
  const nodes = {
    tick: 'event/on-tick',
    loop: ['flow/repeat', { times: 2 }],
    huge: ['list/range', { count: 2e6 }],
    each: 'flow/for-each',
    lost: say('lost'),
    next: say('next'),
  };
  const wires = ['tick.tick loop.do, loop.each each.do, huge.result each.list, each.done lost.do, loop.done next.do'];
  const { lines } = start({
    objects: { thing: { nodes, wires } },
    scenes: { level: { instances: { a: placed('thing'), b: placed('thing') } } },
  }).step();
  expect(lines).toEqual(['thing › For Each failed: a list cannot have over 1000000 items.', 'next', 'next']);
});
