// Finds a Chromium for the tests and the benchmarks, and installs one if there is none.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt, run } from './shell.js';

/**
 * @param {string[]} names
 * @returns {string | undefined}
 */
function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** @returns {string | undefined} */
export function findBrowser() {
  return process.env.CHROMIUM_PATH || onPath(['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']);
}

/** @returns {boolean} */
function installWithApt() {
  if (process.getuid?.() !== 0 || !onPath(['apt-get'])) return false;
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  return (
    attempt('apt-get', ['update', '-qq'], options) && attempt('apt-get', ['install', '-y', '-qq', 'chromium'], options)
  );
}

/**
 * The path of a browser. The packages must have been installed.
 * @returns {Promise<string>}
 */
export async function provideBrowser() {
  const found = findBrowser() ?? (installWithApt() ? findBrowser() : undefined);
  if (found) return found;
  run('npx', ['playwright', 'install', '--no-shell', 'chromium']);
  return (await import('@playwright/test')).chromium.executablePath();
}
