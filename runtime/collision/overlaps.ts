// Finds the Bodies of two objects that touch in this tick: at its end, or at any moment of their way there.
import type { BodyComponent } from '../components.ts';
import { NONE } from '../description.ts';
import { Box } from '../figure.ts';
import type { Game } from '../game.ts';
import type { Impact } from '../impact.ts';
import type { InstanceTable } from '../instance-table.ts';
import { type Handle, SLOTS, slotOf } from '../instances.ts';
import { clamp } from '../maths.ts';
import { type Column, Table } from '../world/table.ts';
import { hullOf, measureBody } from './body-shape.ts';
import { BoxGrid } from './box-grid.ts';
import { Hull } from './hull.ts';
import { gapBetween, Meeting, SKIN, sweep } from './meeting.ts';
import { Region } from './scenery.ts';

/** In one object. */
export const MAX_BODIES = 32;
export const BODY_PAIRS = MAX_BODIES * MAX_BODIES;
/** Between two objects. A heap of instances on one spot has overlaps by the square of its size. */
export const MAX_OVERLAPS = 100_000;
/** Pixels. Nothing gets into a solid Body, so being this near is touching it. Rigid Bodies rest less exactly. */
export const FLUSH = 0.01;
const RIGID_FLUSH = 0.5;

export function keyOf(a: Handle, b: Handle): number {
  return slotOf(a) * SLOTS + slotOf(b);
}

/** For two instances, and the places of their Bodies. */
export function overlapKey(a: BodyComponent, rowA: number, b: BodyComponent, rowB: number): number {
  return keyOf(a.table.id.data[rowA], b.table.id.data[rowB]) * BODY_PAIRS + a.place * MAX_BODIES + b.place;
}

export function marginOf(body: BodyComponent, row: number): number {
  return body.isRigid ? RIGID_FLUSH : body.isAlwaysSensor || body.kind.data[row] === 'sensor' ? 0 : FLUSH;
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
  private readonly box = new Box();
  private readonly region = new Region();
  private readonly hullA = new Hull();
  private readonly hullB = new Hull();
  private readonly meeting = new Meeting();
  private room = 0;
  private earlier?: Contacts;

  constructor(private readonly game: Game) {}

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
    // Within one object, each pair is come upon twice.
    this.room = few === many ? 2 * MAX_OVERLAPS : MAX_OVERLAPS;
    const usesTree = few !== many && many.mayBake;
    if (few.count > 0 && usesTree) this.searchTree(few, many, swapped);
    if (few.count > 0 && !(usesTree && many.isAllBaked)) this.searchGrid(few, many, usesTree, swapped);
    if (this.count > 1) this.keys.data.subarray(0, this.count).sort();
    return this.room >= 0;
  }

  /** Describes how two Bodies came to touch, as the first feels it. Returns when in the tick that was, from 0 to 1. */
  describe(a: BodyComponent, rowA: number, b: BodyComponent, rowB: number, impact: Impact): number {
    const { hullA, hullB, meeting } = this;
    const { description, delta } = this.game;
    const x = stepOf(a, rowA, 'x') - stepOf(b, rowB, 'x');
    const y = stepOf(a, rowA, 'y') - stepOf(b, rowB, 'y');
    hullOf(description, b, rowB, hullB);
    const swept = sweep(hullOf(description, a, rowA, hullA).shift(-x, -y), x, y, hullB, meeting);
    const time = swept ? meeting.time : Number(!(gapBetween(hullA, hullB, meeting) < -SKIN));
    hullA.shift(x * time, y * time);
    if (!swept) gapBetween(hullA, hullB, meeting);
    const { normalX, normalY } = meeting;
    const speed = delta > 0 ? Math.max(0, -(x * normalX + y * normalY)) / delta : 0;
    impact.set(normalX, normalY, speed, 0, 0);
    placeImpact(hullA, hullB, impact);
    return time;
  }

  private add(key: number): void {
    const at = this.found.add();
    this.keys.data[at] = key;
  }

  /** Sets `region` around all of a Body's way. Returns false if it touches nothing. */
  private surround(body: BodyComponent, row: number): boolean {
    if (body.table.id.data[row] < 0 || body.active.data[row] === 0) return false;
    const { box } = this;
    measureBody(this.game.description, body, row, box);
    const margin = marginOf(body, row);
    const x = stepOf(body, row, 'x') / 2;
    const y = stepOf(body, row, 'y') / 2;
    const across = box.halfWidth + margin + Math.abs(x);
    const down = box.halfHeight + margin + Math.abs(y);
    this.region.set(box.x - x - across, box.y - y - down, box.x - x + across, box.y - y + down);
    return true;
  }

  private searchTree(few: InstanceTable, many: InstanceTable, swapped: boolean): void {
    const { components, scenery, scenes, instances } = this.game;
    for (const body of components.bodiesOf(few)) {
      for (let row = few.first; row < few.started && this.room >= 0; row++) {
        if (!this.surround(body, row)) continue;
        for (let n = scenery.search(scenes.sceneOf(few.layer.data[row]), this.region) - 1; n >= 0; n--) {
          const found = instances.rowIn(many.index, scenery.found[n]);
          if (found < many.first || found >= many.started) continue;
          for (const other of components.bodiesOf(many))
            if (other.active.data[found] !== 0) this.test(body, row, other, found, swapped);
        }
      }
    }
  }

  private searchGrid(few: InstanceTable, many: InstanceTable, skipsBaked: boolean, swapped: boolean): void {
    const { grid, region } = this;
    const { components, scenes } = this.game;
    const fewBodies = components.bodiesOf(few);
    grid.reset(few.count * fewBodies.length);
    for (const body of fewBodies)
      for (let row = few.first; row < few.started; row++)
        if (this.surround(body, row))
          grid.add(row * MAX_BODIES + body.place, region.left, region.top, region.right, region.bottom);
    grid.build();

    for (const body of components.bodiesOf(many)) {
      for (let row = many.first, rows = many.started; row < rows && this.room >= 0; row++) {
        if ((skipsBaked && many.isBaked(row)) || !this.surround(body, row)) continue;
        for (let n = grid.query(region.left, region.top, region.right, region.bottom) - 1; n >= 0; n--) {
          const found = Math.floor(grid.found[n] / MAX_BODIES);
          if (few === many && slotOf(few.id.data[found]) >= slotOf(many.id.data[row]))
            this.room -= Number(found !== row);
          else if (scenes.sceneOf(few.layer.data[found]) === scenes.sceneOf(many.layer.data[row]))
            this.test(fewBodies[grid.found[n] % MAX_BODIES], found, body, row, swapped);
        }
      }
    }
  }

  private test(a: BodyComponent, rowA: number, b: BodyComponent, rowB: number, swapped: boolean): void {
    const { hullA, hullB, meeting } = this;
    this.room--;
    hullOf(this.game.description, a, rowA, hullA);
    hullOf(this.game.description, b, rowB, hullB);
    if (!(gapBetween(hullA, hullB, meeting) < Math.max(marginOf(a, rowA), marginOf(b, rowB)))) {
      const x = stepOf(a, rowA, 'x') - stepOf(b, rowB, 'x');
      const y = stepOf(a, rowA, 'y') - stepOf(b, rowB, 'y');
      if (x === 0 && y === 0) return;
      if (!sweep(hullA.shift(-x, -y), x, y, hullB, meeting)) {
        // One that was spawned or put inside the other, and is out again, has touched it if it was fired or went further in.
        if (!a.sticky && !b.sticky && (hullB.x - hullA.x) * x + (hullB.y - hullA.y) * y <= 0) return;
        const first = swapped ? b.table.id.data[rowB] : a.table.id.data[rowA];
        const second = swapped ? a.table.id.data[rowA] : b.table.id.data[rowB];
        if (!(gapBetween(hullA, hullB, meeting) < -SKIN) || contactOf(this.earlier as Contacts, first, second) !== NONE)
          return;
      }
    }
    this.add(swapped ? overlapKey(b, rowB, a, rowA) : overlapKey(a, rowA, b, rowB));
  }
}

function stepOf({ table: { motion } }: BodyComponent, row: number, axis: 'x' | 'y'): number {
  return motion ? (axis === 'x' ? motion.step.x : motion.step.y).data[row] : 0;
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
