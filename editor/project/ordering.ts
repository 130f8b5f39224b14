// Puts things in their places: the items of a list, and records that each have an `order`.
import { inOrder } from '../../compiler/project/records.ts';

/** The list with one item some places earlier (below 0) or later, as far as its ends allow. */
export function shifted<T>(list: readonly T[], item: T, by: number): T[] {
  const place = list.indexOf(item);
  return list.toSpliced(place, 1).toSpliced(Math.max(0, place + by), 0, item);
}

/** The order of a record that is to come last. */
export function after(records: Readonly<Record<string, { order: number }>>): number {
  return Object.values(records).reduce((last, { order }) => Math.max(last, order + 1), 0);
}

/** Moves one some places earlier (below 0) or later, and numbers all of them from 0. */
export function shift(records: Record<string, { order: number }>, id: string, by: number): void {
  const ids = inOrder(records).map(([key]) => key);
  for (const [order, key] of shifted(ids, id, by).entries()) records[key].order = order;
}
