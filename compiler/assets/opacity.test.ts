import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { opaqueRuns } from './opacity.ts';

const CLEAR_FIRST = [
  [0, 0, 0, 0],
  [9, 9, 9, 255],
];

test.each([
  [
    'colour with alpha',
    { channels: 4, data: Uint8Array.from([0, 255, 200, 10].flatMap((alpha) => [1, 2, 3, alpha])) },
    [1, 3],
  ],
  [
    'grey with alpha in 16 bits',
    { channels: 2, depth: 16, data: Uint16Array.from([0, 65_535, 40_000, 300].flatMap((alpha) => [7, alpha])) },
    [1, 3],
  ],
  ['a palette', { channels: 1, palette: CLEAR_FIRST, data: Uint8Array.of(0, 1, 1, 0) }, [1, 3]],
  ['a palette in one bit', { channels: 1, depth: 1, palette: CLEAR_FIRST, data: Uint8Array.of(0b0110_0000) }, [1, 3]],
  ['colour alone', { channels: 3, data: new Uint8Array(12) }, [0]],
])('the opaque pixels of %s are found', (_kind, png, edges) => {
  expect(opaqueRuns(encode({ width: 4, height: 1, ...png }))).toEqual([edges]);
});

test('a PNG that is cut short has no mask', () => {
  expect(opaqueRuns(encode({ width: 1, height: 1, data: new Uint8Array(4) }).slice(0, 40))).toBeUndefined();
});
