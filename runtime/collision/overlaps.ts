// Finds the Bodies of two objects that touch in this tick: at its end, or at any moment of their way there.
import type { BodyComponent } from '../components.ts';
import { NONE } from '../description.ts';
import type { Game } from '../game.ts';
import type { Impact } from '../impact.ts';
import type { InstanceTable } from '../instance-table.ts';
import { type Handle, SLOTS, slotOf } from '../instances.ts';
import { clamp } from '../maths.ts';
import type { Motion } from '../motion.ts';
import { type Column, Table } from '../world/table.ts';
import { hullOf } from './body-shape.ts';
import { BoxGrid } from './box-grid.ts';
import { Boxes } from './boxes.ts';
import { Hull } from './hull.ts';
import { Meeting, measureGap, SKIN, sweepAlong } from './meeting.ts';
import { Region } from './region.ts';
import { MAX_BODIES, marginOf, Ways } from './ways.ts';

export const BODY_PAIRS = MAX_BODIES * MAX_BODIES;
/** Between two objects. A heap of instances on one spot has overlaps by the square of its size. */
export const MAX_OVERLAPS = 100_000;
/** So few that what was read to list their boxes is still in the processor's cache when their pairs are tested. */
const ROWS_AT_ONCE = 1024;
const EVERYWHERE = new Region().set(-Infinity, -Infinity, Infinity, Infinity);

export function keyOf(a: Handle, b: Handle): number {
  return slotOf(a) * SLOTS + slotOf(b);
}

/** For two instances, and the places of their Bodies. */
export function overlapKey(a: BodyComponent, rowA: number, b: BodyComponent, rowB: number): number {
  return keyOf(a.table.id.data[rowA], b.table.id.data[rowB]) * BODY_PAIRS + a.place * MAX_BODIES + b.place;
}

/** What is known of two objects before the search. */
export interface Contacts {
  readonly tableA: InstanceTable;
  readonly tableB: InstanceTable;
  /** The last tick's contacts, sorted by `keyOf`. */
  readonly contacts: Table;
  readonly a: Column;
  readonly b: Column;
  /** The pairs that struck each other in this tick, by `overlapKey`. */
  readonly struck: ReadonlyMap<number, number>;
}

/** The row of two instances' contact, or NONE. */
export function contactOf({ contacts, a, b }: Contacts, first: Handle, second: Handle): number {
  const key = keyOf(first, second);
  let low = 0;
  for (let high = contacts.count; low < high; ) {
    const middle = (low + high) >> 1;
    if (keyOf(a.data[middle], b.data[middle]) < key) low = middle + 1;
    else high = middle;
  }
  return low < contacts.count && a.data[low] === first && b.data[low] === second ? low : NONE;
}

export class Overlaps {
  private readonly found = new Table();
  /** An `overlapKey` for each pair that was found, sorted. A pair may be there twice. */
  readonly keys = this.found.column('key');
  private readonly grid = new BoxGrid();
  private readonly others = new Boxes();
  private readonly ways: Ways;
  private readonly bounds = new Region();
  private readonly hullA = new Hull();
  private readonly hullB = new Hull();
  readonly meeting = new Meeting();
  private room = 0;
  private earlier?: Contacts;

  constructor(private readonly game: Game) {
    this.ways = new Ways(game);
  }

  get count(): number {
    return this.found.count;
  }

  /** Returns false if it stopped at the limit. */
  find(earlier: Contacts): boolean {
    const { tableA, tableB, struck: known } = (this.earlier = earlier);
    const swapped = tableA.count > tableB.count;
    const few = swapped ? tableB : tableA;
    const many = swapped ? tableA : tableB;
    this.found.truncate(0);
    if (known.size > 0) for (const key of known.keys()) this.add(key);
    this.room = MAX_OVERLAPS;
    const usesTree = few !== many && many.mayBake;
    if (few.count > 0 && usesTree) this.searchTree(few, many, swapped);
    if (few.count > 0 && !(usesTree && many.isAllBaked)) this.searchGrid(few, many, usesTree, swapped);
    if (this.count > 1) this.keys.data.subarray(0, this.count).sort();
    return this.room >= 0;
  }

  /** Describes how two Bodies came to touch, as the first feels it. `meeting.time` is then when in the tick that was. */
  describe(a: BodyComponent, rowA: number, b: BodyComponent, rowB: number, impact: Impact): void {
    const { hullA, hullB, meeting } = this;
    const { delta } = this.game;
    this.takeUp(a, rowA, b, rowB);
    this.goBack();
    const swept = sweepAlong(hullA, hullB, meeting);
    if (!swept) {
      measureGap(hullA, hullB, meeting);
      meeting.time = Number(!(meeting.gap < -SKIN));
    }
    this.goOn();
    if (!swept) measureGap(hullA, hullB, meeting);
    const { normalX, normalY, wayX, wayY } = meeting;
    impact.normalX = normalX + 0;
    impact.normalY = normalY + 0;
    impact.amount = delta > 0 ? Math.max(0, -(wayX * normalX + wayY * normalY)) / delta : 0;
    placeImpact(hullA, hullB, impact);
  }

  /** Fills both hulls, and gives `meeting` the way that the first has come, as the second saw it. */
  private takeUp(a: BodyComponent, rowA: number, b: BodyComponent, rowB: number): void {
    const own = (a.table.motion as Motion).step;
    const other = (b.table.motion as Motion).step;
    this.meeting.wayX = own.x.data[rowA] - other.x.data[rowB];
    this.meeting.wayY = own.y.data[rowA] - other.y.data[rowB];
    hullOf(this.game.description, a, rowA, this.hullA);
    hullOf(this.game.description, b, rowB, this.hullB);
  }

  /** These take the first hull to the start of that way, and from there to the time of the meeting. */
  private goBack(): void {
    this.hullA.shift(-this.meeting.wayX, -this.meeting.wayY);
  }

  private goOn(): void {
    const { wayX, wayY, time } = this.meeting;
    this.hullA.shift(wayX * time, wayY * time);
  }

  private add(key: number): void {
    const at = this.found.add();
    this.keys.data[at] = key;
  }

  private searchTree(few: InstanceTable, many: InstanceTable, swapped: boolean): void {
    const { components, scenery, scenes, instances } = this.game;
    for (const body of components.bodiesOf(few)) {
      for (let row = few.first; row < few.started && this.room >= 0; row++) {
        if (!this.ways.surround(body, row)) continue;
        for (let n = scenery.search(scenes.sceneOf(few.layer.data[row]), this.ways.region) - 1; n >= 0; n--) {
          const found = instances.rowIn(many.index, scenery.found[n]);
          if (found < many.first || found >= many.started) continue;
          for (const other of components.bodiesOf(many))
            if (other.active.data[found] !== 0) this.test(body, row, other, found, swapped);
        }
      }
    }
  }

  private searchGrid(few: InstanceTable, many: InstanceTable, skipsBaked: boolean, swapped: boolean): void {
    const { grid, bounds } = this;
    const own = this.ways.list(few, few.first, few.started, false, EVERYWHERE, grid.boxes);
    if (own.count === 0) return;
    if (few === many) {
      grid.build(own);
      // Each pair is come upon twice, and each Body comes upon itself.
      return this.testPairs(few, many, own, 2 * MAX_OVERLAPS + own.count, swapped);
    }
    own.measure(bounds);
    let isBuilt = false;
    for (let from = many.first; from < many.started && this.room >= 0; from += ROWS_AT_ONCE) {
      const others = this.ways.list(
        many,
        from,
        Math.min(many.started, from + ROWS_AT_ONCE),
        skipsBaked,
        bounds,
        this.others,
      );
      if (others.count === 0) continue;
      if (!isBuilt) grid.build(others);
      isBuilt = true;
      this.testPairs(few, many, others, this.room, swapped);
    }
  }

  private testPairs(few: InstanceTable, many: InstanceTable, others: Boxes, most: number, swapped: boolean): void {
    const { grid } = this;
    const { components, scenes } = this.game;
    const pairs = grid.join(others, most);
    for (let n = 0; n < pairs; n++) {
      const first = grid.found[2 * n];
      const second = grid.found[2 * n + 1];
      const rowA = Math.floor(first / MAX_BODIES);
      const rowB = Math.floor(second / MAX_BODIES);
      if (few === many && slotOf(few.id.data[rowA]) >= slotOf(few.id.data[rowB])) continue;
      if (scenes.sceneOf(few.layer.data[rowA]) !== scenes.sceneOf(many.layer.data[rowB])) continue;
      const a = components.bodiesOf(few)[first % MAX_BODIES];
      this.test(a, rowA, components.bodiesOf(many)[second % MAX_BODIES], rowB, swapped);
    }
    if (pairs > most) this.room = -1;
  }

  private test(a: BodyComponent, rowA: number, b: BodyComponent, rowB: number, swapped: boolean): void {
    const { hullA, hullB, meeting } = this;
    this.room--;
    this.takeUp(a, rowA, b, rowB);
    measureGap(hullA, hullB, meeting);
    if (!(meeting.gap < Math.max(marginOf(a, rowA), marginOf(b, rowB)))) {
      const { wayX: x, wayY: y } = meeting;
      if (x === 0 && y === 0) return;
      this.goBack();
      if (!sweepAlong(hullA, hullB, meeting)) {
        // One that was spawned or put inside the other, and is out again, has touched it if it was fired or went further in.
        if (!a.sticky && !b.sticky && (hullB.x - hullA.x) * x + (hullB.y - hullA.y) * y <= 0) return;
        const first = swapped ? b.table.id.data[rowB] : a.table.id.data[rowA];
        const second = swapped ? a.table.id.data[rowA] : b.table.id.data[rowB];
        measureGap(hullA, hullB, meeting);
        if (!(meeting.gap < -SKIN) || contactOf(this.earlier as Contacts, first, second) !== NONE) return;
      }
    }
    this.add(swapped ? overlapKey(b, rowB, a, rowA) : overlapKey(a, rowA, b, rowB));
  }
}

/** Puts an impact on the rim of a circle, or else in the middle of where two shapes' bounds meet. */
export function placeImpact(a: Hull, b: Hull, impact: Impact): void {
  const round = a.corners === 1 ? a : b.corners === 1 ? b : undefined;
  const reach = round === a ? -a.radius : b.radius;
  impact.x = round
    ? round.x + impact.normalX * reach
    : (clamp(b.left, a.left, a.right) + clamp(b.right, a.left, a.right)) / 2;
  impact.y = round
    ? round.y + impact.normalY * reach
    : (clamp(b.top, a.top, a.bottom) + clamp(b.bottom, a.top, a.bottom)) / 2;
}
