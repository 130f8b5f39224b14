// Unit tests lie beside their source. The browser tests in e2e/ belong to Playwright.
import { defineConfig, type Plugin } from 'vitest/config';

/**
 * Vitest reads an import through a getter at each use, which slows the loops of a game. Once a module has run, this
 * makes its exports plain values. One that a cycle has left undefined keeps its getter.
 */
const plainExports: Plugin = {
  name: 'plain-exports',
  enforce: 'post',
  transform(code, id) {
    if (!/\.tsx?$/.test(id)) return undefined;
    if (/^export (let|var) /m.test(code)) this.error('Tests would not see this export change. Export a constant.');
    const settle = `
      for (const [name, value] of Object.entries(__vite_ssr_exports__))
        if (value !== undefined) Object.defineProperty(__vite_ssr_exports__, name, { value });`;
    return { code: `${code}\n;${settle}`, map: null };
  },
};

// The files share their modules, since loading the node library for each would take longer than most of them.
export default defineConfig({
  plugins: [plainExports],
  test: {
    include: ['{runtime,nodes,compiler,editor,cli}/**/*.test.ts'],
    testTimeout: 120_000,
    isolate: false,
    maxWorkers: '100%',
  },
});
