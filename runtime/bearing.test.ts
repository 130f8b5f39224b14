// A bearing, held against the portable cosine and sine.
import { expect, test } from 'vitest';
import { Bearing } from './bearing.ts';
import { cos, sin } from './maths.ts';

test('a bearing has the very bits of cos and sin', () => {
  const spread = Array.from({ length: 300_000 }, (_, n) => (n - 150_000) * (n % 2 ? 0.000_047_1 : 0.000_471));
  const eighths = Array.from({ length: 201 }, (_, n) => ((n - 100) * Math.PI) / 4);
  const edges = eighths.flatMap((angle) => [0, 1e-9, -1e-6, 0.000_4, 0.002_001, -0.002_001].map((off) => angle + off));
  const bearing = new Bearing();
  const differing = [...spread, ...edges, -0, NaN, Infinity, 1e300].filter((angle) => {
    const { x, y } = bearing.along(angle);
    return !Object.is(x, cos(angle)) || !Object.is(y, sin(angle));
  });
  expect(differing).toEqual([]);
});
