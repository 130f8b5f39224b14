// Builds the runtime's chunks: the core, the players, the network's, and one for each node family and each display, with their notices and manifest.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { build } from 'vite';
import { noticesOf } from './notices.js';
import { ROOT } from './shell.js';

/** What the core exports. Other chunks reach these through the core, and may import nothing else of it. */
const CORE = [
  'runtime/index.ts',
  'runtime/host.ts',
  'nodes/define-node.ts',
  'nodes/ports.ts',
  'nodes/engine-ports.ts',
  'nodes/drawn-ports.ts',
];
const DISPLAYS = 'runtime/browser/displays';
const NETWORK = 'runtime/browser/network';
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
  };
}

/**
 * A display reaches the player, and PixiJS with it, through the kit.
 * @type {import('vite').Plugin}
 */
const throughKit = {
  name: 'through-kit',
  enforce: 'pre',
  resolveId(source, importer) {
    if (source === 'pixi.js') this.error(`${importer} imports PixiJS, which only the kit may.`);
    // The kit has all that canvas.ts does. A file that the editor shares imports it directly, to go without PixiJS.
    return /\/(kit|canvas)\.ts$/.test(source) ? { id: 'player', external: true } : null;
  },
};

/** What PixiJS would bring by itself and no player uses: events, accessibility, filters, asset loading, SVG and video. */
const UNUSED = [
  'environment-browser/browserAll',
  'environment-webworker/webworkerAll',
  'spritesheet/init',
  'scene/graphics/shared/svg/SVGParser',
  'scene/graphics/shared/svg/parseSVGPath',
  'scene/graphics/shared/fill/FillGradient',
  'scene/graphics/shared/fill/FillPattern',
  'scene/mesh/gl/GlMeshAdaptor',
  'rendering/mask/alpha/AlphaMask',
  'rendering/mask/alpha/AlphaMaskPipe',
  'rendering/mask/color/ColorMask',
  'rendering/mask/stencil/CanvasStencilMaskPipe',
  'rendering/mask/stencil/StencilMask',
  'rendering/mask/stencil/StencilMaskPipe',
  'rendering/renderers/gl/GlBackBufferSystem',
  'rendering/renderers/gl/GlUboSystem',
  'rendering/renderers/gpu/shader/GpuProgram',
  'rendering/renderers/shared/extract/ExtractSystem',
  'rendering/renderers/shared/extract/GenerateTextureSystem',
  'rendering/renderers/shared/texture/sources/VideoSource',
];
/** What draws shapes and lines. */
const VECTORS = [
  'scene/graphics/shared/Graphics',
  'scene/graphics/canvas/CanvasGraphicsAdaptor',
  'scene/graphics/gl/GlGraphicsAdaptor',
];

/**
 * Puts an empty class in the place of each of these modules of PixiJS.
 * @param {string[]} modules
 * @returns {import('vite').Plugin}
 */
function without(modules) {
  return {
    name: 'without',
    enforce: 'pre',
    load(id) {
      const [, path] = /pixi\.js\/lib\/(.*)\.mjs$/.exec(id) ?? [];
      if (!modules.includes(path)) return null;
      const name = path.slice(path.lastIndexOf('/') + 1);
      // PixiJS registers some of these as it starts, and each must say what it is.
      return `export class ${name} { static extension = { type: ['unused'], name: '${name}' }; static from() {} }`;
    },
  };
}

/**
 * @param {string} entry
 * @param {import('vite').Plugin[]} plugins
 * @returns {Promise<import('vite').Rolldown.OutputChunk>}
 */
async function bundle(entry, plugins) {
  const result = await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    plugins,
    build: {
      write: false,
      minify: true,
      target: 'es2022',
      lib: { entry, formats: ['iife'], name: 'chunk' },
      rolldownOptions: { output: { globals: { core: 'core', player: 'player' }, comments: false } },
    },
  });
  return /** @type {import('vite').Rolldown.RolldownOutput[]} */ ([result].flat())[0].output[0];
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function foldersIn(path) {
  const entries = readdirSync(join(ROOT, path), { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));
}

/**
 * @param {string} out
 * @returns {Promise<void>}
 */
export async function buildChunks(out) {
  mkdirSync(out, { recursive: true });
  /** @type {Record<string, import('../compiler/export/licences.ts').Notice[]>} */
  const notices = {};
  /** @type {(name: string, entry: string, ...plugins: import('vite').Plugin[]) => Promise<void>} */
  const make = async (name, entry, ...plugins) => {
    const { code, modules } = await bundle(resolve(ROOT, entry), plugins);
    writeFileSync(join(out, `${name}.js`), `(function(core,player){"use strict";${code.trim()}\nreturn chunk})`);
    notices[name] = noticesOf(Object.keys(modules).filter((path) => modules[path].renderedLength > 0));
  };
  const browser = throughCore('runtime/browser', 'runtime/archive');
  await make('core', CORE_ENTRY, coreEntry);
  await make('player-sprites', 'runtime/browser/index.ts', browser, without([...UNUSED, ...VECTORS]));
  await make('player-vectors', 'runtime/browser/index.ts', browser, without(UNUSED));
  await make(
    'player-preview',
    'runtime/browser/preview/index.ts',
    throughCore('runtime/browser', 'runtime/debug', 'runtime/meter', 'runtime/net'),
    without(UNUSED),
  );
  for (const name of foldersIn(DISPLAYS))
    await make(`display-${name}`, `${DISPLAYS}/${name}/index.ts`, throughKit, throughCore(DISPLAYS));
  await make('network', `${NETWORK}/index.ts`, throughKit, throughCore(NETWORK, 'runtime/net'));
  const families = foldersIn('nodes');
  for (const name of families) await make(`family-${name}`, `nodes/${name}/index.ts`, throughCore(`nodes/${name}`));
  writeFileSync(join(out, 'manifest.json'), JSON.stringify({ families, notices }));
}
