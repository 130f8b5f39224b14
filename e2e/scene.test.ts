// Levels are made in the scene view.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COIN_RUN, wirecade } from '../cli/testing/command.ts';
import { middleOf } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';
import { characterIn, lookAt, near } from './testing/senses.ts';

test('objects are placed and tiles painted in the scene view, and the preview shows them', async ({ editor, page }) => {
  await editor.create('Start blank');
  await editor.open('Level');
  const middle = await middleOf(page.getByLabel('Scene Level'));
  const earthInSky = async () => (await lookAt(editor.canvas)).find(near(0x7d5537), [100, 100, 300, 160]).length;
  expect(await earthInSky()).toBe(0);
  await editor.button('Tiles').click();
  await editor.drag({ x: middle.x - 100, y: middle.y }, middle);
  await expect.poll(earthInSky).toBeGreaterThan(300);

  await editor.button('Place Player').click();
  await page.mouse.click(middle.x + 100, middle.y + 165);
  await expect.poll(async () => (await characterIn(editor.canvas)).width).toBeGreaterThan(100);
  await editor.saved();
  expect(wirecade('run', editor.folder, '--json').json.objects).toEqual({ Player: 2 });

  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(earthInSky).toBe(0);
});

test('an image dropped on the scene becomes an object there', async ({ editor, page }) => {
  await editor.create('Start blank');
  await editor.open('Level');
  const image = join(editor.home, 'gem.svg');
  writeFileSync(
    image,
    '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><path d="M0 0h20v20H0" fill="#f0f"/></svg>',
  );
  await editor.drop([image], await middleOf(page.getByLabel('Scene Level')));
  await expect(editor.tree.getByRole('region', { name: 'Objects' })).toContainText('gem');
  await expect
    .poll(async () => (await lookAt(editor.canvas)).find(near(0xff00ff), [220, 115, 260, 155]).length)
    .toBeGreaterThan(250);
});

test('a scene is played from its toolbar, and takes instances from another', async ({ editor, page }) => {
  await editor.create('Copy Coin Run');
  await editor.open('Title');
  await page.getByLabel('Scene Title').click({ position: { x: 5, y: 5 } });
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+c');
  await editor.open('Finish');
  await editor.button('Play scene').click();
  await expect(editor.status).toContainText('Won › Finish');
  await page.getByLabel('Scene Finish').click({ position: { x: 5, y: 5 } });
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByRole('region', { name: 'Meter' })).toContainText('instances5');
});

test('what is typed in the inspector is kept when a click takes its field away', async ({ editor, page }) => {
  await editor.create('Start blank');
  await editor.open('Level');
  await editor.button('Place Player').click();
  await page.getByLabel('Scene Level').click();
  await editor.button('Select').click();
  await page.getByLabel('Scene width').click();
  await page.keyboard.type('960');
  await page.getByLabel('Scene Level').click();
  await expect(editor.inspector.getByRole('heading', { name: 'Player' })).toBeVisible();
  expect(JSON.parse(await editor.file('scenes/level.scene.json')).size).toEqual([960, 270]);
});

test('a sheet that is picked for a layer is cut into its tiles', async ({ editor, page }) => {
  await editor.create('Start blank');
  await editor.drop([join(COIN_RUN, 'assets/tiles.png')], await middleOf(editor.tree));
  await expect(page.getByRole('tab', { name: 'tiles' })).toBeVisible();
  await editor.open('Level');
  await page.getByLabel('Tile image').selectOption('tiles');
  await editor.button('Tiles').click();
  await expect(page.getByRole('toolbar', { name: 'Tiles' }).getByRole('button')).toHaveCount(17);
});
