// Runs the built `wirecade` command, as a user would, in folders that are made for the test.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeBundle } from '../../compiler/project/bundle.ts';
import { exampleFolder, EXAMPLES } from '../../compiler/testing/examples.ts';

export { EXAMPLES, exampleFolder };

export const BIN = fileURLToPath(new URL('../../dist/cli/wirecade.js', import.meta.url));
export const COIN_RUN = exampleFolder('coin-run');

/** A new folder, which is removed by the function that `later` is given. */
export function scratch(later) {
  const folder = mkdtempSync(join(tmpdir(), 'wirecade-'));
  later(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeFiles(folder, files) {
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

export function wirecade(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], { encoding: 'utf8' });
  return {
    status,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}

export async function serve(home, args = [], port = '0', command = [BIN]) {
  const server = spawn(process.execPath, [...command, 'edit', ...args, '--port', port, '--no-open'], {
    env: { ...process.env, WIRECADE_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  const [printed] = await Promise.race([once(server.stdout, 'data'), ended]);
  const { href, origin, searchParams } = new URL(String(printed).trim().split(' ').at(-1) ?? '');
  const headers = { authorization: `Bearer ${searchParams.get('token')}` };
  return {
    url: href,
    root: `${origin}/`,
    headers,
    /** Calls the project API as the editor does. */
    ask: (method, route, bundle) =>
      fetch(`${origin}/api/${route}`, { method, headers, body: bundle && writeBundle(bundle) }),
    async stop(signal) {
      server.kill(signal);
      await ended;
    },
  };
}
