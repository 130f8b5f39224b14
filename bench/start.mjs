// `npm run bench:start`: what the editor must be sent before its first screen, and before the game runs beside it.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { holdBack } from './lib/first-screen.mjs';
import { atMost, printRows } from './lib/report.mjs';
import { VIEWPORT, withEditor } from './lib/served-editor.mjs';
import { exampleFolder } from './lib/wirecade-projects.mjs';

const MOST_KB = 600;
const SCREENS = [
  ['The start screen', ''],
  ['Horde, with a graph open', 'horde'],
  ['Coin Run, which has a script', 'coin-run'],
];

const fill = (home) => SCREENS.slice(1).forEach(([, name]) => cpSync(exampleFolder(name), join(home, name), { recursive: true }));
await withEditor(fill, async (browser, url) => {
  const rows = [];
  for (const [title, project] of SCREENS) {
    const page = await browser.newPage({ viewport: VIEWPORT });
    const { bytes, release, paths } = await holdBack(page);
    await page.goto(project ? `${url}&project=${project}` : url);
    await (project ? page.locator('.react-flow__node').first() : page.getByRole('link', { name: 'Horde' })).waitFor();
    await page.evaluate(() => document.fonts.ready);
    if (await page.getByText('This panel has failed').count()) throw new Error(`${title}: a panel has failed.`);
    const first = (await bytes()) / 1000;
    release();
    if (project) await page.getByLabel('Game status').getByText('tick').waitFor();
    if (paths().some((path) => /editor\.api|code-editor/.test(path))) throw new Error('Monaco was fetched with no script open.');
    rows.push([title, ...atMost(first, MOST_KB), project ? (await bytes()) / 1000 : '']);
    await page.close();
  }
  printRows(['Screen', 'kB gzipped', 'Target', 'Until the game runs, kB'], rows);
});
