// The editor as static files in a deep folder of a plain host, with its projects in the browser.
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { wirecade } from '../cli/testing/command.ts';
import { encodePng } from '../compiler/assets/raster.ts';
import { middleOf } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';
import { hostEditor } from './testing/host.ts';

test.use({ previewRest: 300 });

test.beforeEach(async ({ editor }) => {
  await hostEditor(editor);
});

test('after one visit it works with no host, keeps projects for every tab, and exports what the command line does', async ({
  editor,
  page,
}) => {
  await page.goto(editor.server.url);
  await expect(page.getByText('Ready to work offline.', { exact: true })).toBeVisible();
  expect(editor.server.failed).toEqual([]);
  await editor.server.stop();

  await editor.create('Open a copy of Coin Run');
  await editor.button('Pause').click();
  const speed = (tab) => tab.node('Platformer').getByRole('textbox', { name: 'speed' });
  await editor.fill(speed(editor), '77');
  await editor.addNode('sound', 20, 20);
  await editor.open('combo.ts');
  await expect(editor.code).toContainText('defineNode');
  await editor.saved();
  const other = await editor.again();
  await expect(speed(other)).toHaveValue('77');
  await other.fill(speed(other), '88');
  await expect(speed(editor)).toHaveValue('88');
  await other.page.close();
  await editor.open('History');
  await expect(page.getByRole('list', { name: 'Versions' })).toContainText('As it was opened');

  const folder = join(editor.home, 'copy');
  wirecade('unpack', await editor.download(await editor.entry('Download the project')), '--into', folder);
  for (const [kind, name] of [
    ['One HTML file', 'cli.html'],
    ['Zip for itch.io', 'cli.zip'],
  ]) {
    wirecade('export', folder, '--out', join(editor.home, name));
    expect(readFileSync(await editor.export(kind)).equals(readFileSync(join(editor.home, name)))).toBe(true);
  }

  await page.getByRole('link', { name: 'Wirecade' }).click();
  for (const name of ['Move Coin Run to the bin', 'Restore', 'Move Coin Run to the bin', 'Delete…', 'Delete for good'])
    await editor.button(name).click();
  await expect(page.getByRole('listitem')).toHaveCount(0);
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('a full quota leaves the last good version, says so, and offers the edits as a download', async ({
    editor,
    page,
    context,
  }) => {
    const session = await context.newCDPSession(page);
    await session.send('Storage.overrideQuotaForOrigin', {
      origin: new URL(editor.server.url).origin,
      quotaSize: 1_000_000,
    });
    await editor.create('Start blank');
    const noise = join(editor.home, 'noise.png');
    writeFileSync(noise, encodePng({ width: 800, height: 800, data: randomBytes(800 * 800 * 4) }));
    await editor.drop([noise], await middleOf(editor.tree));
    await expect(page.getByRole('alert')).toContainText("This browser's storage is full");
    const folder = join(editor.home, 'copy');
    wirecade('unpack', await editor.download(editor.button('Download the project')), '--into', folder);
    expect(readFileSync(join(folder, 'assets/noise.png')).equals(readFileSync(noise))).toBe(true);

    page.on('dialog', (dialog) => void dialog.accept());
    await page.reload();
    await expect(page.getByText('This is the last version that was')).toBeVisible();
    await expect(page.getByText('No problems.')).toBeVisible();
    await expect(editor.tree.getByText('noise')).toHaveCount(0);
  });
});
