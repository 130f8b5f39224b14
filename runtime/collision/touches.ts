// Finds which bodies overlap, for the pairs of objects that some node asks about, and raises what changed.
import type { BodyComponent } from '../components.ts';
import { NONE } from '../description.ts';
import type { EventOutput } from '../events.ts';
import { Box, measureBody } from '../figure.ts';
import type { Game } from '../game.ts';
import type { InstanceTable } from '../instance-table.ts';
import { type Handle, NOBODY, SLOTS, slotOf } from '../instances.ts';
import { type Column, Table } from '../world/table.ts';
import { BoxGrid } from './box-grid.ts';

/** In one object. */
export const MAX_BODIES = 32;
const BODY_PAIRS = MAX_BODIES * MAX_BODIES;
/** Between two objects. A heap of instances on one spot has overlaps by the square of its size. */
export const MAX_OVERLAPS = 100_000;

export interface TouchWatcher {
  readonly node: number;
  readonly id: string;
  readonly table: InstanceTable;
  /** The group to watch for, or NONE for any. */
  readonly other: number;
  /** The names of the Bodies that count, or "" for all. */
  readonly body: string;
  readonly otherBody: string;
  readonly began: EventOutput;
  readonly touching: EventOutput;
  readonly ended: EventOutput;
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
  /** For each contact: 1 if it counts for this listener. */
  readonly counts: Column;
}

/** Two objects, with who listens. If they are one object, each contact is kept once, lower slot first. */
interface Pairing {
  readonly tableA: InstanceTable;
  readonly tableB: InstanceTable;
  readonly listeners: readonly Listener[];
  /** The last tick's contacts, sorted by `keyOf`. */
  readonly contacts: Table;
  readonly a: Column;
  readonly b: Column;
}

function keyOf(a: Handle, b: Handle): number {
  return slotOf(a) * SLOTS + slotOf(b);
}

function bitsOf(bodies: readonly BodyComponent[], name: string): number {
  return bodies.reduce((bits, body, place) => (name === '' || body.name === name ? bits | (1 << place) : bits), 0);
}

export class Touches {
  private readonly watchers: TouchWatcher[] = [];
  private readonly pairings: Pairing[] = [];
  private readonly grid = new BoxGrid();
  private readonly box = new Box();
  /** Scratch space for this tick's overlaps: a contact's key, followed by the places of the two Bodies. */
  private readonly overlaps = new Table();
  private readonly keys = this.overlaps.column('key');
  private joined = false;

  constructor(private readonly game: Game) {}

  watch(watcher: TouchWatcher): void {
    this.watchers.push(watcher);
  }

  /** Call once all bodies and watchers are known. */
  pairUp(): void {
    const { instances, components, groups, world } = this.game;
    const tables = instances.objects.filter((table) => components.bodiesOf(table).length > 0);
    const byTable = new Map(tables.map((table) => [table, this.watchers.filter((one) => one.table === table)]));
    tables.forEach((tableA, first) => {
      for (const tableB of tables.slice(first)) {
        const contacts = new Table();
        const listen = (onA: boolean, own: InstanceTable, other: InstanceTable): Listener[] =>
          (byTable.get(own) ?? []).flatMap((watcher) => {
            const members = groups.membersIn(watcher.other, other.index);
            if (!members) return [];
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
        this.pairings.push({ tableA, tableB, listeners, contacts, a: contacts.column('a'), b: contacts.column('b') });
      }
    });
  }

  detect(): void {
    for (const pairing of this.pairings) {
      if (!this.findOverlaps(pairing))
        this.game.log.fault(
          pairing.listeners[0].watcher.node,
          `finds over ${MAX_OVERLAPS} touches at once, and misses the rest. Look for a Spawn that runs away.`,
        );
      this.raiseChanges(pairing);
    }
  }

  /** Returns false if it stopped at the limit. */
  private findOverlaps({ tableA, tableB }: Pairing): boolean {
    const { grid, overlaps, keys } = this;
    const { components, scenes } = this.game;
    overlaps.truncate(0);
    const swapped = tableA.count > tableB.count;
    const few = swapped ? tableB : tableA;
    const many = swapped ? tableA : tableB;
    if (few.count === 0) return true;
    // Within one object, each pair is come upon twice.
    let room = few === many ? 2 * MAX_OVERLAPS : MAX_OVERLAPS;
    const fewBodies = components.bodiesOf(few);
    const manyBodies = components.bodiesOf(many);
    grid.reset(few.count * fewBodies.length);
    for (let body = 0; body < fewBodies.length; body++)
      for (let row = few.first; row < few.started; row++) this.visit(fewBodies[body], row, row * MAX_BODIES + body);
    grid.build();
    for (let body = 0; body < manyBodies.length; body++) {
      for (let row = many.first; row < many.started && room >= 0; row++) {
        for (let n = this.visit(manyBodies[body], row, NONE) - 1; n >= 0; n--) {
          const foundRow = Math.floor(grid.found[n] / MAX_BODIES);
          const foundBody = grid.found[n] % MAX_BODIES;
          const found = few.id.data[foundRow];
          const asking = many.id.data[row];
          if (found !== asking) room--;
          if (few === many && slotOf(found) >= slotOf(asking)) continue;
          if (scenes.sceneOf(few.layer.data[foundRow]) !== scenes.sceneOf(many.layer.data[row])) continue;
          const at = overlaps.add();
          keys.data[at] = swapped
            ? keyOf(asking, found) * BODY_PAIRS + body * MAX_BODIES + foundBody
            : keyOf(found, asking) * BODY_PAIRS + foundBody * MAX_BODIES + body;
        }
      }
    }
    if (overlaps.count > 1) keys.data.subarray(0, overlaps.count).sort();
    return room >= 0;
  }

  /** Adds the body's box to the grid under an id, or with NONE returns how many boxes in the grid it overlaps. */
  private visit(body: BodyComponent, row: number, id: number): number {
    if (body.table.id.data[row] < 0 || body.active.data[row] === 0) return 0;
    measureBody(this.game.description, body, row, this.box);
    const { x, y, halfWidth, halfHeight } = this.box;
    if (id === NONE) return this.grid.query(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
    this.grid.add(id, x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
    return 0;
  }

  /** Walks the old and the new contacts side by side, then keeps the new ones. */
  private raiseChanges(pairing: Pairing): void {
    const { contacts, a, b } = pairing;
    const { instances } = this.game;
    const before = contacts.count;
    let old = 0;
    for (let from = 0, to = 0; from < this.overlaps.count; from = to) {
      const key = Math.floor(this.keys.data[from] / BODY_PAIRS);
      while (to < this.overlaps.count && Math.floor(this.keys.data[to] / BODY_PAIRS) === key) to++;
      const first = instances.handleIn(Math.floor(key / SLOTS));
      const second = instances.handleIn(key % SLOTS);
      let earlier = NONE;
      for (; old < before && keyOf(a.data[old], b.data[old]) <= key; old++) {
        if (a.data[old] === first && b.data[old] === second) earlier = old;
        else this.end(pairing, old);
      }
      const row = contacts.add();
      a.data[row] = first;
      b.data[row] = second;
      for (const listener of pairing.listeners)
        listener.counts.data[row] = this.countsFor(listener, listener.onA ? second : first, from, to) ? 1 : 0;
      this.raise(pairing, earlier, row);
    }
    for (; old < before; old++) this.end(pairing, old);
    for (let row = before; row < contacts.count; row++) contacts.copyRow(row, row - before);
    contacts.truncate(contacts.count - before);
  }

  private countsFor({ bodiesA, bodiesB, tagged }: Listener, other: Handle, from: number, to: number): boolean {
    if (tagged?.data[this.game.instances.rowOf(other)] === 0) return false;
    for (let n = from; n < to; n++) {
      const pair = this.keys.data[n] % BODY_PAIRS;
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
    this.tell(pairing, earlier, now, 'ended');
    this.tell(pairing, earlier, now, 'began');
    this.tell(pairing, earlier, now, 'touching');
  }

  private tell(
    { listeners, a, b }: Pairing,
    earlier: number,
    now: number,
    change: 'began' | 'touching' | 'ended',
  ): void {
    const contact = now === NONE ? earlier : now;
    this.joined = false;
    for (const { watcher, onA, counts } of listeners) {
      if (!watcher[change].wired) continue;
      const did = earlier !== NONE && counts.data[earlier] !== 0;
      const does = now !== NONE && counts.data[now] !== 0;
      if (!(change === 'ended' ? did && !does : does && (change === 'touching' || !did))) continue;
      const row = this.game.instances.rowOf((onA ? a : b).data[contact]);
      const other = (onA ? b : a).data[contact];
      if (row === NONE) continue;
      watcher[change].raise(row, other, change === 'ended' ? NOBODY : other, this.joined);
      this.joined = true;
    }
  }
}
