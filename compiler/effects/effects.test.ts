import { expect, test } from 'vitest';
import { describeSketch, formula, problemsOf, start } from '../testing/sketch.ts';

const using = (effect, set = {}, more = {}) => ({
  effects: { look: effect },
  objects: { thing: { nodes: { sprite: 'look/sprite', use: ['effect/sprite', { effect: 'look', ...set }] } } },
  ...more,
});
const fadedBy = (source, port, more = {}) => ({
  nodes: { source, fade: 'shader/fade', out: 'shader/output' },
  wires: [`source.${port} fade.by, fade.result out.colour`],
  ...more,
});

test("an effect's variables are inputs of the node that uses it, which the game can drive", () => {
  const effect = fadedBy(['variable/get', { variable: 'amount' }], 'value', { variables: { amount: 0.5 } });
  const sketch = using(effect, { 'variable:amount': formula('time * 2') });
  expect(describeSketch(sketch).effects).toMatchObject([{ parameters: ['variable:amount'] }]);
  expect(start(sketch).step(30).read('thing', 'use.inputs.variable:amount')).toBeCloseTo(1, 1);
});

test('nothing that a designer has typed enters a shader but numbers', () => {
  const variables = { sly: { name: '*/ discard; /*', type: 'number' } };
  const effect = fadedBy(['variable/get', { variable: 'sly' }], 'value', { name: 'sly */', variables });
  const [{ shader }] = describeSketch(using(effect)).effects;
  expect([shader.includes('uGiven[0]'), /sly|discard/.test(shader)]).toEqual([true, false]);
});

test.each([
  ['a node that needs the game', fadedBy('math/random', 'result'), /Random.* does not work in an effect/],
  ["a game's variable", fadedBy(['variable/get', { variable: 'game.score' }], 'value'), /Give the effect a parameter/],
  ['an Image with none', fadedBy('shader/image', 'opacity'), /has no image/],
  ['no output', { nodes: { texture: 'shader/texture' } }, /has no Effect Output/],
])('an effect with %s is named, and the game runs without it', (_, effect, words) => {
  const sketch = using(effect, {}, { variables: { score: 0 } });
  expect(problemsOf(sketch)).toContainEqual(
    expect.objectContaining({
      severity: 'warning',
      file: 'effects/look.graph.json',
      message: expect.stringMatching(words),
    }),
  );
  expect([describeSketch(sketch).effects[0].shader, start(sketch).step(2).game.tick]).toEqual(['', 2]);
});

test('a cycle in an effect is an error, as in any graph', () => {
  const effect = {
    nodes: { a: 'shader/fade', b: 'shader/fade', out: 'shader/output' },
    wires: ['a.result b.colour, b.result a.colour, b.result out.colour'],
  };
  expect(problemsOf(using(effect))).toContainEqual(expect.objectContaining({ severity: 'error', code: 'cycle' }));
});

test('a subgraph works in an effect', () => {
  const half = {
    inputs: { of: 1 },
    outputs: { half: 0 },
    nodes: { in: 'graph/inputs', by: ['math/multiply', { b: 0.4375 }], out: 'graph/outputs' },
    wires: ['in.of by.a, by.result out.half'],
  };
  const sketch = using(fadedBy(['graph/subgraph', { subgraph: 'half' }], 'half'), {}, { subgraphs: { half } });
  expect([problemsOf(sketch), describeSketch(sketch).effects[0].shader]).toEqual([
    [],
    expect.stringContaining('4.375e-1'),
  ]);
});
