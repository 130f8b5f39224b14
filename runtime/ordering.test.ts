// The radix sort, held against the native sort.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Ordering } from './ordering.ts';

test('sorting by one key after another gives what a stable sort by both gives', () => {
  const ordering = new Ordering();
  const key = fc.oneof(fc.nat(3), fc.nat(70_000), fc.integer({ min: 0, max: 0xffffffff }));
  const property = fc.property(fc.array(fc.tuple(key, key), { maxLength: 300, size: 'max' }), (keys) => {
    const words = Int32Array.from(keys.flat());
    ordering.begin(keys.length);
    ordering.by(words, 2, 1);
    ordering.by(words, 2, 0);
    const expected = [...keys.keys()].sort((a, b) => keys[a][0] - keys[b][0] || keys[a][1] - keys[b][1]);
    expect([...ordering.items.subarray(0, keys.length)]).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('sorting by numbers gives what a stable sort gives, whatever their signs', () => {
  const ordering = new Ordering();
  const number = fc.oneof(fc.constantFrom(0, -0, 1, -1), fc.float({ noNaN: true }));
  const property = fc.property(fc.array(number, { maxLength: 300, size: 'max' }), (numbers) => {
    ordering.begin(numbers.length);
    ordering.byNumber(Float32Array.from(numbers));
    const expected = [...numbers.keys()].sort((a, b) => numbers[a] - numbers[b] || 0);
    expect([...ordering.items.subarray(0, numbers.length)]).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([255, 256, 10_000, 70_000])('%i items are sorted stably, whichever bits their keys differ in', (count) => {
  const ordering = new Ordering();
  const numbers = fc.sample(fc.noBias(fc.integer()), { seed: 1, numRuns: count });
  for (const bits of [0x7ffe, 0x1ffff, 0x80000001, 0xfff00000, 0xffffffff]) {
    const keys = numbers.map((number) => (number & bits) >>> 0);
    ordering.begin(count);
    ordering.by(Int32Array.from(keys), 1, 0);
    expect([...ordering.items.subarray(0, count)]).toEqual([...keys.keys()].sort((a, b) => keys[a] - keys[b]));
  }
});
