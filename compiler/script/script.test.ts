import { expect, test } from 'vitest';
import { problemsOf, start } from '../testing/sketch.ts';

const scriptOf = (body, more = '') => `export default defineNode({
  inputs: { run: flow() }, outputs: { then: flow(), other: flow(), value: number() }, ${more}
  run({ outputs, state, log }) { ${body} },
});`;

const sketchOf = (script) => ({
  scripts: { mine: script },
  objects: {
    thing: {
      nodes: {
        tick: 'event/on-tick',
        script: ['script/script', { script: 'mine' }],
        say: 'flow/log',
        other: ['flow/log', { text: 'other' }],
      },
      wires: ['tick.tick script.run', 'script.then say.do', 'script.value say.text', 'script.other other.do'],
    },
  },
  scenes: { level: { instances: { a: { object: 'thing', at: [0, 0] }, b: { object: 'thing', at: [0, 0] } } } },
});
const run = (...parts) => start(sketchOf(scriptOf(...parts)));

test('a script keeps state for each instance, and that state is in snapshots', () => {
  const played = run('outputs.value = state.seen.push(1);', 'state: { seen: [] as number[] },').step();
  const snapshot = played.game.world.snapshot();
  played.step().game.world.restore(snapshot);
  expect(played.step().lines).toEqual(['1', '1', '2', '2', '2', '2']);
});

test('a script chooses its flow output by returning its name', () => {
  expect(run('return "other";').step().lines).toEqual(['other', 'other']);
});

test('Math.random follows the seed', () => {
  const draws = (seed) => start(sketchOf(scriptOf('outputs.value = Math.random();')), { seed }).step().lines;
  expect(draws(1)).toEqual(draws(1));
  expect(draws(1)).not.toEqual(draws(2));
});

test('powers keep their meaning when they are made portable', () => {
  expect(run('outputs.value = 2 ** 3 ** 2 + (1 + 1) /* ** */ ** (-1);').step().lines[0]).toBe('512.5');
});

test.each([
  ['throw new Error("no luck");', 'failed: no luck'],
  ['return "nowhere";', 'returned nowhere, which is not one of its flow outputs'],
  ['state.kept = new Map();', 'a Map cannot be kept'],
  ['state.count = {};', 'state.count began as a number'],
  ['this.kept = 1;', 'not extensible'],
  ['for (;;);', 'was still looping'],
  ['const again = () => again(); again();', 'calls itself over 1000 deep'],
])('%s is reported once, naming the node', (body, words) => {
  const { lines, report } = run(body, 'state: { kept: null, count: 0 },').step(3);
  expect(lines).toEqual([expect.stringMatching(/^thing › Script mine\.ts /)]);
  expect(lines[0]).toContain(words);
  expect(report.tick).toBe(3);
});

test.each([
  [scriptOf('1 +* 2'), 3, 'unexpected token'],
  [scriptOf('Date.now();'), 3, 'Date is not available'],
  [scriptOf('crypto.randomUUID();'), 3, 'crypto is not available'],
  [scriptOf('setTimeout(() => {});'), 3, 'wire it to a Wait node'],
  [`import x from 'x'; x();\n${scriptOf('')}`, 1, 'can import only other scripts'],
  [scriptOf('', 'state: { a: Math.PI },'), 2, 'plain values'],
  ['export default defineNode({\ninputs: { go: flow() } });', 2, 'needs a handler'],
  ['', 1, 'must have export default defineNode'],
])('a broken script is reported at its line: %#', (script, line, words) => {
  const problems = problemsOf(sketchOf(script));
  expect(problems).toMatchObject([
    { severity: 'error', code: 'script', file: 'scripts/mine.ts', node: 'script', line },
  ]);
  expect(problems[0].message).toContain(words);
});

test('compiling runs none of a script', () => {
  const sketch = sketchOf(`Object.assign(Object, { ran: true });\n${scriptOf('')}`);
  expect(problemsOf(sketch)).toEqual([]);
  expect(Object).not.toHaveProperty('ran');
  start(sketch);
  expect(Object).toHaveProperty('ran');
  Reflect.deleteProperty(Object, 'ran');
});

test('classes, enums, caught errors and labels are names that a script has declared', () => {
  const body = `class A { b = 1; } enum E { c = 2 } function d({ e = 3, ...f }) { return e; }
    out: for (const g of [4]) try { throw g; } catch (h) { outputs.value = new A().b + E.c + d({}) + h; break out; }`;
  expect(run(body).step().lines[0]).toBe('10');
});
