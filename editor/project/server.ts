// Talks to the server that `wirecade edit` runs.
import { type Chunks, loadChunks } from '../../compiler/export/chunks.ts';
import type { Listing } from '../../compiler/project/listing.ts';
import { type Packed, pack, type Storage, unpack, withChanges } from '../../compiler/project/storage.ts';

export async function fetchText(path: string, body?: object): Promise<string> {
  const response = await fetch(path, body && { method: 'POST', body: JSON.stringify(body) }).catch(() => {
    throw new Error('Wirecade is not answering. Start it again, and keep this tab open.');
  });
  const text = await response.text();
  if (response.ok) return text;
  const isOurs = response.headers.get('Content-Type') === 'application/json';
  throw new Error(
    isOurs ? (JSON.parse(text) as { error: string }).error : `${path} gave the status ${response.status}.`,
  );
}

let chunks: Promise<Chunks> | undefined;

export function fetchChunks(): Promise<Chunks> {
  return (chunks ??= loadChunks((file) => fetchText(`chunks/${file}`)));
}

async function ask<Answer>(route: string, body?: object): Promise<Answer> {
  return JSON.parse(await fetchText(`api/projects${route}`, body)) as Answer;
}

export function listProjects(): Promise<Listing> {
  return ask('');
}

/** Resolves to the new project's id. */
export async function createProject(title: string, template: string): Promise<string> {
  return (await ask<{ id: string }>('', { title, template })).id;
}

export function storageOf(id: string): Storage {
  const route = `/${encodeURIComponent(id)}`;
  return {
    revision: async () => (await ask<{ revision: string }>(`${route}/revision`)).revision,
    async read() {
      const { revision, files } = await ask<{ revision: string; files: Packed }>(route);
      return { revision, files: withChanges(new Map(), unpack(files)) };
    },
    commit: async (changes, baseRevision) =>
      (await ask<{ revision: string | null }>(`${route}/commit`, { baseRevision, changes: pack(changes) })).revision,
  };
}
