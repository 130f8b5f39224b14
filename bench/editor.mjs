// `npm run bench:editor`: how the built editor's graph canvas scales. Each figure is a ratio within one run.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { askedRounds } from './lib/options.mjs';
import { inTurns, median } from './lib/report.mjs';
import { largeGraph, sweep, VIEWPORT, withEditor } from './lib/served-editor.mjs';

const SIZES = [200, 5000];
const FAR_NODES = 1000;

/** The object is not placed, so the game is idle. */
function writeProject(folder, size) {
  mkdirSync(join(folder, 'objects'), { recursive: true });
  writeFileSync(join(folder, 'wirecade.json'), JSON.stringify({ format: 1, variables: { total: { name: 'total', type: 'number' } } }));
  writeFileSync(join(folder, 'game.graph.json'), '{}');
  writeFileSync(join(folder, 'objects/large.graph.json'), JSON.stringify(largeGraph('Large', size)));
}

/** Runs in the page: the time of the frame after the one in which wired nodes are there. */
function whenDrawn() {
  return new Promise((resolve) => {
    const look = () => requestAnimationFrame(document.querySelector('.react-flow__edge') ? () => resolve(performance.now()) : look);
    look();
  });
}

/** Runs in the page: how many nodes lie in the view. */
function countInView(places) {
  const { a: zoom, e: x, f: y } = new DOMMatrix(getComputedStyle(document.querySelector('.react-flow__viewport')).transform);
  const { clientWidth, clientHeight } = document.querySelector('.graph-canvas');
  const isIn = (at, offset, length) => (at + 80) * zoom + offset > 0 && (at + 80) * zoom + offset < length;
  return places.filter(([left, top]) => isIn(left, x, clientWidth) && isIn(top - 30, y, clientHeight)).length;
}

async function measure(browser, url, size, places) {
  const context = await browser.newContext({ viewport: VIEWPORT });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Performance.enable');
  await page.addInitScript(`if (window === top) window.drawn = (${String(whenDrawn)})()`);
  await page.goto(`${url}&project=n${size}`);
  const load = await page.evaluate(() => window.drawn);
  await page.getByLabel('Game status').getByText('tick').waitFor();
  const ready = await page.evaluate(() => performance.now());
  // The preview is drawn without a graphics card here, and would take the cores from the editor.
  await page.evaluate(() => (document.querySelector('iframe').style.display = 'none'));

  await page.getByRole('tab', { name: 'States and tasks' }).click();
  await page.waitForTimeout(500);
  await page.evaluate(`addEventListener('click', () => { const began = performance.now(); window.opened = (${String(whenDrawn)})().then((at) => at - began); }, true)`);
  await page.getByRole('tab', { name: 'Large' }).click();
  const open = await page.evaluate(() => window.opened);
  await page.waitForTimeout(500);

  const inView = await page.evaluate(countInView, places);
  const canvas = await page.getByRole('application', { name: 'Graph' }).boundingBox();
  const corner = { x: canvas.x + canvas.width - 60, y: canvas.y + canvas.height - 160 };
  const header = await page.locator('[data-id=r0n4] strong').boundingBox();
  const drag = await sweep(page, session, { x: header.x + 5, y: header.y + 5 }, 'left', -200);
  const pan = await sweep(page, session, corner, 'middle', 440);
  const sample = { load, ready, open, inView, drag: drag.main, pan: pan.main, panFrame: pan.frame };
  if (size >= FAR_NODES) {
    await page.mouse.move(canvas.x + 24, canvas.y + 48);
    while ((sample.farInView = await page.evaluate(countInView, places)) < FAR_NODES) await page.mouse.wheel(0, 20).then(() => page.waitForTimeout(40));
    await page.waitForTimeout(500);
    sample.farFrame = (await sweep(page, session, corner, 'middle', 440)).frame;
  }
  await context.close();
  return sample;
}

const placesOf = (size) => Object.values(largeGraph('', size).nodes).map(({ at }) => at);

const rounds = askedRounds(7);
const fill = (home) => SIZES.forEach((size) => writeProject(join(home, `n${size}`), size));
await withEditor(fill, async (browser, url) => {
  const samples = await inTurns(SIZES, rounds, (size) => measure(browser, url, size, placesOf(size)));
  const [small, large] = samples.map((all) => (name) => median(all.map((sample) => sample[name])));
  const rows = [
    ['Opening: from loading the page to the graph', small('load'), large('load'), 3],
    ['Opening: from a click on its tab', small('open'), large('open'), 3],
    ['From loading the page to the running game', small('ready'), large('ready')],
    ['Dragging a node: main thread, a frame', small('drag'), large('drag'), 2],
    ['Panning: main thread, a frame', small('pan'), large('pan'), 2],
    [`Panning: frame time, with ${large('farInView')} of the 5,000 in view`, small('panFrame'), large('farFrame'), 3],
  ];
  console.log('| | 200 nodes, ms | 5,000 nodes, ms | Ratio | Target |\n| --- | --- | --- | --- | --- |');
  for (const [name, a, b, target = ''] of rows) console.log(`| ${name} | ${a.toFixed(1)} | ${b.toFixed(1)} | ${(b / a).toFixed(2)} | ${target} |`);
  console.log(`\nIn view: ${small('inView')} and ${large('inView')} nodes. Medians of ${rounds} rounds.`);
  if (rows.some(([, a, b, target = Infinity]) => b / a > target)) process.exitCode = 1;
});
