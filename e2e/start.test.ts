// The start screen: its examples, and the designer's own projects.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blankProject } from '../compiler/project/blank.ts';
import { zipOf } from '../compiler/project/zipping.ts';
import { middleOf } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';

test.use({ previewRest: 300 });

test('an example plays from its card without making a project, and then opens as a copy', async ({ editor, page }) => {
  await page.goto(editor.server.url);
  const covers = page.getByRole('region', { name: 'Examples' }).locator('img');
  await expect
    .poll(() => covers.evaluateAll((all) => all.map((one) => one.naturalWidth > 0)))
    .toEqual(Array(9).fill(true));
  await editor.button('Play Coin Run').click();
  const state = () => editor.canvas.evaluate(() => window.wirecade?.ready.then(() => window.wirecade.report().state));
  await expect.poll(state).toBe('Title');
  await page.keyboard.press('Enter');
  await expect.poll(state).toBe('Playing');
  await expect(page.getByText('None yet.')).toBeVisible();

  await page.getByRole('dialog').getByRole('button', { name: 'Open a copy' }).click();
  await expect(editor.node('Platformer')).toBeVisible();
});

test('the project that was saved last is listed first, and a double click makes only one', async ({ editor, page }) => {
  const titles = page.getByRole('list', { name: 'Your projects' }).locator('strong');
  for (const title of ['Apple', 'Banana']) {
    await page.goto(editor.server.url);
    await page.getByLabel('Title').fill(title);
    await editor.button('Start blank').dblclick();
    await expect(editor.graph).toBeVisible();
  }
  await page.goto(editor.server.url);
  await expect(titles).toHaveText(['Banana', 'Apple']);
  await titles.last().click();
  await editor.addNode('log', 40, 200);
  await expect(editor.node('Log')).toBeVisible();
  await editor.saved();
  await page.getByRole('link', { name: 'Wirecade' }).click();
  await expect(titles).toHaveText(['Apple', 'Banana']);
});

test('of several zips, the good one is added and the bad one is named', async ({ editor, page }) => {
  const [bad, good] = ['bad.zip', 'good.zip'].map((name) => join(editor.home, name));
  writeFileSync(bad, 'not a zip');
  writeFileSync(good, zipOf(blankProject('Kept', true)));
  await page.goto(editor.server.url);
  await editor.drop([bad, good], await middleOf(page.getByRole('heading', { name: 'Recent projects' })));
  await expect(page.getByRole('alert')).toContainText('bad.zip cannot be opened');
  await page.getByRole('link', { name: 'Kept' }).click();
  await editor.runsOn(2);
});
