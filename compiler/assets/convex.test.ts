import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isConvex } from '../../runtime/collision/outline.ts';
import { convexParts } from './convex.ts';

const areaOf = (points) =>
  Math.abs(points.reduce((sum, [x, y], n) => sum + x * points.at(n - 1)[1] - y * points.at(n - 1)[0], 0)) / 2;

test('the parts of a polygon with dents are convex, and have its area', () => {
  const radii = fc.array(fc.integer({ min: 10, max: 100 }), { minLength: 3, maxLength: 40 });
  const holds = (lengths) => {
    const star = lengths.map((radius, n) =>
      [Math.cos, Math.sin].map((wave) => radius * wave((2 * Math.PI * n) / lengths.length)),
    );
    const parts = convexParts(star).map((outline) =>
      outline.flatMap((x, at) => (at % 2 ? [] : [[x, outline[at + 1]]])),
    );
    expect(parts.every((part) => isConvex(part.map(([x, y]) => ({ x, y }))))).toBe(true);
    expect(parts.reduce((sum, part) => sum + areaOf(part), 0) / areaOf(star)).toBeCloseTo(1, 2);
  };
  fc.assert(fc.property(radii, holds), { seed: 1 });
});
