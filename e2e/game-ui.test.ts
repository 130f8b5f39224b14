// A game's UI with real keys, typing and presses, and the editor's ways to effects, particles and screens.
import { readFileSync } from 'node:fs';
import { placed, PRESS } from '../compiler/testing/sketch.ts';
import { reportOf, showFrames } from './testing/display.ts';
import { expect, test } from './testing/fixtures.ts';
import { play } from './testing/pixels.ts';
import { lookAt, near } from './testing/senses.ts';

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
        filter: ['variable/set', { variable: 'name', value: { formula: 'name == "x" ? "" : name' } }],
      },
      wires: ['field.changed filter.do', 'menu.items field.in, menu.button1 close.do, press.pressed jump.do'],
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
  await press('KeyX');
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

/** Runs in the page. It counts the shader programs that were made, and those of them that are still there. */
function countPrograms() {
  const { prototype } = WebGL2RenderingContext;
  const [create, remove] = ['createProgram', 'deleteProgram'].map((name) => Reflect.get(prototype, name));
  window.programs = { made: 0, held: 0 };
  prototype.createProgram = function () {
    window.programs.made++;
    window.programs.held++;
    return create.call(this);
  };
  prototype.deleteProgram = function (program) {
    if (program) window.programs.held--;
    remove.call(this, program);
  };
}

test.describe('in the editor', () => {
  test.use({ previewRest: 200 });

  test('particles and effects show live as they are made, and a ready-made pause screen works', async ({
    editor,
    page,
  }) => {
    const playing = ['state/state', { name: 'Playing', first: true, scene: 'level' }];
    await editor.openSketch({
      game: { nodes: { playing } },
      objects: { torch: { nodes: { sprite: 'look/sprite' } } },
      scenes: { level: { background: '#000000', instances: { one: placed('torch', 240, 135) } } },
    });
    const count = async (canvas, passes) => (await lookAt(canvas)).find(passes).length;
    const isFiery = (colour) => colour >> 16 > 200 && (colour & 255) < 130;
    await editor.open('torch');
    await editor.addNode('particles', 320, 40);
    await expect.poll(() => count(editor.node('Particles fire').locator('canvas'), isFiery)).toBeGreaterThan(50);
    await expect(editor.meter.getByLabel('Counts')).toContainText(/[1-9]\d\s*particles|particles\s*[1-9]\d/);

    await page.evaluate(countPrograms);
    await editor.button('Add effect').click();
    await page.getByRole('menuitem', { name: 'Outline' }).click();
    const preview = page.getByRole('region', { name: 'Preview of the effect' }).locator('canvas');
    await expect.poll(() => count(preview, near(0xffffff))).toBeGreaterThan(500);
    await editor.inspector.locator('input[type=color]').fill('#ff00ff');
    await expect.poll(() => count(preview, near(0xff00ff))).toBeGreaterThan(500);

    // An edit makes a new shader, and the graphics card is rid of the old one.
    const programs = () => page.evaluate(() => window.programs);
    const before = await programs();
    await editor.node('Effect Output').getByLabel('keeps shape').check();
    await expect.poll(async () => (await programs()).made).toBeGreaterThan(before.made);
    expect((await programs()).held).toBe(before.held);
    await editor.node('Effect Output').getByLabel('keeps shape').uncheck();

    await editor.open('torch');
    await editor.addNode('sprite effect outline', 60, 260);
    await editor.fill(editor.inspector.getByLabel('width', { exact: true }), '4');
    await expect.poll(() => count(editor.canvas, near(0xff00ff))).toBeGreaterThan(10);
    await expect(editor.meter.getByLabel('Counts')).toContainText('effect passes');

    await editor.make('New canvas');
    await page.keyboard.press('Enter');
    await expect(editor.tree.getByRole('button', { name: 'canvas', exact: true })).toBeVisible();

    await editor.button('Ready-made screens').click();
    await page.getByRole('menuitem', { name: 'Pause' }).click();
    await editor.caughtUp();
    await editor.canvas.click();
    await page.keyboard.press('KeyP');
    await expect(editor.status).toContainText('Pause');
    await page.keyboard.press('Enter');
    await expect(editor.status).toContainText('Playing');
  });
});
