// `npm start`: installs and builds what is missing, then opens the editor. Arguments go to `wirecade edit`.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CALLER, ROOT, run } from './shell.js';

run(process.execPath, ['tools/build.js', '--if-stale']);
process.chdir(CALLER);
process.argv.splice(2, 0, 'edit');
await import(pathToFileURL(join(ROOT, 'dist/cli/wirecade.js')).href);
