// Art and sound are made in the editor, with no other program.
import { decodePng } from '../compiler/assets/raster.ts';
import { placesIn } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';
import { lookAt, near, soundsOf } from './testing/senses.ts';

test.use({ previewRest: 300 });

/** Gives the middle of a pixel of the frame that is being drawn on. */
async function pixelsIn(page, side = 16) {
  const { x, y, width } = await page.locator('.paper').boundingBox();
  return (column, row) => ({ x: x + ((column + 0.5) * width) / side, y: y + ((row + 0.5) * width) / side });
}

test('a sprite is drawn, a sound made and a level painted, and the export plays them', async ({
  editor,
  page,
  openOffline,
}) => {
  await editor.create('Start blank');
  await editor.wireJumper();

  await editor.node('Sprite').getByRole('combobox', { name: 'image' }).selectOption('New sprite…');
  let pixel = await pixelsIn(page);
  await editor.button('#8038b4').click();
  await editor.button('Ellipse (O)').click();
  await editor.drag(pixel(0, 0), pixel(15, 15));
  await editor.button('#ffdc4e').click();
  await page.keyboard.press('g');
  await editor.drag(pixel(8, 8), pixel(8, 8));
  await editor.button('#000000').click();
  await page.keyboard.press('b');
  await editor.drag(pixel(5, 10), pixel(10, 10));

  await editor.open('Player');
  await editor.node('Sound').getByRole('combobox', { name: 'sound' }).selectOption('New sound…');
  await editor.button('Jump').click();
  await page.getByLabel('Loudness: Decay').fill('0.5');

  await editor.open('Level');
  await editor.button('Add layer').click();
  await editor.button('Tiles').click();
  await page.getByLabel('Paint from').selectOption('Draw a new tile set…');
  pixel = await pixelsIn(page);
  await editor.button('#2a66c8').click();
  await page.keyboard.press('g');
  await editor.drag(pixel(3, 3), pixel(3, 3));
  await editor.open('Level');
  await editor.inspector.getByLabel('Solid').selectOption('all tiles');
  await editor.button('Rectangle').click();
  const at = await placesIn(page.getByLabel('Scene Level'));
  await editor.drag(at(16 * 14 + 8 - 240, 16 * 10 + 8 - 135), at(16 * 15 + 8 - 240, 16 * 14 + 8 - 135));

  const { duration } = Object.values((await editor.project()).settings.assets).find(({ kind }) => kind === 'sound');
  const game = await openOffline(await editor.export());
  const canvas = game.locator('canvas');
  const seen = await lookAt(canvas);
  expect(seen.find(near(0x2a66c8)).length).toBe(32 * 80);
  expect([0xffdc4e, 0x000000].map((colour) => seen.find(near(colour), [112, 224, 128, 240]).length)).toEqual([
    expect.closeTo(150, -1.5),
    6,
  ]);
  await canvas.click();
  await game.keyboard.down('ArrowRight');
  await expect
    .poll(async () => Math.max(...(await lookAt(canvas)).find(near(0x8038b4)).map(([x]) => x)))
    .toBe(16 * 14 - 1);
  await game.keyboard.press('Space');
  await expect.poll(() => soundsOf(canvas)).toEqual([expect.closeTo(duration, 2)]);
});

test('frames are drawn over an onion skin, a selection is moved, and a timeline plays and reorders them', async ({
  editor,
  page,
}) => {
  await editor.create('Start blank');
  await editor.make('New sprite');
  const pixel = await pixelsIn(page);
  const stored = async () => {
    const { settings, binaries } = await editor.project();
    const [asset] = Object.values(settings.assets);
    const { data, width } = decodePng(binaries[asset.file]);
    const drawn = [...Array(data.length / 4).keys()].filter((n) => data[n * 4 + 3] > 0);
    return { ...asset, drawn: drawn.map((n) => `${n % width},${Math.floor(n / width)}`) };
  };
  await editor.drag(pixel(1, 1), pixel(2, 1));
  await editor.button('Duplicate frame').click();
  await expect(page.locator('.paper .before')).toBeVisible();
  await editor.button('Select (M)').click();
  await editor.drag(pixel(0, 0), pixel(3, 3));
  await editor.drag(pixel(1, 1), pixel(1, 6));
  await page.keyboard.press('ArrowRight');
  expect((await stored()).drawn).toEqual(['1,1', '2,1', '18,6', '19,6']);
  await page.keyboard.press('ControlOrMeta+z');
  expect((await stored()).drawn).toEqual(['1,1', '2,1', '17,6', '18,6']);

  await editor.tab('Frames');
  await editor.button('Frame 1').click({ modifiers: ['Shift'] });
  await editor.button('Add animation').click();
  await editor.fill(page.getByLabel('Event of step 1 of idle'), 'step');
  await editor.button('Step 1 of idle').dragTo(editor.button('Step 0 of idle'));
  expect((await stored()).animations).toMatchObject([{ frames: [1, 0], events: ['step', ''] }]);
  await editor.button('Play idle').click();
  for (const text of ['step', 'frame 0'])
    await page.waitForFunction(
      (wanted) => document.querySelector('.animation-preview .hint').textContent === wanted,
      text,
    );
});

test('a texture is made, and becomes a backdrop that the preview shows', async ({ editor, page }) => {
  await editor.create('Start blank');
  await editor.make('New texture');
  await page.getByLabel('Pattern').selectOption('checker');
  await editor.fill(page.getByLabel('Colour 2', { exact: true }), '#ff00ff');
  await editor.open('Level');
  await editor.inspector.getByLabel('Backdrop').selectOption('texture');
  await editor.inspector.getByLabel('Repeats across').check();
  await expect
    .poll(async () => (await lookAt(editor.canvas)).find(near(0xff00ff), [32, 0, 448, 64]).length)
    .toBeGreaterThan(11_000);
});
