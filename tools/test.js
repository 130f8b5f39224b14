// `npm test`: installs what is missing, then runs the linter, the type checker, the unit tests and the browser tests.
import { resolve } from 'node:path';
import { findFirefox, findRasterizer, findRedis, HEADLESS_SHELL, provide, provideBrowser } from './browser.js';
import { CALLER, install, run } from './shell.js';

install();
process.env.CHROMIUM_PATH = await provideBrowser(HEADLESS_SHELL);
if (!provide(findFirefox, 'firefox-esr')) console.log('There is no Firefox, so the tests in Firefox are skipped.');
if (!provide(findRasterizer, 'tiled'))
  console.log('There is no tmxrasterizer, so imported maps are not compared with Tiled.');
if (!provide(findRedis, 'redis-server'))
  console.log('There is no redis-server, so the test of several server processes is skipped.');
if (process.env.WIRECADE_CORPUS) process.env.WIRECADE_CORPUS = resolve(CALLER, process.env.WIRECADE_CORPUS);
else console.log('WIRECADE_CORPUS is not set, so the corpus tests are skipped.');

run('npm', ['run', 'lint']);
run('npm', ['run', 'types']);
run('npm', ['run', 'build']);
run('npx', ['vitest', 'run']);
run('npx', ['playwright', 'test']);
