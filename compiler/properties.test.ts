import fc from 'fast-check';
import { expect, test } from 'vitest';
import { library } from '../nodes/library.ts';
import { Game } from '../runtime/game.ts';
import { COUNTING_SCRIPT, evaluate } from './testing/plain-evaluator.ts';
import { OWN_VARIABLES, randomGraphs, SHARED_VARIABLES } from './testing/random-graphs.ts';
import { describeSketch, start } from './testing/sketch.ts';

const RUNS = { seed: 20261225, numRuns: 400, endOnFailure: true };
const instances = { first: { object: 'thing', at: [0, 0] }, second: { object: 'thing', at: [0, 0] } };
const sketchOf = (graph) => ({
  objects: { thing: graph },
  scenes: { level: { instances } },
  variables: SHARED_VARIABLES,
  scripts: { counting: COUNTING_SCRIPT },
});

test('a random graph gives the same result compiled as under the plain evaluator', () => {
  const seen = { memoised: 0, joined: 0, carried: 0, waitingLoops: 0, lines: 0 };
  fc.assert(
    fc.property(randomGraphs, fc.nat(), (graph, seed) => {
      const game = new Game(describeSketch(sketchOf(graph)), library, { seed });
      // The outbox holds only so many lines a tick, so they are caught on their way in.
      const lines = game.outbox.take().map(({ text }) => text);
      fc.pre(lines.length < 256);
      game.outbox.send = ({ text }) => lines.push(text);
      for (let tick = 0; tick < 8; tick++) game.step();

      const expected = evaluate(graph, SHARED_VARIABLES, { instances: 2, ticks: 8, seed });
      const read = (table, row, names) =>
        Object.fromEntries(
          Object.keys(names).map((name) => {
            const value = table.read(`variable.${name}`, row);
            return [name, name === 'spot' ? [value.x, value.y] : value];
          }),
        );
      expect(lines).toEqual(expected.lines);
      expect(read(game.instances.game, 0, SHARED_VARIABLES)).toEqual(expected.globals);
      expect([0, 1].map((row) => read(game.instances.objects[0], row, OWN_VARIABLES))).toEqual(expected.instances);

      const program = game.description.program.join('');
      seen.memoised += Number(program.includes('function value'));
      seen.joined += Number(program.includes('function action'));
      seen.carried += Number(program.includes('= locals['));
      seen.waitingLoops += Number(program.includes('function rounds'));
      seen.lines += Number(lines.length > 0);
    }),
    RUNS,
  );
  for (const [feature, graphs] of Object.entries(seen)) expect(graphs, `graphs with ${feature}`).toBeGreaterThan(20);
});

test('a straight run equals snapshot, restore and continue, in the same game and in another', () => {
  fc.assert(
    fc.property(randomGraphs, fc.nat(), fc.nat(6), (graph, seed, pause) => {
      const straight = start(sketchOf(graph), { seed }).step(pause);
      const snapshot = straight.game.world.snapshot();
      const halfway = straight.report.hash;
      const { hash } = straight.step(6).report;
      expect(hash).not.toBe(halfway);

      const other = start(sketchOf(graph), { seed: seed + 1 }).step(2);
      for (const run of [straight, other]) {
        run.game.world.restore(snapshot);
        expect(run.report.hash).toBe(halfway);
        expect(run.step(6).report.hash).toBe(hash);
      }
    }),
    { ...RUNS, numRuns: 150 },
  );
});

const range = (length) => Array.from({ length }, (_, index) => index);

function actionChain(length) {
  const nodes = Object.fromEntries(range(length).map((n) => [`n${n}`, ['variable/add', { variable: 'total' }]]));
  const wires = range(length).map((n) => `${n === 0 ? 'start.started' : `n${n - 1}.then`} n${n}.do`);
  return { variables: { total: 0 }, game: { nodes: { ...nodes, start: 'event/on-start' }, wires } };
}

test('a chain of 5,000 actions compiles and runs', () => {
  expect(start(actionChain(5000)).variables.total).toBe(5000);
});

test('a chain of 5,000 values compiles and runs', () => {
  const nodes = Object.fromEntries(range(5000).map((n) => [`n${n}`, ['math/add', { b: 1 }]]));
  const wires = [
    ...range(4999).map((n) => `n${n}.result n${n + 1}.a`),
    'start.started set.do',
    'n4999.result set.value',
  ];
  const game = { nodes: { ...nodes, start: 'event/on-start', set: ['variable/set', { variable: 'total' }] }, wires };
  expect(start({ variables: { total: 0 }, game }).variables.total).toBe(5000);
});

test('a chain of 5,000 nested branches compiles and runs', () => {
  const nodes = Object.fromEntries(range(5000).map((n) => [`n${n}`, ['flow/if', { condition: true }]]));
  const wires = [...range(4999).map((n) => `n${n}.yes n${n + 1}.do`), 'start.started n0.do', 'n4999.yes log.do'];
  expect(start({ game: { nodes: { ...nodes, start: 'event/on-start', log: 'flow/log' }, wires } }).lines).toEqual([
    'Hello',
  ]);
});

function ladder(rungs) {
  const nodes = { start: 'event/on-start' };
  const wires = ['start.started if0.do'];
  for (const n of range(rungs)) {
    nodes[`if${n}`] = ['flow/if', { condition: n % 2 === 0 }];
    nodes[`yes${n}`] = ['variable/add', { variable: 'total', amount: 1 }];
    nodes[`no${n}`] = ['variable/add', { variable: 'total', amount: 100 }];
    wires.push(`if${n}.yes yes${n}.do`, `if${n}.no no${n}.do`);
    if (n + 1 < rungs) wires.push(`yes${n}.then if${n + 1}.do`, `no${n}.then if${n + 1}.do`);
  }
  return { variables: { total: 0 }, game: { nodes, wires } };
}

test('a ladder of 40 joining branches runs, and its code grows in a straight line', () => {
  expect(start(ladder(40)).variables.total).toBe(20 + 20 * 100);
  expect(
    describeSketch(ladder(40)).program.join('').length / describeSketch(ladder(20)).program.join('').length,
  ).toBeLessThan(2.2);
});

test('a long value that many actions read is written once', () => {
  const sizeFor = (length) => {
    const { game, variables } = actionChain(length);
    for (const n of range(length)) {
      game.nodes[`v${n}`] = ['math/add', { b: 1 }];
      game.wires.push(`v${n}.result n${n}.amount`, ...(n > 0 ? [`v${n - 1}.result v${n}.a`] : []));
    }
    expect(start({ game, variables }).variables.total).toBe((length * (length + 1)) / 2);
    return describeSketch({ game, variables }).program.join('').length;
  };
  expect(sizeFor(800) / sizeFor(400)).toBeLessThan(2.3);
});
