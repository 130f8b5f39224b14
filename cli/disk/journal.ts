// Writes several files so that, whenever the process or the machine stops, either all or none of them are changed.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { InputError } from '../../compiler/input-error.ts';
import { conflictPath } from '../../compiler/merge/conflicts.ts';
import { decodeText, parseJson } from '../../compiler/project/json.ts';
import { checkPaths } from '../../compiler/project/limits.ts';
import type { Changes } from '../../compiler/project/storage.ts';
import { checkWay, readPlain, statsOf, syncFolder, writeDurably } from './plain-files.ts';

const FOLDER = '.wirecade-journal';
/** Once this file is in the folder, the changes count as made. New contents lie beside it, named by their place in it. */
const PLAN = 'plan.json';
/** `was` is the hash of the file that is to be replaced or removed, if there is one. */
const planSchema = z.array(z.object({ path: z.string(), removed: z.boolean(), was: z.string().optional() }));
type Plan = z.output<typeof planSchema>;

function hashAt(path: string): string | undefined {
  const bytes = readPlain(path);
  return bytes && createHash('sha256').update(bytes).digest('hex');
}

function checkPlan(root: string, paths: readonly string[]): void {
  checkPaths(paths);
  for (const path of paths) checkWay(root, path);
}

/**
 * The first half of a write: no file of the project has changed yet, but `finishJournal` can now complete it.
 * It gives up, and returns false, unless `isStillWanted` at the last moment.
 */
export function writeJournal(root: string, changes: Changes, isStillWanted = (): boolean => true): boolean {
  checkPlan(root, [...changes.keys()]);
  const folder = join(root, FOLDER);
  // Removals come first, for where a file is renamed to what its disk takes for the same name.
  const ordered = [...changes].sort(([, a], [, b]) => Number(a !== null) - Number(b !== null));
  fs.rmSync(folder, { recursive: true, force: true });
  let isMade = false;
  try {
    fs.mkdirSync(folder);
    // All that needs room or leave is done in this half, which can still be given up.
    const plan: Plan = ordered.map(([path, bytes], place) => {
      fs.mkdirSync(dirname(join(root, path)), { recursive: true });
      fs.accessSync(dirname(join(root, path)), fs.constants.W_OK);
      if (bytes) writeDurably(join(folder, String(place)), bytes);
      return { path, removed: !bytes, was: hashAt(join(root, path)) };
    });
    writeDurably(join(folder, 'draft'), JSON.stringify(plan));
    syncFolder(folder);
    if (!isStillWanted()) return false;
    fs.renameSync(join(folder, 'draft'), join(folder, PLAN));
    isMade = true;
  } finally {
    if (!isMade) fs.rmSync(folder, { recursive: true, force: true });
  }
  syncFolder(folder);
  syncFolder(root);
  return true;
}

export function hasJournal(root: string): boolean {
  return Boolean(statsOf(join(root, FOLDER))?.isDirectory() && statsOf(join(root, FOLDER, PLAN)));
}

function readPlan(root: string): Plan {
  const path = join(root, FOLDER, PLAN);
  try {
    const plan = parseJson(decodeText(readPlain(path) ?? new Uint8Array()), planSchema);
    checkPlan(
      root,
      plan.map((step) => step.path),
    );
    return plan;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${path}, left by a save that was cut off, cannot be read: ${error.message.replace(/\.?$/, '.')} Move its folder away to open the project without that save.`,
    );
  }
}

/** Where the contents of each file that is not yet in place lie, or `null` for one that is yet to be removed. */
export function pendingIn(root: string): Map<string, { from: string | null; was?: string }> {
  const pending = (hasJournal(root) ? readPlan(root) : []).flatMap(({ path, removed, was }, place) => {
    const from = removed ? null : join(root, FOLDER, String(place));
    const isDue = from ? statsOf(from)?.isFile() : was !== undefined && hashAt(join(root, path)) === was;
    return isDue ? [[path, { from, was }] as const] : [];
  });
  return new Map(pending);
}

function move(from: string, to: string): string {
  fs.mkdirSync(dirname(to), { recursive: true });
  fs.renameSync(from, to);
  return dirname(to);
}

/** Carries out a journal, if there is a complete one. It is safe to stop this and run it again. */
export function finishJournal(root: string): void {
  if (!hasJournal(root)) return;
  const touched = new Set<string>();
  for (const [path, { from, was }] of pendingIn(root)) {
    const to = join(root, path);
    const is = hashAt(to);
    // Someone has changed it since the save was cut off.
    if (from && is !== undefined && is !== was) {
      const kept = conflictPath(path, (other) => statsOf(join(root, other)) !== undefined);
      checkWay(root, kept);
      touched.add(move(to, join(root, kept)));
    }
    if (from) move(from, to);
    else fs.rmSync(to, { force: true });
    touched.add(dirname(to));
  }
  for (const path of touched) syncFolder(path);
  fs.rmSync(join(root, FOLDER), { recursive: true, force: true });
}
