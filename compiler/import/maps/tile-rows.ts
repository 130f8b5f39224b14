// Gathers a layer's tiles as they are read, and counts them once they are stored.
import { NONE } from '../../../runtime/index.ts';
import { MAX_CELLS, MAX_TILE_IMAGES, packTile } from '../../../runtime/tiles/cell.ts';
import { unlessEmpty } from '../../plain-data.ts';
import type { Tiles } from '../../project/scene-schema.ts';
import { formatRow, parseLoose, parseRow } from '../../project/tiles.ts';
import { refuse } from '../job.ts';

/** In all the layers of one file. */
const MAX_ALL_CELLS = 4 * MAX_CELLS;

/** Refuses a file as soon as its layers claim too many cells, before any is made. */
export class CellBudget {
  private spent = 0;

  spend(name: string, columns: number, rows: number): void {
    this.spent += columns * rows;
    if (Math.max(columns, 1) * Math.max(rows, 1) > MAX_CELLS)
      refuse(`its layer ${name} is ${columns}×${rows} cells, and a layer may have ${MAX_CELLS} at most`);
    if (this.spent > MAX_ALL_CELLS) refuse(`its layers have over ${MAX_ALL_CELLS} cells in all`);
  }
}

export class TileRows {
  readonly cells: Int32Array;
  private readonly images: string[] = [];

  constructor(
    private readonly columns: number,
    private readonly rows: number,
  ) {
    this.cells = new Int32Array(columns * rows).fill(NONE);
  }

  tileOf(image: string, frame: number, flips: number): number {
    if (!this.images.includes(image) && this.images.push(image) > MAX_TILE_IMAGES)
      refuse(`a layer has tiles from over ${MAX_TILE_IMAGES} images`);
    return packTile(frame, this.images.indexOf(image), flips);
  }

  /** `usual` is the image of a layer that has no tile. */
  written(usual?: string): Pick<Tiles, 'image' | 'moreImages' | 'rows'> {
    const [image = usual, ...more] = this.images;
    const rows = Array.from({ length: this.rows }, (_, row) =>
      formatRow(Array.from(this.cells.subarray(row * this.columns, (row + 1) * this.columns))),
    );
    return {
      image,
      moreImages: unlessEmpty(more),
      rows: rows.slice(0, rows.findLastIndex(Boolean) + 1),
    };
  }
}

/** Calls back with each tile of a layer. Its place is in cells, or for a loose tile in pixels. */
export function forEachTile(
  { rows, loose = [] }: Tiles,
  visit: (tile: number, x: number, y: number, isLoose: boolean) => void,
): void {
  rows.forEach((row, y) => parseRow(row).forEach((tile, x) => tile !== NONE && visit(tile, x, y, false)));
  for (const [x, y, tile] of loose.map(parseLoose)) visit(tile, x, y, true);
}
