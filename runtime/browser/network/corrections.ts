// Hides what a rollback changes: instances glide to where they turn out to be, and loops and music do not begin again.
import { type Column, type Game, type Handle, type InstanceTable, NONE } from '../../index.ts';

/** The share of an error that is left after each tick. */
const FADING = 0.78;
/** Pixels: a smaller error is over. As a share of the view's width: a larger one is a jump. */
const LEAST = 0.2;
const MOST = 0.15;

/** Sets a value for a while. */
export type Lend = (column: { data: Record<number, unknown> }, row: number, value: unknown) => void;

interface Start {
  readonly table: InstanceTable;
  readonly column: Column;
  /** By instance: the number that its start has now, and the one by which the speaker knows it. */
  aliases: Map<Handle, readonly [actual: number, heard: number]>;
}

export class Corrections {
  private readonly errors = new Map<Handle, { x: number; y: number }>();
  private readonly starts: Start[];

  constructor(private readonly game: Game) {
    const { loops, music } = game.components;
    const all = [
      ...loops.map(({ table, looping }) => [table, looping] as const),
      ...music.map(({ table, began }) => [table, began] as const),
    ];
    this.starts = all.map(([table, column]) => ({ table, column, aliases: new Map() }));
  }

  around(rollBack: () => void): void {
    const { instances, description } = this.game;
    const places = instances.objects
      .filter((table) => !table.isAllBaked)
      .map(
        (table) =>
          [
            table,
            ...[table.id, table.position.x, table.position.y].map(({ data }) => data.slice(0, table.count)),
          ] as const,
      );
    const heard = this.starts.map((start) => this.heardOf(start));
    rollBack();
    for (const [{ index, position }, ids, xs, ys] of places) {
      ids.forEach((handle, was) => {
        const row = instances.rowIn(index, handle);
        if (row === NONE || (xs[was] === position.x.data[row] && ys[was] === position.y.data[row])) return;
        const { x = 0, y = 0 } = this.errors.get(handle) ?? {};
        const error = { x: x + xs[was] - position.x.data[row], y: y + ys[was] - position.y.data[row] };
        if (Math.hypot(error.x, error.y) < MOST * description.width) this.errors.set(handle, error);
        else this.errors.delete(handle);
      });
    }
    this.starts.forEach((start, n) => {
      start.aliases = new Map();
      for (const [handle, actual] of this.heardOf(start)) {
        const before = heard[n].get(handle) ?? actual;
        if (before !== actual) start.aliases.set(handle, [actual, before]);
      }
    });
  }

  /** Call after each tick. */
  fade(): void {
    for (const [handle, error] of this.errors) {
      error.x *= FADING;
      error.y *= FADING;
      if (Math.hypot(error.x, error.y) < LEAST) this.errors.delete(handle);
    }
  }

  apply(lend: Lend): void {
    const { instances } = this.game;
    for (const [handle, { x, y }] of this.errors) {
      const row = instances.rowOf(handle);
      if (row === NONE) continue;
      const { position } = instances.runningTable(handle);
      lend(position.x, row, position.x.data[row] + x);
      lend(position.y, row, position.y.data[row] + y);
    }
    for (const { table, column, aliases } of this.starts) {
      for (const [handle, [actual, heard]] of aliases) {
        const row = instances.rowIn(table.index, handle);
        if (row !== NONE && column.data[row] === actual) lend(column, row, heard);
      }
    }
  }

  private heardOf({ table, column, aliases }: Start): Map<Handle, number> {
    const playing = new Map<Handle, number>();
    for (let row = 0; row < table.count; row++) {
      if (column.data[row] === 0) continue;
      const [actual, heard] = aliases.get(table.id.data[row]) ?? [];
      playing.set(table.id.data[row], actual === column.data[row] && heard ? heard : column.data[row]);
    }
    return playing;
  }
}
