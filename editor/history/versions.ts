// A project's versions in its vault. Each is a list of files, whose contents are stored once, under their hashes.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync } from 'fflate';
import * as z from 'zod';
import { sameBytes } from '../../compiler/bytes.ts';
import { alike } from '../../compiler/plain-data.ts';
import { once } from '../../compiler/once.ts';
import { newId } from '../../compiler/project/ids.ts';
import { kindOfFile } from '../../compiler/project/paths.ts';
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

export interface Keeping {
  /** Words for the list. It is given the files of the version before, if there is one. */
  readonly describe: (before: Files | undefined) => string;
  readonly name?: string;
  /** The id of a version whose place it takes, if that is still the newest and has no name. */
  readonly replaces?: string;
}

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
  private lastRead: Files = new Map();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly vault: Vault,
    private readonly now: () => number = Date.now,
  ) {}

  /** From the newest. */
  async list(): Promise<Version[]> {
    return this.listIn(await this.vault.names());
  }

  /** Resolves to the id of the version, if it makes one. Without a name, it makes none that is like the newest. */
  keep(files: Files, { describe, name, replaces }: Keeping): Promise<string | undefined> {
    const asked = this.now();
    return this.inTurn(async () => {
      const [hashed, names] = await Promise.all([hashesOf(files), this.vault.names()]);
      const hashes = Object.fromEntries(hashed.map(([path, hash]) => [path, hash]));
      const all = await this.listIn(names);
      const [newest, isLike] = [all.at(0), (version?: Version): boolean => alike(version?.files, hashes)];
      if (isLike(newest) && name === undefined) return newest?.id === replaces ? replaces : undefined;
      const isReplaced = newest?.name === undefined && (newest?.id === replaces || isLike(newest));
      const [replaced, earlier] = [all.slice(0, Number(isReplaced)), all.slice(Number(isReplaced))];
      if (isLike(earlier.at(0)) && name === undefined) return this.remove(replaced).then(() => undefined);

      const before = earlier.length > 0 ? await this.read(earlier[0], files).catch(() => undefined) : undefined;
      const time = Math.max(asked, (newest?.time ?? 0) + 1);
      const version = { id: LIST + newId() + newId(), time, about: describe(before), name, files: hashes };
      const [stored, changes] = [new Set(names), new Map<string, Uint8Array>()];
      for (const [path, hash, bytes] of hashed)
        if (!stored.has(hash)) changes.set(hash, deflateSync(bytes, { level: kindOfFile(path) === 'binary' ? 0 : 1 }));
      // The list comes last, so that there is none whose files are missing.
      await this.vault.write(changes.set(version.id, bytesOfList(version)));
      await this.remove([...replaced, ...tooOld([version, ...earlier], time)]);
      return version.id;
    });
  }

  /** Writes again the stored copies of these files that have been damaged, since later versions would share them. */
  mend(files: Files): Promise<void> {
    return this.inTurn(async () => {
      const wanted = new Map((await hashesOf(files)).map(([, hash, bytes]) => [hash, bytes]));
      const changes = new Map<string, Uint8Array>();
      for (const [hash, packed] of await this.vault.read([...wanted.keys()])) {
        const bytes = wanted.get(hash) as Uint8Array;
        if (
          !sameBytes(
            orNothing(() => inflateSync(packed)),
            bytes,
          )
        )
          changes.set(hash, deflateSync(bytes));
      }
      if (changes.size > 0) await this.vault.write(changes);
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
    const atHand = [...(await hashesOf(this.lastRead)), ...(await hashesOf(known))];
    const contents = new Map(atHand.map(([, hash, bytes]) => [hash, bytes]));
    const wanted = [...new Set(Object.values(version.files))].filter((hash) => !contents.has(hash));
    for (const [hash, packed] of await this.vault.read(wanted)) {
      const bytes = orNothing(() => inflateSync(packed));
      if (bytes && (await hashOf(bytes)) === hash) contents.set(hash, bytes);
    }
    this.lastRead = new Map(
      Object.entries(version.files).map(([path, hash]) => {
        const bytes = contents.get(hash);
        if (!bytes) throw new Error(`This version's copy of ${path} is missing or damaged. Choose another version.`);
        return [path, bytes];
      }),
    );
    return this.lastRead;
  }

  /** One change at a time, in all tabs, so that none removes contents that another is about to list. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const locks = globalThis.navigator?.locks;
    const done = this.queue.then(async (): Promise<T> => (locks ? locks.request('wirecade history', work) : work()));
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
