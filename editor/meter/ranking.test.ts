import { expect, test } from 'vitest';
import { ranked } from './ranking.ts';

const rows = (costs) => Object.entries(costs).map(([name, ms]) => ({ name, ms, margin: 0, rows: [] }));
const order = (costs, earlier, held) => ranked(rows(costs), rows(earlier), held).map(({ name }) => name);

test('a row passes another only by a clear lead, and never under the pointer', () => {
  expect(order({ a: 1, b: 1.1, c: 3 }, {}, false)).toEqual(['c', 'b', 'a']);
  expect(order({ a: 1, b: 1.1, c: 3 }, { a: 1, b: 1, c: 1 }, false)).toEqual(['c', 'a', 'b']);
  expect(order({ a: 1, b: 1.1, c: 3 }, { a: 1, b: 1 }, true)).toEqual(['a', 'b', 'c']);
});
