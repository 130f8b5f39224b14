// The tiles of one layer as they are now, and what each is to a Body.
import { imageAt, shapeOf } from '../components.ts';
import { type FrameShape, type ImageDescription, NONE, type SceneDescription, type TileLayer } from '../description.ts';
import type { Hull } from './hull.ts';
import { PLAIN_TILE_IMAGE } from './plain-tiles.ts';

/** What a cell holds. A square is a solid tile that fills its cell. */
export const OPEN = 0;
export const SQUARE = 1;
export const SHAPED = 2;
export const ONE_WAY = 3;
export const LADDER = 4;

export class TileMap {
  readonly size: number;
  readonly image: ImageDescription;
  columns = 0;
  rows = 0;
  /** Row by row: the image's frame, or NONE. */
  cells: readonly number[] = [];
  /** Made when a Body first asks. */
  private known?: Uint8Array;

  constructor(
    description: SceneDescription,
    readonly layer: number,
    readonly painted: TileLayer,
  ) {
    this.size = painted.size;
    this.image = painted.image === NONE ? PLAIN_TILE_IMAGE : imageAt(description, painted.image);
    this.reset();
  }

  /** For each cell, what it is to a Body. */
  get kinds(): Uint8Array {
    return (this.known ??= Uint8Array.from(this.cells, (frame) => this.kindOf(frame)));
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

  frameAt(column: number, row: number): number {
    return this.cells[this.cellAt(column, row)] ?? NONE;
  }

  shapeIn(cell: number): FrameShape {
    return shapeOf(this.image, this.cells[cell]);
  }

  /** The top of a ladder can be stood on. */
  isOneWay(cell: number): boolean {
    const { kinds, columns } = this;
    return kinds[cell] === ONE_WAY || (kinds[cell] === LADDER && (cell < columns || kinds[cell - columns] !== LADDER));
  }

  hullIn(cell: number, hull: Hull): Hull {
    const { size, image } = this;
    const left = (cell % this.columns) * size;
    const top = Math.floor(cell / this.columns) * size;
    if (this.kinds[cell] === SQUARE) return hull.setBox(left, top, left + size, top + size);
    const { outline, hitBox } = this.shapeIn(cell);
    const across = size / image.frameWidth;
    const down = size / image.frameHeight;
    if (outline) return hull.setOutline(outline, across, down, left, top);
    const x = left + hitBox.x * across;
    const y = top + hitBox.y * down;
    return hull.setBox(x, y, x + hitBox.width * across, y + hitBox.height * down);
  }

  /** Goes back to what the designer painted. */
  reset(): void {
    if (this.cells === this.painted.cells) return;
    ({ columns: this.columns, rows: this.rows, cells: this.cells } = this.painted);
    this.known = undefined;
  }

  /** The map grows to take a cell that lies beyond it. */
  put(column: number, row: number, frame: number): void {
    if (this.cells === this.painted.cells || this.cellAt(column, row) === NONE) {
      const columns = Math.max(this.columns, column + 1);
      const rows = Math.max(this.rows, row + 1);
      const cells = Array.from({ length: columns * rows }, (_, at) =>
        this.frameAt(at % columns, Math.floor(at / columns)),
      );
      Object.assign(this, { columns, rows, cells, known: undefined });
    }
    const cell = this.cellAt(column, row);
    (this.cells as number[])[cell] = frame;
    if (this.known) this.known[cell] = this.kindOf(frame);
  }

  private has(kind: FrameShape['tile']): boolean {
    return [this.image.shape, ...Object.values(this.image.shapes)].some((shape) => shape?.tile === kind);
  }

  private kindOf(frame: number): number {
    if (frame === NONE) return OPEN;
    const { frameWidth, frameHeight } = this.image;
    const { tile = 'solid', outline, hitBox } = shapeOf(this.image, frame);
    if (tile === 'ladder') return LADDER;
    if (tile === 'open' || !this.painted.solid || (!outline && hitBox.width * hitBox.height === 0)) return OPEN;
    if (tile === 'one-way') return ONE_WAY;
    const fills = hitBox.x <= 0 && hitBox.y <= 0 && hitBox.width >= frameWidth && hitBox.height >= frameHeight;
    return fills && !outline ? SQUARE : SHAPED;
  }
}
