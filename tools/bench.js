// `npm run bench -- OPTIONS`: installs the peers, which nothing else needs, and runs the benchmark.
import { join } from 'node:path';
import { provideBrowser } from './browser.js';
import { CALLER, install, ROOT, run } from './shell.js';

install();
install(join(ROOT, 'bench'));
process.env.CHROMIUM_PATH = await provideBrowser();
run(process.execPath, [join(ROOT, 'bench/run.mjs'), ...process.argv.slice(2)], { cwd: CALLER });
