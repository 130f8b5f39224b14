// The editor's IndexedDB. All that is done in one transaction is done whole or not at all.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';

export interface ProjectRecord {
  readonly id: string;
  readonly title: string;
  readonly revision: string;
  readonly receipts?: readonly string[];
  /** Of each file, by path. */
  readonly sizes: ReadonlyMap<string, number>;
  /** When it was last saved. */
  readonly time: number;
  readonly isBinned: boolean;
}

interface Schema extends DBSchema {
  projects: { key: string; value: ProjectRecord };
  files: { key: [project: string, path: string]; value: Uint8Array };
  history: { key: [project: string, name: string]; value: Uint8Array };
  drafts: { key: string; value: Uint8Array };
}

type Store = 'projects' | 'files' | 'history' | 'drafts';
export type Transaction<Mode extends IDBTransactionMode = IDBTransactionMode> = IDBPTransaction<Schema, Store[], Mode>;

let database: Promise<IDBPDatabase<Schema>> | undefined;

async function open(): Promise<IDBPDatabase<Schema>> {
  const opened = await openDB<Schema>('wirecade', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('projects', { keyPath: 'id' });
      for (const store of ['files', 'history', 'drafts'] as const) fresh.createObjectStore(store);
    },
    blocking: () => opened.close(),
  });
  return opened;
}

const REASONS: Readonly<Record<string, string | undefined>> = {
  QuotaExceededError:
    "This browser's storage is full. Empty the bin, forget old versions under History, or make room on the disk.",
  SecurityError: 'This browser does not let the page store anything. Allow site data for it.',
  VersionError: 'A newer Wirecade has been used in this browser. Close its tabs and open it again.',
};

export async function inTransaction<Mode extends IDBTransactionMode, T>(
  mode: Mode,
  stores: Store[],
  work: (transaction: Transaction<Mode>) => Promise<T>,
): Promise<T> {
  let transaction: Transaction<Mode> | undefined;
  try {
    transaction = (await (database ??= open())).transaction(stores, mode, { durability: 'strict' });
    return (await Promise.all([work(transaction), transaction.done]))[0];
  } catch (error) {
    // The connection may have been lost, and then the next try needs a new one.
    if (!transaction) database = undefined;
    const cause = transaction?.error ?? error;
    try {
      transaction?.abort();
    } catch {
      // It has ended by itself.
    }
    if (!(cause instanceof DOMException)) throw cause;
    throw new Error(REASONS[cause.name] ?? `This browser's storage failed: ${cause.message}`, { cause });
  }
}

/** All of one project's keys in `files` or in `history`. */
export function keysOf(project: string): IDBKeyRange {
  return IDBKeyRange.bound([project], [project, []]);
}
