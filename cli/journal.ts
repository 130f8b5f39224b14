// Writes several files so that, whenever the process or the machine stops, either all or none of them are changed.
import {
  closeSync,
  existsSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { InputError, parseJson } from '../compiler/project/json.ts';
import { kindOfFile } from '../compiler/project/paths.ts';
import type { Changes } from '../compiler/project/storage.ts';

const FOLDER = '.wirecade-journal';
/** Once this file is in the folder, the changes count as made. New contents lie beside it, named by their place in it. */
const PLAN = 'plan.json';
const planSchema = z.array(z.object({ path: z.string(), removed: z.boolean() }));

function writeDurably(path: string, contents: Uint8Array | string): void {
  const file = openSync(path, 'w');
  try {
    writeFileSync(file, contents);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

function syncFolder(path: string): void {
  // Windows cannot open a folder, and its renames need no such help.
  if (process.platform === 'win32') return;
  const folder = openSync(path, 'r');
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}

/** Throws unless the path is one that a project may have, and leads through no link to somewhere else. */
function checkPath(root: string, path: string): void {
  if (!kindOfFile(path)) throw new InputError(`${path} is not a file that a project can have.`);
  const parts = path.split('/');
  for (let depth = 1; depth <= parts.length; depth++) {
    const found = lstatSync(join(root, ...parts.slice(0, depth)), { throwIfNoEntry: false });
    const fits = depth < parts.length ? found?.isDirectory() : !found?.isDirectory();
    if (found && !fits)
      throw new InputError(`${path} cannot be written, because ${parts[depth - 1]} is a link or is in the way.`);
  }
}

/** The first half of a write: nothing of the project has changed yet, but `finishJournal` can now complete it. */
export function writeJournal(root: string, changes: Changes): void {
  for (const path of changes.keys()) checkPath(root, path);
  const folder = join(root, FOLDER);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  try {
    [...changes.values()].forEach((bytes, place) => bytes && writeDurably(join(folder, String(place)), bytes));
    writeDurably(
      join(folder, 'draft'),
      JSON.stringify(Array.from(changes, ([path, bytes]) => ({ path, removed: !bytes }))),
    );
    renameSync(join(folder, 'draft'), join(folder, PLAN));
    syncFolder(folder);
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    throw error;
  }
}

function readPlan(folder: string): z.output<typeof planSchema> {
  try {
    return parseJson(readFileSync(join(folder, PLAN), 'utf8'), planSchema);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${join(folder, PLAN)}, left by a save that was cut off, cannot be read: ${error.message}. Move its folder away to open the project without that save.`,
    );
  }
}

/** Carries out a journal, if there is a complete one. It is safe to stop this and run it again. */
export function finishJournal(root: string): void {
  const folder = join(root, FOLDER);
  if (!existsSync(join(folder, PLAN)) || !lstatSync(folder).isDirectory()) return;
  const plan = readPlan(folder);
  const touched = new Set<string>();
  plan.forEach(({ path, removed }, place) => {
    checkPath(root, path);
    const [from, to] = [join(folder, String(place)), join(root, path)];
    mkdirSync(dirname(to), { recursive: true });
    touched.add(dirname(to));
    if (removed) rmSync(to, { force: true });
    else if (existsSync(from)) renameSync(from, to);
  });
  for (const path of touched) syncFolder(path);
  rmSync(folder, { recursive: true, force: true });
}
