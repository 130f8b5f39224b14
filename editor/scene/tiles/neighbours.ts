// The cells around a cell, in each layout.
import type { CellGrid } from '../../../runtime/tiles/grid.ts';
import type { Point } from '../../graph/geometry.ts';

/** Clockwise from north, as a terrain's bits go. The even ones share an edge with the cell. */
export const STEPS: readonly Point[] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

/** In a staggered layout, as in an isometric one, north is up and to the right. */
export function neighbourOf(grid: CellGrid, column: number, row: number, way: number): Point {
  const [x, y] = STEPS[way];
  if (!grid.shifts) return [column + x, row + y];
  const [along, aside] = grid.shifts === 'rows' ? [x + y, x - y] : [x - y, x + y];
  const [line, place] = grid.shifts === 'rows' ? [row, column] : [column, row];
  const next = place + Math.floor((aside + Number((line & 1) === grid.parity)) / 2);
  return grid.shifts === 'rows' ? [next, line + along] : [line + along, next];
}

/** The ways in which a cell shares an edge with another. */
export function edgesOf({ layout, shifts }: CellGrid): readonly number[] {
  return layout === 'hexagonal' ? [0, 2, 4, 6, ...(shifts === 'rows' ? [1, 5] : [3, 7])] : [0, 2, 4, 6];
}
