// Unit tests lie beside their source. The browser tests in e2e/ belong to Playwright.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{runtime,nodes,compiler,editor,cli}/**/*.test.ts'], testTimeout: 120_000 },
});
