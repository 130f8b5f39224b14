// Keeps the contacts between the pairs of objects that some node asks about, and tells those nodes what changed.
import type { BodyComponent } from '../components.ts';
import { NONE } from '../description.ts';
import type { Game } from '../game.ts';
import { Impact, ImpactColumns, isOnSide, type SideFilter } from '../impact.ts';
import type { InstanceTable } from '../instance-table.ts';
import { type Handle, NOBODY, SLOTS, slotOf } from '../instances.ts';
import { Ordering } from '../ordering.ts';
import { type Column, Table } from '../world/table.ts';
import { BODY_PAIRS, type Contacts, contactOf, keyOf, MAX_OVERLAPS, Overlaps, overlapKey } from './overlaps.ts';
import { MAX_BODIES } from './ways.ts';

type TouchChange = 'began' | 'touching' | 'ended';

/** One contact, as one of its two instances feels it. Its impact is that with which it began. */
export class Touch extends Impact {
  row = NONE;
  other: Handle = NOBODY;
  /** Seconds since it began for this watcher. */
  age = 0.5;
  /** An event has already been queued for this happening. */
  joined = false;
}

interface TouchWatcher {
  readonly node: number;
  readonly id: string;
  readonly table: InstanceTable;
  /** The group to watch for, or NONE for any. */
  readonly other: number;
  /** Narrows that down by object. */
  readonly suits?: (other: InstanceTable) => boolean;
  /** With this, a touch counts only while it is on, and begins when it is switched on. */
  readonly active?: Column;
  /** The names of the Bodies that count, or "" for all. */
  readonly body?: string;
  readonly otherBody?: string;
  readonly side?: SideFilter;
  /** Each returns whether it queued an event. */
  readonly began?: (touch: Touch) => boolean;
  readonly touching?: (touch: Touch) => boolean;
  readonly ended?: (touch: Touch) => boolean;
}

/** A watcher, on one side of a pairing. */
interface Listener {
  readonly watcher: TouchWatcher;
  readonly onA: boolean;
  /** A bit for each Body that counts, on each side. */
  readonly bodiesA: number;
  readonly bodiesB: number;
  /** For a tag that can change: which of the other side's instances have it. */
  readonly tagged?: Column;
  /** For each contact: 0 unless it counts for this listener, and then 1 more than the seconds for which it has. */
  readonly counts: Column;
}

/** Two objects, with who listens. If they are one object, each contact is kept once, lower slot first. */
interface Pairing extends Contacts {
  readonly listeners: readonly Listener[];
  /** As A felt it. */
  readonly impact: ImpactColumns;
  /** The rows in `strikes` of this tick's, by `overlapKey`. */
  readonly struck: Map<number, number>;
}

function bitsOf(bodies: readonly BodyComponent[], name = ''): number {
  return bodies.reduce((bits, body, place) => (name === '' || body.name === name ? bits | (1 << place) : bits), 0);
}

export class Touches {
  private readonly watchers: TouchWatcher[] = [];
  private readonly pairings: Pairing[] = [];
  /** By the indices of both tables, either way round. */
  private readonly pairingOf: (Pairing | undefined)[][] = [];
  private readonly overlaps: Overlaps;
  private readonly touch = new Touch();
  /** Scratch space: the blows with which solids stopped Bodies in this tick, which may have bounced off since. */
  private readonly strikes = new Table();
  private readonly strike = new ImpactColumns(this.strikes, 'strike');
  private readonly strikeTime = this.strikes.column('time');
  /** Scratch space: this tick's new contacts. */
  private readonly fresh = new Table();
  private readonly freshPairing = this.fresh.column('pairing');
  private readonly freshRow = this.fresh.column('row');
  private readonly freshTime = this.fresh.column('time');
  private timeBits: Int32Array = new Int32Array(0);
  private readonly ordering = new Ordering();

  constructor(private readonly game: Game) {
    this.overlaps = new Overlaps(game);
  }

  /** How many pairs of instances touch now, of those that some node asks about. */
  get pairs(): number {
    return this.pairings.reduce((sum, { contacts }) => sum + contacts.count, 0);
  }

  watch(watcher: TouchWatcher): void {
    this.watchers.push(watcher);
  }

  /** Call once all bodies and watchers are known. */
  pairUp(): void {
    const { instances, components, groups, world } = this.game;
    const tables = instances.objects.filter((table) => components.bodiesOf(table).length > 0);
    const byTable = new Map(tables.map((table) => [table, this.watchers.filter((one) => one.table === table)]));
    for (const { index } of instances.objects) this.pairingOf[index] = [];
    tables.forEach((tableA, first) => {
      for (const tableB of tables.slice(first)) {
        const contacts = new Table();
        const listen = (onA: boolean, own: InstanceTable, other: InstanceTable): Listener[] =>
          (byTable.get(own) ?? []).flatMap((watcher) => {
            const members = groups.membersIn(watcher.other, other.index);
            if (!members || watcher.suits?.(other) === false) return [];
            return {
              watcher,
              onA,
              bodiesA: bitsOf(components.bodiesOf(tableA), onA ? watcher.body : watcher.otherBody),
              bodiesB: bitsOf(components.bodiesOf(tableB), onA ? watcher.otherBody : watcher.body),
              tagged: members.tagged,
              counts: contacts.column(`${onA ? 'a' : 'b'}.${watcher.id}`),
            };
          });
        const listeners = [...listen(true, tableA, tableB), ...listen(false, tableB, tableA)];
        if (listeners.length === 0) continue;
        world.addTable(`contacts.${tableA.graph.id}.${tableB.graph.id}`, contacts);
        const [a, b] = ['a', 'b'].map((key) => contacts.column(key));
        const impact = new ImpactColumns(contacts, 'impact');
        const pairing = { tableA, tableB, listeners, contacts, a, b, impact, struck: new Map<number, number>() };
        this.pairings.push(pairing);
        this.pairingOf[tableA.index][tableB.index] = this.pairingOf[tableB.index][tableA.index] = pairing;
        tableA.trackMotion();
        tableB.trackMotion();
      }
    });
  }

  /** Says that one Body struck another, as the first felt it. `time` is when in the tick, from 0 to 1. */
  note(body: BodyComponent, row: number, other: BodyComponent, otherRow: number, impact: Impact, time: number): void {
    const { table } = body;
    const pairing = this.pairingOf[table.index][other.table.index];
    if (!pairing) return;
    const isA =
      table === other.table ? slotOf(table.id.data[row]) < slotOf(table.id.data[otherRow]) : table === pairing.tableA;
    const key = isA ? overlapKey(body, row, other, otherRow) : overlapKey(other, otherRow, body, row);
    if (pairing.struck.has(key)) return;
    const at = this.strikes.add();
    pairing.struck.set(key, at);
    this.strike.write(at, impact, isA ? 1 : -1);
    this.strikeTime.data[at] = time;
  }

  /** Has a contact no longer count for a watcher, who so hears of no end to it. */
  forget(watcher: TouchWatcher, owner: Handle, other: Handle): void {
    for (const pairing of this.pairingOf[watcher.table.index]) {
      if (!pairing) continue;
      for (const { watcher: listening, onA, counts } of pairing.listeners) {
        if (listening !== watcher) continue;
        const row = onA ? contactOf(pairing, owner, other) : contactOf(pairing, other, owner);
        if (row !== NONE) counts.data[row] = 0;
      }
    }
  }

  detect(): void {
    const { gauge } = this.game;
    this.fresh.truncate(0);
    for (let index = 0; index < this.pairings.length; index++) {
      const pairing = this.pairings[index];
      const outer = gauge?.timing ? gauge.enter(pairing.listeners[0].watcher.node) : undefined;
      if (!this.overlaps.find(pairing))
        this.game.log.fault(
          pairing.listeners[0].watcher.node,
          `finds over ${MAX_OVERLAPS} touches at once, and misses the rest. Look for a Spawn that runs away.`,
        );
      this.update(pairing, index);
      if (outer !== undefined) gauge?.leave(outer);
    }
    this.forgetStrikes();
    if (this.fresh.count > 0) this.tellOfFresh();
  }

  forgetStrikes(): void {
    if (this.strikes.count === 0) return;
    for (const { struck } of this.pairings) if (struck.size > 0) struck.clear();
    this.strikes.truncate(0);
  }

  /** In the order in which they happened, so that a fast bullet hits the nearer of two first. */
  private tellOfFresh(): void {
    const { ordering, fresh } = this;
    const { buffer, byteOffset } = this.freshTime.data;
    // Times are never below zero, so their bits sort as they do. The lower half of each comes first.
    if (this.timeBits.buffer !== buffer) this.timeBits = new Int32Array(buffer, byteOffset);
    ordering.begin(fresh.count);
    ordering.by(this.timeBits, 2, 0);
    ordering.by(this.timeBits, 2, 1);
    for (let n = 0; n < fresh.count; n++) {
      const at = ordering.items[n];
      this.raise(this.pairings[this.freshPairing.data[at]], NONE, this.freshRow.data[at]);
    }
  }

  /** Walks the old and the new contacts side by side, then keeps the new ones. */
  private update(pairing: Pairing, index: number): void {
    const { tableA, tableB, contacts, a, b } = pairing;
    const { keys, count } = this.overlaps;
    const { instances, delta } = this.game;
    const before = contacts.count;
    let old = 0;
    for (let from = 0, to = 0; from < count; from = to) {
      const key = Math.floor(keys.data[from] / BODY_PAIRS);
      while (to < count && Math.floor(keys.data[to] / BODY_PAIRS) === key) to++;
      const first = instances.handleIn(Math.floor(key / SLOTS));
      const second = instances.handleIn(key % SLOTS);
      if (first < 0 || second < 0) continue;
      if (tableA.down?.data[instances.rowOf(first)] || tableB.down?.data[instances.rowOf(second)]) continue;
      let earlier = NONE;
      for (; old < before && keyOf(a.data[old], b.data[old]) <= key; old++) {
        if (a.data[old] === first && b.data[old] === second) earlier = old;
        else this.end(pairing, old);
      }
      const row = contacts.add();
      if (earlier === NONE) {
        a.data[row] = first;
        b.data[row] = second;
        const at = this.fresh.add();
        this.freshPairing.data[at] = index;
        this.freshRow.data[at] = row - before;
        this.freshTime.data[at] = Infinity;
        this.describe(pairing, row, from, to, at);
      } else contacts.copyRow(earlier, row);
      for (const listener of pairing.listeners) {
        const since = earlier === NONE ? 0 : listener.counts.data[earlier];
        listener.counts.data[row] = this.countsFor(pairing, listener, row, from, to)
          ? (since && since + delta) || 1
          : 0;
      }
      if (earlier !== NONE) this.raise(pairing, earlier, row);
    }
    for (; old < before; old++) this.end(pairing, old);
    for (let row = before; row < contacts.count; row++) contacts.copyRow(row, row - before);
    contacts.truncate(contacts.count - before);
  }

  /** Gives a new contact the impact of the first of its Bodies to meet, and notes when that was in row `at` of `fresh`. */
  private describe(
    { tableA, tableB, a, b, impact, struck }: Pairing,
    row: number,
    from: number,
    to: number,
    at: number,
  ): void {
    const { components, instances } = this.game;
    const { overlaps, touch } = this;
    const earliest = this.freshTime.data;
    for (let n = from; n < to; n++) {
      const pair = overlaps.keys.data[n] % BODY_PAIRS;
      const strike = struck.size > 0 ? struck.get(overlaps.keys.data[n]) : undefined;
      const bodyA = components.bodiesOf(tableA)[Math.floor(pair / MAX_BODIES)];
      const bodyB = components.bodiesOf(tableB)[pair % MAX_BODIES];
      if (strike !== undefined) this.strike.read(strike, touch);
      else overlaps.describe(bodyA, instances.rowOf(a.data[row]), bodyB, instances.rowOf(b.data[row]), touch);
      const time = strike === undefined ? overlaps.meeting.time : this.strikeTime.data[strike];
      if (time >= earliest[at]) continue;
      earliest[at] = Math.abs(time);
      impact.write(row, touch);
    }
  }

  private countsFor({ a, b, impact }: Pairing, listener: Listener, row: number, from: number, to: number): boolean {
    const { watcher, onA, bodiesA, bodiesB, tagged } = listener;
    if (tagged?.data[this.game.instances.rowOf((onA ? b : a).data[row])] === 0) return false;
    if (watcher.active?.data[this.game.instances.rowOf((onA ? a : b).data[row])] === 0) return false;
    if (watcher.side !== undefined && watcher.side !== 'any') {
      const { normalX, normalY } = impact.read(row, this.touch, onA ? 1 : -1);
      if (!isOnSide(watcher.side, normalX, normalY)) return false;
    }
    for (let n = from; n < to; n++) {
      const pair = this.overlaps.keys.data[n] % BODY_PAIRS;
      if ((bodiesA >>> (pair / MAX_BODIES)) & (bodiesB >>> (pair % MAX_BODIES)) & 1) return true;
    }
    return false;
  }

  /** A contact between paused instances is kept as it is. */
  private end(pairing: Pairing, old: number): void {
    const { contacts, tableA, a } = pairing;
    const row = this.game.instances.rowOf(a.data[old]);
    if (row !== NONE && row < tableA.first) contacts.copyRow(old, contacts.add());
    else this.raise(pairing, old, NONE);
  }

  /** `earlier` and `now` are the contact's rows for the last tick and for this one. Either may be NONE. */
  private raise(pairing: Pairing, earlier: number, now: number): void {
    if (earlier !== NONE) this.tell(pairing, earlier, now, 'ended');
    if (now === NONE) return;
    this.tell(pairing, earlier, now, 'began');
    this.tell(pairing, earlier, now, 'touching');
  }

  private tell({ listeners, a, b, impact }: Pairing, earlier: number, now: number, change: TouchChange): void {
    const contact = now === NONE ? earlier : now;
    const { touch } = this;
    touch.joined = false;
    for (const { watcher, onA, counts } of listeners) {
      const hear = change === 'began' ? watcher.began : change === 'ended' ? watcher.ended : watcher.touching;
      if (!hear) continue;
      const did = earlier !== NONE && counts.data[earlier] !== 0;
      const does = now !== NONE && counts.data[now] !== 0;
      if (!(change === 'ended' ? did && !does : does && (change === 'touching' || !did))) continue;
      touch.row = this.game.instances.rowOf((onA ? a : b).data[contact]);
      if (touch.row === NONE) continue;
      touch.other = (onA ? b : a).data[contact];
      touch.age = counts.data[does ? now : earlier] - 1;
      impact.read(contact, touch, onA ? 1 : -1);
      if (hear(touch)) touch.joined = true;
    }
  }
}
