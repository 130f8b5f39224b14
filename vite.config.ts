// Builds the editor. Its paths are relative, so that it can be served from any folder.
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('editor', import.meta.url)),
  base: './',
  plugins: [react()],
  // The largest chunk is Monaco, which loads only when a script is opened.
  build: {
    outDir: '../dist/editor',
    emptyOutDir: true,
    license: { fileName: 'licences.md' },
    chunkSizeWarningLimit: 8000,
    reportCompressedSize: false,
    // React Flow's directives for the React compiler mean nothing once it is bundled.
    rolldownOptions: { onLog: (level, log, handle) => log.code !== 'MODULE_LEVEL_DIRECTIVE' && handle(level, log) },
  },
});
