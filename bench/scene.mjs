// `npm run bench:scene`: how the built editor's scene view scales with a tile map. Each figure is a ratio within one run.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { askedRounds } from './lib/options.mjs';
import { inTurns, median } from './lib/report.mjs';
import { sweep, VIEWPORT, withEditor } from './lib/served-editor.mjs';

const SIDES = [100, 1000];
const TILES = new URL('../projects/coin-run/assets/tiles.png', import.meta.url);

/** Every cell has a tile, and no two rows are alike. */
function writeProject(folder, side) {
  const tileAt = (x, y) => 1 + ((Math.imul(x * 7919 + y * 104_729, 0x9e3779b1) >>> 16) % 16);
  const rows = Array.from({ length: side }, (_row, y) => Array.from({ length: side }, (_cell, x) => tileAt(x, y)).join(' '));
  const layers = { main: { name: 'Main', tiles: { image: 'tiles', size: 16, solid: true, rows } } };
  const assets = { tiles: { name: 'tiles', kind: 'image', file: 'assets/tiles.png', grid: [16, 16] } };
  for (const inner of ['scenes', 'assets']) mkdirSync(join(folder, inner), { recursive: true });
  copyFileSync(TILES, join(folder, 'assets/tiles.png'));
  writeFileSync(join(folder, 'wirecade.json'), JSON.stringify({ format: 1, assets }));
  writeFileSync(join(folder, 'game.graph.json'), '{}');
  writeFileSync(join(folder, 'scenes/map.scene.json'), JSON.stringify({ name: 'Map', size: [side * 16, side * 16], layers }));
}

/** Runs in the page: from letting go of the pointer to the frame after the next. */
function timeRelease() {
  addEventListener('pointerup', () => {
    const began = performance.now();
    window.released = new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now() - began))));
  }, true);
}

async function measure(browser, url, side) {
  const context = await browser.newContext({ viewport: VIEWPORT });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Performance.enable');
  await page.goto(`${url}&project=s${side}`);
  await page.getByLabel('Game status').getByText('tick').waitFor();
  // The preview is drawn without a graphics card here, and would take the cores from the editor.
  await page.evaluate(() => (document.querySelector('iframe').style.display = 'none'));
  await page.evaluate(timeRelease);
  const canvas = page.locator('.scene-picture [aria-busy=false]');
  const { x, y, width, height } = await canvas.boundingBox();
  const corner = { x: x + width - 120, y: y + height - 60 };
  await page.getByRole('button', { name: 'Tiles', exact: true }).click();
  const sample = {};
  for (const view of ['near', 'whole']) {
    if (view === 'whole') await page.getByRole('button', { name: 'Fit in view' }).click();
    await page.waitForTimeout(1500);
    sample[`${view} pan`] = (await sweep(page, session, corner, 'middle', 400)).frame;
    sample[`${view} paint`] = (await sweep(page, session, { x: corner.x, y: corner.y - (view === 'whole' ? 90 : 0) }, 'left', 360)).frame;
    sample[`${view} end`] = await page.evaluate(() => window.released);
    await page.keyboard.press('Control+z');
  }
  await page.getByText('Saved').waitFor();
  await context.close();
  return sample;
}

const rounds = askedRounds(5);
const fill = (home) => SIDES.forEach((side) => writeProject(join(home, `s${side}`), side));
await withEditor(fill, async (browser, url) => {
  const samples = await inTurns(SIDES, rounds, (side) => measure(browser, url, side));
  const rows = [
    ['Panning: a frame', 'near pan', 1.5],
    ['Painting: a frame', 'near paint', 1.5],
    ['From the end of a stroke to the picture', 'near end', 3],
    ['Panning with the whole map in view: a frame', 'whole pan', 1.5],
    ['Painting with the whole map in view: a frame', 'whole paint', 1.5],
  ].map(([name, key, target]) => [name, ...samples.map((all) => median(all.map((sample) => sample[key]))), target]);
  console.log('| | 100×100, ms | 1,000×1,000, ms | Ratio | Target |\n| --- | --- | --- | --- | --- |');
  for (const [name, a, b, target] of rows) console.log(`| ${name} | ${a.toFixed(1)} | ${b.toFixed(1)} | ${(b / a).toFixed(2)} | ${target} |`);
  console.log(`\nMedians of ${rounds} rounds.`);
  if (rows.some(([, a, b, target]) => b / a > target)) process.exitCode = 1;
});
