// The small shapes that the schemas of other programs' files are made of. XML gives every value as text.
import * as z from 'zod';
import { isRecord } from '../plain-data.ts';
import { asBoolean, asNumber } from './reading.ts';

/** Beyond this, in pixels or in cells, a number is a mistake. */
export const FAR = 1e9;

export const number = z.preprocess(asNumber, z.number().min(-FAR).max(FAR));
export const flag = z.preprocess(asBoolean, z.boolean());
export const text = z.string().default('');
export const xy = z.object({ x: number.default(0), y: number.default(0) });

export function whole(min: number, max = FAR): z.ZodType<number> {
  return z.preprocess(asNumber, z.int().min(min).max(max));
}

/** JavaScript lists "10" before "00", whatever the file's order was. */
function entriesOf(value: object): [string, unknown][] {
  const entries = Object.entries(value);
  return entries.every(([key]) => /^\d+$/.test(key)) ? entries.sort(([a], [b]) => Number(a) - Number(b)) : entries;
}

/** A list that may be missing, or written as an object whose keys are its items' names or ids. */
export function listOf<Item extends z.ZodType>(
  item: Item,
  fromEntry?: (key: string, value: unknown) => unknown,
): z.ZodDefault<z.ZodType<z.output<Item>[]>> {
  const asList = (value: unknown): unknown =>
    fromEntry && isRecord(value) ? entriesOf(value).map(([key, member]) => fromEntry(key, member)) : (value ?? []);
  return z.preprocess(asList, z.array(item)).default([]);
}
