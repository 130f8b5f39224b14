// Where the instances of one size can stand in a scene, as a grid. It is worked out from the world, and is no part of it.
import {
  type Box,
  clamp,
  type Game,
  gapBetween,
  Hull,
  hullOf,
  Meeting,
  NONE,
  SHAPED,
  SKIN,
  SQUARE,
  type Vector,
} from '../../runtime/index.ts';
import type { Grid } from './search.ts';

export const MAX_TERRAIN_CELLS = 4_000_000;

const cellHull = new Hull();
const solid = new Hull();
const meeting = new Meeting();

export class Terrain {
  readonly columns: number;
  readonly rows: number;
  /** Tells the present grid from others, and is the same after a restore. */
  stamp = 0;
  private grid?: Grid;
  /** The grid before it is widened by `clearance`. */
  private walls = new Uint8Array();
  private tiles = NONE;
  /** The cells that solid Bodies covered when the grid was made. */
  private covered: number[] = [];
  private isFresh = false;

  /** `clearance` is the cells that must be free on each side. `object` is the one whose Bodies' exceptions count, or NONE. */
  constructor(
    private readonly game: Game,
    readonly scene: number,
    readonly size: number,
    readonly clearance: number,
    readonly object: number,
  ) {
    const { width, height } = game.description.scenes[scene] ?? game.description;
    this.columns = Math.ceil(width / size);
    this.rows = Math.ceil(height / size);
  }

  get isTooLarge(): boolean {
    return !(this.columns * this.rows <= MAX_TERRAIN_CELLS);
  }

  /** Call when a solid may have changed. */
  doubt(): void {
    this.isFresh = false;
  }

  /** The same object for as long as nothing has changed. */
  current(): Grid {
    if (this.grid && this.isFresh) return this.grid;
    const covered = this.coveredByBodies();
    const { version } = this.game.tiles;
    this.isFresh = true;
    if (
      this.grid &&
      version === this.tiles &&
      covered.length === this.covered.length &&
      covered.every((cell, n) => cell === this.covered[n])
    )
      return this.grid;
    this.tiles = version;
    this.covered = covered;
    return (this.grid = this.build());
  }

  /** NONE outside the scene. */
  cellAt(x: number, y: number): number {
    const column = Math.floor(x / this.size);
    const row = Math.floor(y / this.size);
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows ? row * this.columns + column : NONE;
  }

  /** Where the middle of a Body must go to bring its instance to a point. With no room there, it is the point itself. */
  aimFor({ x, y }: Vector, offset: Vector): Vector {
    const shifted = { x: x + offset.x, y: y + offset.y };
    return this.current().blocked[this.cellAt(shifted.x, shifted.y)] === 0 ? shifted : { x, y };
  }

  middleOf(cell: number): Vector {
    return { x: ((cell % this.columns) + 0.5) * this.size, y: (Math.floor(cell / this.columns) + 0.5) * this.size };
  }

  /** The top left and the bottom right of the cells that a box meets. */
  spanOf({ x, y, halfWidth, halfHeight }: Box): [first: number, last: number] {
    const { size, columns, rows } = this;
    const cell = (side: number): number =>
      clamp(Math.floor((y + side * Math.max(0, halfHeight - SKIN)) / size), 0, rows - 1) * columns +
      clamp(Math.floor((x + side * Math.max(0, halfWidth - SKIN)) / size), 0, columns - 1);
    return [cell(-1), cell(1)];
  }

  /** The free cells of such a span. */
  freeBetween(first: number, last: number): number[] {
    const { blocked } = this.current();
    const [from, to] = [this.middleOf(first), this.middleOf(last)];
    const found: number[] = [];
    this.eachCellIn(cellHull.setBox(from.x, from.y, to.x, to.y), (cell) => blocked[cell] === 0 && found.push(cell));
    return found;
  }

  /** The point's own cell if that is free. Otherwise the free ones up to `reach` cells from it, nearest first. */
  freeNear(x: number, y: number, reach: number): number[] {
    const { blocked } = this.current();
    const own = this.cellAt(x, y);
    if (own !== NONE && blocked[own] === 0) return [own];
    const found: number[] = [];
    const span = (reach + 0.5) * this.size;
    const middle = (place: number): number => (Math.floor(place / this.size) + 0.5) * this.size;
    this.eachCellIn(
      cellHull.setBox(middle(x) - span, middle(y) - span, middle(x) + span, middle(y) + span),
      (cell) => blocked[cell] === 0 && found.push(cell),
    );
    const distance = (cell: number): number =>
      Math.abs(this.middleOf(cell).x - x) + Math.abs(this.middleOf(cell).y - y);
    return found.sort((a, b) => distance(a) - distance(b) || a - b);
  }

  /** Whether a box with this half-side can go straight between two points. */
  isClear(from: Vector, to: Vector, half: number): boolean {
    const { size, columns, rows, walls } = this;
    const steps = Math.ceil((4 * Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))) / size);
    for (let step = 1; step < steps; step++) {
      const x = from.x + ((to.x - from.x) * step) / steps;
      const y = from.y + ((to.y - from.y) * step) / steps;
      const right = Math.min(columns - 1, Math.floor((x + half - SKIN) / size));
      const bottom = Math.min(rows - 1, Math.floor((y + half - SKIN) / size));
      for (let row = Math.max(0, Math.floor((y - half + SKIN) / size)); row <= bottom; row++)
        for (let column = Math.max(0, Math.floor((x - half + SKIN) / size)); column <= right; column++)
          if (walls[row * columns + column] !== 0) return false;
    }
    return true;
  }

  private eachCellIn(
    { left, top, right, bottom }: Hull,
    visit: (cell: number, column: number, row: number) => unknown,
  ): void {
    const { size, columns, rows } = this;
    const lastColumn = Math.min(columns - 1, Math.floor((right - SKIN) / size));
    const lastRow = Math.min(rows - 1, Math.floor((bottom - SKIN) / size));
    for (let row = Math.max(0, Math.floor((top + SKIN) / size)); row <= lastRow; row++)
      for (let column = Math.max(0, Math.floor((left + SKIN) / size)); column <= lastColumn; column++)
        visit(row * columns + column, column, row);
  }

  private cover(hull: Hull, mark: (cell: number) => unknown): void {
    const { size } = this;
    this.eachCellIn(hull, (cell, column, row) => {
      if (
        hull.isBox ||
        gapBetween(hull, cellHull.setBox(column * size, row * size, (column + 1) * size, (row + 1) * size), meeting) <
          -SKIN
      )
        mark(cell);
    });
  }

  /** A solid that is on its way, or has a mover as another character does, is no wall. */
  private coveredByBodies(): number[] {
    const { solids, scenes, groups, components, instances, description } = this.game;
    const passesThrough =
      this.object === NONE ? NONE : (components.bodiesOf(instances.tables[this.object]).at(0)?.passesThrough ?? NONE);
    const covered: number[] = [];
    for (const body of solids.bodies.all) {
      const { table, solidFor } = body;
      if (table.steering || (solidFor !== NONE && !groups.membersIn(solidFor, this.object))) continue;
      for (let row = 0; row < table.count; row++) {
        if (table.id.data[row] < 0 || body.active.data[row] === 0 || body.kind.data[row] !== 'solid') continue;
        if (
          body.stirs.data[row] !== 0 ||
          scenes.sceneOf(table.layer.data[row]) !== this.scene ||
          (passesThrough !== NONE && groups.has(passesThrough, table.id.data[row]))
        )
          continue;
        this.cover(hullOf(description, body, row, solid), (cell) => covered.push(cell));
      }
    }
    return covered;
  }

  private build(): Grid {
    const { columns, rows, clearance } = this;
    const walls = (this.walls = new Uint8Array(columns * rows));
    const mark = (cell: number): number => (walls[cell] = 1);
    for (const map of this.game.tiles.firmIn(this.scene))
      map.kinds.forEach((kind, cell) => {
        for (let piece = 0; (kind === SQUARE || kind === SHAPED) && piece < map.piecesIn(cell); piece++)
          this.cover(map.hullIn(cell, piece, solid), mark);
      });
    this.covered.forEach(mark);
    let blocked = walls;
    for (let ring = 0; ring < 2 * clearance; ring++) {
      const narrow = blocked;
      blocked = narrow.map((own, cell) =>
        ring % 2 === 0
          ? own | (cell % columns > 0 ? narrow[cell - 1] : 0) | (cell % columns < columns - 1 ? narrow[cell + 1] : 0)
          : own | (narrow[cell - columns] ?? 0) | (narrow[cell + columns] ?? 0),
      );
    }
    this.stamp = blocked.reduce((stamp, own, cell) => (own ? (Math.imul(stamp, 31) + cell + 1) | 0 : stamp), 0);
    return { columns, rows, blocked };
  }
}
