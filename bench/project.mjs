// `npm run bench:project`: a generated project of 200 objects, 10,000 nodes and 500 assets, against one a tenth its size.
import { mkdirSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { askedRounds } from './lib/options.mjs';
import { atMost, inTurns, median, printRows } from './lib/report.mjs';
import { VIEWPORT, withEditor } from './lib/served-editor.mjs';

const OBJECTS = [20, 200];
const MOST = 12;
const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const rounds = askedRounds(9);
const rolldownOptions = { output: { entryFileNames: 'steps.mjs' } };
await build({ configFile: false, logLevel: 'error', build: { ssr: pathOf('lib/project-steps.mjs'), outDir: pathOf('.build/project'), rolldownOptions } });
const { largeProject, loadChunks, timeSteps } = await import(new URL('.build/project/steps.mjs', import.meta.url).href);
const chunks = await loadChunks((file) => readFile(pathOf(`../dist/editor/chunks/${file}`), 'utf8'));
const projects = OBJECTS.map(largeProject);

// Once untimed, so that the small one does not pay for V8's compiling.
await timeSteps(projects[1], chunks);
const steps = await inTurns(projects, rounds, (files) => timeSteps(files, chunks));

function fill(home) {
  projects.forEach((files, n) => {
    for (const [path, bytes] of files) {
      mkdirSync(dirname(join(home, `p${n}`, path)), { recursive: true });
      writeFileSync(join(home, `p${n}`, path), bytes);
    }
  });
}

await withEditor(fill, async (browser, url) => {
  const openings = await inTurns([...projects.keys()], rounds, async (n) => {
    const page = await browser.newPage({ viewport: VIEWPORT });
    const when = (locator) => locator.waitFor({ timeout: 120_000 }).then(() => page.evaluate(() => performance.now()));
    await page.goto(`${url}&project=p${n}`);
    const sample = { graph: await when(page.locator('.react-flow__node').first()), game: await when(page.getByLabel('Game status').getByText('tick')) };
    await page.close();
    return sample;
  });
  const row = (title, samples, figure) => {
    const [small, large] = samples.map((all) => median(all.map((sample) => sample[figure])));
    return [title, small, large, ...atMost(large / small, MOST)];
  };
  printRows(['Milliseconds', '20 objects', '200 objects', 'Ratio', 'Target'], [
    row('Opening in the editor, to the graph', openings, 'graph'),
    row('Opening in the editor, to the running game', openings, 'game'),
    row('Reading the files', steps, 'read'),
    row('Compiling', steps, 'compile'),
    row('Exporting what was compiled', steps, 'exporting'),
  ]);
  printRows(['An edit of the large one', 'ms', 'Graphs compiled again, of 202', 'Of those, untouched', 'Target'], steps[1][0].edits.map(({ title, recompiled, needless }, n) =>
    [title, median(steps[1].map(({ edits }) => edits[n].ms)), recompiled, ...atMost(needless, 0)]));
});
