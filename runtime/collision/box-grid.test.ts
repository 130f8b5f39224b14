// The grid of boxes, held against comparing every pair.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BoxGrid } from './box-grid.ts';
import { Boxes } from './boxes.ts';
import { Region } from './region.ts';

const place = fc.integer({ min: -300, max: 300 });
const length = fc.oneof(
  { weight: 9, arbitrary: fc.integer({ min: 1, max: 40 }) },
  { weight: 1, arbitrary: fc.integer({ min: 1, max: 2000 }) },
);
const box = fc.tuple(place, place, length, length).map(([x, y, width, height]) => [x, y, x + width, y + height]);
const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

function fill(list, boxes) {
  list.reset(boxes.length);
  boxes.forEach((edges, id) => list.add(id, new Region().set(...edges)));
  return list;
}

test('joining two lists finds each pair that overlaps, once', () => {
  const [grid, others] = [new BoxGrid(), new Boxes()];
  const far = fc
    .tuple(box, fc.constantFrom(0, 0, 0, 1024, -4096, 0x100_0000_0000))
    .map(([edges, by]) => edges.map((edge) => edge + by));
  const many = fc.array(far, { maxLength: 120, size: 'max' });
  const property = fc.property(many, many, (own, other) => {
    fill(grid.boxes, own);
    grid.build(fill(others, other));
    const count = grid.join(others, Infinity);
    const found = Array.from({ length: count }, (_, n) => `${grid.found[2 * n]} ${grid.found[2 * n + 1]}`);
    const expected = own.flatMap((a, first) =>
      other.flatMap((b, second) => (overlap(a, b) ? `${first} ${second}` : [])),
    );
    expect(found.sort()).toEqual(expected.sort());
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a grid that is used again and again finds what comparing every pair finds', () => {
  const grid = new BoxGrid();
  const property = fc.property(fc.array(box, { maxLength: 200, size: 'max' }), fc.array(box), (boxes, queries) => {
    fill(grid.boxes, boxes);
    grid.build();
    for (const query of queries) {
      const count = grid.query(new Region().set(...query));
      const expected = boxes.flatMap((edges, id) => (overlap(edges, query) ? [id] : []));
      expect([...grid.found.slice(0, count).sort()]).toEqual(expected);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a query as long as the grid is wide meets a box in the cell that it wraps round to, which decides ties between solids', () => {
  const grid = new BoxGrid();
  const corners = [[200, 4], [1060, 4], ...Array.from({ length: 38 }, (_, n) => [0, 5000 + 7 * n])];
  fill(
    grid.boxes,
    corners.map(([x, y]) => [x, y, x + 16, y + 16]),
  );
  grid.build();
  const count = grid.query(new Region().set(0, 8, 1100, 10));
  expect([...grid.found.slice(0, count)]).toEqual([1, 0]);
});
