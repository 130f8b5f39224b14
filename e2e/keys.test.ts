// Keys go to what has the focus, and to nothing else.
import { expect, test } from './testing/fixtures.ts';

test.use({ previewRest: 300 });

const DELETE_KEYS = ['Backspace', 'Delete', 'Control+Backspace', 'Control+Delete', 'Shift+Backspace', 'Shift+Delete'];

test('a space typed in Monaco appears, with a graph mounted', async ({ editor }) => {
  await editor.create('Start blank');
  await editor.addNode('script', 100, 100);
  await editor.typeScript('a b');
  await expect(editor.graph).toBeVisible();
  expect(await editor.file('scripts/script.ts')).toBe('a b');
});

test('delete keys in fields, in Monaco and in the preview leave the graph alone', async ({ editor, page }) => {
  await editor.create('Open a copy of Coin Run');
  const before = await editor.file('objects/hero.graph.json');
  await editor.open('combo.ts');
  await editor.select('Platformer');
  const places = [
    editor.node('Platformer').getByRole('textbox', { name: 'speed' }),
    editor.inspector.getByRole('textbox', { name: 'jump height' }),
    editor.code,
    editor.canvas,
  ];
  for (const place of places) {
    await place.click();
    await page.keyboard.press('ControlOrMeta+a');
    for (const key of DELETE_KEYS) await page.keyboard.press(key);
    await expect(editor.node('Platformer')).toHaveClass(/selected/);
  }
  expect(await editor.file('scripts/combo.ts')).toBe('');
  expect(await editor.file('objects/hero.graph.json')).toBe(before);

  await editor.select('Platformer');
  await page.keyboard.press('Delete');
  await expect(editor.node('Platformer')).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(editor.node('Platformer')).toBeVisible();
  expect(await editor.file('objects/hero.graph.json')).toBe(before);
});

test('Monaco knows the types of a script’s own ports', async ({ editor, page }) => {
  await editor.create('Open a copy of Coin Run');
  await editor.open('combo.ts');
  await editor.code.getByText('outputs.points').click();
  await page.keyboard.press('End');
  await page.keyboard.type(' inputs.');
  await expect(page.locator('.suggest-widget .label-name')).toHaveText(['window']);
  await page.keyboard.type('window.length;');
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
});
