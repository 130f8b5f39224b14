// Unit tests lie beside their source. The browser tests in e2e/ belong to Playwright.
import { defineConfig } from 'vitest/config';

// The files share their modules, since loading the node library for each would take longer than most of them.
export default defineConfig({
  test: {
    include: ['{runtime,nodes,compiler,editor,cli}/**/*.test.ts'],
    testTimeout: 120_000,
    isolate: false,
    maxWorkers: '100%',
  },
});
