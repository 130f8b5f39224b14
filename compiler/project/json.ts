// Reads JSON against a schema, with errors that say where, and writes it in a layout that git merges well.
import { printParseErrorCode, visit } from 'jsonc-parser';
import type * as z from 'zod';
import { isRecord } from '../plain-data.ts';
import { byId, lookUp } from './project.ts';

/** Something is wrong with what a user gave. The message is written for them. */
export class InputError extends Error {}

/** Without any byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('it is not UTF-8 text');
  }
}

const MAX_DEPTH = 64;

/** The line of the first marker that git has left, if there is one. */
export function conflictLine(text: string): number | undefined {
  const marker = /^<{7}(\s|$)/m.exec(text);
  return marker ? text.slice(0, marker.index).split('\n').length : undefined;
}

/**
 * Throws on what `JSON.parse` would reject without saying where, or would accept while dropping something.
 * `most` has the most members for some of the outermost keys. It stops at the first one too many.
 */
export function checkSyntax(text: string, most?: Readonly<Record<string, number>>): void {
  if (text.trim() === '') throw new InputError('it is empty');
  const conflict = conflictLine(text);
  if (conflict) throw new InputError(`line ${conflict} begins a merge conflict`);
  const open: Set<string>[] = [];
  let section = '';
  const enter = (): void => {
    if (open.push(new Set()) > MAX_DEPTH) throw new InputError(`it is nested over ${MAX_DEPTH} deep`);
  };
  const leave = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(key, _offset, _length, line) {
        const seen = open[open.length - 1];
        if (seen.has(key)) throw new InputError(`line ${line + 1} has "${key}" a second time`);
        if (key === '__proto__') throw new InputError(`line ${line + 1} has the reserved name "${key}"`);
        seen.add(key);
        if (open.length === 1) section = key;
        else if (open.length === 2 && seen.size > (lookUp(most, section) ?? Infinity))
          throw new InputError(`it has over ${seen.size - 1} ${section}, which is the most for one file`);
      },
      onError(code, _offset, _length, line, column) {
        const what = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        throw new InputError(`line ${line + 1}, column ${column + 1} is not JSON (${what})`);
      },
    },
    { disallowComments: true },
  );
}

export function validate<T>(value: unknown, schema: z.ZodType<T>): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const { message } = issue.code === 'invalid_key' ? issue.issues[0] : issue;
  const reason = message.replace(/^Invalid input: /, '').replace(/^[A-Z]/, (letter) => letter.toLowerCase());
  throw new InputError(issue.path.length > 0 ? `at ${issue.path.join(' › ')}, ${reason}` : reason);
}

export function parseJson<T>(text: string, schema: z.ZodType<T>): T {
  checkSyntax(text);
  return validate(JSON.parse(text), schema);
}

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
