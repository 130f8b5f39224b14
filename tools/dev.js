// `npm run dev`: serves the editor from its source, reloading on change. Arguments go to `wirecade edit`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { CALLER, ROOT, run } from './shell.js';

run(process.execPath, ['tools/build.js', '--if-stale']);
const args = [join(ROOT, 'dist/cli/wirecade.js'), 'edit', ...process.argv.slice(2), '--port', '0', '--no-open'];
const backend = spawn(process.execPath, args, { cwd: CALLER, stdio: ['ignore', 'pipe', 'inherit'] });
backend.on('exit', (code) => process.exit(code ?? 1));
process.on('exit', () => backend.kill());
const { origin: target, search } = new URL(/http:\S+/.exec(String((await once(backend.stdout, 'data'))[0]))?.[0] ?? '');

const { createServer } = await import('vite');
const { buildChunks } = await import('./build-chunks.js');
/** @type {import('vite').ProxyOptions} */
const proxy = { target, changeOrigin: false };
const server = await createServer({
  configFile: join(ROOT, 'vite.config.ts'),
  server: { proxy: { '/api/': proxy, '/chunks/': proxy, '/examples/': proxy } },
});
server.watcher.add([join(ROOT, 'runtime'), join(ROOT, 'nodes')]).on('change', (path) => {
  if (!/[\\/](runtime|nodes)[\\/]/.test(path)) return;
  buildChunks(join(ROOT, 'dist/editor/chunks')).then(() => server.ws.send({ type: 'full-reload' }), console.error);
});
await server.listen();
console.log(`Wirecade is at ${server.resolvedUrls?.local[0]}${search}`);
