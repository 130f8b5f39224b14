import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BoxGrid } from './box-grid.ts';

const place = fc.integer({ min: -300, max: 300 });
const length = fc.oneof(
  { weight: 9, arbitrary: fc.integer({ min: 1, max: 40 }) },
  { weight: 1, arbitrary: fc.integer({ min: 1, max: 2000 }) },
);
const box = fc.tuple(place, place, length, length).map(([x, y, width, height]) => [x, y, x + width, y + height]);
const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

test('a grid that is used again and again finds what comparing every pair finds', () => {
  const grid = new BoxGrid();
  const property = fc.property(fc.array(box, { maxLength: 200, size: 'max' }), fc.array(box), (boxes, queries) => {
    grid.reset(boxes.length);
    boxes.forEach((edges, id) => grid.add(id, ...edges));
    grid.build();
    for (const query of queries) {
      const count = grid.query(...query);
      const expected = boxes.flatMap((edges, id) => (overlap(edges, query) ? [id] : []));
      expect(grid.found.slice(0, count).sort((a, b) => a - b)).toEqual(expected);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
