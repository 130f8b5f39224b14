// What commands print and write.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { decodeText, InputError } from '../compiler/project/json.ts';

export interface JsonOption {
  readonly json?: boolean;
}

/** Names come from projects, and must not be able to send commands to the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

/** With --json, standard output is the one JSON value and nothing else. */
export function print({ json }: JsonOption, value: unknown, lines: readonly string[]): void {
  console.log(json ? JSON.stringify(value) : printable(lines.join('\n')));
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

/** Replaces the file in one step, so that a failure leaves the old one. */
export function replaceFile(path: string, contents: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, contents);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function writeOutput(path: string, contents: string | Uint8Array): void {
  replaceFile(path, contents);
  console.log(`Wrote ${path} (${Math.ceil(Buffer.byteLength(contents) / 1000)} kB).`);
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
  return reading(path, () => parse(decodeText(readFileSync(path))));
}
