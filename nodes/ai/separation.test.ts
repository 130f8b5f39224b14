import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placed, start } from '../../compiler/testing/sketch.ts';
import { lengthOf } from '../../runtime/index.ts';
import { Separation } from './separation.ts';

test('each is pushed away from just those that comparing every pair finds within its spacing', () => {
  const separation = new Separation();
  const along = fc.integer({ min: -40_000, max: 40_000 }).map((n) => n / 97);
  const one = fc.record({ x: along, y: along, spacing: fc.constantFrom(0, 30, 30, 60, 110) });
  const crowd = fc.uniqueArray(one, {
    minLength: 2,
    maxLength: 90,
    size: 'max',
    comparator: (a, b) => a.x === b.x || a.y === b.y,
  });
  let pushed = 0;
  const property = fc.property(crowd, (all) => {
    const instances = Object.fromEntries(all.map(({ x, y }, n) => [`i${100 + n}`, placed('thing', x, y)]));
    const [table] = start({ objects: { thing: {} }, scenes: { level: { instances } } }).game.instances.objects;
    separation.measure(
      table,
      table.id.data,
      Float64Array.from(all, ({ spacing }) => spacing),
    );
    all.forEach(({ x, y, spacing }, row) => {
      const near = all
        .map((other) => [x - other.x, y - other.y, lengthOf(x - other.x, y - other.y)])
        .filter(([, , far]) => far > 0 && far < spacing);
      const away = (axis) => near.reduce((sum, gap) => sum + (gap[axis] / gap[2]) * (1 - gap[2] / spacing), 0);
      expect([separation.awayX[row], separation.awayY[row]]).toEqual([
        expect.closeTo(away(0), 9),
        expect.closeTo(away(1), 9),
      ]);
      pushed += near.length;
    });
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(pushed).toBeGreaterThan(1000);
});
