// A scope is a state or a task. Flows can belong to one: they pause with it, and are cancelled when it ends.
import type { InstanceTable } from '../instance-table.ts';
import type { Column } from '../world/table.ts';

export const STOPPED = 0;
export const RUNNING = 1;
export const PAUSED = 2;

export class Scope {
  readonly status: Column;
  /** Goes up whenever the scope ends, which cancels the flows that noted the number before. */
  readonly epoch: Column;
  /** For a task: 0 where it is disabled or outside its states, which holds it as a pause does. */
  active?: Column;

  constructor(
    readonly table: InstanceTable,
    readonly kind: 'state' | 'task',
    nodeId: string,
  ) {
    this.status = table.column(`${nodeId}.scope.status`, STOPPED);
    this.epoch = table.column(`${nodeId}.scope.epoch`);
  }

  /** Where the scope is kept for the instance in `row`. The game's and the scene's scopes are shared by all. */
  rowFor(row: number): number {
    return this.table.kind === 'object' ? row : 0;
  }

  runningFor(row: number): boolean {
    return this.table.count > 0 && this.status.data[this.rowFor(row)] === RUNNING;
  }

  /** Running, or a state of the game with another pushed over it, which is still seen and heard. */
  lastsFor(row: number): boolean {
    return this.table.kind === 'game' ? this.status.data[0] !== STOPPED : this.runningFor(row);
  }

  pausedFor(row: number): boolean {
    return this.status.data[this.rowFor(row)] === PAUSED || this.active?.data[this.rowFor(row)] === 0;
  }

  end(row: number): void {
    this.status.data[row] = STOPPED;
    this.epoch.data[row]++;
  }
}
