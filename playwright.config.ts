// The browser tests drive the built editor, so `npm run build` comes first.
import { defineConfig } from '@playwright/test';
import { findBrowser, HEADLESS_SHELL } from './tools/browser.js';

export default defineConfig({
  testDir: 'e2e',
  // One worker leaves a quarter of two cores idle. A third would only slow the games that are played in real time.
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1500, height: 900 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    // A desktop Chromium gives the preview's frame a process of its own. The headless shell must be told to.
    launchOptions: { executablePath: findBrowser(HEADLESS_SHELL), args: ['--site-per-process'] },
  },
});
