// One stroke of a tile tool. It paints on the view's own map at once, and changes the project when it ends.
import { lookUp, type Project, type Scene } from '../../../compiler/project/project.ts';
import { formatLoose } from '../../../compiler/project/tiles.ts';
import { MAX_CELLS, NONE, type TileMap } from '../../../runtime/index.ts';
import { imageIn } from '../../../runtime/tiles/cell.ts';
import type { Point } from '../../graph/geometry.ts';
import { type Edit, inTurn } from '../../project/edit.ts';
import { editLayer, setRows } from '../layer-edits.ts';
import { mapOf } from '../layer-maps.ts';
import type { Block } from '../sight.ts';
import { edgesOf, neighbourOf } from './neighbours.ts';
import type { Paint, Stamp } from './stamps.ts';
import { TerrainTiles } from './terrain.ts';

const MAX_SIDE = Math.sqrt(MAX_CELLS);

/** The columns and rows that can be painted: those in the scene, and any more that the layer has. */
export function limitsOf({ grid, painted }: TileMap, [width, height]: Point): Point {
  const corners = [
    [width - 1, 0],
    [0, height - 1],
    [width - 1, height - 1],
  ].map(([x, y]) => grid.locate(x, y));
  const [columns, rows] = [painted.columns, painted.rows].map((count, axis) =>
    Math.max(count, Math.min(MAX_SIDE, Math.max(...corners.map((cell) => cell[axis])) + 1)),
  );
  return columns * rows > MAX_CELLS ? [painted.columns, painted.rows] : [columns, rows];
}

export function sorted([a, b]: Block): Block {
  return [
    [Math.min(a[0], b[0]), Math.min(a[1], b[1])],
    [Math.max(a[0], b[0]), Math.max(a[1], b[1])],
  ];
}

export function stampIn(map: TileMap, block: Block): Stamp {
  const [[left, top], [right, bottom]] = sorted(block);
  const [columns, rows] = [Math.min(MAX_SIDE, right - left + 1), Math.min(MAX_SIDE, bottom - top + 1)];
  return Array.from({ length: rows }, (_row, y) =>
    Array.from({ length: columns }, (_cell, x) => map.tileAt(left + x, top + y)),
  );
}

export class Stroke {
  readonly map: TileMap;
  private readonly limits: Point;
  private readonly terrain?: TerrainTiles;
  private readonly rows = new Set<number>();
  /** The cell in which the stamp's first tile lies. */
  private anchor?: Point;
  /** Columns and rows in turn, of the cells that have been set since the terrain was last fitted. */
  private fresh: number[] = [];
  /** The cells that have been set, if the layer has loose tiles that may lie in them. */
  private readonly cleared?: Set<number>;

  /** With `erases`, it takes tiles away, and the paint only says which terrain to fit around the gaps. */
  constructor(
    project: Project,
    private readonly scene: Scene,
    private readonly layer: string,
    private readonly paint: Paint,
    private readonly erases = false,
  ) {
    this.map = mapOf(project, scene, layer);
    this.limits = limitsOf(this.map, scene.size);
    const image = imageIn(Math.max(0, paint.stamp[0][0]));
    const asset = lookUp(project.settings.assets, paint.images[image]);
    const terrain = asset?.kind === 'image' ? asset.terrains?.find(({ name }) => name === paint.terrain) : undefined;
    if (terrain && Object.keys(terrain.joins).length > 0) this.terrain = new TerrainTiles(terrain, image);
    if (this.map.painted.loose.length > 0) this.cleared = new Set();
  }

  /** Presses the stamp with its middle on each cell from one to another. */
  line([from, to]: Block): void {
    const { stamp } = this.paint;
    const [columns, rows] = this.erases || this.terrain ? [1, 1] : [stamp[0].length, stamp.length];
    const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    this.anchor ??= [from[0] - (columns >> 1), from[1] - (rows >> 1)];
    for (let step = 0; step <= steps; step++) {
      const [x, y] = from.map((start, axis) => Math.round(start + ((to[axis] - start) * step) / (steps || 1)));
      const corner: Point = [x - (columns >> 1), y - (rows >> 1)];
      this.cover([corner, [corner[0] + columns - 1, corner[1] + rows - 1]]);
    }
    this.fit();
  }

  rectangle(block: Block): void {
    [this.anchor] = sorted(block);
    this.cover(sorted(block));
    this.fit();
  }

  /** All that can be reached from a cell through the same tile, or through the same terrain. */
  fill(start: Point): void {
    const {
      map,
      limits: [columns, rows],
      terrain,
    } = this;
    const first = map.tileAt(...start);
    const isLike = terrain?.has(first) ? (tile: number) => terrain.has(tile) : (tile: number) => tile === first;
    const [seen, ways, reached] = [new Uint8Array(columns * rows), edgesOf(map.grid), [] as number[]];
    const reach = ([column, row]: Point): void => {
      if (!this.holds(column, row) || seen[row * columns + column] || !isLike(map.tileAt(column, row))) return;
      seen[row * columns + column] = 1;
      reached.push(row * columns + column);
    };
    this.anchor = start;
    reach(start);
    for (const cell of reached)
      for (const way of ways) reach(neighbourOf(map.grid, cell % columns, Math.floor(cell / columns), way));
    for (const cell of reached) this.set(cell % columns, Math.floor(cell / columns));
    this.fit();
  }

  /** Ends it, and gives the edit that it comes to. */
  finish(): Edit {
    const { map, scene, layer, cleared } = this;
    const { cells, columns, grid, painted } = map;
    const rows = new Map(Array.from(this.rows, (row) => [row, cells.slice(row * columns, (row + 1) * columns)]));
    const loose = painted.loose.filter(([x, y]) => {
      const [column, row] = grid.locate(grid.x + x + grid.width / 2, grid.y + y + grid.height / 2);
      return !this.holds(column, row) || !cleared?.has(row * this.limits[0] + column);
    });
    const dropLoose = editLayer(scene.id, layer, ({ tiles }) => {
      if (tiles && loose.length < painted.loose.length)
        tiles.loose = loose.length > 0 ? loose.map(formatLoose) : undefined;
    });
    map.reset();
    return rows.size > 0 ? inTurn(setRows(scene.id, layer, rows), dropLoose) : dropLoose;
  }

  private holds(column: number, row: number): boolean {
    return column >= 0 && row >= 0 && column < this.limits[0] && row < this.limits[1];
  }

  private cover([[left, top], [right, bottom]]: Block): void {
    for (let row = Math.max(0, top); row <= Math.min(bottom, this.limits[1] - 1); row++)
      for (let column = Math.max(0, left); column <= Math.min(right, this.limits[0] - 1); column++)
        this.set(column, row);
  }

  /** A stamp repeats from where the stroke began, so that dragging it lays a pattern and not a smear. */
  private set(column: number, row: number): void {
    const {
      terrain,
      paint: { stamp },
      anchor: [left, top] = [0, 0],
    } = this;
    const patterned = stamp.at((row - top) % stamp.length)?.at((column - left) % stamp[0].length) ?? NONE;
    const tile = this.erases ? NONE : (terrain?.tileFor(255, column, row) ?? patterned);
    if (tile === NONE && !this.erases) return;
    this.put(column, row, tile);
    this.cleared?.add(row * this.limits[0] + column);
    if (terrain) this.fresh.push(column, row);
  }

  private put(column: number, row: number, tile: number): void {
    const { map, limits } = this;
    if (map.tileAt(column, row) === tile) return;
    // Growing copies the map, so it is done in few steps.
    if (map.cellAt(column, row) === NONE)
      map.put(Math.min(limits[0] - 1, 2 * column), Math.min(limits[1] - 1, 2 * row), NONE);
    map.put(column, row, tile);
    this.rows.add(row);
  }

  /** What lies beyond the scene counts as joined, so that ground runs off its edges. */
  private fit(): void {
    const { terrain, map, fresh, limits } = this;
    if (!terrain) return;
    const done = new Set<number>();
    const fitOne = ([column, row]: Point): void => {
      if (!terrain.has(map.tileAt(column, row)) || done.has(row * limits[0] + column)) return;
      let joins = 0;
      for (let way = 0; way < 8; way++) {
        const other = neighbourOf(map.grid, column, row, way);
        if (!this.holds(...other) || terrain.has(map.tileAt(...other))) joins |= 1 << way;
      }
      done.add(row * limits[0] + column);
      this.put(column, row, terrain.tileFor(joins, column, row));
    };
    for (let at = 0; at < fresh.length; at += 2) {
      fitOne([fresh[at], fresh[at + 1]]);
      for (let way = 0; way < 8; way++) fitOne(neighbourOf(map.grid, fresh[at], fresh[at + 1], way));
    }
    this.fresh = [];
  }
}
