// Adds what the built editor needs to stand alone on any host: the examples, and the service worker that keeps it offline.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipSync } from 'fflate';
import { build } from 'vite';
import { ROOT } from './shell.js';

/**
 * Those that are not hidden, by their paths within the folder.
 * @param {string} folder
 * @returns {[path: string, bytes: Buffer][]}
 */
function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll(sep, '/'));
  return paths
    .filter((path) => !/(^|\/)\./.test(path) && statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => [path, readFileSync(join(folder, path))]);
}

/**
 * @param {string} out
 * @returns {void}
 */
function addExamples(out) {
  const entries = readdirSync(join(ROOT, 'projects'), { withFileTypes: true });
  const names = entries.flatMap((entry) => (entry.isDirectory() ? [entry.name] : [])).sort();
  mkdirSync(out, { recursive: true });
  for (const name of names) {
    const files = Object.fromEntries(filesIn(join(ROOT, 'projects', name)));
    writeFileSync(join(out, `${name}.zip`), zipSync(files, { mtime: new Date(2000, 0, 1, 12) }));
  }
}

/**
 * @param {string} out The built editor, with its chunks.
 * @returns {Promise<void>}
 */
export async function finishSite(out) {
  addExamples(join(out, 'examples'));
  const files = filesIn(out);
  const hash = files.reduce((sum, [path, bytes]) => sum.update(path).update(bytes), createHash('sha256'));
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    define: {
      FILES: JSON.stringify(files.map(([path]) => (path === 'index.html' ? './' : path))),
      BUILD: JSON.stringify(hash.digest('hex').slice(0, 16)),
    },
    build: {
      outDir: out,
      emptyOutDir: false,
      lib: {
        entry: 'editor/storage/service-worker.ts',
        formats: ['iife'],
        name: 'worker',
        fileName: () => 'service-worker.js',
      },
    },
  });
}
