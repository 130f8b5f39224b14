// Imports a CSV file as a data table, whose fields its first line names.
import Papa from 'papaparse';
import { takenPaths } from '../../project/files.ts';
import { newId } from '../../project/ids.ts';
import { freeName } from '../../project/names.ts';
import { freePath } from '../../project/paths.ts';
import type { DataTable } from '../../project/project.ts';
import { inOrder } from '../../project/records.ts';
import type { RecordField, TableRow } from '../../project/schema.ts';
import { type Facts, type Job, refuse, type SourceFile } from '../job.ts';
import { textOf } from '../reading.ts';
import { withoutExtension } from '../sources.ts';
import { storeTable } from '../storing.ts';
import { ColumnReader } from './columns.ts';

const MAX_COLUMNS = 256;
const MAX_CELLS = 500_000;
/** Where they part lines equally well, the later is taken, since commas may be decimal. */
const DELIMITERS = [',', '|', ';', '\t'];
/** The lines that are looked at to find the delimiter and the header. */
const FIRST_LINES = 10;

const isFilled = (cell: string): boolean => cell.trim() !== '';

function linesIn(job: Job, text: string): { lines: string[][]; delimiter: string } {
  if (text.includes('\0')) refuse('it is not text');
  const [hint = '', stated] = /^sep=(.)\r?\n/i.exec(text) ?? [];
  const body = text.slice(hint.length).replace(/\r\n?/g, '\n');
  const parse = (delimiter: string, preview: number): Papa.ParseResult<string[]> =>
    Papa.parse(body, { delimiter, newline: '\n', skipEmptyLines: 'greedy', preview });
  const scores = DELIMITERS.map((one) => {
    const widths = parse(one, FIRST_LINES).data.map(({ length }) => length);
    return Math.max(
      0,
      ...widths.map((width) =>
        width > 1 ? widths.filter((other) => other === width).length + Number(widths[0] === width) / 2 : 0,
      ),
    );
  });
  const isOneColumn = /^[^,;|\t\n]+(\n+-?\d+(,\d+)?)+\n*$/.test(
    body.slice(0, 400).replace(/\n[^\n]*$/, (end) => (body.length > 400 ? '' : end)),
  );
  const delimiter = stated ?? (isOneColumn ? ';' : DELIMITERS[scores.lastIndexOf(Math.max(...scores))]);
  const { data, errors } = parse(delimiter, MAX_CELLS + 2);
  const stray = errors.find(({ code }) => code === 'InvalidQuotes');
  if (stray)
    refuse(
      `a cell in row ${(stray.row ?? 0) + 1} goes on after its closing quote. Put quotes around it, and double those in it`,
    );
  const open = errors.find(({ code }) => code === 'MissingQuotes');
  if (open) refuse(`a quote in row ${(open.row ?? 0) + 1} is never closed, so it may be cut short`);
  const header = data.slice(0, FIRST_LINES).findIndex((line) => line.filter(isFilled).length > 1);
  const titles = data.splice(0, Math.max(0, header));
  for (const title of titles)
    job.warn('These lines above the names of the columns are left out', title.join(' ').trim().slice(0, 40));
  return { lines: data, delimiter };
}

export function importTable(job: Job, { path, bytes }: SourceFile): Facts {
  const {
    lines: [header = [], ...lines],
    delimiter,
  } = linesIn(job, textOf(bytes));
  const width = [header, ...lines].reduce((most, line) => Math.max(most, line.findLastIndex(isFilled) + 1), 0);
  if (width === 0) refuse('it is empty');
  if (width > MAX_COLUMNS || width * lines.length > MAX_CELLS)
    refuse(`a table may have ${MAX_COLUMNS} columns and ${MAX_CELLS} cells at most`);
  const source = job.sourceAt(path);
  const old = job.fromSource(job.project.tables, source)?.[1];
  const [oldFields, oldRows] = [inOrder(old?.fields ?? {}), inOrder(old?.rows ?? {})];
  const columns = new ColumnReader(
    job,
    lines.flat().map((cell) => cell.trim()),
    delimiter,
  );
  const fields: Record<string, RecordField> = {};
  const sets = lines.map((): Record<string, unknown> => ({}));
  for (let order = 0; order < width; order++) {
    const written = header.at(order)?.trim().normalize('NFC');
    const name = freeName(written || `Column ${order + 1}`, Object.values(fields));
    if (name !== written) job.warn('Columns with no name of their own are now called', name);
    const [id, was] = oldFields.find(([, field]) => field.name === name) ?? [newId()];
    const cells = lines.map((line) => line.at(order) ?? '');
    const reader = columns.readerFor(
      name,
      cells.filter(isFilled).map((cell) => cell.trim()),
      was?.type,
    );
    const { type } = reader;
    if (was && was.type !== type)
      job.warn('The cells of these fields no longer suit them, so their types have changed', name);
    fields[id] = was?.type === type ? { ...was, order } : { name, type, order };
    cells.forEach((cell, row) => isFilled(cell) && (sets[row][id] = reader.read(type === 'text' ? cell : cell.trim())));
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
