// Rows of tiles, which files hold as text: "0 0 . 3" is frame 0 twice, a gap, and frame 3.
import { NONE } from '../../runtime/index.ts';

export function parseRow(row: string): number[] {
  return (row.match(/\d+|\./g) ?? []).map((cell) => (cell === '.' ? NONE : Number(cell)));
}

export function formatRow(cells: readonly number[]): string {
  const used = cells.slice(0, cells.findLastIndex((cell) => cell !== NONE) + 1);
  return used.map((cell) => (cell === NONE ? '.' : String(cell))).join(' ');
}
