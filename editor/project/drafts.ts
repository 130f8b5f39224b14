// Keeps edits that are not saved yet in the browser, so that they outlive their tab.
import * as z from 'zod';
import { fromBase64, toBase64 } from '../../compiler/bytes.ts';
import { readBundle, writeBundle } from '../../compiler/project/bundle.ts';
import { newId } from '../../compiler/project/ids.ts';
import type { Changes } from '../../compiler/project/storage.ts';
import { inTransaction } from '../storage/database.ts';
import { keep, keysKept, recall } from '../storage/kept.ts';
import type { Draft } from './saver.ts';

/** Only localStorage can be written as a tab closes, and it is small. A larger draft goes into the database. */
const MAX_SMALL_BYTES = 1_500_000;

const noteSchema = z.object({ time: z.number(), isClosed: z.boolean(), small: z.string().optional() });

function bytesOf({ game, base, mine, sent: { changes: sent, receipt } }: Draft): Uint8Array {
  const entries = Object.entries({ base, mine, sent }).flatMap(([part, changes]) =>
    Array.from(changes, ([path, bytes]) => [`${part}/${path}`, bytes] as const),
  );
  return writeBundle({ note: JSON.stringify({ game, receipt }), changes: new Map(entries) });
}

function draftIn(bytes: Uint8Array): Draft {
  const { note, changes } = readBundle(bytes);
  const { game, receipt } = JSON.parse(note) as { game?: string; receipt?: string };
  const entries = [...changes];
  const partOf = (part: string): Changes =>
    new Map(entries.flatMap(([key, file]) => (key.startsWith(`${part}/`) ? [[key.slice(part.length + 1), file]] : [])));
  return { game, base: partOf('base'), mine: partOf('mine'), sent: { changes: partOf('sent'), receipt } };
}

function forget(key: string): void {
  const note = noteSchema.safeParse(recall(key)).data;
  keep(key, undefined);
  if (note)
    inTransaction('readwrite', ['drafts'], (transaction) => transaction.objectStore('drafts').delete(key)).catch(
      () => undefined,
    );
}

export class Drafts {
  private readonly prefix: string;
  private readonly own: string;
  /** Those of closed tabs, which this one has taken over. */
  private adopted: string[] = [];

  constructor(project: string) {
    this.prefix = `wirecade draft ${encodeURIComponent(project)} `;
    this.own = this.prefix + newId();
    // Held for as long as the tab lives, which is how the next one can tell that it crashed.
    void navigator.locks?.request(this.own, () => new Promise(() => undefined)).catch(() => undefined);
  }

  /** Resolves to whether the browser has it. A small one is stored before this returns. */
  async stash(draft: Draft, isClosed = false): Promise<boolean> {
    const [bytes, note] = [bytesOf(draft), { time: Date.now(), isClosed }];
    const isKept =
      (bytes.length <= MAX_SMALL_BYTES && keep(this.own, { ...note, small: toBase64(bytes) })) ||
      (keep(this.own, note) &&
        (await inTransaction('readwrite', ['drafts'], (transaction) =>
          transaction.objectStore('drafts').put(bytes, this.own),
        ).then(
          () => true,
          () => false,
        )));
    if (isKept) this.adopted.splice(0).forEach(forget);
    return isKept;
  }

  /** Call when all is saved. */
  clear(): void {
    [this.own, ...this.adopted.splice(0)].forEach(forget);
  }

  /** What tabs that are gone have left, from the oldest. `undefined` stands for edits that they could not keep. */
  async left(): Promise<(Draft | undefined)[]> {
    const keys = keysKept().filter((key) => key.startsWith(this.prefix));
    const living = keys.length > 0 ? await navigator.locks?.query().catch(() => undefined) : undefined;
    const notes = keys.flatMap((key) => {
      const note = noteSchema.safeParse(recall(key)).data;
      return note && (note.isClosed || !living?.held?.some(({ name }) => name === key)) ? [{ ...note, key }] : [];
    });
    this.adopted = notes.map(({ key }) => key);
    const read = async ({ key, small }: (typeof notes)[number]): Promise<Draft | undefined> => {
      const bytes = small
        ? fromBase64(small)
        : await inTransaction('readonly', ['drafts'], (transaction) => transaction.objectStore('drafts').get(key));
      return bytes && draftIn(bytes);
    };
    return Promise.all(notes.sort((a, b) => a.time - b.time).map((note) => read(note).catch(() => undefined)));
  }
}
