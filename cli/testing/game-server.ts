// Runs `wirecade serve`, and reaches it as players do, all on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { BIN } from './command.ts';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function serveGame(folder, ...args) {
  const server = spawn(process.execPath, [
    BIN,
    'serve',
    folder,
    ...(args.includes('--port') ? [] : ['--port', '0']),
    ...args,
  ]);
  const ended = once(server, 'exit');
  let errors = '';
  server.stderr.on('data', (text) => (errors += text));
  const [printed] = await Promise.race([once(server.stdout, 'data'), ended]);
  if (server.exitCode !== null) throw new Error(errors);
  const url = String(printed).trim().split(' ').at(-1);
  return {
    url,
    get errors() {
      return errors;
    },
    ask: async (path) => (await fetch(url + path)).json(),
    async stop(signal) {
      server.kill(signal);
      await ended;
    },
  };
}

/** Stands between a player and a server, so that a test can break the connection. */
export async function cableTo(url) {
  const sockets = new Set();
  let isPlugged = true;
  const server = createServer((near) => {
    if (!isPlugged) return near.destroy();
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay());
      from
        .on('error', () => to.destroy())
        .on('close', () => to.destroy())
        .pipe(to);
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    plug(is) {
      isPlugged = is;
      for (const socket of is ? [] : sockets) socket.destroy();
    },
    close() {
      this.plug(false);
      server.close();
    },
  };
}
