// `wirecade edit`: serves the editor on this computer.
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import open from 'open';
import { InputError } from '../../compiler/input-error.ts';
import { DEFAULT_PORT, LOOPBACK } from '../defaults.ts';
import { readFolder } from '../folder-storage.ts';
import { whyNotListening } from '../listening.ts';
import { serveEditor } from '../server/server.ts';
import { FolderShelf } from '../server/shelf.ts';
import { tokenIn } from '../server/token.ts';

const ANY_FREE_PORT = 0;

export async function editCommand(
  folder: string | undefined,
  options: { port?: number; open: boolean },
): Promise<void> {
  if (folder !== undefined) await readFolder(folder);
  const home = resolve(process.env.WIRECADE_HOME || join(homedir(), 'Wirecade'));
  const [shelf, token] = [new FolderShelf(home, folder && resolve(folder)), tokenIn(home)];
  const { port = DEFAULT_PORT } = options;
  const { url } = await serveEditor(shelf, token, port).catch((error: Error) => {
    const why = whyNotListening(error, port, LOOPBACK);
    if (!why) throw error;
    if (options.port !== undefined) throw new InputError(why);
    return serveEditor(shelf, token, ANY_FREE_PORT);
  });
  console.log(`Wirecade is at ${url}`);
  if (options.open) await open(url).catch(() => console.error('No browser could be opened. Open that address in one.'));
}
