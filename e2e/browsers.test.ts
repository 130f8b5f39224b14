// Every example's replays end on one hash in Node, Chromium and Firefox.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { EXAMPLES, exampleFolder, wirecade } from '../cli/testing/command.ts';
import { findFirefox } from '../tools/browser.js';
import { exported } from './testing/assets.ts';
import { expect, test } from './testing/fixtures.ts';

async function expectSameAsNode(page, example) {
  const folder = join(exampleFolder(example), 'replays');
  const replays = readdirSync(folder).map((name) => join(folder, name));
  expect(replays.length).toBeGreaterThan(0);
  for (const replay of replays) {
    const inNode = wirecade('run', exampleFolder(example), '--replay', replay, '--json').json;
    const inPage = await page.evaluate((text) => window.wirecade.replay(text), readFileSync(replay, 'utf8'));
    expect({ ...inPage, tasks: {} }).toEqual({ ...inNode, tasks: {} });
  }
}

for (const example of EXAMPLES) {
  test(`${example} ends as in Node in Chromium`, async ({ openOffline }) => {
    await expectSameAsNode(await openOffline(exported(exampleFolder(example))), example);
  });

  test(`${example} ends as in Node in Firefox`, async () => {
    const executablePath = findFirefox();
    test.skip(!executablePath, 'There is no Firefox. Install firefox-esr, or set FIREFOX_PATH.');
    const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
    try {
      const page = await browser.newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error));
      await page.goto(pathToFileURL(exported(exampleFolder(example))).href);
      await expectSameAsNode(page, example);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      expect([errors, await page.evaluate(() => window.wirecade.log().match(/warning|error/))]).toEqual([[], null]);
    } finally {
      await browser.close();
    }
  });
}
