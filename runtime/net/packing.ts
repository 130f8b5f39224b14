// A world as bytes, exactly, for a game of the same build.
import { deflateSync, inflateSync } from 'fflate';
import type { Game, Plain } from '../index.ts';
import { Reader, Writer } from './bytes.ts';

const BYTES = Float64Array.BYTES_PER_ELEMENT;

export function packWorld({ world, codec }: Game): Uint8Array {
  const tables = world.snapshot();
  const columns = tables.flatMap(({ numbers }) => numbers);
  const all = new Float64Array(columns.reduce((sum, { length }) => sum + length, 0));
  columns.reduce((at, column) => (all.set(column, at), at + column.length), 0);
  const rest = tables.map(({ count, data }) => [count, codec.write('data', data as Plain)]);
  return deflateSync(new Writer().json(rest).finish(new Uint8Array(all.buffer)), { level: 2 });
}

export function unpackWorld({ world, codec }: Game, bytes: Uint8Array): void {
  const from = new Reader(inflateSync(bytes));
  const rest = from.json() as [count: number, data: Plain][];
  const { buffer } = Uint8Array.from(from.rest());
  let at = 0;
  const next = (count: number): Float64Array => new Float64Array(buffer, BYTES * ((at += count) - count), count);
  world.restore(
    Array.from(world.tables.values(), ({ columns }, table) => {
      const [count, data] = rest[table];
      return { count, numbers: Array.from(columns, () => next(count)), data: codec.read('data', data) as Plain[][] };
    }),
  );
}
