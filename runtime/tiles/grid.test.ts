// Where cells lie, in each layout.
import { expect, test } from 'vitest';
import { placed, start } from '../../compiler/testing/sketch.ts';
import { LAYOUTS, STAGGERS } from '../description.ts';
import { CellGrid, Span } from './grid.ts';

const GRIDS = LAYOUTS.flatMap((layout) =>
  STAGGERS.map((stagger) => ({ layout, stagger, width: 32, height: 20, side: 8, x: 5, y: -3 })),
);

function holds(grid, column, row, x, y) {
  const corners = grid.outline.flatMap((place, at) =>
    at % 2 ? [] : [[place + grid.leftOf(column, row), grid.outline[at + 1] + grid.topOf(column, row)]],
  );
  return corners.every(([left, top], n) => {
    const [right, bottom] = corners[(n + 1) % corners.length];
    return (right - left) * (y - top) - (bottom - top) * (x - left) >= -1e-9;
  });
}

test.each(GRIDS)(
  'in a $layout grid with $stagger, a point is in the outline of its cell, and that is in its span',
  (description) => {
    const grid = new CellGrid(description);
    for (let n = 0; n < 500; n++) {
      const [x, y] = [((n * 37.7) % 200) - 60, ((n * 11.3) % 130) - 40];
      const [column, row] = grid.locate(x, y);
      const { left, top, right, bottom } = grid.spanOf(x, y, x, y, new Span());
      expect([
        holds(grid, column, row, x, y),
        column >= left && column <= right && row >= top && row <= bottom,
      ]).toEqual([true, true]);
    }
  },
);

test.each(GRIDS)(
  'a Body lands on the top of a solid cell of a $layout grid with $stagger',
  ({ layout, stagger, side }) => {
    const tiles = { size: [32, 20], layout, stagger, side, offset: [100, 100], solid: true, rows: ['', '. 0'] };
    const grid = new CellGrid({ layout, stagger, side, width: 32, height: 20, x: 100, y: 100 });
    const instances = { a: placed('ball', grid.leftOf(1, 1) + 16, 0) };
    const ball = { nodes: { body: ['physics/body', { size: [8, 8], gravity: 900 }] } };
    const game = start({
      objects: { ball },
      scenes: { level: { layers: { main: { name: 'Main', tiles } }, instances } },
    }).step(90);
    expect(game.at('ball')[1]).toBeCloseTo(grid.topOf(1, 1) - 4, 2);
  },
);
