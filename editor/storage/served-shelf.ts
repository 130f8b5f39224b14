// The projects on disk, through the server that `wirecade edit` runs.
import { type Bundle, readBundle, writeBundle } from '../../compiler/project/bundle.ts';
import type { Listing, Shelf } from '../../compiler/project/listing.ts';
import type { Files } from '../../compiler/project/project.ts';
import { type Changes, withChanges } from '../../compiler/project/storage.ts';
import { keep, recall } from './kept.ts';

const TOKEN = 'wirecade token';

/** Takes the token out of the address, where it would be bookmarked and shown. */
function takeToken(): string | null {
  const address = new URL(location.href);
  const token = address.searchParams.get('token');
  if (token === null) return null;
  keep(TOKEN, token);
  // Where the browser keeps nothing, the address is its only place.
  if (recall(TOKEN) !== token) return token;
  address.searchParams.delete('token');
  history.replaceState(null, '', address);
  return null;
}

export function servedShelf(): Shelf {
  const given = takeToken();

  async function ask(method: string, route: string, bundle?: Bundle): Promise<Uint8Array> {
    // Looked up each time, since another tab may have been given a new one.
    const headers = { Authorization: `Bearer ${given ?? String(recall(TOKEN))}` };
    const { ok, body } = await fetch(`api/${route}`, {
      method,
      headers,
      body: bundle && new Blob([writeBundle(bundle)]),
    })
      .then(async (response) => ({ ok: response.ok, body: new Uint8Array(await response.arrayBuffer()) }))
      .catch(() => {
        throw new Error('Wirecade is not answering. Start it again.');
      });
    if (ok) return body;
    const [, error = '"Something other than Wirecade is answering at this address."'] =
      /^\{"error":(".*")\}$/.exec(new TextDecoder().decode(body)) ?? [];
    throw new Error(JSON.parse(error) as string);
  }

  const json = async <Answer>(...request: Parameters<typeof ask>): Promise<Answer> =>
    JSON.parse(new TextDecoder().decode(await ask(...request))) as Answer;
  const filesIn = ({ changes }: Bundle): Files => withChanges(new Map(), changes);
  const bare = (changes: Changes): Bundle => ({ note: '', changes });
  const at = (list: string, id: string, action = ''): string => `${list}/${encodeURIComponent(id)}/${action}`;

  return {
    list: () => json<Listing>('GET', 'projects'),
    create: async (title, files) =>
      (await json<{ id: string }>('POST', 'projects', { note: title, changes: files })).id,
    remove: (id) => json('DELETE', at('projects', id)),
    restore: (id) => json('POST', at('bin', id, 'restore')),
    purge: (id) => json('DELETE', at('bin', id)),
    storageOf: (id) => ({
      revision: async () => (await json<{ revision: string }>('GET', at('projects', id, 'revision'))).revision,
      async read() {
        const bundle = readBundle(await ask('GET', at('projects', id)));
        const [revision, ...receipts] = bundle.note.split(' ');
        return { revision, receipts, files: filesIn(bundle) };
      },
      async commit(changes, baseRevision, receipt = '') {
        const bundle = { note: `${baseRevision} ${receipt}`.trim(), changes };
        return (await json<{ revision: string | null }>('POST', at('projects', id, 'commit'), bundle)).revision;
      },
    }),
    vaultOf: (id) => ({
      names: () => json('GET', at('projects', id, 'history')),
      async read(names) {
        const wanted = bare(new Map(names.map((name) => [name, null])));
        return filesIn(readBundle(await ask('POST', at('projects', id, 'history/read'), wanted)));
      },
      write: (changes) => json('POST', at('projects', id, 'history/write'), bare(changes)),
    }),
  };
}
