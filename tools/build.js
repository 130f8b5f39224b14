// `npm run build`: makes dist/ from the source. With --if-stale, it does so only if a source file is newer.
import { chmodSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { install, ROOT } from './shell.js';

const DIST = join(ROOT, 'dist');
const STAMP = join(DIST, '.built');
const SOURCES = [
  'runtime',
  'nodes',
  'compiler',
  'editor',
  'cli',
  'tools',
  'projects',
  'docs',
  'package-lock.json',
  'vite.config.ts',
];

/**
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const stats = statSync(path);
  return Math.max(
    stats.mtimeMs,
    ...(stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : []),
  );
}

/** What Colyseus and its libraries use if they find it: a monitoring agent, and native code. Each does without. */
const EXTRAS = ['@pm2/io', 'msgpackr-extract', 'bufferutil', 'utf-8-validate'];

/** @type {import('vite').Plugin} */
const withoutExtras = {
  name: 'without-extras',
  enforce: 'pre',
  resolveId: (source) => (EXTRAS.includes(source) ? `\0${source}.cjs` : null),
  load: (id) => (EXTRAS.some((name) => id === `\0${name}.cjs`) ? "throw new Error('It is left out.');" : null),
};

install();
const isFresh =
  existsSync(STAMP) && SOURCES.every((source) => lastChange(join(ROOT, source)) < statSync(STAMP).mtimeMs);
if (!(isFresh && process.argv.includes('--if-stale'))) {
  // Not to standard output, which `npm pack` keeps for the name of its file.
  console.error('Building Wirecade…');
  const { build } = await import('vite');
  const { buildChunks } = await import('./build-chunks.js');
  const { finishSite } = await import('./build-site.js');
  rmSync(DIST, { recursive: true, force: true });
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    plugins: [withoutExtras],
    ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
    build: {
      ssr: 'cli/wirecade.ts',
      outDir: join(DIST, 'cli'),
      target: 'node20',
      license: { fileName: 'licences.md' },
      // Side by side, since cli/installation.ts finds the rest from whichever file it ends up in.
      rolldownOptions: { output: { chunkFileNames: '[name].js' } },
    },
  });
  chmodSync(join(DIST, 'cli', 'wirecade.js'), 0o755);
  await build({ configFile: join(ROOT, 'vite.config.ts'), logLevel: 'warn' });
  await buildChunks(join(DIST, 'editor', 'chunks'));
  await finishSite(join(DIST, 'editor'));
  writeFileSync(STAMP, '');
}
