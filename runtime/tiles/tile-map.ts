// The tiles of one layer as they are now, and what each is to a Body.
import { imageAt } from '../assets.ts';
import type { Hull } from '../collision/hull.ts';
import { PLAIN_TILE_IMAGE } from '../collision/plain-tiles.ts';
import { type FrameShape, type ImageDescription, NONE, type SceneDescription, type TileLayer } from '../description.ts';
import { imageIn } from './cell.ts';
import { formOf, LADDER, ONE_WAY, OPEN, SQUARE, type TileForm } from './form.ts';
import { CellGrid, type Span } from './grid.ts';

export class TileMap {
  readonly grid: CellGrid;
  readonly images: readonly ImageDescription[];
  columns = 0;
  rows = 0;
  /** Row by row: a packed tile, or NONE. */
  cells: readonly number[] = [];
  /** Goes up whenever `cells` changes. */
  version = 0;
  /** How far any tile's shape sticks out of its cell: left, up, right and down. It is known once `kinds` is. */
  readonly overhang = [0, 0, 0, 0];
  /** Made when a Body first asks. */
  private known?: Uint8Array;
  private readonly forms = new Map<number, TileForm>();
  private staysInSquares: boolean;

  constructor(
    description: Pick<SceneDescription, 'assets'>,
    readonly layer: number,
    readonly painted: TileLayer,
  ) {
    const { layout, width, height, x, y } = (this.grid = new CellGrid(painted.grid));
    this.images = painted.images.map((image) => (image === NONE ? PLAIN_TILE_IMAGE : imageAt(description, image)));
    this.staysInSquares = layout === 'orthogonal' && width === height && x === 0 && y === 0;
    this.reset();
  }

  /** For each cell, what it is to a Body. */
  get kinds(): Uint8Array {
    return this.known ?? this.survey();
  }

  /** Its cells are squares from the scene's corner, and nothing firm sticks out of them, so a division finds what is at a point. */
  get isRegular(): boolean {
    if (!this.known) this.survey();
    return this.staysInSquares;
  }

  get hasLadders(): boolean {
    return this.has('ladder');
  }

  get hasOneWays(): boolean {
    return this.has('ladder') || this.has('one-way');
  }

  /** The index of a cell, or NONE outside the map. */
  cellAt(column: number, row: number): number {
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows ? row * this.columns + column : NONE;
  }

  tileAt(column: number, row: number): number {
    return this.cells[this.cellAt(column, row)] ?? NONE;
  }

  /** The index of the cell that a point is in, or NONE. */
  cellUnder(x: number, y: number): number {
    return this.cellAt(...this.grid.locate(x, y));
  }

  imageOf(tile: number): ImageDescription {
    return this.images[imageIn(tile)] ?? PLAIN_TILE_IMAGE;
  }

  /** The cell must hold a tile. */
  formIn(cell: number): TileForm {
    return this.forms.get(this.cells[cell]) ?? this.learn(this.cells[cell]);
  }

  /** The cells whose tiles' shapes a rectangle may meet. */
  near(left: number, top: number, right: number, bottom: number, span: Span): Span {
    const { overhang } = this;
    if (!this.known) this.survey();
    return this.grid
      .spanOf(left - overhang[2], top - overhang[3], right + overhang[0], bottom + overhang[1], span)
      .within(this.columns, this.rows);
  }

  /** The top of a ladder can be stood on. */
  isOneWay(cell: number): boolean {
    const { kinds, columns } = this;
    return kinds[cell] === ONE_WAY || (kinds[cell] === LADDER && (cell < columns || kinds[cell - columns] !== LADDER));
  }

  piecesIn(cell: number): number {
    return this.kinds[cell] === SQUARE ? 1 : this.formIn(cell).pieces.length;
  }

  hullIn(cell: number, piece: number, hull: Hull): Hull {
    const column = cell % this.columns;
    const row = (cell - column) / this.columns;
    const left = this.grid.leftOf(column, row);
    const top = this.grid.topOf(column, row);
    if (this.kinds[cell] === SQUARE) return hull.setBox(left, top, left + this.grid.width, top + this.grid.height);
    const { bounds, outline } = this.formIn(cell).pieces[piece];
    if (outline) return hull.setOutline(outline, 1, 1, left, top);
    return hull.setBox(left + bounds[0], top + bounds[1], left + bounds[2], top + bounds[3]);
  }

  /** Goes back to what the designer painted. */
  reset(): void {
    if (this.cells === this.painted.cells) return;
    ({ columns: this.columns, rows: this.rows, cells: this.cells } = this.painted);
    this.known = undefined;
    this.version++;
  }

  /** The map grows to take a cell that lies beyond it. */
  put(column: number, row: number, tile: number): void {
    if (this.cellAt(column, row) === NONE) this.grow(Math.max(this.columns, column + 1), Math.max(this.rows, row + 1));
    else if (this.cells === this.painted.cells) this.cells = this.cells.slice();
    const cell = this.cellAt(column, row);
    (this.cells as number[])[cell] = tile;
    if (this.known) this.known[cell] = tile === NONE ? OPEN : this.formIn(cell).kind;
    this.version++;
  }

  private grow(columns: number, rows: number): void {
    const cells: number[] = [];
    for (let row = 0; row < rows; row++)
      for (let column = 0; column < columns; column++)
        cells.push(column < this.columns && row < this.rows ? this.cells[row * this.columns + column] : NONE);
    Object.assign(this, { columns, rows, cells, known: undefined });
  }

  private has(kind: FrameShape['tile']): boolean {
    return this.images.some(({ shape, shapes }) => [shape, ...Object.values(shapes)].some((one) => one?.tile === kind));
  }

  private survey(): Uint8Array {
    const { cells } = this;
    const kinds = new Uint8Array(cells.length);
    for (let cell = 0; cell < cells.length; cell++)
      if (cells[cell] !== NONE)
        kinds[cell] = cell > 0 && cells[cell] === cells[cell - 1] ? kinds[cell - 1] : this.formIn(cell).kind;
    return (this.known = kinds);
  }

  private learn(tile: number): TileForm {
    const form = formOf(tile, this.imageOf(tile), this.grid, this.painted);
    this.forms.set(tile, form);
    form.overhang.forEach((length, side) => {
      this.overhang[side] = Math.max(this.overhang[side], length);
      if (length > 0 && form.kind !== OPEN) this.staysInSquares = false;
    });
    return form;
  }
}
