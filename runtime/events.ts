// The queue of events that parts raise. They run later in the tick, never from inside a command or a part's loop.
import { NONE } from './description.ts';
import { Impact, ImpactColumns } from './impact.ts';
import type { InstanceTable } from './instance-table.ts';
import { type Handle, type Instances, NOBODY } from './instances.ts';
import type { EventFlow } from './program.ts';
import type { Plain } from './world/plain-data.ts';
import { Table } from './world/table.ts';
import type { World } from './world/world.ts';

/** In place of a flow: its owner is destroyed once the events before it have run. */
const DOOM = 0;

type Missed = (owner: Handle, other: Handle) => void;

export class EventQueue {
  /** That of the event that is running. */
  readonly impact = new Impact();
  /** What a save calls each flow. */
  readonly keys: string[] = [];
  /** By flow. */
  readonly onMissed: (Missed | undefined)[] = [];
  private readonly flows: EventFlow[] = [];
  private readonly dataTypes: string[] = [];
  private readonly table = new Table();
  private readonly flow = this.table.column('flow', NONE, 'event');
  private readonly owner = this.table.column('owner');
  private readonly other = this.table.column('other');
  /** The record that comes with a message. */
  private readonly data = this.table.dataColumn<Plain>('data', null, (row) => this.dataTypes[this.flow.data[row]]);
  private readonly impacts = new ImpactColumns(this.table, 'impact');
  /** An instance that must still exist for the event to run, or NOBODY. */
  private readonly witness = this.table.column('witness');
  /** 1 if this is the same happening as the row before, as the two sides of one touch are. */
  private readonly joined = this.table.column('joined');
  /** While draining: the owner's row, or NONE if the event is dropped. */
  private readonly ownerRow = this.table.column('ownerRow');
  private draining = 0;
  private tally?: { next: number; readonly counts: Map<number, number> };

  constructor(
    world: World,
    private readonly instances: Instances,
  ) {
    world.addTable('events', this.table);
    this.register('destroy', () => {});
  }

  /** How many events wait for the next drain. */
  get waiting(): number {
    return this.table.count - this.draining;
  }

  /** The share of the waiting events that are for one flow. Within a tick, each row is counted only once. */
  shareOf(flow: number): number {
    const tally = (this.tally ??= { next: this.draining, counts: new Map<number, number>() });
    for (; tally.next < this.table.count; tally.next++) {
      const one = this.flow.data[tally.next];
      tally.counts.set(one, (tally.counts.get(one) ?? 0) + 1);
    }
    return (tally.counts.get(flow) ?? 0) / this.waiting;
  }

  /** Call between ticks, when the world may be replaced. */
  forgetTally(): void {
    this.tally = undefined;
  }

  register(key: string, flow: EventFlow, dataType = 'data'): number {
    this.keys.push(key);
    this.dataTypes.push(dataType);
    return this.flows.push(flow) - 1;
  }

  push(
    flow: number,
    owner: Handle,
    other: Handle,
    witness: Handle,
    joined: boolean,
    data: Plain,
    impact?: Impact,
  ): void {
    const row = this.table.add();
    this.flow.data[row] = flow;
    this.owner.data[row] = owner;
    this.other.data[row] = other;
    this.data.data[row] = data;
    this.witness.data[row] = witness;
    this.joined.data[row] = joined ? 1 : 0;
    if (impact) this.impacts.write(row, impact);
  }

  /** Destroys an instance after the next drain, so that the events which tell of its end still run for it. */
  doom(handle: Handle): void {
    this.push(DOOM, handle, NOBODY, NOBODY, false, null);
  }

  /**
   * Runs the events queued so far; those raised meanwhile wait for the next tick. Who is alive is settled once per
   * happening, so both sides hear of a touch even if the first destroys the second, and a coin is collected only once.
   */
  drain(): void {
    const count = (this.draining = this.table.count);
    this.forgetTally();
    try {
      for (let row = 0; row < count; row++) {
        if (this.joined.data[row] === 0) this.settle(row, count);
        const ownerRow = this.ownerRow.data[row];
        if (ownerRow === NONE || this.flow.data[row] === DOOM) continue;
        this.impacts.read(row, this.impact);
        // An instance that was spawned in this tick hears nothing before its On Start.
        if (ownerRow < this.instances.runningTable(this.owner.data[row]).started)
          this.flows[this.flow.data[row]](ownerRow, this.other.data[row], this.data.data[row]);
        else this.table.copyRow(row, this.table.add());
      }
      for (let row = 0; row < count; row++)
        if (this.flow.data[row] === DOOM) this.instances.destroy(this.owner.data[row]);
    } finally {
      this.draining = 0;
      this.forgetTally();
      for (let row = count; row < this.table.count; row++) this.table.copyRow(row, row - count);
      this.table.truncate(this.table.count - count);
    }
  }

  private settle(first: number, count: number): void {
    for (let row = first; row === first || (row < count && this.joined.data[row] === 1); row++) {
      const witness = this.witness.data[row];
      const missed = witness !== NOBODY && this.instances.rowOf(witness) === NONE;
      if (missed) this.onMissed[this.flow.data[row]]?.(this.owner.data[row], this.other.data[row]);
      this.ownerRow.data[row] =
        missed || this.flow.data[row] === NONE ? NONE : this.instances.rowOf(this.owner.data[row]);
    }
  }
}

/** A flow output of a part or an event, as that node's own code sees it. */
export class EventOutput {
  /** `index` is what the queue registered the flow as. */
  constructor(
    private readonly queue: EventQueue,
    private readonly table: InstanceTable,
    private readonly flow: EventFlow | undefined,
    private readonly index: number,
  ) {}

  get wired(): boolean {
    return this.flow !== undefined;
  }

  get crowdsQueue(): boolean {
    return this.queue.shareOf(this.index) > 1 / 2;
  }

  /** Queues the event for the instance in `row`. */
  raise(row: number, other: Handle = NOBODY): void {
    if (this.flow) this.queue.push(this.index, this.table.id.data[row], other, NOBODY, false, null);
  }

  /** Queues the event with an impact. Returns whether it has a flow to run. */
  report(row: number, other: Handle, impact: Impact, witness: Handle = NOBODY, joined = false): boolean {
    if (this.flow) this.queue.push(this.index, this.table.id.data[row], other, witness, joined, null, impact);
    return this.wired;
  }

  /** Queues the event with a record. */
  deliver(row: number, sender: Handle, data: Plain, impact?: Impact): void {
    if (this.flow) this.queue.push(this.index, this.table.id.data[row], sender, NOBODY, false, data, impact);
  }

  /** Tells of each of its events that is dropped because its witness is gone. */
  whenMissed(hear: Missed): void {
    if (this.flow) this.queue.onMissed[this.index] = hear;
  }

  /** Runs the flow now. Only for the kernel tasks that own a place in the tick, such as a Task's. */
  run(row: number): void {
    if (this.flow && this.table.id.data[row] > 0) this.flow(row, NOBODY, null);
  }
}
