// Where a project is kept, as the editor and the command line see it, and how changes to its files are described.
import type { Files } from './project.ts';

/** New contents by path. `null` removes the file. */
export type Changes = ReadonlyMap<string, Uint8Array | null>;

export interface Stored {
  /** Differs whenever any file does. */
  readonly revision: string;
  readonly files: Files;
}

export interface Storage {
  revision(): Promise<string>;
  read(): Promise<Stored>;
  /** Writes all of the changes or none. Returns the new revision, or `null` if the files are no longer at the base. */
  commit(changes: Changes, baseRevision: string): Promise<string | null>;
}

export function sameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a === b || (a !== undefined && a.length === b?.length && a.every((byte, index) => byte === b[index]));
}

export function changesBetween(before: Files, after: Files): Changes {
  const paths = [...new Set([...before.keys(), ...after.keys()])];
  return new Map(
    paths
      .filter((path) => !sameBytes(before.get(path), after.get(path)))
      .map((path) => [path, after.get(path) ?? null]),
  );
}

const BASE64_SLICE = 0x6000;

export function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += BASE64_SLICE)
    text += btoa(String.fromCharCode(...bytes.subarray(at, at + BASE64_SLICE)));
  return text;
}

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Files or changes as JSON can carry them. */
export type Packed = Record<string, string | null>;

export function pack(changes: Changes): Packed {
  return Object.fromEntries(Array.from(changes, ([path, bytes]) => [path, bytes && toBase64(bytes)]));
}

export function unpack(packed: Packed): Changes {
  return new Map(Object.entries(packed).map(([path, text]) => [path, text === null ? null : fromBase64(text)]));
}

export function withChanges(files: Files, changes: Changes): Files {
  const result = new Map(files);
  for (const [path, bytes] of changes) {
    if (bytes) result.set(path, bytes);
    else result.delete(path);
  }
  return result;
}
