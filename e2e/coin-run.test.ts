// The example game: one result wherever it runs, at any frame rate, and whole with no network.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COIN_RUN, wirecade } from '../cli/testing/command.ts';
import { beTheDisplay } from './testing/display.ts';
import { expect, test } from './testing/fixtures.ts';
import { listenToSounds, lookAt, near, soundsOf } from './testing/senses.ts';

const WIN = join(COIN_RUN, 'replays/win.json');

test('the winning replay ends on one hash from the project, the built file, the preview and the export', async ({
  editor,
  openOffline,
}) => {
  const fromProject = wirecade('run', COIN_RUN, '--replay', WIN, '--json').json;
  expect(fromProject).toMatchObject({ state: 'Won', scene: 'Finish', hash: expect.stringMatching(/^[\da-f]{16}$/) });

  const built = join(editor.home, 'built.json');
  wirecade('build', COIN_RUN, '--out', built);
  expect(wirecade('run', built, '--replay', WIN, '--json').json.hash).toBe(fromProject.hash);

  await editor.create('Open a copy of Coin Run');
  expect(await editor.check('win')).toBe(fromProject.hash);

  const game = await openOffline(await editor.export());
  const fromExport = await game.evaluate((text) => window.wirecade.replay(text), readFileSync(WIN, 'utf8'));
  expect({ ...fromExport, tasks: {} }).toEqual({ ...fromProject, tasks: {} });
});

test('an export opened from disk with no network has its images, text and sound', async ({ openOffline }, info) => {
  wirecade('export', COIN_RUN, '--out', info.outputPath('game.html'));
  const game = await openOffline(info.outputPath('game.html'));
  const canvas = game.locator('canvas');
  const count = async (colour, box) => (await lookAt(canvas)).find(near(colour), box).length;
  // The title's yellow letters, then the earth of the tile sheet.
  await expect.poll(() => count(0xffd23f, [80, 40, 400, 110])).toBeGreaterThan(1000);
  expect(await count(0x8a5a3b, [0, 240, 480, 270])).toBeGreaterThan(5000);

  await game.keyboard.press('Space');
  await expect.poll(() => game.evaluate(() => window.wirecade.report().state)).toBe('Playing');
  await expect.poll(() => count(0xef5b4c, [40, 200, 70, 230])).toBeGreaterThan(20);
  await game.keyboard.down('ArrowRight');
  await expect.poll(() => soundsOf(canvas)).toEqual(Array(3).fill(expect.closeTo(0.25, 2)));
  expect(await game.evaluate(() => window.wirecade.report().variables)).toEqual({ score: 60, hearts: 3, retries: 0 });
});

test('pause and resume stop and start an export', async ({ openOffline }, info) => {
  wirecade('export', COIN_RUN, '--out', info.outputPath('game.html'));
  const game = await openOffline(info.outputPath('game.html'));
  const [before, after] = await game.evaluate(async () => {
    window.wirecade.pause();
    const { tick } = window.wirecade.report();
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return [tick, window.wirecade.report().tick];
  });
  expect(after).toBe(before);
  await game.evaluate(() => window.wirecade.resume());
  await expect.poll(() => game.evaluate(() => window.wirecade.report().tick)).toBeGreaterThan(before);
});

test('a jump goes through the same states on displays of 30, 60, 144 and 240 Hz', async ({ page }, info) => {
  wirecade('export', COIN_RUN, '--out', info.outputPath('game.html'));
  await page.setViewportSize({ width: 48, height: 27 });
  await page.addInitScript(listenToSounds);
  await page.addInitScript(beTheDisplay);
  async function hashesAt(hertz) {
    await page.goto(`file://${info.outputPath('game.html')}`);
    // Sound needs a touch first.
    await page.keyboard.press('Shift');
    return page.evaluate(async (rate) => {
      await window.wirecade.ready;
      const keys = new Map([
        [2, ['keydown', 'Space']],
        [4, ['keyup', 'Space']],
        [6, ['keydown', 'ArrowRight']],
        [16, ['keydown', 'Space']],
      ]);
      const hashes = {};
      for (let frame = 0; frame <= rate; frame++) {
        await window.showFrames(1, rate);
        const { tick, hash } = window.wirecade.report();
        const [type, code] = (!hashes[tick] && keys.get(tick)) || [];
        if (type) dispatchEvent(new KeyboardEvent(type, { code }));
        hashes[tick] = hash;
      }
      return hashes;
    }, hertz);
  }
  const at60 = await hashesAt(60);
  expect(new Set(Object.values(at60)).size).toBe(61);
  await expect.poll(() => soundsOf(page.locator('canvas'))).toContainEqual(expect.closeTo(0.18, 2));
  expect(await hashesAt(144)).toEqual(at60);
  expect(await hashesAt(240)).toEqual(at60);
  expect(await hashesAt(30)).toEqual(Object.fromEntries(Object.entries(at60).filter(([tick]) => tick % 2 === 0)));
});
