// The secret without which the server hands out no project, not even to another account on this computer.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeOwnFolder, readPlain, writeDurably } from '../disk/plain-files.ts';

const FOR_OWNER_ONLY = 0o600;

/** It is kept in the home folder, so that open tabs and bookmarks still work when the server is started again. */
export function tokenIn(home: string): string {
  const [folder, fresh] = [join(home, '.server'), randomBytes(24).toString('hex')];
  const path = join(folder, 'token');
  try {
    makeOwnFolder(folder);
    const kept = new TextDecoder().decode(readPlain(path));
    if (/^[\da-f]{48}$/.test(kept)) return kept;
    rmSync(path, { force: true });
    writeDurably(path, fresh, FOR_OWNER_ONLY);
  } catch {
    // It then lasts for this run alone.
  }
  return fresh;
}

/** Takes a request's Authorization header. */
export function bears(token: string, authorization = ''): boolean {
  const [given, wanted] = [Buffer.from(authorization), Buffer.from(`Bearer ${token}`)];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}
