// The routes through which the editor lists, makes, reads, saves and deletes projects. Files travel as bundles.
import type { IncomingMessage } from 'node:http';
import { InputError } from '../../compiler/input-error.ts';
import { type Bundle, readBundle, writeBundle } from '../../compiler/project/bundle.ts';
import { MAX_PROJECT_MEGABYTES } from '../../compiler/project/limits.ts';
import { SETTINGS_FILE } from '../../compiler/project/project.ts';
import { withChanges } from '../../compiler/project/storage.ts';
import { FolderVault } from '../disk/folder-vault.ts';
import { FolderStorage } from '../folder-storage.ts';
import type { FolderShelf } from './shelf.ts';

/** The body is bytes, or else sent as JSON. */
export type Answer = readonly [status: number, body: object];

const DONE: Answer = [200, {}];
const NO_ROUTE: Answer = [404, { error: 'There is no such route.' }];
/** A whole project, and the names of its files. */
const MAX_BODY_BYTES = (MAX_PROJECT_MEGABYTES + 10) * 1e6;

async function bodyOf(request: IncomingMessage): Promise<Bundle> {
  // Node hands over no more than the length that was stated.
  if (!(Number(request.headers['content-length']) <= MAX_BODY_BYTES))
    throw new InputError(`A request must state its length, and more than ${MAX_PROJECT_MEGABYTES} MB cannot be saved.`);
  const body = Buffer.concat((await request.toArray()) as Buffer[]);
  try {
    return readBundle(body);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`The request cannot be read: ${error.message}.`) : error;
  }
}

async function ofProject(shelf: FolderShelf, request: IncomingMessage, id: string, action: string): Promise<Answer> {
  // The body first, since the project may be moved while that arrives.
  const { note, changes } = request.method === 'POST' ? await bodyOf(request) : { note: '', changes: new Map() };
  const folder = shelf.folderOf(id);
  if (!folder)
    return [404, { error: `There is no project "${id}". It may be in the bin, or its folder has been moved.` }];
  const [storage, vault] = [FolderStorage.open(folder), new FolderVault(folder)];
  switch (`${request.method} ${action}`) {
    case 'GET ': {
      const { revision, files, receipts = [] } = await storage.read();
      return [200, writeBundle({ note: [revision, ...receipts].join(' '), changes: files })];
    }
    case 'GET revision':
      return [200, { revision: await storage.revision() }];
    case 'POST commit': {
      const [baseRevision, receipt] = note.split(' ');
      return [200, { revision: await storage.commit(changes, baseRevision, receipt) }];
    }
    case 'GET history':
      return [200, await vault.names()];
    case 'POST history/read':
      return [200, writeBundle({ note: '', changes: await vault.read([...changes.keys()]) })];
    case 'POST history/write':
      await vault.write(changes);
      return DONE;
    default:
      return NO_ROUTE;
  }
}

/** The path is what follows /api, split at its slashes. */
export async function answer(
  shelf: FolderShelf,
  request: IncomingMessage,
  [list, id, ...rest]: readonly string[],
): Promise<Answer> {
  switch (`${request.method} ${[list, ...(id === undefined ? [] : ['ID']), ...rest].join('/')}`) {
    case 'GET projects':
      return [200, shelf.list()];
    case 'POST projects': {
      const { note: title, changes } = await bodyOf(request);
      if (!changes.get(SETTINGS_FILE)) throw new InputError(`A project needs a ${SETTINGS_FILE}.`);
      return [200, { id: shelf.create(title, withChanges(new Map(), changes)) }];
    }
    case 'DELETE projects/ID':
      shelf.remove(id);
      return DONE;
    case 'POST bin/ID/restore':
      shelf.restore(id);
      return DONE;
    case 'DELETE bin/ID':
      shelf.purge(id);
      return DONE;
    default:
      return list === 'projects' && id !== undefined ? ofProject(shelf, request, id, rest.join('/')) : NO_ROUTE;
  }
}
