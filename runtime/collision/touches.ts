// Finds which bodies overlap, for the pairs of objects that some node asks about, and raises what changed.
import type { BodyComponent } from '../components.ts';
import { NONE } from '../description.ts';
import type { EventOutput } from '../events.ts';
import type { Game } from '../game.ts';
import type { InstanceTable } from '../instance-table.ts';
import { type Handle, NOBODY, SLOTS, slotOf } from '../instances.ts';
import { type Column, Table } from '../world/table.ts';
import { BoxGrid } from './box-grid.ts';

export interface TouchWatcher {
  readonly table: InstanceTable;
  /** The object to watch for, or NONE for any. */
  readonly other: number;
  readonly began: EventOutput;
  readonly touching: EventOutput;
  readonly ended: EventOutput;
}

type Change = 'began' | 'touching' | 'ended';

/** Two objects, with who listens on each side. If they are one object, each contact is kept once, lower slot first. */
interface Pairing {
  readonly bodyA: BodyComponent;
  readonly bodyB: BodyComponent;
  readonly watchersA: readonly TouchWatcher[];
  readonly watchersB: readonly TouchWatcher[];
  /** The last tick's contacts, sorted by `keyOf`. */
  readonly contacts: Table;
  readonly a: Column;
  readonly b: Column;
}

function keyOf(a: Handle, b: Handle): number {
  return slotOf(a) * SLOTS + slotOf(b);
}

export class Touches {
  private readonly watchers: TouchWatcher[] = [];
  private readonly pairings: Pairing[] = [];
  private readonly grid = new BoxGrid();
  /** Scratch space for this tick's contacts. */
  private readonly overlaps = new Table();
  private readonly keys = this.overlaps.column('key');
  private joined = false;

  constructor(private readonly game: Game) {}

  watch(watcher: TouchWatcher): void {
    this.watchers.push(watcher);
  }

  /** Call once all bodies and watchers are known. */
  pairUp(): void {
    const bodies = [...this.game.components.bodies.values()];
    const byTable = bodies.map(({ table }) => this.watchers.filter((watcher) => watcher.table === table));
    const watching = (side: number, { table }: BodyComponent): TouchWatcher[] =>
      byTable[side].filter(({ other }) => other === NONE || other === table.index);
    bodies.forEach((bodyA, first) => {
      for (let second = first; second < bodies.length; second++) {
        const bodyB = bodies[second];
        const watchersA = watching(first, bodyB);
        const watchersB = watching(second, bodyA);
        if (watchersA.length + watchersB.length === 0) continue;
        const contacts = this.game.world.addTable(
          `contacts.${bodyA.table.graph.id}.${bodyB.table.graph.id}`,
          new Table(),
        );
        this.pairings.push({
          bodyA,
          bodyB,
          watchersA,
          watchersB,
          contacts,
          a: contacts.column('a'),
          b: contacts.column('b'),
        });
      }
    });
  }

  detect(): void {
    for (const pairing of this.pairings) {
      this.findOverlaps(pairing);
      this.raiseChanges(pairing);
    }
  }

  private findOverlaps({ bodyA, bodyB }: Pairing): void {
    const { grid, overlaps, keys } = this;
    overlaps.truncate(0);
    const swapped = bodyA.table.count > bodyB.table.count;
    const few = swapped ? bodyB : bodyA;
    const many = swapped ? bodyA : bodyB;
    if (few.table.count === 0) return;
    grid.reset(few.table.count);
    for (let row = 0; row < few.table.started; row++) this.visit(few, row, true);
    grid.build();
    for (let row = 0; row < many.table.started; row++) {
      for (let n = this.visit(many, row, false) - 1; n >= 0; n--) {
        const found = few.table.id.data[grid.found[n]];
        const asking = many.table.id.data[row];
        if (few === many && slotOf(found) >= slotOf(asking)) continue;
        const at = overlaps.add();
        keys.data[at] = swapped ? keyOf(asking, found) : keyOf(found, asking);
      }
    }
    if (overlaps.count > 1) keys.data.subarray(0, overlaps.count).sort();
  }

  /** Adds the body's box to the grid, or else returns how many boxes in the grid it overlaps. */
  private visit({ table, active, size, offset }: BodyComponent, row: number, adding: boolean): number {
    if (table.id.data[row] < 0 || active.data[row] === 0) return 0;
    const x = table.position.x.data[row] + offset.x.data[row];
    const y = table.position.y.data[row] + offset.y.data[row];
    const halfWidth = Math.abs(size.x.data[row]) / 2;
    const halfHeight = Math.abs(size.y.data[row]) / 2;
    if (!adding) return this.grid.query(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
    this.grid.add(row, x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
    return 0;
  }

  /** Walks the old and the new contacts side by side, then keeps the new ones. */
  private raiseChanges(pairing: Pairing): void {
    const { contacts, a, b } = pairing;
    const { instances } = this.game;
    const before = contacts.count;
    let old = 0;
    for (let n = 0; n < this.overlaps.count; n++) {
      const key = this.keys.data[n];
      const first = instances.handleIn(Math.floor(key / SLOTS));
      const second = instances.handleIn(key % SLOTS);
      let isNew = true;
      for (; old < before && keyOf(a.data[old], b.data[old]) <= key; old++) {
        if (a.data[old] === first && b.data[old] === second) isNew = false;
        else this.raise(pairing, 'ended', a.data[old], b.data[old]);
      }
      if (isNew) this.raise(pairing, 'began', first, second);
      this.raise(pairing, 'touching', first, second);
      const row = contacts.add();
      a.data[row] = first;
      b.data[row] = second;
    }
    for (; old < before; old++) this.raise(pairing, 'ended', a.data[old], b.data[old]);
    for (let row = before; row < contacts.count; row++) contacts.copyRow(row, row - before);
    contacts.truncate(contacts.count - before);
  }

  private raise({ watchersA, watchersB }: Pairing, change: Change, a: Handle, b: Handle): void {
    this.joined = false;
    this.tell(watchersA, change, a, b);
    this.tell(watchersB, change, b, a);
  }

  private tell(watchers: readonly TouchWatcher[], change: Change, owner: Handle, other: Handle): void {
    const row = this.game.instances.rowOf(owner);
    if (row === NONE) return;
    for (const watcher of watchers) {
      if (!watcher[change].wired) continue;
      watcher[change].raise(row, other, change === 'ended' ? NOBODY : other, this.joined);
      this.joined = true;
    }
  }
}
