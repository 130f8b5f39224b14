// `npm run docs`: writes the node reference into docs/nodes/, and removes whatever else is there.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { install, ROOT } from './shell.js';

/** @type {import('vite').Plugin} */
const withoutStyles = {
  name: 'without-styles',
  enforce: 'pre',
  resolveId: (source) => (source.endsWith('.css') ? '\0styles' : null),
  load: (id) => (id === '\0styles' ? '' : null),
};

install();
const { runnerImport } = await import('vite');
/** @type {{ module: typeof import('./reference-files.ts') }} */
const { module } = await runnerImport(join(ROOT, 'tools/reference-files.ts'), {
  root: ROOT,
  logLevel: 'warn',
  plugins: [withoutStyles],
});
const files = module.referenceFiles();
rmSync(join(ROOT, 'docs/nodes'), { recursive: true, force: true });
for (const [path, text] of files) {
  mkdirSync(dirname(join(ROOT, 'docs', path)), { recursive: true });
  writeFileSync(join(ROOT, 'docs', path), text);
}
console.log(`Wrote ${files.size} files into docs/nodes/.`);
