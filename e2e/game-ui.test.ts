// A game's UI with real keys, typing and presses, and the editor's ways to effects, particles and screens.
import { readFileSync } from 'node:fs';
import { PRESS } from '../compiler/testing/sketch.ts';
import { reportOf, showFrames } from './testing/display.ts';
import { expect, test } from './testing/fixtures.ts';
import { play } from './testing/pixels.ts';

test('typing in any script goes to a Text Input, and the keys of an open menu do not reach the game', async ({
  openOffline,
}) => {
  const page = await play(openOffline, {
    variables: { name: '', jumps: 0, open: true },
    game: {
      nodes: {
        menu: ['ui/menu', { buttons: ['Done'], enabled: { formula: 'open' } }],
        field: ['ui/text-input', { variable: 'name', hint: 'Name' }],
        close: ['variable/toggle', { variable: 'open' }],
        press: PRESS,
        jump: ['variable/add', { variable: 'jumps' }],
      },
      wires: ['menu.items field.in, menu.button1 close.do, press.pressed jump.do'],
    },
  });
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await showFrames(page, 3);
    }
    return (await reportOf(page)).variables;
  };
  await press('Space');
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  await page.keyboard.insertText('<b>山田');
  expect(await press('Space', 'KeyS', 'Enter', 'ArrowDown')).toEqual({ name: '<b>山田 s', jumps: 0, open: true });
  await expect(page.locator('[aria-live]', { hasText: 'Done' })).toBeAttached();
  expect([await press('Space'), await press('Space')]).toMatchObject([{ jumps: 0, open: false }, { jumps: 1 }]);
});

test('Share offers a picture and a text after a press and never without one, and else downloads the picture', async ({
  openOffline,
}) => {
  const sketch = {
    game: {
      nodes: { start: 'event/on-start', button: 'ui/button', share: ['game/share', { text: 'I won' }] },
      wires: ['start.started share.do, button.pressed share.do'],
    },
  };
  const page = await play(openOffline, sketch, {}, () => {
    window.shared = [];
    navigator.canShare = () => window.shared.length === 0;
    navigator.share = async ({ text, files }) => window.shared.push([text, files[0].type]);
    console.error = (line) => (window.complaint = line);
  });
  const click = async () => {
    await page.mouse.click(240, 135);
    await showFrames(page, 4);
  };
  expect(await page.evaluate(() => window.complaint)).toContain('only just after a press');
  await click();
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual([['I won', 'image/png']]);
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  const png = readFileSync(await download.path());
  expect([download.suggestedFilename(), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['Test.png', 480, 270]);
});
