// A save: the world as text, keyed by ids and field names, so that a later build of the game can read it.
import { latestOf, type Steps, upgraded } from '../formats.ts';
import type { Game } from '../game.ts';
import { Hasher } from '../world/hasher.ts';
import type { Plain } from '../world/plain-data.ts';
import { type Column, type DataColumn, SCRATCH, type Table } from '../world/table.ts';
import { type Codec, isRecord } from './codec.ts';

const STEPS: Steps<SavedWorld> = [];
export const SAVE_FORMAT: number = latestOf(STEPS);

export interface SavedColumn {
  /** Left out where it depends on the row. */
  type?: string;
  /** What a new row began with, which tells whether the designer has changed a setting since. */
  initial?: Plain;
  /** One for each row, or one for all. */
  values: Plain[];
}

export interface SavedTable {
  count: number;
  columns: Record<string, SavedColumn | undefined>;
}

export interface SavedWorld {
  /** The nodes that the game had. */
  nodes: readonly string[];
  tables: Record<string, SavedTable | undefined>;
}

function saveColumn(codec: Codec, { data, type, initial }: Column | DataColumn, count: number): SavedColumn {
  const typeAt = (row: number): string => (typeof type === 'string' ? type : type(row));
  let alike = typeof type === 'string';
  // By what the values hold, and not by whether rows share one list, or equal worlds would give different saves.
  const textAt = (row: number): string => JSON.stringify(codec.write(typeAt(row), data[row]));
  for (let row = 1; alike && row < count; row++)
    alike = Object.is(data[row], data[0]) || (typeof data[row] === 'object' && textAt(row) === textAt(0));
  const values = Array.from({ length: alike ? Math.min(1, count) : count }, (_, row) =>
    codec.write(typeAt(row), data[row]),
  );
  return typeof type === 'string' ? { type, initial: codec.write(type, initial), values } : { values };
}

function saveTable(codec: Codec, { count, columns, dataColumns }: Table): SavedTable {
  const kept = count === 0 ? [] : [...columns, ...dataColumns].filter(([, { type }]) => type !== SCRATCH);
  return { count, columns: Object.fromEntries(kept.map(([key, column]) => [key, saveColumn(codec, column, count)])) };
}

/** Call between ticks. Without `whole`, what is about the player is left out: input, bindings and other saves. */
export function saveWorld({ world, codec }: Game, whole: boolean): SavedWorld {
  world.flush();
  const tables = [...world.tables].filter(([, table]) => table.count > 0 && (whole || !world.lasting.has(table)));
  return {
    nodes: codec.ids.node ?? [],
    tables: Object.fromEntries(tables.map(([key, table]) => [key, saveTable(codec, table)])),
  };
}

function checksumOf(world: unknown): string {
  const hasher = new Hasher();
  hasher.plain(JSON.stringify(world));
  return hasher.digest();
}

export function formatSave(game: Game, whole: boolean): string {
  const world = saveWorld(game, whole);
  return JSON.stringify({ format: SAVE_FORMAT, title: game.description.title, checksum: checksumOf(world), world });
}

/** The tables of a world depend on each other, so one that is not exactly as it was written is refused. */
export function parseSave(text: string): SavedWorld {
  let save: unknown;
  try {
    save = JSON.parse(text);
  } catch {
    throw new Error('it is not a whole save');
  }
  if (isRecord(save) && Number(save.format) > SAVE_FORMAT) throw new Error('it was saved by a newer Wirecade');
  if (!isRecord(save) || !Number.isInteger(save.format) || Number(save.format) < 1 || !isRecord(save.world))
    throw new Error('it is not a save');
  if (save.checksum !== checksumOf(save.world)) throw new Error('it has been changed or damaged since it was saved');
  return upgraded(save.world as unknown as SavedWorld, save.format, STEPS);
}
