// Joins changes that were made on disk with those in the editor, file by file, without losing either.
import { CONFLICTS_FOLDER, freePath } from '../../compiler/project/paths.ts';
import { type Files, fileName } from '../../compiler/project/project.ts';
import { changesBetween, sameBytes } from '../../compiler/project/storage.ts';

export interface Merged {
  readonly files: Files;
  /** Where both changed a file, what the editor did to it stands, and the disk's is kept under another path. */
  readonly clashes: readonly { readonly path: string; readonly keptAs: string }[];
}

export function merge(base: Files, mine: Files, theirs: Files): Merged {
  const files = new Map(mine);
  const clashes: Merged['clashes'][number][] = [];
  for (const [path, bytes] of changesBetween(base, theirs)) {
    const own = mine.get(path);
    const untouched = sameBytes(own, base.get(path));
    if (!bytes) {
      if (untouched) files.delete(path);
    } else if (untouched) {
      files.set(path, bytes);
    } else if (!sameBytes(own, bytes)) {
      const [stem, ...extensions] = fileName(path).split('.');
      const keptAs = freePath(
        [...files.keys(), ...theirs.keys()],
        `${CONFLICTS_FOLDER}/`,
        stem,
        ['', ...extensions].join('.'),
      );
      files.set(keptAs, bytes);
      clashes.push({ path, keptAs });
    }
  }
  return { files, clashes };
}
