// A table of densely packed rows, stored column by column. All of the world's state is in tables.
import type { Plain } from './plain-data.ts';

/** The type of a column that only holds values while one flow runs. It is no part of the hash or of a save. */
export const SCRATCH = 'scratch';

const LEAST_CAPACITY = 4;
/** The numbers in one line of a processor's cache. */
const LINE = 8;

/**
 * Columns lie an odd number of cache lines apart. At a round distance, one row of all of them would compete for the same
 * few places in the cache, and a loop over a dozen columns would take several times as long.
 */
function strideFor(capacity: number): number {
  return capacity < LINE * LINE ? capacity : (Math.ceil(capacity / LINE) | 1) * LINE;
}

/** A column of numbers. Growing replaces `data`, so hold on to the column, and to `data` only while no row is added. */
export class Column {
  constructor(
    public data: Float64Array,
    readonly initial: number,
    /** What the numbers stand for, such as "image", so that a save can write ids in place of indices. */
    readonly type: string,
  ) {}
}

export interface VectorColumns {
  readonly x: Column;
  readonly y: Column;
}

/** A column of text, lists and other data. Values are replaced, never changed in place, so snapshots share them. */
export class DataColumn<T = Plain> {
  data: T[] = [];
  constructor(
    readonly initial: T,
    /** It may depend on the row's number columns. */
    readonly type: string | ((row: number) => string),
  ) {}
}

export class Table {
  count = 0;
  readonly columns = new Map<string, Column>();
  readonly dataColumns = new Map<string, DataColumn>();
  private capacity = LEAST_CAPACITY;
  // The maps' values again, as arrays, because spawning walks them.
  private readonly numbers: Column[] = [];
  private readonly others: DataColumn[] = [];
  // Those of them in which rows can differ.
  private varying: Column[] = [];
  private varyingOthers: DataColumn[] = [];

  /** A table that is made with rows has just those for ever. */
  constructor(readonly fixedRows = 0) {
    this.count = fixedRows;
    this.reserve(fixedRows);
  }

  /** The column with this key, made on first use. */
  column(key: string, initial = 0, type = 'number'): Column {
    let column = this.columns.get(key);
    if (!column) {
      column = new Column(new Float64Array(this.capacity).fill(initial), initial, type);
      this.columns.set(key, column);
      this.numbers.push(column);
      this.varying.push(column);
    }
    return column;
  }

  vectorColumns(key: string, x = 0, y = 0, type = 'number'): VectorColumns {
    return { x: this.column(`${key}.x`, x, type), y: this.column(`${key}.y`, y, type) };
  }

  dataColumn<T extends Plain>(key: string, initial: T, type: DataColumn['type'] = 'data'): DataColumn<T> {
    let column = this.dataColumns.get(key);
    if (!column) {
      column = new DataColumn<Plain>(initial, type);
      column.data = Array.from({ length: this.count }, () => initial);
      this.dataColumns.set(key, column);
      this.others.push(column);
      this.varyingOthers.push(column);
    }
    return column as DataColumn<T>;
  }

  /** Promises that every row keeps these columns' initial values, so that adding and moving rows can pass them by. */
  keepUniform(columns: ReadonlySet<Column | DataColumn>): void {
    this.varying = this.varying.filter((column) => !columns.has(column));
    this.varyingOthers = this.varyingOthers.filter((column) => !columns.has(column));
  }

  isUniform(column: Column | DataColumn): boolean {
    return !(column instanceof Column ? this.varying.includes(column) : this.varyingOthers.includes(column));
  }

  /** Makes that so again, after the columns were filled from a save. */
  resetUniform(): void {
    const varying = new Set<Column | DataColumn>([...this.varying, ...this.varyingOthers]);
    for (const column of this.numbers) if (!varying.has(column)) column.data.fill(column.initial);
    for (const column of this.others) if (!varying.has(column)) column.data.fill(column.initial);
  }

  /** Appends a row of initial values and returns its number. */
  add(): number {
    const row = this.count;
    this.reserve(++this.count);
    for (const column of this.varying) column.data[row] = column.initial;
    for (const column of this.others) column.data[row] = column.initial;
    return row;
  }

  copyRow(from: number, to: number): void {
    for (const { data } of this.numbers) data[to] = data[from];
    for (const { data } of this.others) data[to] = data[from];
  }

  /** `copyRow` for each pair in turn of `count` numbers: from, to, from, to and so on. It is quicker column by column. */
  copyRows(pairs: readonly number[], count: number): void {
    for (const { data } of this.varying) for (let n = 0; n < count; n += 2) data[pairs[n + 1]] = data[pairs[n]];
    for (const { data } of this.varyingOthers) for (let n = 0; n < count; n += 2) data[pairs[n + 1]] = data[pairs[n]];
  }

  swapRows(a: number, b: number): void {
    for (const { data } of this.numbers) [data[a], data[b]] = [data[b], data[a]];
    for (const { data } of this.others) [data[a], data[b]] = [data[b], data[a]];
  }

  truncate(count: number): void {
    this.count = count;
    for (let n = 0; n < this.others.length; n++) {
      const { data } = this.others[n];
      // Setting a lower length would give back room that a queue needs again in the next tick.
      while (data.length > count) data.pop();
      if (data.length < count) data.length = count;
    }
  }

  reserve(rows: number): void {
    if (rows > this.capacity) this.resize(Math.max(rows, this.capacity * 2));
  }

  /** Gives back the room that no row uses. */
  shrink(): void {
    const needed = Math.max(LEAST_CAPACITY, this.count);
    if (this.capacity > needed) this.resize(needed);
  }

  /** The bytes held by the number columns. */
  get bytes(): number {
    return this.capacity * this.numbers.length * Float64Array.BYTES_PER_ELEMENT;
  }

  private resize(capacity: number): void {
    const stride = strideFor(capacity);
    const all = new Float64Array(stride * this.numbers.length);
    this.capacity = capacity;
    this.numbers.forEach((column, place) => {
      const data = all.subarray(place * stride, place * stride + capacity);
      data.set(column.data.subarray(0, capacity));
      if (column.initial !== 0) data.fill(column.initial, column.data.length);
      column.data = data;
    });
  }
}
