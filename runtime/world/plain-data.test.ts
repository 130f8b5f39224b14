// When two values of plain data are the same.
import { expect, test } from 'vitest';
import { copyPlain, samePlain } from './plain-data.ts';

test('each value is the same as its copy and as no other, whichever comes first', () => {
  const values = [0, '0', null, undefined, [], {}, [1], { 0: 1 }, { a: undefined }, { b: undefined }, { b: 1 }, [[]]];
  const alike = values.map((a) => values.filter((b) => samePlain(a, copyPlain(b))));
  expect(alike).toStrictEqual(values.map((value) => [value]));
});

test("the order of a record's fields does not matter", () => {
  expect(samePlain({ a: 1, b: [2] }, { b: [2], a: 1 })).toBe(true);
});
