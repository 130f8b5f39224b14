// Emits reads and writes of a field of some instance. A missing instance reads as defaults and takes no writes.
import { type Operation, type Place, storageOf } from '../lower/form.ts';
import { indexOf, literal } from './code.ts';
import { type Columns, type Lanes, lanesOf, read, type Writer } from './writer.ts';

export interface Access {
  readonly present: Lanes;
  /** The condition under which the instance is not there, if that can be. */
  readonly isMissing?: string;
  /** `values` is asked for only if the instance is there. */
  readonly write: (values: () => Lanes) => void;
}

interface Located {
  readonly columns: Columns;
  readonly row: string;
  readonly mayMiss: boolean;
  /** The table, for a field that says where the instance is. */
  readonly owner?: string;
}

/** A field that several objects have, because they are based on one, is looked up by the target's table. */
function locateAmong(out: Writer, { tables = [], key, type }: Place, target: string): Located {
  const storage = storageOf(type);
  const [table, row] = [out.temporary('table'), out.temporary('row')];
  const lists = lanesOf(storage, key, ['.x', '.y']).map((_, lane) => {
    const columns = tables.map((index) => `${index}: ${out.columns(index, key, storage).lanes[lane]}`);
    return out.bind('columns', `Object.assign([], { ${columns.join(', ')} })`);
  });
  out.line(`const ${table} = instances.tableOf(${target});`);
  out.line(`const ${row} = ${table} >= 0 && ${lists[0]}[${table}] ? instances.rowOf(${target}) : -1;`);
  return { columns: { storage, lanes: lists.map((list) => `${list}[${table}]`) }, row, mayMiss: true };
}

function locate(out: Writer, operation: Operation, place: Place, target: string): Located {
  const { whose, tables, key, type } = place;
  const storage = storageOf(type);
  if (whose === 'self' || (whose === 'only' && tables?.[0] === operation.table)) {
    return { columns: out.columns(operation.table, key, storage), row: 'row', mayMiss: false };
  }
  if (tables && tables.length > 1) return locateAmong(out, place, target);
  const row = out.temporary('row');
  if (tables === undefined) {
    const owner = out.temporary('table');
    out.line(`const ${row} = instances.rowOf(${target});`);
    out.line(`const ${owner} = ${row} < 0 ? instances.game : instances.tables[instances.tableOf(${target})];`);
    return {
      columns: { storage, lanes: lanesOf(storage, `${owner}.${key}`, ['.x', '.y']) },
      row,
      mayMiss: true,
      owner,
    };
  }
  // The game's table always has its one row. A scene's has one only while that scene is loaded.
  const [table] = tables;
  out.line(
    `const ${row} = ${whose === 'only' ? `${out.table(table)}.count - 1` : `instances.rowIn(${table}, ${target})`};`,
  );
  return { columns: out.columns(table, key, storage), row, mayMiss: true };
}

/** Writes numbers that must be real ones. For NaN or an infinity, it keeps the old value and names the node. */
export function writeFinite(
  out: Writer,
  operation: Operation,
  what: string,
  columns: Columns,
  values: Lanes,
  row = 'row',
): void {
  const names = values.map(() => out.temporary('value'));
  names.forEach((name, lane) => out.line(`const ${name} = ${values[lane]};`));
  out.block(`if (${names.map((name) => `${name} - ${name}`).join(' + ')} === 0)`, () => out.write(columns, names, row));
  out.line(`else game.refuse(${indexOf(operation)}, ${literal(what)});`);
}

export function access(out: Writer, operation: Operation, place: Place, target: string): Access {
  const { columns, row, mayMiss, owner } = locate(out, operation, place, target);
  const { range, finite } = place;
  const initial = out.constant(columns.storage, place.initial);
  const write = (given: Lanes): void => {
    const values = range ? [`clamp(${given[0]}, ${range.map(literal).join(', ')})`] : given;
    if (owner) out.line(`${owner}.loosen(${row});`);
    if (finite === undefined) out.write(columns, values, row);
    else writeFinite(out, operation, finite, columns, values, row);
  };
  return {
    present: read(columns, row).map((value, lane) => (mayMiss ? `(${row} < 0 ? ${initial[lane]} : ${value})` : value)),
    isMissing: mayMiss ? `${row} < 0` : undefined,
    write(values) {
      if (mayMiss) out.block(`if (${row} >= 0)`, () => write(values()));
      else write(values());
    },
  };
}
