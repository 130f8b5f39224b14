// Spawning and destroying instances, and finding one's row from its handle.
import { NONE, type SceneDescription } from './description.ts';
import { InstanceTable } from './instance-table.ts';
import { type Column, Table } from './world/table.ts';
import type { World } from './world/world.ts';

/** A slot and its generation in one number. A handle outlives its instance, but never names another. */
export type Handle = number;
export const NOBODY: Handle = 0;
export const MAX_INSTANCES = 250_000;
export const SLOTS = 1 << 20;

export function slotOf(handle: Handle): number {
  return handle & (SLOTS - 1);
}

export class Instances {
  readonly tables: readonly InstanceTable[];
  readonly objects: readonly InstanceTable[];
  readonly game: InstanceTable;
  readonly scenes: readonly InstanceTable[];
  private readonly slots = new Table();
  /** The slot's handle, negated once its instance is destroyed. */
  private readonly handle = this.slots.column('handle');
  private readonly table = this.slots.column('table', NONE, 'table');
  /** The instance's row or, in a free slot, the next free slot. */
  private readonly row = this.slots.column('row');
  private readonly firstFree: Column;
  /** Scratch space for `closeGaps`. */
  private readonly moves: number[] = [];

  constructor(world: World, { objects, game, scenes }: SceneDescription) {
    this.objects = objects.map((graph, index) => new InstanceTable(world, index, 'object', graph));
    this.game = new InstanceTable(world, objects.length, 'game', game);
    this.scenes = scenes.map((graph, index) => new InstanceTable(world, objects.length + 1 + index, 'scene', graph));
    this.tables = [...this.objects, this.game, ...this.scenes];
    world.addTable('slots', this.slots);
    this.firstFree = world.single('slots.firstFree', NONE);
  }

  /** Every slot is below this. */
  get slotCount(): number {
    return this.slots.count;
  }

  /** Adds an instance whose fields can be used at once. Returns its row, or NONE if there are too many. */
  spawn(table: InstanceTable): number {
    let slot = this.firstFree.data[0];
    if (slot !== NONE) this.firstFree.data[0] = this.row.data[slot];
    else if (this.slots.count < MAX_INSTANCES) slot = this.slots.add();
    else return NONE;
    const handle = (-this.handle.data[slot] || slot) + SLOTS;
    const row = table.add();
    table.unstarted++;
    table.id.data[row] = handle;
    this.handle.data[slot] = handle;
    this.table.data[slot] = table.index;
    this.row.data[slot] = row;
    return row;
  }

  /** The instance's row in its table, or NONE if it is gone. */
  rowOf(handle: Handle): number {
    const slot = slotOf(handle);
    return handle > 0 && slot < this.slots.count && this.handle.data[slot] === handle ? this.row.data[slot] : NONE;
  }

  /** The instance's row, or NONE if it is gone or is not in that table. */
  rowIn(table: number, handle: Handle): number {
    return this.table.data[slotOf(handle)] === table ? this.rowOf(handle) : NONE;
  }

  /** The handle of the instance that lives in a slot. */
  handleIn(slot: number): Handle {
    return this.handle.data[slot];
  }

  /** The index of the instance's table, or NONE if it is gone. */
  tableOf(handle: Handle): number {
    return this.rowOf(handle) === NONE ? NONE : this.table.data[slotOf(handle)];
  }

  /** The table of an instance that is running a flow, even one that has been destroyed in this tick, whose row has its handle negated. */
  runningTable(running: Handle): InstanceTable {
    return this.tables[this.table.data[slotOf(Math.abs(running))]];
  }

  runningRow(running: Handle): number {
    return this.row.data[slotOf(Math.abs(running))];
  }

  layerOf(running: Handle): number {
    return this.runningTable(running).layer.data[this.runningRow(running)];
  }

  /** The handle is dead at once. The row stays until `removeDestroyed`, so that rows do not move during a tick. */
  destroy(handle: Handle): void {
    const row = this.rowOf(handle);
    if (row !== NONE && this.runningTable(handle).kind === 'object') this.destroyRow(this.runningTable(handle), row);
  }

  /** Unlike `destroy`, this also takes the instance of a scene or of the game. */
  destroyRow(table: InstanceTable, row: number): void {
    const handle = table.id.data[row];
    if (handle < 0) return;
    table.id.data[row] = -handle;
    table.destroyed++;
    table.loosen(row);
    this.handle.data[slotOf(handle)] = -handle;
  }

  /** Starts every new instance, and those that these spawn: the game, then the scene, then each object in turn. */
  startNew(): void {
    const { scenes, objects } = this;
    for (let again = true; again; ) {
      again = this.startRows(this.game);
      for (let n = 0; n < scenes.length; n++) again = this.startRows(scenes[n]) || again;
      for (let n = 0; n < objects.length; n++) again = this.startRows(objects[n]) || again;
    }
  }

  /** Every instance must have been started. */
  removeDestroyed(): void {
    const { tables } = this;
    for (let n = 0; n < tables.length; n++) if (tables[n].destroyed > 0) this.closeGaps(tables[n]);
  }

  /** Moves the paused instances to the front of their tables. Every instance must have been started. */
  setApart(isPaused: (layer: number) => boolean): void {
    for (const table of this.tables) {
      let first = 0;
      for (let row = 0; table !== this.game && row < table.count; row++) {
        if (!isPaused(table.layer.data[row])) continue;
        if (row !== first) {
          table.swapRows(row, first);
          for (const moved of [row, first]) this.row.data[slotOf(Math.abs(table.id.data[moved]))] = moved;
        }
        first++;
      }
      table.first = first;
    }
  }

  /** After a save is loaded: frees the slots of the instances whose graphs the game no longer has. */
  freeOrphans(): void {
    for (let slot = 0; slot < this.slots.count; slot++)
      if (this.handle.data[slot] > 0 && this.table.data[slot] === NONE) this.free(this.handle.data[slot]);
  }

  private startRows(table: InstanceTable): boolean {
    if (table.unstarted === 0) return false;
    while (table.unstarted > 0) {
      const row = table.count - table.unstarted--;
      for (let n = 0; n < table.starters.length && table.id.data[row] > 0; n++) table.starters[n](row);
    }
    return true;
  }

  /** From the end down, the last row takes the place of each destroyed one. */
  private closeGaps(table: InstanceTable): void {
    const { moves } = this;
    const ids = table.id.data;
    let count = table.count;
    let moved = 0;
    for (let row = count - 1; table.destroyed > 0; row--) {
      if (ids[row] > 0) continue;
      this.free(-ids[row]);
      table.destroyed--;
      if (row === --count) continue;
      ids[row] = ids[count];
      this.row.data[slotOf(ids[row])] = row;
      moves[moved++] = count;
      moves[moved++] = row;
    }
    table.copyRows(moves, moved);
    table.truncate(count);
  }

  private free(handle: Handle): void {
    const slot = slotOf(handle);
    this.handle.data[slot] = -handle;
    this.row.data[slot] = this.firstFree.data[0];
    this.firstFree.data[0] = slot;
  }
}
