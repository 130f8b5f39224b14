// Writes JSON in a layout that git merges well.
import { isRecord } from '../plain-data.ts';
import { byId } from './project.ts';

/** A schema then puts the fields that it knows in its own order, before the others. */
export function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  return isRecord(value)
    ? Object.fromEntries(byId(value).map(([key, member]) => [key, withSortedKeys(member)]))
    : value;
}

function members(value: Record<string, unknown>, sorted: boolean): [string, unknown][] {
  return (sorted ? byId(value) : Object.entries(value)).filter(([, member]) => member !== undefined);
}

const LONG_LISTS = ['rows', 'loose', 'cuts'];

/** On one line, except that the items of long lists, such as rows of tiles, get a line each. */
function inline(value: unknown, indent: string, key = ''): string {
  if (Array.isArray(value)) {
    const items = value.map((item) => inline(item, indent));
    return LONG_LISTS.includes(key) && items.length > 0
      ? block('[', items, ']', indent, '\n')
      : `[${items.join(', ')}]`;
  }
  if (!isRecord(value)) return JSON.stringify(value);
  const pairs = members(value, key === 'set').map(
    ([name, member]) => `${JSON.stringify(name)}: ${inline(member, indent, name)}`,
  );
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

function block(open: string, lines: string[], close: string, indent: string, gap: string): string {
  return `${open}\n${lines.map((line) => `${indent}  ${line}`).join(`,${gap}`)}\n${indent}${close}`;
}

/** Records go one to a line, sorted by id, with a blank line between, so that edits to neighbours do not conflict. */
function section(value: unknown): string {
  const items = typeof value === 'object' && value !== null ? Object.values(value) : [];
  if (items.length === 0 || !items.every(isRecord)) return inline(value, '  ');
  if (!isRecord(value))
    return block(
      '[',
      items.map((item) => inline(item, '    ')),
      ']',
      '  ',
      '\n\n',
    );
  const lines = members(value, true).map(([id, record]) => `${JSON.stringify(id)}: ${inline(record, '    ')}`);
  return block('{', lines, '}', '  ', '\n\n');
}

export function formatJson(document: object): string {
  const lines = members({ ...document }, false).map(([key, value]) => `${JSON.stringify(key)}: ${section(value)}`);
  return `${block('{', lines, '}', '', '\n')}\n`;
}
