// The projects of an editor that is hosted as static files, which are kept in the browser.
import { readProject } from '../../compiler/project/files.ts';
import { newId } from '../../compiler/project/ids.ts';
import { checkSizes, sizesAfter } from '../../compiler/project/limits.ts';
import type { Listed, Shelf } from '../../compiler/project/listing.ts';
import { SETTINGS_FILE } from '../../compiler/project/project.ts';
import { type Changes, type Storage, type Vault, withReceipt } from '../../compiler/project/storage.ts';
import { inTransaction, keysOf, type ProjectRecord, type Transaction } from './database.ts';

async function recordOf(
  transaction: Transaction<'readonly'> | Transaction<'readwrite'>,
  id: string,
  isBinned = false,
): Promise<ProjectRecord> {
  const record = await transaction.objectStore('projects').get(id);
  if (record?.isBinned === isBinned) return record;
  throw new Error(
    record?.isBinned
      ? `${record.title} is in the bin. Restore it from the start screen.`
      : 'This browser has no such project.',
  );
}

async function put(
  transaction: Transaction<'readwrite'>,
  name: 'files' | 'history',
  id: string,
  changes: Changes,
): Promise<void> {
  const store = transaction.objectStore(name);
  for (const [path, bytes] of changes) {
    // A view would be stored with all of its buffer.
    if (bytes) await store.put(bytes.length === bytes.buffer.byteLength ? bytes : bytes.slice(), [id, path]);
    else await store.delete([id, path]);
  }
}

function titleIn(changes: Changes): string | undefined {
  const bytes = changes.get(SETTINGS_FILE);
  const project = bytes ? readProject(new Map([[SETTINGS_FILE, bytes]])) : undefined;
  return project && !(SETTINGS_FILE in project.damaged) ? project.settings.title : undefined;
}

/** Resolves to the new revision. */
async function save(transaction: Transaction<'readwrite'>, record: ProjectRecord, changes: Changes): Promise<string> {
  const [sizes, revision] = [sizesAfter(record.sizes, changes), newId() + newId()];
  checkSizes(sizes);
  await put(transaction, 'files', record.id, changes);
  const title = titleIn(changes) ?? record.title;
  await transaction.objectStore('projects').put({ ...record, title, sizes, revision, time: Date.now() });
  return revision;
}

function storageOf(id: string): Storage {
  return {
    revision: () =>
      inTransaction('readonly', ['projects'], async (transaction) => (await recordOf(transaction, id)).revision),
    read: () =>
      inTransaction('readonly', ['projects', 'files'], async (transaction) => {
        const { revision, receipts } = await recordOf(transaction, id);
        const store = transaction.objectStore('files');
        const [keys, contents] = await Promise.all([store.getAllKeys(keysOf(id)), store.getAll(keysOf(id))]);
        return { revision, receipts, files: new Map(keys.map(([, path], n) => [path, contents[n]])) };
      }),
    commit: (changes, baseRevision, receipt) =>
      inTransaction('readwrite', ['projects', 'files'], async (transaction) => {
        const record = await recordOf(transaction, id);
        const receipts = withReceipt(record.receipts, receipt);
        return record.revision === baseRevision ? save(transaction, { ...record, receipts }, changes) : null;
      }),
  };
}

function vaultOf(id: string): Vault {
  return {
    names: () =>
      inTransaction('readonly', ['history'], async (transaction) =>
        (await transaction.objectStore('history').getAllKeys(keysOf(id))).map(([, name]) => name),
      ),
    read: (names) =>
      inTransaction('readonly', ['history'], async (transaction) => {
        const found = await Promise.all(names.map((name) => transaction.objectStore('history').get([id, name])));
        return new Map(found.flatMap((bytes, n) => (bytes ? [[names[n], bytes]] : [])));
      }),
    write: (changes) =>
      inTransaction('readwrite', ['projects', 'history'], async (transaction) => {
        await recordOf(transaction, id);
        await put(transaction, 'history', id, changes);
      }),
  };
}

function setBinned(id: string, isBinned: boolean): Promise<void> {
  return inTransaction('readwrite', ['projects'], async (transaction) => {
    await transaction.objectStore('projects').put({ ...(await recordOf(transaction, id, !isBinned)), isBinned });
  });
}

export const browserShelf: Shelf = {
  async list() {
    const records = await inTransaction('readonly', ['projects'], (transaction) =>
      transaction.objectStore('projects').getAll(),
    );
    const listed = (isBinned: boolean): Listed[] => records.filter((record) => record.isBinned === isBinned);
    return { projects: listed(false), bin: listed(true) };
  },
  async create(title, files) {
    const record = { id: newId() + newId(), title, revision: '', sizes: new Map(), time: 0, isBinned: false };
    await inTransaction('readwrite', ['projects', 'files'], (transaction) => save(transaction, record, files));
    return record.id;
  },
  remove: (id) => setBinned(id, true),
  restore: (id) => setBinned(id, false),
  purge: (id) =>
    inTransaction('readwrite', ['projects', 'files', 'history'], async (transaction) => {
      await recordOf(transaction, id, true);
      await transaction.objectStore('projects').delete(id);
      for (const store of ['files', 'history'] as const) await transaction.objectStore(store).delete(keysOf(id));
    }),
  storageOf(id) {
    // Otherwise a browser that is short of room may clear the site's data unasked.
    void navigator.storage?.persist?.();
    return storageOf(id);
  },
  vaultOf,
};
