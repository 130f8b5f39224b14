// Where the cells of a tile layer lie, in each of its layouts. The measures are those of Tiled.
import type { GridDescription } from '../description.ts';

/** A block of cells, with both ends included. Callers keep one and have it filled. */
export class Span {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  within(columns: number, rows: number): this {
    this.left = Math.max(0, this.left);
    this.top = Math.max(0, this.top);
    this.right = Math.min(columns - 1, this.right);
    this.bottom = Math.min(rows - 1, this.bottom);
    return this;
  }
}

const around = new Span();

export class CellGrid {
  readonly layout: GridDescription['layout'];
  /** Of the box around a cell. */
  readonly width: number;
  readonly height: number;
  /** The top left corner of the first cell's box, before any stagger. */
  readonly x: number;
  readonly y: number;
  /** Which lines are shifted by half a cell, if any, and whether those are the odd (1) or the even (0) ones. */
  readonly shifts: 'rows' | 'columns' | undefined;
  readonly parity: number;
  /** A cell's corners, clockwise, from its box's top left corner. */
  readonly outline: readonly number[];
  /** From one column to the next, and from one row. */
  private readonly across: number;
  private readonly down: number;
  /** How far the slanted edges of a diamond or a hexagon reach along the axis of the stagger. */
  private readonly slant: number;

  constructor({ layout, width, height, x, y, stagger, side }: GridDescription) {
    const isStaggered = layout === 'staggered' || layout === 'hexagonal';
    const even = (length: number): number => (isStaggered ? Math.max(2, length & ~1) : length);
    const [w, h] = [(this.width = even(width)), (this.height = even(height))];
    this.layout = layout;
    this.x = x;
    this.y = y;
    this.shifts = isStaggered ? (stagger.endsWith('rows') ? 'rows' : 'columns') : undefined;
    this.parity = Number(stagger.startsWith('odd'));
    const length = this.shifts === 'columns' ? w : h;
    const straight = layout === 'hexagonal' ? Math.min(side, length) : 0;
    const slant = (this.slant = Math.floor((length - straight) / 2));
    this.across = this.shifts === 'columns' ? slant + straight : w;
    this.down = this.shifts === 'rows' ? slant + straight : h;
    if (layout === 'orthogonal') this.outline = [0, 0, w, 0, w, h, 0, h];
    else if (straight === 0) this.outline = [w / 2, 0, w, h / 2, w / 2, h, 0, h / 2];
    else if (this.shifts === 'rows')
      this.outline = [w / 2, 0, w, slant, w, this.down, w / 2, this.down + slant, 0, this.down, 0, slant];
    else this.outline = [slant, 0, this.across, 0, this.across + slant, h / 2, this.across, h, slant, h, 0, h / 2];
  }

  leftOf(column: number, row: number): number {
    if (this.layout === 'isometric') return this.x + ((column - row) * this.width) / 2;
    return this.x + column * this.across + (this.shifts === 'rows' && (row & 1) === this.parity ? this.width / 2 : 0);
  }

  topOf(column: number, row: number): number {
    if (this.layout === 'isometric') return this.y + ((column + row) * this.height) / 2;
    return this.y + row * this.down + (this.shifts === 'columns' && (column & 1) === this.parity ? this.height / 2 : 0);
  }

  /** Holds every cell whose box a rectangle meets, and in a layout that is not orthogonal some more. */
  spanOf(left: number, top: number, right: number, bottom: number, span: Span): Span {
    const { x, y, width, height, across, down, shifts } = this;
    if (this.layout === 'isometric') {
      const [fromX, toX] = [(left - x) / width - 1, (right - x) / width];
      const [fromY, toY] = [(top - y) / height - 1, (bottom - y) / height];
      span.left = Math.floor(fromY + fromX) + 1;
      span.right = Math.floor(toY + toX);
      span.top = Math.floor(fromY - toX) + 1;
      span.bottom = Math.floor(toY - fromX);
      return span;
    }
    span.left = Math.floor((left - x - (shifts === 'rows' ? width / 2 : width - across)) / across);
    span.top = Math.floor((top - y - (shifts === 'columns' ? height / 2 : height - down)) / down);
    span.right = Math.floor((right - x) / across);
    span.bottom = Math.floor((bottom - y) / down);
    return span;
  }

  /** The cell that a point is in. It may lie before the first. */
  locate(x: number, y: number): [column: number, row: number] {
    const [across, down] = [(x - this.x) / this.width, (y - this.y) / this.height];
    if (this.layout === 'orthogonal') return [Math.floor(across), Math.floor(down)];
    if (this.layout === 'isometric') return [Math.floor(down + across - 0.5), Math.floor(down - across + 0.5)];
    const { left, top } = this.spanOf(x, y, x, y, around);
    let [found, least]: [[number, number], number] = [[left, top], Infinity];
    for (let n = 0; n < 4; n++) {
      const [column, row] = [left + (n & 1), top + (n >> 1)];
      const farness = this.farness(x - this.leftOf(column, row), y - this.topOf(column, row));
      if (farness < least) [found, least] = [[column, row], farness];
    }
    return found;
  }

  /** 0 in the middle of a staggered cell and 1 on its edge, for a point that is measured from its box's corner. */
  private farness(x: number, y: number): number {
    const [along, aside, step, breadth] =
      this.shifts === 'rows' ? [y, x, this.down, this.width] : [x, y, this.across, this.height];
    const half = (step + this.slant) / 2;
    const sideways = Math.abs((2 * aside) / breadth - 1);
    return Math.max(sideways, (Math.abs(along - half) + sideways * this.slant) / half);
  }
}
