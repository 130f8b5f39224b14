// What the parts that move one object tell each other within a tick. Nothing here lasts to the next.
import type { InstanceTable } from './instance-table.ts';
import { lengthOf } from './maths.ts';
import { type Column, SCRATCH, type VectorColumns } from './world/table.ts';

export class Motion {
  /** How far each instance has travelled in this tick. Being put somewhere else is no travel. */
  readonly step: VectorColumns;
  /** 1 once it has made this tick's move, so that its Body leaves it alone. */
  readonly moved: Column;

  constructor(private readonly table: InstanceTable) {
    this.step = table.vectorColumns('motion.step', 0, 0, SCRATCH);
    this.moved = table.column('motion.moved', 0, SCRATCH);
  }

  clear(): void {
    const { count, isAllBaked } = this.table;
    if (isAllBaked) return;
    this.step.x.data.fill(0, 0, count);
    this.step.y.data.fill(0, 0, count);
    this.moved.data.fill(0, 0, count);
  }

  /** Takes an instance to a point, whatever is in the way. It still touches what it passes, and carries what stands on it. */
  guide(row: number, x: number, y: number): void {
    const { position, velocity } = this.table;
    if (!Number.isFinite(x + y)) return;
    this.step.x.data[row] += x - position.x.data[row];
    this.step.y.data[row] += y - position.y.data[row];
    position.x.data[row] = x;
    position.y.data[row] = y;
    velocity.x.data[row] = velocity.y.data[row] = 0;
    this.moved.data[row] = 1;
  }
}

/** Where several drivers steer an instance at once, the one of the highest rank is obeyed. */
export const IDLING = 1;
export const REACTING = 2;
export const TRAVELLING = 3;

/** The way in which a driver, such as Patrol, wants an instance's movement part to go. It takes the place of that part's inputs. */
export class Steering {
  /** 0 where no driver has a wish. */
  readonly rank: Column;
  /** No longer than 1, which is full speed. */
  readonly way: VectorColumns;
  /** The pixels that are left to go, so that it can stop there. */
  readonly left: Column;
  /** 1 where the journey ends there, so that a vehicle brakes in time. */
  readonly halts: Column;
  /** Whether `wish` has been heard for any instance in this tick. */
  isWished = false;
  /** Whether each of the movers that can take over an instance's velocity is on. */
  readonly movers: Column[] = [];
  /** What the mover says of itself: it can only go left and right, and how near to a point it can be sure to come. */
  sideways = false;
  slack = 0.5;
  /** Seconds before a point on its way at which it should head for the next. */
  foresight = 0;
  /** For one that steps from cell to cell: their size, and its own record of the side on which it was stopped. */
  cellSize: Column | undefined = undefined;
  blocked: Column | undefined = undefined;

  constructor(private readonly table: InstanceTable) {
    this.rank = table.column('steering.rank', 0, SCRATCH);
    this.way = table.vectorColumns('steering.way', 0, 0, SCRATCH);
    this.left = table.column('steering.left', 0, SCRATCH);
    this.halts = table.column('steering.halts', 0, SCRATCH);
  }

  get onGrid(): boolean {
    return this.cellSize !== undefined;
  }

  clear(): void {
    this.rank.data.fill(0, 0, this.table.count);
    this.isWished = false;
  }

  wish(row: number, rank: number, x: number, y: number, left = Infinity, halts = false): void {
    if (rank < this.rank.data[row]) return;
    this.isWished = true;
    this.rank.data[row] = rank;
    this.way.x.data[row] = x || 0;
    this.way.y.data[row] = y || 0;
    this.left.data[row] = left;
    this.halts.data[row] = Number(halts);
  }

  /** How far an instance has to go to a point, along the axes on which it can. On a grid, it is there once it is in that cell. */
  distanceTo(row: number, x: number, y: number): number {
    const { position } = this.table;
    const across = x - position.x.data[row];
    const down = this.sideways ? 0 : y - position.y.data[row];
    const half = (this.cellSize?.data[row] ?? 0) / 2;
    const isInCell = across >= -half && across < half && down >= -half && down < half;
    return isInCell ? 0 : lengthOf(across, down);
  }

  /** Wishes to go to a point at a share of full speed. `beyond` is how much further the journey then goes. */
  head(row: number, rank: number, x: number, y: number, pace: number, beyond = 0): void {
    const across = x - this.table.position.x.data[row];
    const down = this.sideways ? 0 : y - this.table.position.y.data[row];
    const distance = lengthOf(across, down);
    this.wish(row, rank, (across / distance) * pace, (down / distance) * pace, distance + beyond, beyond === 0);
  }
}
