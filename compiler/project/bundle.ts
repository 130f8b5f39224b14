// Changes to files as one run of bytes, which is how they travel to and from the local server.
import * as z from 'zod';
import { joined } from '../bytes.ts';
import { InputError } from '../input-error.ts';
import { decodeText, parseJson } from './json.ts';
import type { Changes } from './storage.ts';

const NEW_LINE = 10;
const headSchema = z.object({ note: z.string(), lengths: z.array(z.tuple([z.string(), z.int().min(0).nullable()])) });

export interface Bundle {
  /** What goes with them, such as a revision. */
  readonly note: string;
  readonly changes: Changes;
}

/** A line of JSON, and then the contents of each file. */
export function writeBundle({ note, changes }: Bundle): Uint8Array<ArrayBuffer> {
  const lengths = Array.from(changes, ([path, bytes]) => [path, bytes?.length ?? null]);
  const head = new TextEncoder().encode(`${JSON.stringify({ note, lengths })}\n`);
  return joined([head, ...[...changes.values()].filter((bytes) => bytes !== null)]);
}

export function readBundle(bytes: Uint8Array): Bundle {
  let at = bytes.indexOf(NEW_LINE) + 1;
  const { note, lengths } = parseJson(decodeText(bytes.subarray(0, at)), headSchema);
  if (lengths.reduce((end, [, length]) => end + (length ?? 0), at) !== bytes.length)
    throw new InputError('it is cut short');
  const take = (length: number): Uint8Array => new Uint8Array(bytes.subarray(at, (at += length)));
  return { note, changes: new Map(lengths.map(([path, length]) => [path, length === null ? null : take(length)])) };
}
