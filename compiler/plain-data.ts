// Compares and tidies the records and lists that JSON holds.
import { lookUp } from './project/project.ts';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whatever the order of their keys, and whether a field is missing or undefined. */
export function alike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, n) => alike(item, b[n]));
  return (
    isRecord(a) && isRecord(b) && Object.keys({ ...a, ...b }).every((key) => alike(lookUp(a, key), lookUp(b, key)))
  );
}

/** The record without the keys that have no value, as it would be after saving and opening. */
export function tidied<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}

/** Files leave out a list or a record that has nothing in it. */
export function unlessEmpty<T extends object>(all: T): T | undefined {
  return Object.keys(all).length > 0 ? all : undefined;
}

export function mapValues<T, Result>(
  records: Readonly<Record<string, T>>,
  change: (value: T, key: string) => Result,
): Record<string, Result> {
  return Object.fromEntries(Object.entries(records).map(([key, value]) => [key, change(value, key)]));
}
