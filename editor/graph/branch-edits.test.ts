import { expect, test } from 'vitest';
import { projectFrom, say } from '../../compiler/testing/sketch.ts';
import { setInput } from './node-edits.ts';

const CASES = [
  ['one is removed', ['B', 'C'], '1b 2c'],
  ['one is put in front', ['New', 'A', 'B', 'C'], '2a 3b 4c'],
  ['one is renamed', ['A', 'Bee', 'C'], '1a 2b 3c'],
  ['one is given the words of another', ['C', 'B', 'C'], '1a 2b 3c'],
  ['they change places', ['C', 'A', 'B'], '2a 3b 1c'],
  ['all are gone', [], ''],
];

for (const [type, input, prefix] of [
  ['ui/menu', 'buttons', 'button'],
  ['ui/dialogue', 'choices', 'choice'],
  ['flow/switch', 'cases', 'case'],
]) {
  test.each(CASES)(`the wires of ${type} stay with their items when %s`, (_, list, expected) => {
    const nodes = { node: [type, { [input]: ['A', 'B', 'C'] }], a: say(), b: say(), c: say() };
    const wires = ['a', 'b', 'c'].map((to, n) => `node.${prefix}${n + 1} ${to}.do`);
    const { graphs } = setInput('game', 'node', input, list)(projectFrom({ game: { nodes, wires } }));
    expect(graphs.game.wires.map(({ from, to }) => from.at(-1) + to[0]).join(' ')).toBe(expected);
  });
}
