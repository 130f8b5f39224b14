// The world: named tables. Snapshot, restore and hash walk every table, so whatever is stored here is covered.
import { Hasher } from './hasher.ts';
import type { Plain } from './plain-data.ts';
import { type Column, type DataColumn, SCRATCH, Table } from './table.ts';

interface TableSnapshot {
  readonly count: number;
  /** The live part of each column. */
  readonly numbers: readonly Float64Array[];
  readonly data: readonly (readonly Plain[])[];
}

/** Valid for any game of the same build. */
export type Snapshot = readonly TableSnapshot[];

function byKey<T>(map: ReadonlyMap<string, T>): T[] {
  return [...map].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, value]) => value);
}

/** Numbers have a function of their own, so that the engine never sees it given anything else and need not box them. */
function numbersOf(data: Float64Array, count: number, known: Float64Array | undefined): Float64Array {
  if (known?.length !== count) return data.slice(0, count);
  for (let row = 0; row < count; row++) {
    const now = data[row];
    const was = known[row];
    // As `Object.is`, which is several times slower.
    const isSame = now === was ? now !== 0 || 1 / now === 1 / was : Number.isNaN(now) && Number.isNaN(was);
    if (!isSame) return data.slice(0, count);
  }
  return known;
}

function valuesOf(data: readonly Plain[], known: readonly Plain[] | undefined): readonly Plain[] {
  return known?.length === data.length && data.every((value, row) => Object.is(value, known[row]))
    ? known
    : data.slice();
}

export class World {
  readonly tables = new Map<string, Table>();
  /** The tables that are about the player and not about the play, which Load Game therefore leaves alone. */
  readonly lasting = new Set<Table>();
  readonly unhashed = new Set<Column | DataColumn>();
  /** A value as it is hashed. The game gives ids for indices, so that a node or an asset more changes no hash. */
  nameOf = (_type: string | undefined, value: Plain): Plain => value;
  private readonly singles = this.addTable('singles', new Table(1));

  private readonly replacers: (() => void)[] = [];
  private readonly writers: (() => void)[] = [];

  addTable<T extends Table>(key: string, table: T): T {
    if (this.tables.has(key)) throw new Error(`The world already has a table "${key}".`);
    this.tables.set(key, table);
    return table;
  }

  addLasting(key: string, table: Table): Table {
    this.lasting.add(table);
    return this.addTable(key, table);
  }

  /** One number, kept at `data[0]`. */
  single(key: string, initial = 0, type?: string): Column {
    return this.singles.column(key, initial, type);
  }

  /** For what keeps a working copy of its part of the world: `run` must bring the copy into line with the tables. */
  onReplaced(run: () => void): void {
    this.replacers.push(run);
  }

  /** And this `run` must bring the tables into line with the copy. */
  onRead(run: () => void): void {
    this.writers.push(run);
  }

  /** Call after writing the tables from outside. */
  replaced(): void {
    for (const run of this.replacers) run();
  }

  /** Call before reading the tables from outside. */
  flush(): void {
    for (const run of this.writers) run();
  }

  /** It shares the columns that are as they were with an earlier one. */
  snapshot(earlier: Snapshot = []): Snapshot {
    this.flush();
    return Array.from(this.tables.values(), ({ count, columns, dataColumns }, index) => {
      const known = earlier.at(index);
      return {
        count,
        numbers: Array.from(columns.values(), ({ data }, n) => numbersOf(data, count, known?.numbers[n])),
        data: Array.from(dataColumns.values(), ({ data }, n) => valuesOf(data, known?.data[n])),
      };
    });
  }

  restore(snapshot: Snapshot): void {
    [...this.tables.values()].forEach((table, index) => {
      const { count, numbers, data } = snapshot[index];
      table.reserve(count);
      table.count = count;
      [...table.columns.values()].forEach((column, n) => column.data.set(numbers[n]));
      [...table.dataColumns.values()].forEach((column, n) => {
        column.data = data[n].slice();
      });
    });
    this.replaced();
  }

  /** Sixteen hex digits over every live value, in the order of the tables' and columns' keys. */
  hash(): string {
    this.flush();
    const hasher = new Hasher();
    const counts = (column: Column | DataColumn): boolean => column.type !== SCRATCH && !this.unhashed.has(column);
    for (const { count, columns, dataColumns } of byKey(this.tables)) {
      hasher.number(count);
      for (const { data, type } of byKey(columns).filter(counts)) {
        for (let row = 0; row < count; row++) {
          if (type === 'number') hasher.number(data[row]);
          else hasher.plain(row > 0 && data[row] === data[row - 1] ? 0 : [this.nameOf(type, data[row])]);
        }
      }
      for (const { data, type } of byKey(dataColumns).filter(counts))
        hasher.plain(data.map((value, row) => this.nameOf(typeof type === 'string' ? type : type(row), value)));
    }
    return hasher.digest();
  }

  shrink(): void {
    for (const table of this.tables.values()) table.shrink();
  }

  get bytes(): number {
    let bytes = 0;
    for (const table of this.tables.values()) bytes += table.bytes;
    return bytes;
  }
}
