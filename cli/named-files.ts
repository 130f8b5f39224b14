// Reads and writes the files that a command's arguments name.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../compiler/input-error.ts';
import { decodeText } from '../compiler/project/json.ts';

/** Runs `work`, and puts what the system finds wrong with the path into words. */
function at<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new InputError(`There is no file ${path}.`);
    if (code === 'EISDIR') throw new InputError(`${path} is a folder. Give the path of a file.`);
    if (code === 'ENOTDIR' || code === 'EEXIST')
      throw new InputError(`${path} has a file where it needs a folder. Give another path.`);
    throw error;
  }
}

export function readBytes(path: string): Uint8Array {
  return at(path, () => new Uint8Array(readFileSync(path)));
}

/** Runs `work`, and puts the file's name before any complaint about its contents. */
export function reading<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path} cannot be read: ${error.message}.`) : error;
  }
}

export function readInput<T>(path: string, parse: (text: string) => T): T {
  const bytes = readBytes(path);
  return reading(path, () => parse(decodeText(bytes)));
}

/** Replaces the file in one step, so that a failure leaves the old one. */
export function replaceFile(path: string, contents: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.tmp`;
  at(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(draft, contents);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

export function writeOutput(path: string, contents: string | Uint8Array): void {
  replaceFile(path, contents);
  console.log(`Wrote ${path} (${Math.ceil(Buffer.byteLength(contents) / 1000)} kB).`);
}
