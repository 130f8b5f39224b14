// Suspended flows. Each is a row of plain data, so it is saved, restored and hashed with the rest of the world.
import { TICK_SLACK } from './clock.ts';
import { type NodeDescription, NONE } from './description.ts';
import type { Game } from './game.ts';
import { type Handle, NOBODY } from './instances.ts';
import type { Locals, Program } from './program.ts';
import type { Scope } from './stage/scope.ts';
import { type Column, Table } from './world/table.ts';

const MAX_SUSPENDED_FLOWS = 250_000;

const NO_LOOP = 0;

/** What a wait counts by: game time, the UI time of a menu that can itself be covered, or UI time whatever happens. */
const GAME_CLOCK = 0;
const MENU_CLOCK = 1;
const UI_CLOCK = 2;

/**
 * A flow waits either for a time, or, as a loop, for the waits that its present round began. Rows stay in the order
 * in which they were made, which is the order of their ids and the order in which they wake.
 */
export class Flows {
  private readonly table = new Table();
  private readonly id = this.table.column('id');
  /** The node to resume at, or NONE once the flow is over. */
  private readonly node = this.table.column('node', NONE, 'node');
  private readonly owner = this.table.column('owner');
  private readonly scope = this.table.column('scope', NONE, 'node');
  /** The scope's epoch, or NONE for a flow that has no scope. */
  private readonly epoch = this.table.column('epoch', NONE);
  private readonly clock = this.table.column('clock');
  /** The UI time at which it was suspended. That tick does not count. */
  private readonly since = this.table.column('since');
  /** In ticks of its clock. */
  private readonly length = this.table.column('length', Infinity);
  private readonly left = this.table.column('left', Infinity);
  /** The id of the loop that waits for this flow. */
  private readonly loop = this.table.column('loop');
  /** For a loop: how many flows it waits for. */
  private readonly pending = this.table.column('pending');
  /** The instance whose field it changes while it waits, and that field's key. */
  private readonly target = this.table.column('target');
  private readonly field = this.table.dataColumn<string>('field', '');
  private readonly locals = this.table.dataColumn<Locals>('locals', {}, (row) => this.at(row)?.carries ?? 'data');
  private readonly held = this.table.dataColumn<Locals>('held', {}, (row) => this.at(row)?.glides?.holds ?? 'data');
  private readonly lastId: Column;
  private readonly glidesBegun: Column;

  // What the flow that is running now belongs to.
  private runningScope = NONE;
  private runningEpoch = NONE;
  private runningLoop = NO_LOOP;

  constructor(private readonly game: Game) {
    game.world.addTable('flows', this.table);
    this.lastId = game.world.single('flows.lastId');
    this.glidesBegun = game.world.single('flows.glidesBegun');
  }

  get count(): number {
    return this.table.count;
  }

  /** Begins a flow that may wait. `scope` is the node of its state or task, or NONE. */
  begin(scope: number, row: number): void {
    const found = this.game.scopes.get(scope);
    this.runningScope = scope;
    this.runningEpoch = found ? found.epoch.data[found.rowFor(row)] : NONE;
    this.runningLoop = NO_LOOP;
  }

  /** Suspends the running flow at `node`, for one tick at least. Returns its row, or NONE if there are too many. */
  wait(node: number, owner: Handle, seconds: number, onUiClock: boolean): number {
    const { clock, scenes, log } = this.game;
    if (this.table.count >= MAX_SUSPENDED_FLOWS) {
      log.fault(node, `cannot wait, because ${MAX_SUSPENDED_FLOWS} flows are waiting already.`);
      return NONE;
    }
    const row = this.add(node, owner);
    this.clock.data[row] = onUiClock ? UI_CLOCK : scenes.isMenu(owner) ? MENU_CLOCK : GAME_CLOCK;
    this.since.data[row] = clock.uiTime;
    this.length.data[row] = this.left.data[row] = clock.ticksIn(seconds);
    this.hold(row, this.locals.initial);
    return row;
  }

  /** Gives a flow that `wait` suspended the values that it will need when it resumes. */
  carry(row: number, locals: Locals): void {
    if (row !== NONE) this.locals.data[row] = locals;
  }

  /** Has a flow that `wait` suspended change a field of `target` on each tick. */
  glide(row: number, target: Handle, held: Locals): void {
    if (row === NONE) return;
    this.target.data[row] = target;
    this.field.data[row] = this.at(row)?.glides?.key ?? '';
    this.held.data[row] = held;
    this.glidesBegun.data[0] = 1;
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
  hold(row: number, locals: Locals): void {
    this.locals.data[row] = locals;
    if (this.runningLoop !== NO_LOOP) this.pending.data[this.rowWithId(this.runningLoop)]++;
  }

  /** Counts down, resumes the flows that are due, and drops those whose owner, state or task has ended. */
  resumeDue({ resumes, glides }: Program): void {
    const { clock, scopes, instances } = this.game;
    const { uiTime } = clock;
    const count = this.table.count;
    if (this.glidesBegun.data[0] !== 0) this.dropOvertakenGlides();
    for (let row = 0; row < count; row++) {
      const node = this.node.data[row];
      if (node === NONE) continue;
      const ownerRow = instances.rowOf(this.owner.data[row]);
      const scope = scopes.get(this.scope.data[row]);
      if (ownerRow === NONE || (scope && scope.epoch.data[scope.rowFor(ownerRow)] !== this.epoch.data[row])) {
        this.node.data[row] = NONE;
        continue;
      }
      const rate = this.since.data[row] === uiTime ? 0 : this.rateOf(row, ownerRow, scope);
      if (rate === 0) continue;
      const left = (this.left.data[row] -= rate);
      const due = left <= TICK_SLACK;
      const target = this.target.data[row];
      if (target !== NOBODY)
        glides[node](ownerRow, this.held.data[row], target, due ? 1 : 1 - left / this.length.data[row]);
      if (due) this.resume(row, resumes);
    }
    this.dropFinished();
  }

  /**
   * After a save is loaded: cancels the flows that the game can no longer resume, with the loops that wait for them and
   * the other flows of those loops. Returns how many there were.
   */
  cancelStranded({ resumes }: Program): number {
    const { count } = this.table;
    const outermost = (row: number): number =>
      this.loop.data[row] === NO_LOOP ? row : outermost(this.rowWithId(this.loop.data[row]));
    const stranded = new Set<number>();
    for (let row = 0; row < count; row++) {
      const lostScope = this.epoch.data[row] !== NONE && !this.game.scopes.has(this.scope.data[row]);
      if (lostScope || !(this.node.data[row] in resumes)) stranded.add(outermost(row));
      if (this.field.data[row] !== this.at(row)?.glides?.key) this.target.data[row] = NOBODY;
    }
    for (let row = 0; row < count; row++) if (stranded.has(outermost(row))) this.node.data[row] = NONE;
    this.dropFinished();
    return stranded.size;
  }

  private at(row: number): NodeDescription | undefined {
    return this.game.description.nodes[this.node.data[row]];
  }

  /** How many ticks of a wait pass in this tick. */
  private rateOf(row: number, ownerRow: number, scope: Scope | undefined): number {
    const { clock, instances, scenes } = this.game;
    // What the game's graph began in a pause goes by game time once that is over.
    if (this.clock.data[row] === MENU_CLOCK && !scenes.isMenu(this.owner.data[row])) this.clock.data[row] = GAME_CLOCK;
    const which = this.clock.data[row];
    if (scope?.pausedFor(ownerRow) && !(which === UI_CLOCK && scope.kind === 'state')) return 0;
    if (which === GAME_CLOCK) return clock.rate;
    return which === MENU_CLOCK && ownerRow < instances.runningTable(this.owner.data[row]).first ? 0 : 1;
  }

  /** Of the flows that change one field of one instance, only the latest goes on doing so. */
  private dropOvertakenGlides(): void {
    const claimed = new Map<string, Set<Handle>>();
    for (let row = this.table.count - 1; row >= 0; row--) {
      const target = this.target.data[row];
      if (target === NOBODY) continue;
      const key = this.field.data[row];
      const targets = claimed.get(key) ?? new Set();
      if (targets.has(target)) this.target.data[row] = NOBODY;
      claimed.set(key, targets.add(target));
    }
    this.glidesBegun.data[0] = 0;
  }

  private resume(first: number, resumes: Program['resumes']): void {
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
