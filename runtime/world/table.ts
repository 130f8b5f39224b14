// A table of densely packed rows, stored column by column. All of the world's state is in tables.
import type { Plain } from './plain-data.ts';

/** A column of numbers. Growing replaces `data`, so hold on to the column, and to `data` only while no row is added. */
export class Column {
  constructor(
    public data: Float64Array,
    readonly initial: number,
  ) {}
}

export interface VectorColumns {
  readonly x: Column;
  readonly y: Column;
}

/** A column of text, lists and other data. Values are replaced, never changed in place, so snapshots share them. */
export class DataColumn<T = Plain> {
  data: T[] = [];
  constructor(readonly initial: T) {}
}

export class Table {
  count = 0;
  readonly columns = new Map<string, Column>();
  readonly dataColumns = new Map<string, DataColumn>();
  private capacity = 4;
  // The maps' values again, as arrays, because spawning walks them.
  private readonly numbers: Column[] = [];
  private readonly others: DataColumn[] = [];

  /** The column with this key, made on first use. */
  column(key: string, initial = 0): Column {
    let column = this.columns.get(key);
    if (!column) {
      column = new Column(new Float64Array(this.capacity).fill(initial), initial);
      this.columns.set(key, column);
      this.numbers.push(column);
    }
    return column;
  }

  vectorColumns(key: string, x = 0, y = 0): VectorColumns {
    return { x: this.column(`${key}.x`, x), y: this.column(`${key}.y`, y) };
  }

  dataColumn<T extends Plain>(key: string, initial: T): DataColumn<T> {
    let column = this.dataColumns.get(key);
    if (!column) {
      column = new DataColumn<Plain>(initial);
      column.data = Array.from({ length: this.count }, () => initial);
      this.dataColumns.set(key, column);
      this.others.push(column);
    }
    return column as DataColumn<T>;
  }

  /** Appends a row of initial values and returns its number. */
  add(): number {
    const row = this.count;
    this.reserve(++this.count);
    for (const column of this.numbers) column.data[row] = column.initial;
    for (const column of this.others) column.data[row] = column.initial;
    return row;
  }

  copyRow(from: number, to: number): void {
    for (const { data } of this.numbers) data[to] = data[from];
    for (const { data } of this.others) data[to] = data[from];
  }

  truncate(count: number): void {
    this.count = count;
    for (const column of this.others) column.data.length = count;
  }

  reserve(rows: number): void {
    if (rows <= this.capacity) return;
    this.capacity = Math.max(rows, this.capacity * 2);
    for (const column of this.numbers) {
      const data = new Float64Array(this.capacity);
      data.set(column.data);
      column.data = data;
    }
  }

  /** The bytes held by the number columns. */
  get bytes(): number {
    return this.capacity * this.numbers.length * Float64Array.BYTES_PER_ELEMENT;
  }
}
