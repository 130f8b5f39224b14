// The files that an import may read, and how it finds the one that another file names.
import { fileName } from '../project/project.ts';

/** Paths have forward slashes. */
export interface Sources {
  /** The names of the files and the folders in a folder. One that is not there has none. */
  list(folder: string): readonly string[];
  /** In bytes. Nothing, for what is not a file. */
  sizeOf(path: string): number | undefined;
  read(path: string): Promise<Uint8Array>;
  /** Every path, if they are few enough to search, as those of a drop are. */
  readonly paths?: readonly string[];
}

/** A file that is read only when it is needed. */
export interface Offered {
  readonly size: number;
  read(): Promise<Uint8Array>;
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.startsWith('/') ? 1 : 0, path.lastIndexOf('/')));
}

export function inFolder(folder: string, name: string): string {
  return folder === '' || folder.endsWith('/') ? folder + name : `${folder}/${name}`;
}

/** In lower case, with no full stop. */
export function extensionOf(path: string): string {
  return /.\.(\w+)$/s.exec(fileName(path))?.[1].toLowerCase() ?? '';
}

/** The last name in a path as any system writes it. */
export function baseName(written: string): string {
  return fileName(written.replaceAll('\\', '/')).normalize('NFC');
}

export function withoutExtension(written: string): string {
  return baseName(written).replace(/(?<=.)\.\w+$/s, '');
}

/** Names that some file system takes for the same come out the same. */
export function folded(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

export function sourcesOf(files: ReadonlyMap<string, Offered>): Sources {
  const folders = new Map<string, Set<string>>();
  for (const file of files.keys())
    for (let path = file; path !== folderOf(path); path = folderOf(path))
      folders.set(folderOf(path), (folders.get(folderOf(path)) ?? new Set<string>()).add(fileName(path)));
  return {
    paths: [...files.keys()],
    list: (folder) => [...(folders.get(folder) ?? [])],
    sizeOf: (path) => files.get(path)?.size,
    read: async (path) => (await files.get(path)?.read()) ?? new Uint8Array(),
  };
}

function follow(sources: Sources, folder: string, steps: readonly string[]): string | undefined {
  let path = folder;
  for (const step of steps) {
    const names = step === '..' ? [] : sources.list(path);
    const name = names.includes(step) ? step : names.find((other) => folded(other) === folded(step));
    if (step === '..') path = folderOf(path);
    else if (name === undefined) return undefined;
    else path = inFolder(path, name);
  }
  return sources.sizeOf(path) === undefined ? undefined : path;
}

function sharedEnd(path: string, steps: readonly string[]): number {
  const own = path.split('/');
  let shared = 0;
  while (shared < Math.min(own.length, steps.length)) {
    if (folded(own[own.length - 1 - shared]) !== folded(steps[steps.length - 1 - shared])) break;
    shared++;
  }
  return shared;
}

const MAX_STEPS = 64;

/**
 * The file that `from` names as `written`. That may be a path on the computer where it was made, so the end of it is
 * looked for beside `from`. An absolute path is never followed.
 */
export function findFile(sources: Sources, from: string, written: string): string | undefined {
  const plain = written.trim().replaceAll('\\', '/');
  const isAbsolute = /^(\/|[a-z]+:)/i.test(plain);
  for (const text of new Set([plain, plain.replaceAll('%20', ' ')])) {
    const steps = text.split('/').filter((step) => step !== '' && step !== '.');
    const down = steps.slice(steps.lastIndexOf('..') + 1).slice(-MAX_STEPS);
    const tries = [...(isAbsolute ? [] : [steps]), ...down.map((_, first) => down.slice(first))];
    for (const route of tries) {
      const found = follow(sources, folderOf(from), route);
      if (found !== undefined) return found;
    }
    let [best, most]: [string | undefined, number] = [undefined, 0];
    for (const path of sources.paths ?? []) {
      const shared = sharedEnd(path, down);
      if (shared > most) [best, most] = [path, shared];
    }
    if (best !== undefined) return best;
  }
  return undefined;
}
