// Reads JSON against a schema, with errors that say where.
import { printParseErrorCode, visit } from 'jsonc-parser';
import type * as z from 'zod';
import { InputError } from '../input-error.ts';
import { lookUp } from './project.ts';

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
