// Slingshot and Village, played as exports with a real mouse, and dragging in the preview.
import { exampleFolder } from '../cli/testing/command.ts';
import { placed, say } from '../compiler/testing/sketch.ts';
import { exported } from './testing/assets.ts';
import { beTheDisplay, wait } from './testing/display.ts';
import { middleOf } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';

test('an acorn that is pulled back and let go knocks out an imp, on the title and then in the first level', async ({
  openOffline,
}) => {
  const page = await openOffline(exported(exampleFolder('slingshot')), beTheDisplay);
  const shootFrom = async (x, y) => {
    await page.mouse.move(92, 186);
    await page.mouse.down();
    await wait(page, 0.1);
    await page.mouse.move(x, y, { steps: 4 });
    await wait(page, 0.1);
    await page.mouse.up();
  };
  expect(await wait(page, 0.5)).toMatchObject({ scene: 'Title', objects: { Acorn: 1, Imp: 1 } });
  await shootFrom(50, 205);
  expect(await wait(page, 5)).toMatchObject({ scene: 'The Lookout', objects: { Acorn: 1, Imp: 3 } });
  await shootFrom(46, 191);
  expect((await wait(page, 1.5)).objects.Imp).toBeLessThan(3);
});

test.describe('at the size of the village', () => {
  test.use({ device: { viewport: { width: 640, height: 360 } } });

  test('after a dialogue in Spanish, peasants go to a field only when they have been picked, and reap it', async ({
    openOffline,
  }) => {
    const page = await openOffline(exported(exampleFolder('village')), beTheDisplay);
    const click = async (x, y) => {
      await page.mouse.click(x, y);
      return wait(page, 0.1);
    };
    await wait(page, 0.1);
    await click(320, 210);
    await click(320, 182);
    const said = page.locator('#chosen');
    await expect(said).toContainText('madrugón');
    for (let press = 0; press < 3; press++) await click(100, 100);
    expect((await click(480, 252)).state).toBe('Day');
    await page.keyboard.press('KeyZ');
    await wait(page, 0.1);
    expect((await click(40, 76)).objects).toMatchObject({ Peasant: 200, Flag: 0, Wheat: 100 });
    // They stroll at random, so a row of clicks across the square makes sure of some.
    for (let x = 110; x < 200; x += 12) {
      await click(x, 167);
      if ((await click(40, 76)).objects.Flag > 0) break;
    }
    expect((await wait(page, 7)).objects.Wheat).toBeLessThan(100);
  });
});

test('in the preview, a drag ends when the button is let go outside it', async ({ editor }) => {
  const card = {
    nodes: {
      shape: ['look/shape', { size: [80, 80] }],
      drag: 'pointer/draggable',
      grab: say('grabbed'),
      drop: say('dropped'),
    },
    wires: ['drag.grabbed grab.do, drag.dropped drop.do'],
  };
  await editor.openSketch({ objects: { card }, scenes: { level: { instances: { card: placed('card', 240, 135) } } } });
  await editor.tab('Console');
  const lines = editor.console;
  const { x, y } = await middleOf(editor.canvas);
  await editor.page.mouse.move(x, y);
  await editor.page.mouse.down();
  await expect(lines).toContainText('grabbed');
  await editor.page.mouse.move(x - 500, y, { steps: 5 });
  await editor.page.mouse.up();
  await expect(lines).toContainText('dropped');
});
