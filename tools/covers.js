// `npm run covers`: takes each example's picture for the start screen, at the tick of its replay that its card names.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { HEADLESS_SHELL, provideBrowser } from './browser.js';
import { ROOT, run } from './shell.js';

const HOME = join(ROOT, 'editor', 'home');
const SIZE = { width: 480, height: 270 };
const FORMAT = /** @type {const} */ ({ format: 'webp', quality: 82 });

/** @type {Record<string, { tick: number }>} */
const cards = JSON.parse(readFileSync(join(HOME, 'examples.json'), 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'wirecade-covers-'));
const browser = await chromium.launch({ executablePath: await provideBrowser(HEADLESS_SHELL) });
try {
  for (const [name, { tick }] of Object.entries(cards)) {
    const [project, exported] = [join(ROOT, 'projects', name), join(scratch, `${name}.html`)];
    run(process.execPath, [join(ROOT, 'dist', 'cli', 'wirecade.js'), 'export', project, '--out', exported]);
    // Of several, the last by name is the one that wins.
    const replay = readdirSync(join(project, 'replays')).sort().at(-1) ?? '';
    const whole = JSON.parse(readFileSync(join(project, 'replays', replay), 'utf8'));
    const page = await browser.newPage({ viewport: SIZE });
    await page.goto(pathToFileURL(exported).href);
    await page.evaluate(`wirecade.replay(${JSON.stringify({ ...whole, ticks: tick })})`);
    // The pictures of a scene that has just been entered take a few frames to arrive.
    for (let frame = 0; frame < 10; frame++) await page.evaluate('new Promise(requestAnimationFrame)');
    const picture = await (await page.context().newCDPSession(page)).send('Page.captureScreenshot', FORMAT);
    writeFileSync(join(HOME, 'covers', `${name}.${FORMAT.format}`), picture.data, 'base64');
    await page.close();
  }
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}
