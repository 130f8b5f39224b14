import { expect, test } from 'vitest';
import { formula, placed, problemsOf, say, start } from '../testing/sketch.ts';

const use = (subgraph, set = {}, more = {}) => ({ type: 'graph/subgraph', set: { subgraph, ...set }, ...more });
const EDGES = { first: 'graph/inputs', last: 'graph/outputs' };
const COUNTER = {
  inputs: { run: 'flow', step: 1 },
  outputs: { then: 'flow', total: 0 },
  variables: { count: 0 },
  nodes: { ...EDGES, add: ['variable/add', { variable: 'count' }], get: ['variable/get', { variable: 'count' }] },
  wires: ['first.run add.do, first.step add.amount, add.then last.then, get.value last.total'],
};
const two = (object) => ({ level: { instances: { a: placed(object), b: placed(object) } } });

test('each use of a subgraph has its own state for each instance', () => {
  const nodes = { tick: 'event/on-tick', one: use('counter'), ten: use('counter', { step: 10 }), a: say(), b: say() };
  const wires = [
    'tick.tick one.run, tick.tick ten.run, one.then a.do, one.total a.text, ten.then b.do, ten.total b.text',
  ];
  const played = start({ subgraphs: { counter: COUNTER }, objects: { thing: { nodes, wires } }, scenes: two('thing') });
  expect(played.step(2).lines).toEqual(['1', '10', '1', '10', '2', '20', '2', '20']);
});

test('subgraphs nest, work in the game, and hand formulas and inputs on', () => {
  const twice = {
    inputs: { go: 'flow', by: 1 },
    nodes: { first: 'graph/inputs', inner: use('counter', { step: formula('by * 2') }), say: say() },
    wires: ['first.go inner.run, inner.then say.do, inner.total say.text'],
  };
  const game = {
    nodes: { tick: 'event/on-tick', outer: use('twice', { by: formula('count + 1') }) },
    wires: ['tick.tick outer.go'],
  };
  const played = start({
    variables: { n: { name: 'count', type: 'number', value: 2 } },
    subgraphs: { counter: COUNTER, twice },
    game,
  }).step(2);
  expect(played.lines).toEqual(['6', '12']);
  expect(played.variables).toEqual({ count: 2, 'counter count': 12 });
});

test("a behaviour holds parts and events, shares its owner's, and reads its owner's variables", () => {
  const frail = {
    inputs: { pain: 1 },
    nodes: {
      health: ['play/health', { max: 99 }],
      every: ['time/every', { seconds: 1 / 60 }],
      hurt: ['play/hurt', { amount: formula('pain') }],
      say: say('{title} {Health.current}'),
    },
    wires: ['every.fired hurt.do, health.hurt say.do'],
  };
  const owner = (title, nodes) => ({ variables: { title }, nodes });
  const objects = {
    a: owner('own', { life: ['play/health', { max: 5, safeTime: 9 }], frail: use('frail', { pain: 2 }) }),
    b: owner('lent', { frail: use('frail') }),
  };
  expect(start({ subgraphs: { frail }, objects }).step(4).lines.slice(0, 2)).toEqual(['own 3', 'lent 98']);
});

test("each use's states take turns among themselves", () => {
  const blink = {
    inputs: { word: '' },
    nodes: {
      a: ['state/state', { first: true }],
      b: 'state/state',
      go: ['state/go-to', { state: 'b' }],
      say: say('{word}'),
    },
    wires: ['a.enter go.do, b.enter say.do'],
  };
  const nodes = {
    own: ['state/state', { first: true }],
    exit: say('left'),
    x: use('blink', { word: 'x' }),
    y: use('blink', { word: 'y' }),
  };
  const sketch = { subgraphs: { blink }, objects: { thing: { nodes, wires: ['own.exit exit.do'] } } };
  expect(problemsOf(sketch)).toEqual([]);
  expect(start(sketch).step(3).lines).toEqual(['x', 'y']);
});

test('a variant sets the inputs of its base’s uses, and a placed instance the settings inside them', () => {
  const sized = {
    inputs: { size: 5 },
    nodes: { first: 'graph/inputs', text: 'look/text' },
    wires: ['first.size text.size'],
  };
  const objects = { base: { nodes: { u: use('sized') } }, big: { base: 'base', set: { 'u.size': 20 } } };
  const instances = { a: placed('base'), b: placed('base', 0, 0, { set: { 'text@u.size': 7 } }), c: placed('big') };
  const played = start({ subgraphs: { sized }, objects, scenes: { level: { instances } } }).step();
  expect([played.all('base', 'text@u.inputs.size'), played.all('big', 'text@u.inputs.size')]).toEqual([[5, 7], [20]]);
});

test('a problem inside a subgraph is told once, where it is drawn, with the uses that lead to it', () => {
  const broken = { nodes: { start: 'event/on-start', say: say(formula('nobody')) }, wires: ['start.started say.do'] };
  const objects = { a: { nodes: { u: use('broken') } }, b: { nodes: { v: use('broken') } } };
  const uses = [
    { graph: 'a', node: 'u' },
    { graph: 'b', node: 'v' },
  ];
  expect(problemsOf({ subgraphs: { broken }, objects })).toMatchObject([
    { severity: 'error', file: 'subgraphs/broken.graph.json', node: 'say', uses },
  ]);
  expect(problemsOf({ subgraphs: { broken: { nodes: { odd: 'no/such' } } } })).toMatchObject([
    { severity: 'warning', code: 'unknown-node' },
  ]);
});

test('wires on the ports of a use are checked', () => {
  const nodes = { tick: 'event/on-tick', u: use('counter'), spot: 'vector/make' };
  const problems = problemsOf({
    subgraphs: { counter: COUNTER },
    game: { nodes, wires: ['tick.tick u.run, tick.tick u.gone, spot.result u.step'] },
  });
  expect(
    problems
      .filter(({ node }) => node === 'u')
      .map(({ code }) => code)
      .sort(),
  ).toEqual(['unknown-port', 'wrong-type']);
});

test('a subgraph that contains itself is refused, with the path', () => {
  const problems = problemsOf({
    subgraphs: { a: { nodes: { u: use('b') } }, b: { nodes: { v: use('a') } } },
    game: { nodes: { w: use('a') } },
  });
  expect(problems).toMatchObject([
    { severity: 'error', code: 'cycle', node: 'u', message: expect.stringContaining('a → b → a') },
  ]);
});

test('subgraphs that multiply into too many nodes, or nest too deep, are refused', () => {
  const tower = (levels, width) =>
    Object.fromEntries(
      Array.from({ length: levels }, (_, n) => [
        `s${n}`,
        {
          nodes: Object.fromEntries(
            Array.from({ length: n > 0 ? width : 0 }, (_one, k) => [`u${k}`, use(`s${n - 1}`)]),
          ),
        },
      ]),
    );
  for (const subgraphs of [tower(30, 10), tower(300, 1)])
    expect(problemsOf({ subgraphs })[0]).toMatchObject({ severity: 'error', code: 'too-large' });
});

test('flows and values pass through reroutes in their order', () => {
  const nodes = {
    start: 'event/on-start',
    a: say('a'),
    b: say('b'),
    c: say('c'),
    d: say(),
    r: ['graph/reroute', { type: 'flow' }],
    v: 'graph/reroute',
    sum: ['math/add', { a: 4 }],
  };
  const wires = [
    'start.started c.do, start.started r.in, start.started d.do, r.out b.do, r.out a.do, sum.result v.in, v.out d.text',
  ];
  expect(start({ game: { nodes, wires } }).lines).toEqual(['c', 'b', 'a', '4']);
});

test('a flow goes through what is disabled, and an input that it fed has its own value again', () => {
  const off = (type, set) => ({ type, set, disabled: true });
  const nodes = {
    start: 'event/on-start',
    skipped: off('flow/log', { text: formula('broken +') }),
    wait: off('flow/wait'),
    counter: use('counter', {}, { disabled: true }),
    sum: off('math/add'),
    last: say('own'),
    tick: off('event/on-tick'),
    never: say('never'),
    health: off('play/health'),
  };
  const wires = [
    'start.started skipped.do, skipped.then wait.do, wait.done counter.run, counter.then last.do, sum.result last.text, tick.tick never.do',
  ];
  const played = start({ subgraphs: { counter: COUNTER }, objects: { thing: { nodes, wires } } }).step(2);
  expect(played.told).toEqual(['0 own']);
  expect(played.read('thing', 'health.inputs.enabled')).toBe(false);
});

test('an input that a disabled value fed has its own value, through reroutes, ports and letters too', () => {
  const nodes = {
    start: 'event/on-start',
    off: { type: 'math/add', set: { a: 50 }, disabled: true },
    bend: 'graph/reroute',
    counter: use('counter', { step: 5 }),
    sum: ['graph/formula', { formula: formula('a + 1'), a: 8 }],
    a: say(),
    b: say(),
    c: say('n is {n}'),
  };
  const wires = [
    'start.started counter.run, counter.then a.do, a.then b.do, b.then c.do, counter.total a.text, sum.result b.text',
    'off.result counter.step, off.result sum.a, off.result bend.in, bend.out c.text',
  ];
  const sketch = { variables: { n: 7 }, subgraphs: { counter: COUNTER }, objects: { thing: { nodes, wires } } };
  expect(start(sketch).step().lines).toEqual(['5', '9', 'n is 7']);
});
