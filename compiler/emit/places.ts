// Emits reads and writes of a field of some instance. A missing instance reads as defaults and takes no writes.
import { type Operation, type Place, storageOf } from '../lower/form.ts';
import { type Columns, type Lanes, lanesOf, read, type Writer } from './writer.ts';

export interface Access {
  readonly present: Lanes;
  /** `values` is asked for only if the instance is there. */
  readonly write: (values: () => Lanes) => void;
}

interface Located {
  readonly columns: Columns;
  readonly row: string;
  readonly mayMiss: boolean;
}

function locate(out: Writer, operation: Operation, { whose, table, key, type }: Place, target: string): Located {
  const storage = storageOf(type);
  if (whose === 'self' || (whose === 'only' && table === operation.table)) {
    return { columns: out.columns(operation.table, key, storage), row: 'row', mayMiss: false };
  }
  const row = out.temporary('row');
  if (table === undefined) {
    const owner = out.temporary('table');
    out.line(`const ${row} = instances.rowOf(${target});`);
    out.line(`const ${owner} = ${row} < 0 ? instances.game : instances.tables[instances.tableOf(${target})];`);
    return { columns: { storage, lanes: lanesOf(storage, `${owner}.${key}`, ['.x', '.y']) }, row, mayMiss: true };
  }
  // The game's table always has its one row. A scene's has one only while that scene is loaded.
  out.line(
    `const ${row} = ${whose === 'only' ? `${out.table(table)}.count - 1` : `instances.rowIn(${table}, ${target})`};`,
  );
  return { columns: out.columns(table, key, storage), row, mayMiss: true };
}

export function access(out: Writer, operation: Operation, place: Place, target: string): Access {
  const { columns, row, mayMiss } = locate(out, operation, place, target);
  const initial = out.constant(columns.storage, place.initial);
  return {
    present: read(columns, row).map((value, lane) => (mayMiss ? `(${row} < 0 ? ${initial[lane]} : ${value})` : value)),
    write(values) {
      if (mayMiss) out.block(`if (${row} >= 0)`, () => out.write(columns, values(), row));
      else out.write(columns, values(), row);
    },
  };
}
