// Finds a Chromium for the tests and the benchmarks, and a Firefox and Tiled's rasterizer for the tests, and installs
// what it can of them.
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

/** @returns {string | undefined} */
export function findFirefox() {
  return process.env.FIREFOX_PATH || onPath(['firefox-esr', 'firefox']);
}

/** @returns {string | undefined} */
export function findRasterizer() {
  return process.env.TMXRASTERIZER_PATH || onPath(['tmxrasterizer']);
}

/**
 * @param {string} name
 * @returns {boolean}
 */
function installWithApt(name) {
  if (process.getuid?.() !== 0 || !onPath(['apt-get'])) return false;
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  return attempt('apt-get', ['update', '-qq'], options) && attempt('apt-get', ['install', '-y', '-qq', name], options);
}

/**
 * The path of a browser. The packages must have been installed.
 * @returns {Promise<string>}
 */
export async function provideBrowser() {
  const found = findBrowser() ?? (installWithApt('chromium') ? findBrowser() : undefined);
  if (found) return found;
  run('npx', ['playwright', 'install', '--no-shell', 'chromium']);
  return (await import('@playwright/test')).chromium.executablePath();
}

/**
 * Returns whether there is a Firefox now. It is installed only where Debian's can be.
 * @returns {boolean}
 */
export function provideFirefox() {
  return findFirefox() !== undefined || (installWithApt('firefox-esr') && findFirefox() !== undefined);
}

/**
 * Returns whether there is a tmxrasterizer now. It is installed only where Debian's can be.
 * @returns {boolean}
 */
export function provideRasterizer() {
  return findRasterizer() !== undefined || (installWithApt('tiled') && findRasterizer() !== undefined);
}
