// The small phrases that a difference is told in.
import { isFormula, withoutPins } from '../formula/written.ts';
import { alike, isRecord } from '../plain-data.ts';
import { COLOUR } from '../project/colours.ts';
import { compareText, lookUp } from '../project/project.ts';
import { labelOfPort } from '../project/values.ts';

const MAX_SHOWN = 40;
/** More changes of one kind than this are counted, and not told one by one. */
const MAX_TOLD = 6;

type Records<T> = Readonly<Record<string, T>> | undefined;

export function keysOf(before: object | undefined, after: object | undefined): string[] {
  return [...new Set([...Object.keys(before ?? {}), ...Object.keys(after ?? {})])].sort(compareText);
}

function cut(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return line.length > MAX_SHOWN ? `${line.slice(0, MAX_SHOWN - 1).replace(/\p{Surrogate}$/u, '')}…` : line;
}

export function shown(value: unknown): string {
  if (value === undefined || value === null) return 'none';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (isFormula(value)) return cut(withoutPins(value));
  if (typeof value === 'string') return COLOUR.test(value) ? value : `"${cut(withoutPins(value))}"`;
  if (Array.isArray(value)) return `(${cut(value.map(shown).join(', '))})`;
  return cut(JSON.stringify(value));
}

/** "jump height 56 -> 64" */
export function became(label: string, before: string, after: string): string {
  return before === after ? `changed ${label}` : `${label} ${before} -> ${after}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "added Sound", "added 3 × Coin", or for many "added 12 nodes". */
export function listed(verb: string, names: readonly string[], noun: string): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  if (counts.size > MAX_TOLD) return [`${verb} ${counted(names.length, noun)}`];
  return Array.from(counts, ([name, count]) => `${verb} ${count > 1 ? `${count} × ` : ''}${name}`);
}

/** The first of many, and how many more there are. */
export function abridged(changes: readonly string[], most = 3 * MAX_TOLD): string[] {
  return changes.length > most
    ? [...changes.slice(0, most), counted(changes.length - most, 'more change')]
    : [...changes];
}

/** Each field that differs, but for those that are told in words of their own. */
export function fieldChanges(before: object, after: object, told: readonly string[] = [], prefix = ''): string[] {
  return keysOf(before, after).flatMap((key) => {
    const [a, b] = [before, after].map((side) => lookUp(side as Records<unknown>, key));
    if (told.includes(key) || alike(a, b)) return [];
    const label = prefix + labelOfPort(key);
    const isFlat = (value: unknown): boolean => ![value].flat().some((item) => typeof item === 'object');
    if (isRecord(a ?? {}) && isRecord(b ?? {})) return fieldChanges(a ?? {}, b ?? {}, [], `${label} `);
    const isSwitch = typeof (a ?? b) === 'boolean';
    const [from, to] = [a, b].map((value) => shown(value ?? (isSwitch ? false : undefined)));
    return [isFlat(a) && isFlat(b) ? became(label, from, to) : `changed ${label}`];
  });
}

interface Pairing<T> {
  readonly added: [id: string, record: T][];
  readonly removed: [id: string, record: T][];
  readonly changed: [id: string, before: T, after: T][];
}

export function paired<T>(before: Records<T>, after: Records<T>): Pairing<T> {
  const pairing: Pairing<T> = { added: [], removed: [], changed: [] };
  for (const id of before === after ? [] : keysOf(before, after)) {
    const [a, b] = [lookUp(before, id), lookUp(after, id)];
    if (a === undefined) pairing.added.push([id, b as T]);
    else if (b === undefined) pairing.removed.push([id, a]);
    else if (!alike(a, b)) pairing.changed.push([id, a, b]);
  }
  return pairing;
}

/** For records that have names, such as variables. The noun goes before each name unless it is `bare`, and `inner` tells what changed in one. */
export function namedChanges<T extends { name?: string }>(
  before: Records<T>,
  after: Records<T>,
  noun: string,
  { bare = false, inner }: { bare?: boolean; inner?: (a: T, b: T, prefix: string) => string[] } = {},
): string[] {
  const { added, removed, changed } = paired(before, after);
  const nameOf = ([id, { name = id }]: [string, T]): string => (bare ? name : `${noun} ${name}`);
  return [
    ...changed.flatMap(([id, a, b]) => {
      const prefix = `${nameOf([id, b])} `;
      return [
        ...(a.name === b.name ? [] : [`renamed ${nameOf([id, a])} to ${b.name ?? id}`]),
        ...(inner?.(a, b, prefix) ?? fieldChanges(a, b, ['name'], prefix)),
      ];
    }),
    ...listed('added', added.map(nameOf), noun),
    ...listed('removed', removed.map(nameOf), noun),
  ];
}
