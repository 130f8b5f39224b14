import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Ordering } from './ordering.ts';

test('sorting by one key after another gives what a stable sort by both gives', () => {
  const ordering = new Ordering();
  const key = fc.oneof(fc.nat(3), fc.nat(70_000), fc.integer({ min: 0, max: 2 ** 32 - 1 }));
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
