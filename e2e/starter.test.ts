// The starter set, as it is picked from a node and from a layer.
import { expect, test } from './testing/fixtures.ts';

test.use({ previewRest: 300 });

test('a sprite, a sound and tiles are picked from the starter set', async ({ editor, page }) => {
  const dialog = page.getByRole('dialog', { name: 'Starter set' });
  const card = (name) => dialog.getByRole('button', { name, exact: true });
  const search = dialog.getByRole('searchbox');
  await editor.create('Start blank');

  const image = editor.graph.getByRole('combobox', { name: 'image' });
  await image.selectOption('Starter set…');
  await card('hero').click();
  await expect(image.locator(':checked')).toHaveText('hero');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(image.getByRole('option', { name: 'hero' })).toHaveCount(0);

  await editor.addNode('sound', 20, 20);
  const sound = editor.graph.getByRole('combobox', { name: 'sound' });
  await sound.selectOption('Starter set…');
  await expect(card('jump')).toBeVisible();
  await expect(card('hero')).toHaveCount(0);
  await expect(search).toBeFocused();
  await page.keyboard.type('tune');
  for (const key of ['ArrowDown', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await expect(card('Hear action tune')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Enter');
  await expect(sound.locator(':checked')).toHaveText('action tune');
  await sound.selectOption('Starter set…');
  await card('coin').click();

  await editor.open('Level');
  await editor.button('Tiles').click();
  await page.getByLabel('Paint from').selectOption('Starter set…');
  await card('tiles').click();
  await expect(page.getByRole('button', { name: 'ground auto-tiles' })).toHaveAttribute('aria-pressed', 'true');
  expect(Object.keys((await editor.project()).binaries).sort()).toEqual([
    'assets/action-tune.ogg',
    'assets/coin.wav',
    'assets/tiles.png',
  ]);
});
