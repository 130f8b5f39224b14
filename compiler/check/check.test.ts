import { expect, test } from 'vitest';
import { describeSketch, problemsOf } from '../testing/sketch.ts';

const start = 'event/on-start';
const ERRORS = [
  ['unknown-node', { a: 'magic/wand' }, [], 'unknown type "magic/wand"'],
  ['unknown-node', { a: 'constructor' }, [], 'unknown type "constructor"'],
  ['unknown-port', { start, a: 'flow/log' }, ['start.started a.og'], 'hero › Log has a wire on the input "og"'],
  ['unknown-port', { a: start }, ['a.started gone.do'], 'a node "gone" that is not there'],
  [
    'wrong-type',
    { b: 'logic/not', a: 'math/add' },
    ['b.result a.a'],
    'needs a number, not true or false. Put a Select',
  ],
  ['wrong-type', { b: 'math/add', a: 'task/task' }, ['b.result a.priority'], 'takes no wire'],
  [
    'too-many-wires',
    { a: 'math/add', b: 'math/add', c: 'math/add' },
    ['b.result a.a', 'c.result a.a'],
    'more than one wire',
  ],
  ['cycle', { a: 'math/add', b: 'math/sine' }, ['a.result b.value', 'b.result a.a'], 'Add → Sine → Add.'],
  ['cycle', { a: 'flow/log' }, ['a.then a.do'], 'use Repeat or While'],
  [
    'bad-value',
    { a: ['movement/platformer', { speed: 'fast' }] },
    [],
    'Platformer: "speed" is "fast", but needs a number',
  ],
  ['bad-value', { a: ['task/task', { priority: 5 }] }, [], 'below its least, 101'],
  ['bad-copy', { b: 'math/add', a: { type: 'math/add', copyOf: 'b' } }, [], 'no state to share'],
  ['bad-copy', { a: { type: 'sound/sound', copyOf: 'a' } }, [], 'Remove the copy'],
  ['missing-reference', { a: ['look/sprite', { image: 'gone' }] }, [], 'an image that is not in the project'],
  ['nothing-picked', { start, a: 'state/go-to' }, ['start.started a.do'], 'Go To State has no state'],
  [
    'needs-target',
    { start, a: ['variable/set', { variable: 'coin.worth' }] },
    ['start.started a.do'],
    'which coin is meant',
  ],
  ['duplicate-part', { A: 'physics/body', a: 'physics/body' }, [], 'more than one Body'],
];

test.each(ERRORS)('%s names its file and node: %j', (code, nodes, wires, words) => {
  const [first] = problemsOf({ objects: { hero: { nodes, wires }, coin: { variables: { worth: 1 } } } });
  expect(first).toMatchObject({ severity: 'error', code, file: 'objects/hero.graph.json', node: 'a' });
  expect(first.message).toContain(words);
});

test('a part of an object is refused in the game’s graph', () => {
  expect(problemsOf({ game: { nodes: { a: 'movement/platformer' } } })).toMatchObject([{ code: 'misplaced-node' }]);
});

test('a node that is not wired yet gives warnings only', () => {
  expect(problemsOf({ game: { nodes: { a: 'state/go-to' } } })).toMatchObject([
    { severity: 'warning', code: 'nothing-picked' },
    { severity: 'warning', code: 'never-runs' },
  ]);
});

test('a lost file is named, and a game that uses it is built with a placeholder', () => {
  const settings = { assets: { art: { name: 'art', kind: 'image', file: 'assets/art.png' } } };
  const lost = { code: 'missing-file', file: 'assets/art.png' };
  expect(problemsOf({ settings })).toMatchObject([{ ...lost, severity: 'warning' }]);
  const game = { nodes: { a: ['look/sprite', { image: 'art' }] } };
  expect(problemsOf({ settings, game })).toMatchObject([{ ...lost, severity: 'warning' }]);
  expect(describeSketch({ settings, game }).assets).toMatchObject([{ name: 'art', mime: '', frameWidth: 16 }]);
});

test('a damaged file is the only problem, and not all that referred to it', () => {
  const problems = problemsOf({ objects: { hero: {} }, files: { 'objects/hero.graph.json': '{' } });
  expect(problems).toMatchObject([{ code: 'damaged-file', file: 'objects/hero.graph.json' }]);
});

test.each([
  [{ game: { nodes: { a: 'state/state', b: 'state/state' } } }, 'no states marked first'],
  [
    { game: { nodes: { a: ['state/state', { first: true }], b: ['state/state', { first: true }] } } },
    '2 states marked first',
  ],
  [{ scenes: { a: {}, b: {} } }, 'No state loads a scene'],
  [{ files: { 'replays/a.json': new Uint8Array([0xff]) } }, 'not UTF-8'],
])('a warning is given for %j', (sketch, words) => {
  expect(problemsOf(sketch)).toMatchObject([{ severity: 'warning', message: expect.stringContaining(words) }]);
});

test('a value of the wrong form does not break the nodes that refer to its node', () => {
  const nodes = {
    start,
    state: ['state/state', { name: { toString: 1 } }],
    go: ['state/go-to', { state: 'state' }],
  };
  expect(problemsOf({ game: { nodes, wires: ['start.started go.do'] } })).toMatchObject([
    { code: 'bad-value', node: 'state' },
  ]);
  const tinted = {
    start,
    sprite: ['look/sprite', { tint: 5 }],
    get: ['variable/get', { variable: 'ink' }],
    set: ['instance/set-setting', { setting: 'sprite.tint' }],
  };
  const game = { nodes: tinted, wires: ['get.value sprite.tint', 'start.started set.do'] };
  expect(problemsOf({ game, variables: { ink: { type: 'colour' } } })).toMatchObject([{ code: 'overridden' }]);
});
