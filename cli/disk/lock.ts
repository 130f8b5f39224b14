// Lets one program at a time write to a project.
import fs from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../compiler/input-error.ts';
import { readPlain, statsOf } from './plain-files.ts';

const LOCK = '.wirecade-lock';
const [PAUSE_MS, PATIENCE_MS] = [10, 4000];
/** A lock that is older was left by a program that has ended, even if another now has its number. */
const LONGEST_SAVE_MS = 60_000;
/** A lock has its owner's number written in it this soon. */
const UNSIGNED_MS = 500;

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function isAbandoned(path: string): boolean {
  const stats = statsOf(path);
  if (!stats) return false;
  const [age, pid] = [Math.abs(Date.now() - Number(stats.mtimeMs)), Number(new TextDecoder().decode(readPlain(path)))];
  return pid > 0 ? age > LONGEST_SAVE_MS || !isRunning(pid) : age > UNSIGNED_MS;
}

function take(path: string): boolean {
  try {
    if (isAbandoned(path)) fs.rmSync(path, { force: true, recursive: true });
    fs.closeSync(fs.openSync(path, 'wx'));
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' || (code === 'ENOENT' && statsOf(join(path, '..')))) return false;
    throw error;
  }
}

export function withLock<T>(root: string, work: () => T): T {
  const path = join(root, LOCK);
  for (let waited = 0; !take(path); waited += PAUSE_MS) {
    if (waited > PATIENCE_MS) throw new InputError(`Another program is saving ${root}. Try again when it has done.`);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
  }
  try {
    fs.writeFileSync(path, String(process.pid), { flag: 'r+' });
    return work();
  } finally {
    fs.rmSync(path, { force: true });
  }
}
