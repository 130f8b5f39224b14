// A project's versions in its vault. Each is a list of files, whose contents are stored once, under their hashes.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync } from 'fflate';
import * as z from 'zod';
import { alike } from '../../compiler/diff/phrases.ts';
import { once } from '../../compiler/memory.ts';
import { kindOfFile, newId } from '../../compiler/project/paths.ts';
import type { Files } from '../../compiler/project/project.ts';
import type { Vault } from '../../compiler/project/storage.ts';
import { tooOld } from './thinning.ts';

const LIST = 'version-';

const listSchema = z.object({
  time: z.number(),
  /** Why it was kept, or what changed in it. */
  about: z.string(),
  name: z.string().optional(),
  /** Hashes, by path. */
  files: z.record(z.string().refine(kindOfFile), z.string().regex(/^[\da-f]{64}$/)),
});

export type Version = z.output<typeof listSchema> & { readonly id: string };

/** The browser's own is much faster, but a page that is served over plain HTTP does not have it. */
const hashOf = once(async (bytes: Uint8Array) => {
  const quick = await crypto.subtle?.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>);
  return bytesToHex(quick ? new Uint8Array(quick) : sha256(bytes));
});

async function hashesOf(files: Files): Promise<[path: string, hash: string, bytes: Uint8Array][]> {
  return Promise.all(Array.from(files, async ([path, bytes]) => [path, await hashOf(bytes), bytes]));
}

function orNothing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function bytesOfList({ time, about, name, files }: Version): Uint8Array {
  return new TextEncoder().encode(JSON.stringify({ time, about, name, files }));
}

export class Versions {
  /** A list never changes under its name. One that cannot be read is here as nothing. */
  private readonly lists = new Map<string, Version | undefined>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly vault: Vault,
    private readonly now: () => number = Date.now,
  ) {}

  /** From the newest. */
  async list(): Promise<Version[]> {
    return this.listIn(await this.vault.names());
  }

  /** Without a name, it does nothing if the newest version is the same. */
  keep(files: Files, about: string, name?: string): Promise<void> {
    const asked = this.now();
    return this.inTurn(async () => {
      const [hashed, names] = await Promise.all([hashesOf(files), this.vault.names()]);
      const earlier = await this.listIn(names);
      const newest = earlier.at(0);
      const hashes = Object.fromEntries(hashed.map(([path, hash]) => [path, hash]));
      const isSame = newest !== undefined && alike(newest.files, hashes);
      if (isSame && name === undefined) return;
      const time = Math.max(asked, (newest?.time ?? 0) + 1);
      const stored = new Set(names);
      const changes = new Map<string, Uint8Array>();
      for (const [path, hash, bytes] of hashed)
        if (!stored.has(hash)) changes.set(hash, deflateSync(bytes, { level: kindOfFile(path) === 'binary' ? 0 : 1 }));
      // The list comes last, so that there is none whose files are missing.
      const version = { id: LIST + newId() + newId(), time, about: isSame ? newest.about : about, name, files: hashes };
      await this.vault.write(changes.set(version.id, bytesOfList(version)));
      const replaced = isSame && newest.name === undefined ? [newest] : [];
      await this.remove([...replaced, ...tooOld([version, ...earlier], time)]);
    });
  }

  rename(version: Version, name: string): Promise<void> {
    const named = bytesOfList({ ...version, name });
    return this.inTurn(() =>
      this.vault.write(
        new Map([
          [LIST + newId() + newId(), named],
          [version.id, null],
        ]),
      ),
    );
  }

  forget(version: Version): Promise<void> {
    return this.inTurn(() => this.remove([version]));
  }

  /** What `known` has is not fetched again, and keeps its identity. */
  async read(version: Version, known: Files = new Map()): Promise<Files> {
    const contents = new Map((await hashesOf(known)).map(([, hash, bytes]) => [hash, bytes]));
    const wanted = [...new Set(Object.values(version.files))].filter((hash) => !contents.has(hash));
    for (const [hash, packed] of await this.vault.read(wanted)) {
      const bytes = orNothing(() => inflateSync(packed));
      if (bytes && (await hashOf(bytes)) === hash) contents.set(hash, bytes);
    }
    return new Map(
      Object.entries(version.files).map(([path, hash]) => {
        const bytes = contents.get(hash);
        if (!bytes) throw new Error(`This version's copy of ${path} is missing or damaged. Choose another version.`);
        return [path, bytes];
      }),
    );
  }

  /** One change at a time, in all tabs, so that none removes contents that another is about to list. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const locks = globalThis.navigator?.locks;
    const done = this.queue.then(async () => (locks ? locks.request('wirecade history', work) : work()));
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async listIn(names: readonly string[]): Promise<Version[]> {
    const ids = names.filter((name) => name.startsWith(LIST));
    const unread = ids.filter((id) => !this.lists.has(id));
    for (const [id, bytes] of unread.length > 0 ? await this.vault.read(unread) : [])
      this.lists.set(
        id,
        orNothing(() => ({ ...listSchema.parse(JSON.parse(new TextDecoder().decode(bytes))), id })),
      );
    return ids.flatMap((id) => this.lists.get(id) ?? []).sort((a, b) => b.time - a.time);
  }

  private async remove(versions: readonly Version[]): Promise<void> {
    if (versions.length === 0) return;
    await this.vault.write(new Map(versions.map(({ id }) => [id, null])));
    const names = await this.vault.names();
    const left = await this.listIn(names);
    // A list that cannot be read may be a newer Wirecade's, and need any of them.
    if (left.length < names.filter((name) => name.startsWith(LIST)).length) return;
    const needed = new Set(left.flatMap(({ id, files }) => [id, ...Object.values(files)]));
    await this.vault.write(new Map(names.flatMap((name) => (needed.has(name) ? [] : [[name, null]]))));
  }
}
