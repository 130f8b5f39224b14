// The order in which tiles are drawn, which shows where they overlap. It is that of Tiled.
import type { Span, TileMap } from '../../index.ts';

/** `stride` above 1 leaves cells out, for a view in which they are smaller than a pixel. */
export function eachCell(
  { grid, painted }: TileMap,
  { left, top, right, bottom }: Span,
  stride: number,
  visit: (column: number, row: number) => void,
): void {
  if (grid.layout === 'isometric' && stride === 1) {
    for (let line = left + top; line <= right + bottom; line++)
      for (let column = Math.max(left, line - bottom); column <= Math.min(right, line - top); column++)
        visit(column, line - column);
    return;
  }
  const order = grid.layout === 'orthogonal' ? painted.drawOrder : 'right-down';
  const [goesRight, goesDown] = [order.startsWith('right'), order.endsWith('down')];
  const passes = grid.shifts === 'columns' && stride === 1 ? 2 : 1;
  for (let down = 0; down <= bottom - top; down += stride) {
    for (let pass = 0; pass < passes; pass++) {
      // The columns that are shifted down come second.
      const first = passes === 1 ? 0 : (left + grid.parity + 1 + pass) & 1;
      for (let across = first; across <= right - left; across += stride * passes)
        visit(goesRight ? left + across : right - across, goesDown ? top + down : bottom - down);
    }
  }
}
