// The files on this computer, as an import sees them.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import type { Entry } from '../compiler/import/batch.ts';
import { inFolder, type Sources } from '../compiler/import/sources.ts';
import { InputError } from '../compiler/input-error.ts';
import { fileName } from '../compiler/project/project.ts';

const MAX_FILES = 20_000;

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function diskSources(): Sources {
  const folders = new Map<string, string[]>();
  return {
    list(folder) {
      if (!folders.has(folder)) folders.set(folder, attempt(() => readdirSync(`${folder}/`)) ?? []);
      return folders.get(folder) ?? [];
    },
    sizeOf(path) {
      const stats = attempt(() => statSync(path));
      return stats?.isFile() ? stats.size : undefined;
    },
    async read(path) {
      const bytes = attempt(() => new Uint8Array(readFileSync(path)));
      if (!bytes) throw new InputError('it may not be read');
      return bytes;
    },
  };
}

/** A file, or all the files in a folder. Links within a folder are not followed. */
export function entriesAt(given: string): Entry[] {
  const root = resolve(given).replaceAll(sep, '/');
  const stats = attempt(() => statSync(root));
  if (!stats) throw new InputError(`There is no file ${given}.`);
  if (!stats.isDirectory()) return [{ path: root }];
  const [entries, folders]: [Entry[], [path: string, shown: string][]] = [
    [],
    [[root, fileName(root).replace(/^\.+/, '')]],
  ];
  for (const [path, folder] of folders) {
    for (const found of readdirSync(path, { withFileTypes: true })) {
      const inner = inFolder(path, found.name);
      if (found.isDirectory() && !found.name.startsWith('.')) folders.push([inner, `${folder}/${found.name}`]);
      else if (found.isFile() && entries.push({ path: inner, folder }) > MAX_FILES)
        throw new InputError(`${given} holds over ${MAX_FILES} files. Import its folders one by one.`);
    }
  }
  return entries;
}
