// Imports a CSV file as a data table. Its first line names the fields, and each column's cells give its type.
import Papa from 'papaparse';
import type { ValueType } from '../../nodes/ports.ts';
import { takenPaths } from '../project/files.ts';
import { freeName } from '../project/names.ts';
import { freePath, newId } from '../project/paths.ts';
import { type DataTable, objectsOf } from '../project/project.ts';
import { inOrder } from '../project/records.ts';
import type { RecordField, TableRow } from '../project/schema.ts';
import { type Facts, type Job, refuse, type SourceFile } from './job.ts';
import { textOf } from './reading.ts';
import { folded, withoutExtension } from './sources.ts';
import { fromSource, sourceAt, storeTable } from './storing.ts';

const MAX_COLUMNS = 256;
const MAX_CELLS = 500_000;
const DELIMITERS = [',', ';', '\t', '|'];

/** Gives nothing for a cell that is not of its type. */
type Reader = readonly [type: ValueType, read: (cell: string) => unknown];

/** A leading zero, as in "007", makes a code and not a number. So does a 16th digit, which would be lost. */
function numberReader(decimal: string, thousands: string): Reader {
  const form = new RegExp(
    `^[-+]?(0|[1-9]\\d{0,14}|[1-9]\\d{0,2}([${thousands} ]\\d{3}){1,4}|(?=[${decimal}]))([${decimal}]\\d+)?(e[-+]?\\d{1,2})?$`,
    'i',
  );
  return [
    'number',
    (cell) => {
      const plain = cell.replace('−', '-').replace(/\s/g, ' ');
      return form.test(plain) && /\d/.test(plain)
        ? Number(plain.replaceAll(thousands, '').replaceAll(' ', '').replace(decimal, '.')) + 0
        : undefined;
    },
  ];
}

const [POINT, COMMA] = [numberReader('.', ','), numberReader(',', '.')];
const BOOLEAN: Reader = [
  'boolean',
  (cell) => /^(true|yes)$/i.test(cell) || (/^(false|no)$/i.test(cell) ? false : undefined),
];
const COLOUR: Reader = ['colour', (cell) => (/^#[\da-f]{6}$/i.test(cell) ? cell.toLowerCase() : undefined)];

/** For a field that the designer has made a pick: it reads the names of the project's things. */
function pickReader({ project }: Job, type: ValueType | undefined): Reader[] {
  const assets = Object.entries(project.settings.assets).flatMap(([id, { kind, name }]) =>
    kind === type ? [{ id, name }] : [],
  );
  const things = type === 'object' ? objectsOf(project) : assets;
  return type && things.length > 0
    ? [[type, (cell) => things.find(({ name }) => folded(name) === folded(cell))?.id]]
    : [];
}

/** The delimiter is the one that the first line has most of, since the others may hold decimal commas. */
function linesIn(text: string): { lines: string[][]; delimiter: string } {
  if (text.includes('\0')) refuse('it is not text');
  const [hint = '', stated] = /^sep=(.)\r?\n/i.exec(text) ?? [];
  const body = text.slice(hint.length).replace(/\r\n?/g, '\n').replace(/^\n+/, '');
  const widths = DELIMITERS.map(
    (delimiter) => Papa.parse<string[]>(body, { delimiter, preview: 1 }).data.at(0)?.length ?? 0,
  );
  const widest = Math.max(...widths);
  const delimiter = stated ?? (widest > 1 ? DELIMITERS[widths.lastIndexOf(widest)] : ';');
  const { data, errors } = Papa.parse<string[]>(body, {
    delimiter,
    newline: '\n',
    skipEmptyLines: 'greedy',
    preview: MAX_CELLS + 2,
  });
  const open = errors.find(({ code }) => code === 'MissingQuotes');
  if (open) refuse(`a quote in row ${(open.row ?? 0) + 1} is never closed, so it may be cut short`);
  return { lines: data, delimiter };
}

export function importTable(job: Job, { path, bytes }: SourceFile): Facts {
  const {
    lines: [header = [], ...lines],
    delimiter,
  } = linesIn(textOf(bytes));
  const width = [header, ...lines].reduce(
    (most, line) => Math.max(most, line.findLastIndex((cell) => cell.trim() !== '') + 1),
    0,
  );
  if (width === 0) refuse('it is empty');
  if (width > MAX_COLUMNS || width * lines.length > MAX_CELLS)
    refuse(`a table may have ${MAX_COLUMNS} columns and ${MAX_CELLS} cells at most`);
  const source = sourceAt(path);
  const old = fromSource(job.project.tables, source)?.[1];
  const [oldFields, oldRows] = [inOrder(old?.fields ?? {}), inOrder(old?.rows ?? {})];
  const fields: Record<string, RecordField> = {};
  const sets = lines.map((): Record<string, unknown> => ({}));
  for (let order = 0; order < width; order++) {
    const written = header.at(order)?.trim().normalize('NFC');
    const name = freeName(written || `Column ${order + 1}`, Object.values(fields));
    if (name !== written) job.warn('Columns with no name of their own are now called', name);
    const [id, was] = oldFields.find(([, field]) => field.name === name) ?? [newId()];
    const cells = lines.map((line) => line.at(order) ?? '');
    const filled = cells.map((cell) => cell.trim()).filter(Boolean);
    const usesCommas = delimiter === ';' && filled.some((cell) => cell.includes(','));
    const readers =
      was?.type === 'text'
        ? []
        : [...pickReader(job, was?.type), ...(usesCommas ? [COMMA, POINT] : [POINT, COMMA]), BOOLEAN, COLOUR];
    const reader =
      filled.length > 0 ? readers.find(([, read]) => filled.every((cell) => read(cell) !== undefined)) : undefined;
    const type = reader?.[0] ?? (filled.length === 0 && was ? was.type : 'text');
    if (was && was.type !== type)
      job.warn('The cells of these fields no longer suit them, so their types have changed', name);
    fields[id] = was?.type === type ? { ...was, order } : { name, type, order };
    cells.forEach((cell, row) => cell.trim() && (sets[row][id] = reader ? reader[1](cell.trim()) : cell));
  }
  // A field that the file lacks may be the designer's, and graphs may read it. Its cells go with their rows' first.
  const [key] = Object.keys(fields);
  const before = new Map(oldRows.map(([, { set = {} }]) => [set[key], set]));
  for (const [id, field] of oldFields.filter(([one]) => !Object.hasOwn(fields, one))) {
    job.warn('These fields are not in the file, and stay as they were', field.name);
    fields[id] = { ...field, order: Object.keys(fields).length };
    for (const set of sets) if (before.get(set[key])?.[id] !== undefined) set[id] = before.get(set[key])?.[id];
  }
  const rows = Object.fromEntries(
    sets.map((set, order): [string, TableRow] => [oldRows.at(order)?.[0] ?? newId(), { order, set }]),
  );
  const name = old?.name ?? freeName(withoutExtension(path), Object.values(job.project.tables));
  const file = old?.file ?? freePath(takenPaths(job.project), 'tables/', name, '.table.json');
  const table: DataTable = { ...old, id: old?.id ?? newId(), name, file, source, fields, rows };
  storeTable(job, table);
  const stored = inOrder(table.fields).map(([, field]) => field);
  return {
    rows: Object.keys(rows).length,
    columns: stored.length,
    fields: stored.map((field) => ({ name: field.name, type: field.type })),
  };
}
