// Builds the editor. Its paths are relative, so that it can be served from any folder.
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type Rolldown } from 'vite';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

const LATE = pathOf('editor/shell/late-libraries.ts');

const reached = new Map<string, Set<string>>();

/** The modules that one imports, however indirectly, other than by `import()`. */
function reachOf(entry: string, context: Rolldown.ChunkingContext): Set<string> {
  const ids = reached.get(entry) ?? new Set([pathOf(entry).replaceAll(sep, '/')]);
  if (!reached.has(entry))
    for (const id of ids) for (const next of context.getModuleInfo(id)?.importedIds ?? []) ids.add(next);
  reached.set(entry, ids);
  return ids;
}

/**
 * The first stage is two files: what the start screen needs too, and the rest. It packs smaller so than in the dozens that
 * later chunks would have it split into.
 */
function chunkOf(id: string, context: Rolldown.ChunkingContext): string | null {
  const [atStart, inHome, inWorkspace] = ['main.tsx', 'home/home.tsx', 'open-project.tsx'].map((entry) =>
    reachOf(`editor/${entry}`, context).has(id),
  );
  if (id.endsWith('/main.tsx')) return null;
  return atStart || (inHome && inWorkspace) ? 'common' : inWorkspace ? 'first-stage' : null;
}

export default defineConfig({
  root: pathOf('editor'),
  base: './',
  plugins: [react()],
  // These catch only the imports from within compiler/script/ and editor/graph/.
  resolve: { alias: { './parsers.ts': LATE, './dagre.ts': LATE } },
  // The largest chunk is Monaco, which loads only when a script is opened.
  build: {
    outDir: '../dist/editor',
    emptyOutDir: true,
    license: { fileName: 'licences.md' },
    chunkSizeWarningLimit: 8000,
    reportCompressedSize: false,
    rolldownOptions: {
      // React Flow's directives for the React compiler mean nothing once it is bundled.
      onLog: (level, log, handle) => log.code !== 'MODULE_LEVEL_DIRECTIVE' && handle(level, log),
      output: { codeSplitting: { groups: [{ name: chunkOf, debugName: 'stages' }] } },
    },
  },
});
