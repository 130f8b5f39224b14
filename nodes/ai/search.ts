// Searches a grid outwards from a goal, a few steps at a time: A* when it has a start to head for, and otherwise a flow field.

/** Whole numbers whose ratio is within 0.005% of the square root of 2, so that equal lengths compare equal. */
export const STRAIGHT = 70;
export const DIAGONAL = 99;

const ACROSS = [1, 0, -1, 0, 1, -1, -1, 1];
const DOWN = [0, 1, 0, -1, 1, 1, -1, -1];
const AT_GOAL = 8;

export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** Not 0 where one cannot stand. */
  readonly blocked: Uint8Array;
}

/** How it stands after some steps depends only on what it began with, so the world need only hold that number. */
export class Search {
  grid: Grid = { columns: 0, rows: 0, blocked: new Uint8Array() };
  steps = 0;
  private ways = 8;
  private start = -1;
  /** A cell is open if its mark is `round`, and settled if it is one more. */
  private marks = new Uint32Array();
  private round = 0;
  private costs = new Int32Array();
  /** The way by which each cell was reached. */
  private came = new Uint8Array();
  /** A binary heap of the open cells. A cell whose cost fell is in it again. */
  private readonly heap: number[] = [];
  private readonly keys: number[] = [];
  private size = 0;

  get isExhausted(): boolean {
    return this.size === 0;
  }

  /** Without a `start`, it spreads evenly. It never cuts the corner of a blocked cell. */
  begin(grid: Grid, goals: readonly number[], diagonals: boolean, start = -1): void {
    const { length } = grid.blocked;
    if (this.marks.length < length) {
      this.marks = new Uint32Array(length);
      this.costs = new Int32Array(length);
      this.came = new Uint8Array(length);
    }
    this.grid = grid;
    this.ways = diagonals ? 8 : 4;
    this.start = start;
    this.round += 2;
    this.steps = this.size = 0;
    for (const goal of goals) this.open(goal, 0, AT_GOAL);
  }

  isSettled(cell: number): boolean {
    return this.marks[cell] === this.round + 1;
  }

  /** The next cell on the way from a settled one to the goal. At the goal, that is itself. */
  after(cell: number): number {
    const way = this.came[cell];
    return way === AT_GOAL ? cell : cell - ACROSS[way] - DOWN[way] * this.grid.columns;
  }

  /** Takes steps until it has taken `limit` in all, or has settled a cell. */
  run(limit: number, until = -1): void {
    const { columns, rows, blocked } = this.grid;
    while (this.steps < limit && this.size > 0 && !(until >= 0 && this.isSettled(until))) {
      const cell = this.pop();
      this.marks[cell] = this.round + 1;
      this.steps++;
      const column = cell % columns;
      const row = (cell - column) / columns;
      for (let way = 0; way < this.ways; way++) {
        const x = column + ACROSS[way];
        const y = row + DOWN[way];
        const next = y * columns + x;
        if (x < 0 || y < 0 || x >= columns || y >= rows || blocked[next] !== 0) continue;
        if (way >= 4 && (blocked[row * columns + x] !== 0 || blocked[y * columns + column] !== 0)) continue;
        const cost = this.costs[cell] + (way < 4 ? STRAIGHT : DIAGONAL);
        if (this.marks[next] < this.round || (this.marks[next] === this.round && cost < this.costs[next]))
          this.open(next, cost, way);
      }
      while (this.size > 0 && this.isSettled(this.heap[0])) this.pop();
    }
  }

  private estimate(cell: number): number {
    if (this.start < 0) return 0;
    const { columns } = this.grid;
    const across = Math.abs((cell % columns) - (this.start % columns));
    const down = Math.abs(Math.floor(cell / columns) - Math.floor(this.start / columns));
    return STRAIGHT * (across + down) - (this.ways === 8 ? (2 * STRAIGHT - DIAGONAL) * Math.min(across, down) : 0);
  }

  private open(cell: number, cost: number, way: number): void {
    const { heap, keys } = this;
    const estimate = this.estimate(cell);
    // Of equal totals, the one nearer the start goes first, which spares most of an open field.
    const key = cost + estimate + estimate / (estimate + 1);
    this.marks[cell] = this.round;
    this.costs[cell] = cost;
    this.came[cell] = way;
    let at = this.size++;
    for (; at > 0 && keys[(at - 1) >> 1] > key; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
      keys[at] = keys[(at - 1) >> 1];
    }
    heap[at] = cell;
    keys[at] = key;
  }

  private pop(): number {
    const { heap, keys } = this;
    const first = heap[0];
    const size = --this.size;
    let at = 0;
    for (let child = 1; child < size; at = child, child = 2 * at + 1) {
      if (child + 1 < size && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= keys[size]) break;
      heap[at] = heap[child];
      keys[at] = keys[child];
    }
    heap[at] = heap[size];
    keys[at] = keys[size];
    return first;
  }
}
