// Finds a Chromium for the tests and the benchmarks, and a Firefox, Tiled's rasterizer and a Redis for the tests, and installs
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

/** Chromium without its windows, which it would otherwise build anew for each test. */
export const HEADLESS_SHELL = 'chromium-headless-shell';
const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/**
 * @param {string} preferred
 * @returns {string | undefined}
 */
export function findBrowser(preferred) {
  return process.env.CHROMIUM_PATH || onPath([preferred, ...BROWSERS]);
}

/** @returns {string | undefined} */
export function findFirefox() {
  return process.env.FIREFOX_PATH || onPath(['firefox-esr', 'firefox']);
}

/** @returns {string | undefined} */
export function findRasterizer() {
  return process.env.TMXRASTERIZER_PATH || onPath(['tmxrasterizer']);
}

/** @returns {string | undefined} */
export function findRedis() {
  return process.env.REDIS_SERVER_PATH || onPath(['redis-server']);
}

/**
 * Leaves out what the packages recommend, which for a browser includes printer and network services.
 * @param {...string} names
 * @returns {boolean}
 */
function installWithApt(...names) {
  if (process.getuid?.() !== 0 || !onPath(['apt-get'])) return false;
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  const install = ['install', '-y', '-qq', '--no-install-recommends', ...names];
  return attempt('apt-get', ['update', '-qq'], options) && attempt('apt-get', install, options);
}

/**
 * The path of a browser. The packages must have been installed.
 * @param {string} [preferred] The name of both a program and its Debian package.
 * @returns {Promise<string>}
 */
export async function provideBrowser(preferred = 'chromium') {
  const found = findBrowser(preferred) ?? (installWithApt(preferred, 'fonts-liberation') && findBrowser(preferred));
  if (found) return found;
  run('npx', ['playwright', 'install', '--no-shell', 'chromium']);
  return (await import('@playwright/test')).chromium.executablePath();
}

/**
 * Returns whether the program is there now. It is installed only where Debian's can be.
 * @param {() => string | undefined} find
 * @param {string} debianPackage
 * @returns {boolean}
 */
export function provide(find, debianPackage) {
  return find() !== undefined || (installWithApt(debianPackage) && find() !== undefined);
}
