// Records, and the tables whose rows they are. A table's columns are the fields of its kind of record.
import { formatNumber } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { blank, generic, genericList, pick } from '../engine-ports.ts';
import { boolean, number, type Port, text } from '../ports.ts';

const table = pick('table', { missing: 'error' });
const ofTable = { kind: 'value', subtitle: 'table', recordOf: 'table' } as const;

export const rows = defineNode({
  ...ofTable,
  id: 'record/table',
  title: 'Table',
  summary: 'All rows of a table, as a list of records.',
  keywords: ['data', 'rows', 'spreadsheet', 'list', 'waves'],
  inputs: { table },
  outputs: { rows: genericList(), count: number() },
  args: ['table'],
  compute: { rows: (all) => all, count: (all) => all.length },
});

export const row = defineNode({
  ...ofTable,
  id: 'record/row',
  title: 'Table Row',
  summary: 'The fields of one row of a table. Beyond its ends, their defaults.',
  keywords: ['data', 'look up', 'record', 'stats'],
  inputs: { table, index: number(0, { summary: '0 is the first row, and -1 the last.' }), blank: blank() },
  outputs: { record: generic({ fields: true, advanced: true }), exists: boolean() },
  args: ['table', 'index', 'blank'],
  compute: {
    record: (all, index, nothing) => all.at(index) ?? nothing,
    exists: (all, index) => all.at(index) !== undefined,
  },
});

function indexOf(all: readonly unknown[], column: string, sought: string): number {
  const spelt = (value: unknown): string => (typeof value === 'number' ? formatNumber(value) : String(value));
  return all.findIndex((record) => spelt((record as Record<string, unknown>)[column]) === sought);
}

export const findRow = defineNode({
  ...ofTable,
  id: 'record/find-row',
  title: 'Find Row',
  summary: 'The fields of the first row of a table whose first column is this text or number.',
  keywords: ['data', 'look up', 'record', 'key', 'dictionary', 'by name'],
  inputs: {
    table,
    key: text(),
    column: { ...text(), hidden: true, derive: ({ options = [] }: Port) => options[0] ?? '' },
    blank: blank(),
  },
  outputs: { record: generic({ fields: true, advanced: true }), index: number(0, { summary: '-1 if there is none.' }) },
  args: ['table', 'column', 'key', 'blank'],
  compute: { record: (all, column, key, nothing) => all[indexOf(all, column, key)] ?? nothing, index: indexOf },
});

export const make = defineNode({
  ...ofTable,
  id: 'record/make',
  title: 'Make Record',
  summary: 'A record from the values of its fields.',
  keywords: ['struct', 'combine', 'data', 'row'],
  inputs: { table, record: generic({ fields: true, hidden: true }) },
  outputs: { record: generic() },
  args: ['record'],
  compute: (record) => record,
});

export const change = defineNode({
  ...ofTable,
  id: 'record/change',
  title: 'Change Record',
  summary: 'A record like the one that is wired in, with other values in the fields that are given.',
  keywords: ['struct', 'set field', 'with', 'data'],
  inputs: { table, record: generic({ fields: true }) },
  outputs: { record: generic() },
  args: ['record'],
  compute: (record) => record,
});

export const split = defineNode({
  ...ofTable,
  id: 'record/split',
  title: 'Split Record',
  summary: 'The fields of a record.',
  keywords: ['struct', 'break', 'get field', 'data', 'row'],
  inputs: { table, record: generic() },
  outputs: { fields: generic({ fields: true, hidden: true }) },
  args: ['record'],
  compute: (record) => record,
});
