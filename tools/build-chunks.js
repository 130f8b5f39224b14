// Builds the runtime's chunks: the core, the browser player, the editor's preview and one for each node family, with their manifest.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { build } from 'vite';
import { ROOT } from './shell.js';

/** What the core exports. Other chunks reach these through the core, and may import nothing else of it. */
const CORE = ['runtime/index.ts', 'runtime/host.ts', 'nodes/define-node.ts', 'nodes/ports.ts', 'nodes/engine-ports.ts'];
const CORE_ENTRY = join(ROOT, 'core-chunk.js');

/** @type {import('vite').Plugin} */
const coreEntry = {
  name: 'core-entry',
  enforce: 'pre',
  resolveId: (source) => (resolve(source) === CORE_ENTRY ? CORE_ENTRY : null),
  load: (id) => (id === CORE_ENTRY ? CORE.map((path) => `export * from './${path}';`).join('\n') : null),
};

/**
 * @param {...string} folders
 * @returns {import('vite').Plugin}
 */
function throughCore(...folders) {
  return {
    name: 'through-core',
    enforce: 'pre',
    resolveId(source, importer) {
      if (!importer || !source.startsWith('.') || importer.includes('node_modules')) return null;
      const path = relative(ROOT, resolve(dirname(importer), source)).replaceAll(sep, '/');
      if (folders.some((folder) => path.startsWith(`${folder}/`))) return null;
      return CORE.includes(path)
        ? { id: 'core', external: true }
        : this.error(`${importer} imports ${path}, which the core does not export.`);
    },
    // Leaves out PixiJS's events, accessibility and filters, which the player does not use.
    load: (id) =>
      /pixi\.js\/lib\/environment-(browser\/browserAll|webworker\/webworkerAll)\.mjs$/.test(id) ? 'export {}' : null,
  };
}

/**
 * @param {string} entry
 * @param {import('vite').Plugin} plugin
 * @param {string} [notice]
 * @returns {Promise<string>}
 */
async function bundle(entry, plugin, notice) {
  const result = await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    plugins: [plugin],
    build: {
      write: false,
      minify: true,
      target: 'es2022',
      lib: { entry, formats: ['iife'], name: 'chunk' },
      rolldownOptions: { output: { globals: { core: 'core' }, comments: false } },
    },
  });
  const [{ output }] = /** @type {import('vite').Rolldown.RolldownOutput[]} */ ([result].flat());
  return `(function(core){"use strict";${notice ? `/*\n${notice.trim()}\n*/` : ''}${output[0].code.trim()}\nreturn chunk})`;
}

/**
 * @param {string} out
 * @returns {Promise<void>}
 */
export async function buildChunks(out) {
  mkdirSync(out, { recursive: true });
  const write = (/** @type {string} */ file, /** @type {string} */ text) => {
    writeFileSync(join(out, file), text);
    return file;
  };
  const stdlib =
    'Includes maths from stdlib, Copyright (c) The Stdlib Authors, under the Apache License 2.0: apache.org/licenses/LICENSE-2.0';
  const pixi = `Includes PixiJS.\n${readFileSync(join(ROOT, 'node_modules/pixi.js/LICENSE'), 'utf8')}`;
  const rapier =
    'Includes Rapier, Copyright (c) Dimforge, under the Apache License 2.0: apache.org/licenses/LICENSE-2.0';
  const core = write('core.js', await bundle(CORE_ENTRY, coreEntry, stdlib));
  const browser = write(
    'browser.js',
    await bundle(join(ROOT, 'runtime/browser/index.ts'), throughCore('runtime/browser'), pixi),
  );
  const preview = write(
    'preview.js',
    await bundle(
      join(ROOT, 'runtime/browser/preview/index.ts'),
      throughCore('runtime/browser', 'runtime/debug', 'runtime/meter'),
      pixi,
    ),
  );
  /** @type {Record<string, string>} */
  const families = {};
  for (const entry of readdirSync(join(ROOT, 'nodes'), { withFileTypes: true })) {
    if (!entry.isDirectory()) continue;
    const folder = `nodes/${entry.name}`;
    families[entry.name] = write(
      `family-${entry.name}.js`,
      await bundle(join(ROOT, folder, 'index.ts'), throughCore(folder), entry.name === 'rigid' ? rapier : undefined),
    );
  }
  write('manifest.json', JSON.stringify({ core, browser, preview, families }, null, 2));
}
