// Runs programs for the npm scripts, and installs packages. It needs nothing but Node, so it works in a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
/** Where the user ran npm, which is what their relative paths mean. */
export const CALLER = process.env.INIT_CWD ?? process.cwd();

/**
 * Returns whether the program succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function attempt(command, args, options) {
  // On Windows, npm and npx are batch files, which only a shell can start.
  const shell = process.platform === 'win32' && ['npm', 'npx'].includes(command);
  return spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', shell, ...options }).status === 0;
}

/**
 * Ends this process if the program fails.
 * @param {Parameters<typeof attempt>} args
 * @returns {void}
 */
export function run(...args) {
  if (!attempt(...args)) process.exit(1);
}

/**
 * Installs a folder's packages, unless those of its lockfile are there already.
 * @param {string} [folder]
 * @returns {void}
 */
export function install(folder = ROOT) {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Wirecade needs Node 20.19 or later. This is ${process.version}.`);
    process.exit(1);
  }
  /** @type {(path: string) => Record<string, { version?: string, optional?: boolean }>} */
  const packagesIn = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {});
  const installed = packagesIn(join(folder, 'node_modules', '.package-lock.json'));
  const wanted = Object.entries(packagesIn(join(folder, 'package-lock.json')));
  if (wanted.every(([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version))
    return;
  // Within `npm install --global`, this would be global too.
  const here = ['--global=false', '--prefix', '.'];
  run('npm', ['ci', ...here, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: folder });
}
