// Works out where an instance is shown in this frame, and what it is sorted by. One is kept and filled, so nothing is allocated.
import { type Game, MAX_TABLES, SLOTS } from '../../host.ts';
import { type InstanceTable, NOBODY, NONE, RADIANS_PER_DEGREE, slotOf, type VectorColumns } from '../../index.ts';
import type { Smoothing } from './smoothing.ts';

/** Where `order` is equal, these decide what is in front: within an instance, and among instances by what each is based on. */
export const SHAPES = 0;
export const SPRITES = 1;
export const TEXTS = 2;

const DEEPEST = 64;
/** By kind. An instance's sprites rank at its slot, and their flash a half above that. */
const WITHIN_INSTANCE = [-0.125, 0, 0.75];

/** An instance is drawn whole, so that what is written on one card does not show through the next. */
export function baseKindOf({ components }: Game, table: InstanceTable, kind: number): number {
  if (table.kind !== 'object') return kind;
  return components.spritesOf(table).length > 0 ? SPRITES : components.shapesOf(table).length > 0 ? SHAPES : kind;
}

export class Placing {
  x = 0.5;
  y = 0.5;
  /** The instance's angle in radians, and a part's offset when it is turned by that. */
  turn = 0.5;
  offsetX = 0.5;
  offsetY = 0.5;
  /** A child sorts with its parent, so this is the y of the instance that the others hang on. */
  sortY = 0.5;
  /** Bring To Front's, which counts before all else. A child is lifted with its parent. */
  lift = 0;
  /** Among equals the group decides, and then the slot. That lasts as long as its instance, so nothing changes places. */
  group = 0;
  slot = 0;

  constructor(private readonly smoothing: Smoothing) {}

  rankOf(kind: number): number {
    return this.group * SLOTS + this.slot + WITHIN_INSTANCE[kind];
  }

  locate(table: InstanceTable, row: number): void {
    const { x, y } = this.smoothing.of(table);
    this.x = x[row];
    this.y = y[row];
  }

  swing({ angle }: InstanceTable, offset: VectorColumns, row: number, mirror: number): void {
    const turn = (this.turn = angle.data[row] * RADIANS_PER_DEGREE);
    const x = offset.x.data[row] * mirror;
    const y = offset.y.data[row];
    const isPlain = turn === 0 || (x === 0 && y === 0);
    this.offsetX = isPlain ? x : x * Math.cos(turn) - y * Math.sin(turn);
    this.offsetY = isPlain ? y : x * Math.sin(turn) + y * Math.cos(turn);
  }

  sort(game: Game, kind: number, table: InstanceTable, row: number): void {
    this.sortY = table.position.y.data[row];
    this.lift = table.lift ? table.lift.data[row] | 0 : 0;
    this.group = kind * DEEPEST * MAX_TABLES + table.index;
    this.slot = slotOf(table.id.data[row]);
    if (table.parent.data[row] !== NOBODY) this.climb(game, table, row);
  }

  private climb({ instances }: Game, table: InstanceTable, row: number): void {
    let parent = table.parent.data[row];
    for (let at = instances.rowOf(parent); at !== NONE; at = instances.rowOf(parent)) {
      const above = instances.runningTable(parent);
      this.sortY = above.position.y.data[at];
      if (above.lift) this.lift = Math.max(this.lift, above.lift.data[at] | 0);
      this.group += MAX_TABLES;
      parent = above.parent.data[at];
    }
  }
}
