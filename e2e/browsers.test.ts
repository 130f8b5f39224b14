// Every example's export plays, and its replays end on one hash in Node, Chromium and Firefox.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { EXAMPLES, exampleFolder, wirecade } from '../cli/testing/command.ts';
import { findFirefox } from '../tools/browser.js';
import { exported } from './testing/assets.ts';
import { beTheDisplay, reportOf, showFrames, wait } from './testing/display.ts';
import { expect, test } from './testing/fixtures.ts';

const prepared = new Map();

/** An example's export, and how each of its replays ends in Node. Both browsers are held to the same. */
function prepare(example) {
  const folder = join(exampleFolder(example), 'replays');
  if (!prepared.has(example)) {
    const replays = readdirSync(folder).map((name) => ({
      text: readFileSync(join(folder, name), 'utf8'),
      inNode: wirecade('run', exampleFolder(example), '--replay', join(folder, name), '--json').json,
    }));
    prepared.set(example, { file: exported(exampleFolder(example)), replays });
  }
  return prepared.get(example);
}

const troubleIn = (page) => page.evaluate(() => window.wirecade.log().match(/.*(warning|error).*/));

async function expectSameAsNode(page, { replays }) {
  expect(replays.length).toBeGreaterThan(0);
  for (const { text, inNode } of replays) {
    const inPage = await page.evaluate((replay) => window.wirecade.replay(replay), text);
    expect({ ...inPage, tasks: {} }).toEqual({ ...inNode, tasks: {} });
  }
}

for (const example of EXAMPLES) {
  test(`${example} plays by keys with no error, and ends as in Node in Chromium`, async ({ openOffline }) => {
    const page = await openOffline(prepare(example).file, beTheDisplay);
    for (const key of ['Enter', 'ArrowRight', 'Space']) {
      await page.keyboard.down(key);
      await wait(page, 0.5);
      await page.keyboard.up(key);
    }
    expect((await reportOf(page)).tick).toBeGreaterThan(60);
    expect(await troubleIn(page)).toBeNull();
    await expectSameAsNode(page, prepare(example));
    await showFrames(page, 3);
    expect(await troubleIn(page)).toBeNull();
  });
}

test.describe('in Firefox', () => {
  const executablePath = findFirefox();
  test.skip(!executablePath, 'There is no Firefox. Install firefox-esr, or set FIREFOX_PATH.');
  let firefox;
  test.beforeAll(async () => {
    firefox = await puppeteer.launch({ browser: 'firefox', executablePath });
  });
  test.afterAll(() => firefox?.close());

  async function open(file, errors = []) {
    const page = await firefox.newPage();
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(pathToFileURL(file).href);
    return page;
  }

  for (const example of EXAMPLES) {
    test(`${example} ends as in Node`, async () => {
      const errors = [];
      const page = await open(prepare(example).file, errors);
      await expectSameAsNode(page, prepare(example));
      await page.evaluate(() => new Promise(requestAnimationFrame));
      expect([errors, await troubleIn(page)]).toEqual([[], null]);
      await page.close();
    });
  }

  test("a script's fault names its own line", async () => {
    const mine = "export default defineNode({\n  kind: 'part',\n  start() {\n    throw new Error('no');\n  },\n});";
    const nodes = { part: ['script/script', { script: 'mine' }] };
    const page = await open(exported({ scripts: { mine }, objects: { thing: { nodes } } }));
    await page.evaluate(() => window.wirecade.ready);
    await expect.poll(() => page.evaluate(() => window.wirecade.log())).toContain('mine.ts, line 4');
    await page.close();
  });
});
