// What an export keeps in the player's browser, where the storage is shared, damaged, full or forbidden.
import { PRESS } from '../compiler/testing/sketch.ts';
import { exported } from './testing/assets.ts';
import { beTheDisplay, reportOf, showFrames } from './testing/display.ts';
import { expect, test } from './testing/fixtures.ts';

const GAME = {
  variables: { best: { type: 'number', resets: 'never' } },
  game: {
    nodes: {
      ...{ key: PRESS, add: ['variable/add', { variable: 'best' }] },
      ...{
        move: ['input/action', { action: 'move' }],
        quiet: ['variable/set', { variable: 'option:volume', value: 0.5 }],
      },
    },
    wires: ['key.pressed add.do, move.pressed quiet.do'],
  },
};
const PROFILE = 'wirecade:Test:profile';

let file;
test.beforeAll(() => {
  file = exported(GAME);
});

async function press(page, key) {
  await page.keyboard.press(key);
  await showFrames(page, 3);
  return reportOf(page);
}

function fillStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException('full', 'QuotaExceededError');
  };
}

function forbidStorage() {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('forbidden', 'SecurityError');
    },
  });
}

test("a second tab's option does not undo the first tab's high score", async ({ openOffline }) => {
  const [first, second] = [await openOffline(file, beTheDisplay), await openOffline(file, beTheDisplay)];
  await press(first, 'Space');
  await expect.poll(() => second.evaluate((key) => localStorage.getItem(key), PROFILE)).toContain('best');
  await press(second, 'ArrowLeft');
  await second.reload();
  await second.evaluate(() => window.wirecade.ready);
  expect(await reportOf(second)).toMatchObject({ variables: { best: 1 }, options: { Volume: 0.5 } });
});

test('with a damaged profile the player is new, and is remembered again', async ({ openOffline }) => {
  for (const text of ['{', 'null', '{"variables":{"best":{}},"controls":[1],"options":5}']) {
    const page = await openOffline(file, beTheDisplay, [(args) => localStorage.setItem(...args), [PROFILE, text]]);
    await press(page, 'Space');
    expect(JSON.parse(await page.evaluate((key) => localStorage.getItem(key), PROFILE)).variables).toEqual({ best: 1 });
    await page.close();
  }
});

test('full or forbidden storage is named once, and the game goes on', async ({ openOffline }) => {
  for (const script of [fillStorage, forbidStorage]) {
    const page = await openOffline(file, beTheDisplay, script);
    await press(page, 'Space');
    expect((await press(page, 'Space')).variables.best).toBe(2);
    expect((await page.evaluate(() => window.wirecade.log())).match(/storage is full or forbidden/g)).toHaveLength(1);
  }
});

test("the preview says so too, and leaves room for the editor's own needs", async ({ editor, page }) => {
  await editor.openSketch(GAME);
  await page.evaluate(() => localStorage.setItem('wirecade:preview%20other:slot:big', 'x'.repeat(2_000_000)));
  await editor.tab('Console');
  await editor.canvas.click();
  await page.keyboard.press('Space');
  await expect(editor.console).toContainText('storage is full');
});
