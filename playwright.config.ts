// The browser tests drive the built editor, so `npm run build` comes first.
import { defineConfig } from '@playwright/test';
import { findBrowser } from './tools/browser.js';

export default defineConfig({
  testDir: 'e2e',
  // With no graphics card, one game keeps two cores busy.
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1500, height: 900 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser() },
  },
});
