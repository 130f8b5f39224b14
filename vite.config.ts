// Builds the editor. Its paths are relative, so that it can be served from any folder.
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

const LATE = pathOf('editor/shell/late-libraries.ts');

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
      // In one file, it packs smaller than in the dozens that later chunks would have it split into.
      output: {
        codeSplitting: {
          groups: [{ name: 'first-stage', tags: ['$initial'], test: (id) => !/(main\.tsx|\.html)$/.test(id) }],
        },
      },
    },
  },
});
