// Joins changes that were made elsewhere with those made here, without losing either.
import { sameBytes } from '../bytes.ts';
import { isDocument } from '../project/documents.ts';
import { readProject } from '../project/files.ts';
import { kindOfFile } from '../project/paths.ts';
import { type Files, lookUp, type Project, scriptsOf } from '../project/project.ts';
import { changesBetween } from '../project/storage.ts';
import { conflictPath } from './conflicts.ts';
import { mergeDocument } from './merge-document.ts';

export interface Merged {
  readonly files: Files;
  /** Where both changed the same thing, mine stands, and their file is kept whole under another path. */
  readonly clashes: readonly { readonly path: string; readonly keptAs: string }[];
}

function pathsById(project: Project): Record<string, string> {
  const owners = { graph: project.graphs, table: project.tables, asset: project.settings.assets };
  return Object.fromEntries([
    ...Object.entries(owners).flatMap(([kind, all]) =>
      Object.entries(all).map(([id, { file }]) => [`${kind} ${id}`, file]),
    ),
    ...Object.entries(scriptsOf(project)).map(([id, file]) => [`script ${id}`, file]),
  ]) as Record<string, string>;
}

/** Gives a file that either side has renamed its new path on all three, so that the other's edits follow it. */
function followingRenames(sides: readonly Files[]): Files[] {
  const [before, ...after] = sides.map((files) => pathsById(readProject(files)));
  const moved = sides.map((files) => new Map(files));
  for (const [id, old] of Object.entries(before)) {
    const paths = [old, ...after.map((side) => lookUp(side, id) ?? old)];
    const path = paths.find((one) => one !== old);
    if (path === undefined || paths.some((own, side) => own !== path && moved[side].has(path))) continue;
    moved.forEach((files, side) => {
      const bytes = files.get(paths[side]);
      if (bytes && files.delete(paths[side])) files.set(path, bytes);
    });
  }
  return moved;
}

export function merge(...sides: [base: Files, mine: Files, theirs: Files]): Merged {
  if (changesBetween(sides[0], sides[1]).size === 0) return { files: sides[2], clashes: [] };
  const [base, mine, theirs] = followingRenames(sides);
  const files = new Map(mine);
  const clashes: Merged['clashes'][number][] = [];
  for (const [path, bytes] of changesBetween(base, theirs)) {
    const [old, own, kind] = [base.get(path), mine.get(path), kindOfFile(path)];
    if (sameBytes(own, old)) {
      if (bytes) files.set(path, bytes);
      else files.delete(path);
    } else if (bytes && !sameBytes(own, bytes)) {
      const joined = old && own && isDocument(kind) ? mergeDocument(kind, [old, own, bytes]) : undefined;
      if (joined) files.set(path, joined.bytes);
      if (joined?.clashes === false) continue;
      const keptAs = conflictPath(path, (other) => files.has(other) || theirs.has(other));
      files.set(keptAs, bytes);
      clashes.push({ path, keptAs });
    }
  }
  return { files, clashes };
}
