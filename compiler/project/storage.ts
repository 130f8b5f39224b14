// Where a project is kept, as the editor and the command line see it, and how changes to its files are described.
import { sameBytes } from '../bytes.ts';
import type { Files } from './project.ts';

/** New contents by path. `null` removes the file. */
export type Changes = ReadonlyMap<string, Uint8Array | null>;

export interface Stored {
  /** Differs whenever any file does. */
  readonly revision: string;
  readonly files: Files;
  /** Of the last commit by each of the latest writers. */
  readonly receipts?: readonly string[];
}

export interface Storage {
  revision(): Promise<string>;
  read(): Promise<Stored>;
  /**
   * Writes all of the changes or none. Returns the new revision, or `null` if the files are no longer at the base.
   * By its receipt, "WRITER-NUMBER", a writer that got no answer can find out later whether the commit was made.
   */
  commit(changes: Changes, baseRevision: string, receipt?: string): Promise<string | null>;
}

const MAX_RECEIPTS = 100;

export function withReceipt(receipts: readonly string[] = [], receipt?: string): readonly string[] {
  if (receipt === undefined) return receipts;
  const others = receipts.filter((other) => other.split('-')[0] !== receipt.split('-')[0]);
  return [...others, receipt].slice(-MAX_RECEIPTS);
}

export function changesBetween(before: Files, after: Files): Changes {
  const paths = [...new Set([...before.keys(), ...after.keys()])];
  return new Map(
    paths
      .filter((path) => !sameBytes(before.get(path), after.get(path)))
      .map((path) => [path, after.get(path) ?? null]),
  );
}

export function withChanges(files: Files, changes: Changes): Files {
  const result = new Map(files);
  for (const [path, bytes] of changes) {
    if (bytes) result.set(path, bytes);
    else result.delete(path);
  }
  return result;
}

/** Where a project's earlier versions are kept: bytes by name. Names are of letters, digits and hyphens. */
export interface Vault {
  names(): Promise<string[]>;
  /** Those that it does not have are left out. */
  read(names: readonly string[]): Promise<Files>;
  /** In their order. Each is written whole or not at all. */
  write(changes: Changes): Promise<void>;
}
