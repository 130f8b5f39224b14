// Remembers the files that a map or a sheet came with, so that a newer version of it can be dropped by itself.
import type { Outcome } from '../../compiler/import/batch.ts';
import type { SourceFile } from '../../compiler/import/job.ts';
import { baseName, folded } from '../../compiler/import/sources.ts';
import type { Dropped } from './dropped-files.ts';

const MAX_BYTES = 100e6;

/** By the file's name, for as long as the page is open. The latest is last. */
const known = new Map<string, readonly SourceFile[]>();
const nameOf = (path: string): string => folded(baseName(path));

export function rememberCompanions(outcomes: readonly Outcome[]): void {
  for (const one of outcomes) {
    if (one.result !== 'imported' || one.companions.length === 0) continue;
    known.delete(nameOf(one.path));
    known.set(nameOf(one.path), one.companions);
  }
  const size = (): number => [...known.values()].flat().reduce((sum, { bytes }) => sum + bytes.length, 0);
  for (const name of known.keys()) if (size() > MAX_BYTES) known.delete(name);
}

/** For the files that have been brought by themselves: those that they had before, and lack now. */
export function recallCompanions(files: readonly Dropped[]): Dropped[] {
  const names = new Set(files.map(({ path }) => nameOf(path)));
  const lacking = files
    .flatMap(({ path }) => known.get(folded(path)) ?? [])
    .filter(({ path }) => !names.has(nameOf(path)));
  return lacking.map(({ path, bytes }) => ({ path, file: new File([bytes.slice()], baseName(path)) }));
}
