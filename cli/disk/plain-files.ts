// Reads and writes that follow no link, so that a project from someone else cannot reach other files through one.
import fs from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../compiler/input-error.ts';

const { O_RDONLY, O_NOFOLLOW } = fs.constants;

/** Of the thing itself, and not of what it may be a link to. */
export function statsOf(path: string): fs.BigIntStats | undefined {
  return fs.lstatSync(path, { bigint: true, throwIfNoEntry: false });
}

/** Nothing, if there is no plain file there. */
export function readPlain(path: string): Uint8Array | undefined {
  if (!statsOf(path)?.isFile()) return undefined;
  const file = fs.openSync(path, O_RDONLY | O_NOFOLLOW);
  try {
    const { buffer, byteOffset, length } = fs.readFileSync(file);
    return length === buffer.byteLength
      ? new Uint8Array(buffer)
      : new Uint8Array(buffer.slice(byteOffset, byteOffset + length));
  } finally {
    fs.closeSync(file);
  }
}

/** Makes a new file, and returns once it is on the disk itself. */
export function writeDurably(path: string, contents: Uint8Array | string, mode?: number): void {
  const file = fs.openSync(path, 'wx', mode);
  try {
    fs.writeFileSync(file, contents);
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

export function syncFolder(path: string): void {
  // Windows cannot open a folder, and its renames need no such help.
  if (process.platform === 'win32') return;
  const folder = fs.openSync(path, 'r');
  try {
    fs.fsyncSync(folder);
  } finally {
    fs.closeSync(folder);
  }
}

/** Throws if the way from `root` to the file leads through a link, or if it is a folder. */
export function checkWay(root: string, path: string): void {
  const parts = path.split('/');
  for (let depth = 1; depth <= parts.length; depth++) {
    const found = statsOf(join(root, ...parts.slice(0, depth)));
    if (found && !(depth < parts.length ? found.isDirectory() : found.isFile()))
      throw new InputError(`${path} cannot be written, because ${parts[depth - 1]} is a link or is in the way.`);
  }
}

/** Makes a folder of Wirecade's own, whose contents git leaves alone. */
export function makeOwnFolder(path: string): void {
  const found = statsOf(path);
  if (found && !found.isDirectory()) throw new InputError(`${path} is a link or a file. Move it away.`);
  if (!found) fs.mkdirSync(path, { recursive: true });
  if (!statsOf(join(path, '.gitignore'))) writeDurably(join(path, '.gitignore'), '*\n');
}

const REASONS: Readonly<Record<string, string | undefined>> = {
  ENOSPC: 'The disk is full. Make room on it.',
  EDQUOT: 'Your share of the disk is used up. Make room in it.',
  EFBIG: 'A file is larger than this disk allows.',
  EROFS: 'The disk cannot be written to.',
  EACCES: 'The folder, or a file in it, may not be used.',
  EPERM: 'The folder, or a file in it, may not be used.',
  EBUSY: 'Another program is holding a file.',
};

/** The system's complaint, in a designer's words where there are some. */
export function reasonOnDisk({ code = '', message, path }: NodeJS.ErrnoException): string {
  const reason = REASONS[code];
  if (!reason) return message;
  return path && /EACCES|EPERM|EBUSY/.test(code) ? `${reason} It is ${path}.` : reason;
}
