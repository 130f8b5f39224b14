// The tile maps of all scenes. The world holds only the cells that the game has changed.
import { NONE } from '../description.ts';
import type { Game } from '../game.ts';
import { MAX_CELLS } from '../tiles/cell.ts';
import { TileMap } from '../tiles/tile-map.ts';
import { type Column, Table } from '../world/table.ts';

const USUAL_CELL = 16;
const NO_MAPS: readonly TileMap[] = [];

interface TileChange {
  readonly layer: number;
  readonly column: number;
  readonly row: number;
  readonly tile: number;
}

export class Tiles {
  /** By layer. */
  readonly maps: readonly (TileMap | undefined)[];
  /** How many tiles have been set. */
  readonly edits: Column;
  /** Goes up whenever a map may have changed. It is outside the world, and only tells a cache that it is stale. */
  version = 0;
  private readonly table = new Table();
  private readonly layer = this.table.column('layer', NONE, 'layer');
  private readonly column = this.table.column('column');
  private readonly row = this.table.column('row');
  private readonly tile = this.table.column('tile');
  /** The table's rows, by layer and cell. */
  private readonly rows = new Map<string, number>();
  /** By scene: the maps that Bodies meet. */
  private readonly firm: readonly TileMap[][];

  constructor(private readonly game: Game) {
    const { world, description } = game;
    world.addTable('tiles', this.table);
    this.edits = world.single('tiles.edits');
    this.maps = description.layers.map(({ tiles }, layer) => tiles && new TileMap(description, layer, tiles));
    this.firm = description.scenes.map((_, scene) =>
      this.mapsIn(scene).filter((map) => map.painted.solid || map.hasLadders),
    );
    world.onReplaced(() => this.repaint());
  }

  /** From back to front. */
  mapsIn(scene: number): TileMap[] {
    return this.game.description.scenes[scene]?.layers.flatMap((layer) => this.maps[layer] ?? []) ?? [];
  }

  /** The side of a scene's grid cells: that of its solid tiles, or else of any. */
  cellSizeIn(scene: number): number {
    return (this.firmIn(scene).at(0) ?? this.mapsIn(scene).at(0))?.grid.width ?? USUAL_CELL;
  }

  firmIn(scene: number): readonly TileMap[] {
    return scene === NONE ? NO_MAPS : this.firm[scene];
  }

  /** Whether any loaded scene has tiles that a Body could meet. */
  get anyFirm(): boolean {
    for (let scene = 0; scene < this.firm.length; scene++)
      for (const map of this.firm[scene]) if (map.rows > 0 && this.game.scenes.isLoaded(scene)) return true;
    return false;
  }

  /** Returns false if the map would grow too large. The cell must not lie left of the map or above it. */
  set(map: TileMap, column: number, row: number, tile: number): boolean {
    if (map.tileAt(column, row) === tile) return true;
    if (Math.max(map.columns, column + 1) * Math.max(map.rows, row + 1) > MAX_CELLS) return false;
    const key = `${map.layer} ${column} ${row}`;
    const at = this.rows.get(key) ?? this.table.add();
    this.rows.set(key, at);
    this.layer.data[at] = map.layer;
    this.column.data[at] = column;
    this.row.data[at] = row;
    this.tile.data[at] = tile;
    map.put(column, row, tile);
    this.edits.data[0]++;
    this.version++;
    return true;
  }

  changesIn(scene: number): TileChange[] {
    const all = Array.from({ length: this.table.count }, (_, at) => ({
      layer: this.layer.data[at],
      column: this.column.data[at],
      row: this.row.data[at],
      tile: this.tile.data[at],
    }));
    return all.filter(({ layer }) => this.game.scenes.sceneOf(layer) === scene);
  }

  /** Gives a scene the tiles that it was painted with. */
  forget(scene: number): void {
    let kept = 0;
    for (let at = 0; at < this.table.count; at++)
      if (this.game.scenes.sceneOf(this.layer.data[at]) !== scene) this.table.copyRow(at, kept++);
    if (kept === this.table.count) return;
    this.table.truncate(kept);
    this.edits.data[0]++;
    this.repaint();
  }

  private repaint(): void {
    if (this.rows.size + this.table.count === 0) return;
    for (const map of this.maps) map?.reset();
    this.rows.clear();
    for (let at = 0; at < this.table.count; at++) {
      const [layer, column, row] = [this.layer.data[at], this.column.data[at], this.row.data[at]];
      this.rows.set(`${layer} ${column} ${row}`, at);
      this.maps[layer]?.put(column, row, this.tile.data[at]);
    }
    this.version++;
  }
}
