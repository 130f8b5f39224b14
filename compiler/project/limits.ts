// How large a project may be, and which sets of paths every system can hold.
import { MAX_INSTANCES } from '../../runtime/index.ts';
import { InputError } from '../input-error.ts';
import { kindOfFile } from './paths.ts';
import type { Changes } from './storage.ts';

const MAX_PROJECT_FILES = 20_000;
export const MAX_PROJECT_MEGABYTES = 1000;
const MAX_STORED_MEGABYTES = 256;
/** The most of each in one file. The game and the scene are instances too. */
export const MAX_RECORDS = { nodes: 100_000, instances: MAX_INSTANCES - 2 };
/** Bytes in the name of one file or folder. */
const MAX_NAME = 255;

/** Takes the files' sizes by path, so that a project is refused before any of it is read. */
export function checkSizes(sizes: ReadonlyMap<string, number>): void {
  if (sizes.size > MAX_PROJECT_FILES)
    throw new InputError(`The project has ${sizes.size} files, and the most is ${MAX_PROJECT_FILES}. Remove some.`);
  let total = 0;
  for (const [path, size] of sizes) {
    total += size;
    if (size > MAX_STORED_MEGABYTES * 1e6)
      throw new InputError(
        `${path} is over ${MAX_STORED_MEGABYTES} MB, which is the most for one file of a project. Make it smaller.`,
      );
  }
  if (total > MAX_PROJECT_MEGABYTES * 1e6)
    throw new InputError(
      `The project is over ${MAX_PROJECT_MEGABYTES} MB, which is the most for one. Make its largest assets smaller.`,
    );
}

export function sizesAfter(before: ReadonlyMap<string, number>, changes: Changes): Map<string, number> {
  const sizes = new Map(before);
  for (const [path, bytes] of changes) {
    if (bytes) sizes.set(path, bytes.length);
    else sizes.delete(path);
  }
  return sizes;
}

/** Throws unless each path is one that a project may have, and none is also a folder of another. */
export function checkPaths(paths: readonly string[]): void {
  const all = new Set(paths);
  for (const path of paths) {
    const parts = path.split('/');
    if (!kindOfFile(path) || parts.some((part) => new TextEncoder().encode(part).length > MAX_NAME))
      throw new InputError(`${path} is not a file that a project can have.`);
    const folder = parts.map((_, depth) => parts.slice(0, depth).join('/')).find((one) => all.has(one));
    if (folder) throw new InputError(`${folder} cannot be both a file and a folder.`);
  }
}
