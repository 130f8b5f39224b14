// Joins changes that were made elsewhere with those made here, without losing either.
import { sameBytes } from '../bytes.ts';
import { mapValues } from '../plain-data.ts';
import { isDocument } from '../project/documents.ts';
import { filesOf, readProject } from '../project/files.ts';
import { freePath, kindOfFile } from '../project/paths.ts';
import { type Files, lookUp, type Project, scriptsOf } from '../project/project.ts';
import { changesBetween } from '../project/storage.ts';
import { conflictPath } from './conflicts.ts';
import { mergeDocument } from './merge-document.ts';

export interface Merged {
  readonly files: Files;
  /** Where both changed the same thing, mine stands, and their file is kept whole under another path, unless they removed it. */
  readonly clashes: readonly { readonly path: string; readonly keptAs?: string }[];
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

/** Where both have made something new under one path, such as two objects called Enemy, mine moves aside. */
function withOwnPaths(base: Files, mine: Files, theirs: Files): Files {
  const contested = [...mine.keys()].filter((path) => !base.has(path) && theirs.has(path));
  if (contested.length === 0) return mine;
  const project = readProject(mine);
  const [own, others] = [pathsById(project), pathsById(readProject(theirs))];
  const moves = new Map<string, string>();
  for (const [id, path] of Object.entries(own)) {
    if (!contested.includes(path) || lookUp(others, id) || moves.has(path)) continue;
    const [, folder, stem, ending] = /^(.*\/)([^.]*)(.*)$/.exec(path) ?? [];
    if (folder) moves.set(path, freePath([...mine.keys(), ...theirs.keys(), ...moves.values()], folder, stem, ending));
  }
  const moved = <T extends { file: string }>(records: Record<string, T>): Record<string, T> =>
    mapValues(records, (one) => ({ ...one, file: moves.get(one.file) ?? one.file }));
  const { assets, scripts } = project.settings;
  const isListed = [...Object.values(assets), ...Object.values(scripts)].some(({ file }) => moves.has(file));
  const settings = isListed
    ? { ...project.settings, assets: moved(assets), scripts: moved(scripts) }
    : project.settings;
  return new Map(Array.from(filesOf({ ...project, settings }), ([path, bytes]) => [moves.get(path) ?? path, bytes]));
}

export function merge(...sides: [base: Files, mine: Files, theirs: Files]): Merged {
  if (changesBetween(sides[0], sides[1]).size === 0) return { files: sides[2], clashes: [] };
  const [base, mine, theirs] = followingRenames([sides[0], withOwnPaths(...sides), sides[2]]);
  const files = new Map(mine);
  const clashes: Merged['clashes'][number][] = [];
  for (const [path, bytes] of changesBetween(base, theirs)) {
    const [old, own, kind] = [base.get(path), mine.get(path), kindOfFile(path)];
    if (sameBytes(own, old)) {
      if (bytes) files.set(path, bytes);
      else files.delete(path);
    } else if (!bytes) {
      if (own) clashes.push({ path });
    } else if (!sameBytes(own, bytes)) {
      const joined = old && own && isDocument(kind) ? mergeDocument(kind, [old, own, bytes]) : undefined;
      if (joined) files.set(path, joined.bytes);
      if (joined?.clashes === false) continue;
      const keptAs = conflictPath(path, (other) => !sameBytes(files.get(other) ?? theirs.get(other) ?? bytes, bytes));
      files.set(keptAs, bytes);
      clashes.push({ path, keptAs });
    }
  }
  return { files, clashes };
}
