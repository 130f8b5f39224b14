// Suspended flows. Each is a row of plain data, so it is saved, restored and hashed with the rest of the world.
import { NONE } from './description.ts';
import type { Game } from './game.ts';
import type { Handle } from './instances.ts';
import type { Resume } from './program.ts';
import type { Plain } from './world/plain-data.ts';
import { Table } from './world/table.ts';

export const MAX_SUSPENDED_FLOWS = 250_000;
const NO_LOOP = 0;

/**
 * A flow waits either for a tick, or, as a loop, for the waits that its present round began. Rows stay in the order
 * in which they were made, which is the order of their ids and the order in which they wake.
 */
export class Flows {
  private readonly table = new Table();
  private readonly id = this.table.column('id');
  /** The node to resume at, or NONE once the flow is over. */
  private readonly node = this.table.column('node');
  private readonly owner = this.table.column('owner');
  private readonly scope = this.table.column('scope');
  private readonly epoch = this.table.column('epoch');
  private readonly wake = this.table.column('wake', Infinity);
  /** The id of the loop that waits for this flow. */
  private readonly loop = this.table.column('loop');
  /** For a loop: how many flows it waits for. */
  private readonly pending = this.table.column('pending');
  private readonly locals = this.table.dataColumn<Plain[]>('locals', []);
  private readonly lastId;
  // What the flow that is running now belongs to.
  private runningScope = NONE;
  private runningEpoch = 0;
  private runningLoop = NO_LOOP;

  constructor(private readonly game: Game) {
    game.world.addTable('flows', this.table);
    this.lastId = game.world.single('flows.lastId');
  }

  get count(): number {
    return this.table.count;
  }

  /** Begins a flow that may wait. `scope` is the node of its state or task, or NONE. */
  begin(scope: number, row: number): void {
    const found = this.game.scopes.get(scope);
    this.runningScope = scope;
    this.runningEpoch = found ? found.epoch.data[found.rowFor(row)] : 0;
    this.runningLoop = NO_LOOP;
  }

  /** Suspends the running flow at `node`, for one tick at least. Returns its row, or NONE if there are too many. */
  wait(node: number, owner: Handle, seconds: number): number {
    if (this.table.count >= MAX_SUSPENDED_FLOWS) {
      this.game.log.fault(node, `cannot wait, because ${MAX_SUSPENDED_FLOWS} flows are waiting already.`);
      return NONE;
    }
    const row = this.add(node, owner);
    this.wake.data[row] = this.game.tick + (Math.max(1, Math.round(seconds * this.game.description.tickRate)) || 1);
    this.hold(row, this.locals.initial);
    return row;
  }

  /** Gives a flow that `wait` suspended the values that it will need when it resumes. */
  carry(row: number, locals: Plain[]): void {
    if (row !== NONE) this.locals.data[row] = locals;
  }

  /** Begins a round of a loop whose body may wait. Returns the row to give to `endRound`. */
  beginRound(node: number, owner: Handle): number {
    const row = this.add(node, owner);
    this.runningLoop = this.id.data[row];
    return row;
  }

  /** Whether the round began any wait. If so, the caller must `hold` the loop and leave it. */
  endRound(row: number): boolean {
    this.runningLoop = this.loop.data[row];
    if (this.pending.data[row] > 0) return true;
    this.table.truncate(row);
    return false;
  }

  /** Keeps the flow in `row` suspended, and the loop around it too. */
  hold(row: number, locals: Plain[]): void {
    this.locals.data[row] = locals;
    if (this.runningLoop !== NO_LOOP) this.pending.data[this.rowWithId(this.runningLoop)]++;
  }

  /** Resumes the flows that are due, and drops those whose owner, state or task has ended. */
  resumeDue(resumes: Readonly<Record<number, Resume>>): void {
    const { tick, scopes, instances } = this.game;
    const count = this.table.count;
    for (let row = 0; row < count; row++) {
      if (this.node.data[row] === NONE) continue;
      const ownerRow = instances.rowOf(this.owner.data[row]);
      const scope = scopes.get(this.scope.data[row]);
      if (ownerRow === NONE || (scope && scope.epoch.data[scope.rowFor(ownerRow)] !== this.epoch.data[row])) {
        this.node.data[row] = NONE;
      } else if (scope?.pausedFor(ownerRow)) {
        this.wake.data[row]++;
      } else if (this.wake.data[row] <= tick) {
        this.resume(row, resumes);
      }
    }
    this.dropFinished();
  }

  private resume(first: number, resumes: Readonly<Record<number, Resume>>): void {
    for (let row = first; ; ) {
      const node = this.node.data[row];
      const loop = this.loop.data[row];
      const ownerRow = this.game.instances.rowOf(this.owner.data[row]);
      this.node.data[row] = NONE;
      if (ownerRow === NONE) return;
      this.runningScope = this.scope.data[row];
      this.runningEpoch = this.epoch.data[row];
      this.runningLoop = loop;
      resumes[node](ownerRow, this.locals.data[row]);
      if (loop === NO_LOOP) return;
      row = this.rowWithId(loop);
      if (--this.pending.data[row] > 0) return;
    }
  }

  private add(node: number, owner: Handle): number {
    const row = this.table.add();
    this.id.data[row] = ++this.lastId.data[0];
    this.node.data[row] = node;
    this.owner.data[row] = owner;
    this.scope.data[row] = this.runningScope;
    this.epoch.data[row] = this.runningEpoch;
    this.loop.data[row] = this.runningLoop;
    return row;
  }

  private rowWithId(id: number): number {
    let low = 0;
    for (let high = this.table.count - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.id.data[middle] < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private dropFinished(): void {
    let kept = 0;
    for (let row = 0; row < this.table.count; row++) {
      if (this.node.data[row] === NONE) continue;
      if (row !== kept) this.table.copyRow(row, kept);
      kept++;
    }
    if (kept < this.table.count) this.table.truncate(kept);
  }
}
