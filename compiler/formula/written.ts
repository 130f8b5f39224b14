// Formulas as files hold them: `{ "formula": "speed#k3f9x2 * 2" }`, or braces in a text. An id follows each name.
import type { Port } from '../../nodes/ports.ts';
import {
  type Expression,
  KEYWORDS,
  type Name,
  namesIn,
  orNothing,
  parseFormula,
  parseTemplate,
  writeName,
} from './parse.ts';

interface Formula {
  readonly formula: string;
}

/** A text is a template. */
export type Written = Formula | string;

export function isFormula(value: unknown): value is Formula {
  return (
    typeof (value as Formula | null | undefined)?.formula === 'string' && Object.keys(value as object).length === 1
  );
}

/** Whether it is one, or a text with a brace. Its port may yet say that it is plain. */
export function mayBeWritten(value: unknown): value is Written {
  return isFormula(value) || (typeof value === 'string' && value.includes('{'));
}

export function takesFormula({ type, fixed, field, hidden, isFormula: always }: Port): boolean {
  return always ?? (type !== 'flow' && type !== 'layout' && !fixed && !field && !hidden);
}

/** The formula in an input's value, if there is one. */
export function writtenIn(port: Port | undefined, value: unknown): Written | undefined {
  if (!port || !takesFormula(port) || !mayBeWritten(value)) return undefined;
  return isFormula(value) || port.type === 'text' ? value : undefined;
}

export function sourceOf(written: Written): string {
  return typeof written === 'string' ? written : written.formula;
}

export function parseWritten(written: Written): Expression {
  return typeof written === 'string' ? parseTemplate(written) : parseFormula(written.formula);
}

/** None, for a formula that cannot be read. */
export function namesOf(written: Written): ReturnType<typeof namesIn> {
  return orNothing(() => namesIn(parseWritten(written))) ?? [];
}

/** `write` gives what is to stand in a name's place. */
export function rewriteNames<T extends Written>(written: T, write: (name: Name) => string): T {
  const source = sourceOf(written);
  const next = namesOf(written).reduceRight(
    (text, name) => text.slice(0, name.start) + write(name) + text.slice(name.end),
    source,
  );
  return next === source ? written : ((typeof written === 'string' ? next : { formula: next }) as T);
}

export function mapPins<T extends Written>(written: T, change: (id: string) => string): T {
  return rewriteNames(written, ({ text, pins }) => writeName(text, pins.map(change)));
}

export function withoutPins(written: Written): string {
  return sourceOf(rewriteNames(written, ({ text }) => text));
}

/** The single letters of a Formula node's formula that stand for nothing else, and so are its inputs. */
export function lettersIn(value: unknown): string[] {
  const names = isFormula(value) ? namesOf(value) : [];
  const letters = names.filter(({ text, pins, first }) => first && pins.length === 0 && /^[a-z]$/.test(text));
  return [...new Set(letters.map(({ text }) => text))].sort();
}

/** How formulas and scripts spell a name: "high score" is highScore. */
export function identifierOf(name: string): string {
  const [first = '_', ...rest] = name.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
  const word = first + rest.map((part) => part.replace(/^./u, (letter) => letter.toUpperCase())).join('');
  return /^[\p{L}_]/u.test(word) && !KEYWORDS.includes(word) ? word : `_${word}`;
}
