// The files that come with the editor: the runtime's chunks, and the examples.
import { type Chunks, loadChunks } from '../../compiler/export/chunks.ts';
import { fetchPatiently } from '../shell/fetching.ts';

async function fetchOwn(path: string, get: (path: string) => Promise<Response> = fetch): Promise<Response> {
  const response = await get(path).catch(() => undefined);
  if (!response?.ok) throw new Error(`The editor's file ${path} could not be fetched. Is Wirecade still running?`);
  return response;
}

let chunks: Promise<Chunks> | undefined;

/** They are fetched once, unless that fails. */
export async function fetchChunks(): Promise<Chunks> {
  chunks ??= loadChunks(async (file) => (await fetchOwn(`chunks/${file}`, fetchPatiently)).text());
  try {
    return await chunks;
  } catch (error) {
    chunks = undefined;
    throw error;
  }
}

/** As a zip. */
export async function fetchExample(name: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetchOwn(`examples/${name}.zip`)).arrayBuffer());
}
