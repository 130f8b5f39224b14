// Files from other programs are dropped on the editor.
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { writeFiles } from '../cli/testing/command.ts';
import { bytesOf, png } from '../compiler/import/testing/importing.ts';
import { csvLayer, TILES, tmx } from '../compiler/import/testing/samples.ts';
import { tone } from './testing/assets.ts';
import { beTheDisplay, showFrames } from './testing/display.ts';
import { middleOf } from './testing/editor.ts';
import { corpusFile, expect, test } from './testing/fixtures.ts';
import { lookAt, near } from './testing/senses.ts';

test.use({ previewRest: 300 });

test('an LDtk project is dropped in, and a Platformer walks on its ground', async ({ editor, page, openOffline }) => {
  const folder = dirname(corpusFile('ldtk/typical-platformer/Typical_2D_platformer_example.ldtk'));
  await editor.create('Start blank');
  await editor.drop([folder], await middleOf(editor.tree));
  await expect(page.getByRole('region', { name: 'Import' })).toContainText(
    'Added the scenes Your_typical_2D_platformer, Top, Bottom',
  );
  await editor.button('Close the report').click();
  await editor.open('Player');
  await editor.addNode('input move', 20, 20);
  await editor.addNode('platformer', 260, 40);
  await editor.wire('Input Move', 'x', 'Platformer', 'move');
  const hero = join(
    writeFiles(join(editor.home, '.art'), [['hero.png', png(16, 16, () => [255, 0, 255, 255])]]),
    'hero.png',
  );
  await editor.drop([hero], await middleOf(editor.node('Sprite')));
  await expect(editor.node('Sprite hero')).toBeVisible();

  const game = await openOffline(await editor.export(), beTheDisplay);
  const feetAfter = async (frames) => {
    await showFrames(game, frames);
    const [right, bottom] = (await lookAt(game.locator('canvas'))).find(near(0xff00ff)).at(-1);
    return { x: right - 7, y: bottom + 1 };
  };
  // The level's IntGrid has ground from the row 13 here.
  expect(await feetAfter(30)).toEqual({ x: 184, y: 13 * 16 });
  await game.keyboard.down('ArrowRight');
  expect(await feetAfter(15)).toEqual({ x: expect.closeTo(218, -1), y: 13 * 16 });
  await game.keyboard.up('ArrowRight');
  await game.keyboard.down('ArrowLeft');
  const { x, y } = await feetAfter(35);
  expect([x < 150, y]).toEqual([true, 13 * 16]);
});

test('a missing file is asked for by name, and a newer one reaches the running game', async ({ editor, page }) => {
  await editor.create('Start blank');
  const folder = writeFiles(join(editor.home, '.art'), [
    ['cave.tmx', tmx(csvLayer('1,1,1,1', 'name="Walls"'))],
    ['tiles.png', TILES],
  ]);
  const count = (colour) => async () => (await lookAt(editor.canvas)).find(near(colour)).length;
  await editor.drop([join(folder, 'cave.tmx')], await middleOf(editor.tree));
  await expect(page.getByRole('alert')).toHaveText(
    'cave.tmx was not imported: it needs tiles.png, which was not found.',
  );
  const choosing = page.waitForEvent('filechooser');
  await editor.button('Files…').click();
  await (await choosing).setFiles(join(folder, 'tiles.png'));
  await expect.poll(count(0xc82828)).toBeGreaterThan(900);

  writeFileSync(
    join(folder, 'tiles.png'),
    png(32, 16, () => [0, 0, 255, 255]),
  );
  await editor.drop([join(folder, 'tiles.png')], await middleOf(editor.tree));
  await expect.poll(count(0x0000ff)).toBeGreaterThan(900);
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(count(0xc82828)).toBeGreaterThan(900);

  writeFileSync(join(folder, 'cave.tmx'), tmx(csvLayer('2,2,2,2', 'name="Walls"')));
  await editor.drop([join(folder, 'cave.tmx')], await middleOf(editor.tree));
  await expect.poll(count(0x28c828)).toBeGreaterThan(900);
});

test("a zip's assets are browsed by folder, searched, cut, and removed if unused", async ({ editor, page }) => {
  await editor.create('Start blank');
  const bats = png(48, 16, (x, y) => (x % 16 > 2 && y > 2 ? [9, 9, 9, 255] : [0, 0, 0, 0]));
  const zip = zipSync({
    'foes/bat.png': bats,
    'foes/rat.png': TILES,
    'sfx/squeak.wav': tone(440, 0.1),
    'readme.txt': bytesOf('Hello'),
  });
  await editor.drop(
    [join(writeFiles(join(editor.home, '.art'), [['pack.zip', zip]]), 'pack.zip')],
    await middleOf(editor.tree),
  );
  await expect(page.getByRole('region', { name: 'Import' })).toContainText('Wirecade does not import readme.txt.');
  const cards = page.getByRole('list', { name: 'Assets found' });
  const card = (name) => cards.getByRole('button', { name, exact: true });
  await card('foes').click();
  await card('rat').dragTo(editor.button('All assets'));
  await card('bat').click();
  await editor.button('Detect frames').click();
  await expect(page.getByRole('list', { name: 'Frames' }).getByRole('listitem')).toHaveCount(3);

  await editor.open('Level');
  await editor.tree.getByRole('button', { name: 'bat', exact: true }).dragTo(page.getByLabel('Scene Level'));
  await editor.button('Browse the assets').click();
  await page.getByLabel('Search assets').fill('at');
  await expect(cards.getByRole('listitem')).toHaveText(['bat1 use', 'ratunused']);
  await page.getByLabel('Search assets').fill('');
  await page.getByLabel('Show', { exact: true }).selectOption('Unused');
  expect(
    Object.values((await editor.project()).settings.assets)
      .map(({ folder = '' }) => folder)
      .sort((a, b) => a.length - b.length),
  ).toEqual(['', 'sfx', 'foes']);
  await editor.button('Remove these 2').click();
  expect(Object.keys((await editor.project()).binaries)).toEqual(['assets/bat.png']);
});
