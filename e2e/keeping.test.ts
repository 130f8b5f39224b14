// Work outlives a killed server, a closed tab, a full disk, other tabs and other programs, and can be gone back to.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, serve, wirecade, writeFiles } from '../cli/testing/command.ts';
import { filesFrom } from '../compiler/testing/sketch.ts';
import { blocks, withAssets } from './testing/assets.ts';
import { drawn } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';
import { lookAt, near } from './testing/senses.ts';

test.use({ previewRest: 300 });

const FILE = 'objects/hero.graph.json';
const SKETCH = {
  objects: {
    hero: { name: 'Hero', nodes: { legs: drawn('movement/platformer', 40, 40, { speed: 100, jumpHeight: 56 }) } },
  },
};
const field = (editor, name) => editor.node('Platformer').getByRole('textbox', { name, exact: true });
const set = (editor, name, value) => editor.fill(field(editor, name), String(value));
const onDisk = (editor) => JSON.parse(readFileSync(join(editor.folder, FILE), 'utf8')).nodes.legs.set;

async function restart(editor, command) {
  await editor.server.stop('SIGKILL');
  editor.server = await serve(editor.home, [], new URL(editor.server.url).port, command);
}

test('with the server killed, edits can be downloaded, and are saved when it is back, even if their tab has gone', async ({
  editor,
  page,
}) => {
  await editor.openSketch(SKETCH);
  expect(page.url()).not.toContain('token');
  await editor.server.stop('SIGKILL');
  await set(editor, 'speed', 77);
  await expect(page.getByLabel('Saving')).toHaveText('Not saved');
  await expect(page.getByRole('alert')).toContainText('Wirecade is not answering');
  const zip = await editor.download(editor.button('Download the project'));
  expect(wirecade('diff', editor.folder, zip).stdout).toBe('Hero: Platformer speed 100 -> 77\n');
  await editor.button('Export').click();
  await expect(page.getByRole('dialog')).toContainText('Waiting for Wirecade');
  await restart(editor);
  await expect(editor.button('One HTML file')).toBeEnabled();
  await page.keyboard.press('Escape');
  await editor.saved();
  expect(onDisk(editor).speed).toBe(77);

  await editor.server.stop('SIGKILL');
  await set(editor, 'speed', 88);
  await expect(page.getByRole('alert')).toContainText('This browser holds your edits');
  const address = page.url();
  await page.close();
  await restart(editor);
  const next = await editor.again(address);
  await expect(next.page.getByText('They are back')).toBeVisible();
  await next.saved();
  expect(onDisk(editor).speed).toBe(88);
  expect(await next.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('draft')))).toEqual([]);
});

test('a full disk leaves the last good version and says so, until there is room', async ({ editor, page }) => {
  await restart(editor, ['--import', new URL('testing/full-disk.js', import.meta.url).href, BIN]);
  await editor.openSketch(SKETCH);
  writeFileSync(join(editor.home, 'full'), '');
  await set(editor, 'speed', 77);
  await expect(page.getByRole('alert')).toContainText('The disk is full');
  await expect(editor.button('Download the project')).toBeVisible();
  expect([onDisk(editor).speed, wirecade('check', editor.folder).status]).toEqual([100, 0]);
  rmSync(join(editor.home, 'full'));
  await editor.saved();
  expect(onDisk(editor).speed).toBe(77);
});

test('the history tells what changed, and restores a version without losing the one that it replaces', async ({
  editor,
  page,
}) => {
  await editor.openSketch(SKETCH);
  const before = await editor.file(FILE);
  await set(editor, 'jump height', 64);
  await editor.addNode('sound', 400, 60);
  await editor.saved();
  await (await editor.entry('Keep this version')).click();
  await page.keyboard.type('Higher\n');
  await set(editor, 'speed', 77);
  await editor.saved();
  await editor.open('History');
  const [versions, differences] = ['Versions', 'Differences'].map((name) => page.getByRole('list', { name }));
  await versions.getByText('speed 100 -> 77').click();
  await expect(differences).toHaveText('Hero: Platformer speed 100 -> 77');
  await versions.getByText('Higher').click();
  await expect(differences).toHaveText('Hero: jump height 56 -> 64; added Sound');
  await versions.getByText('As it was opened').click();
  await editor.button('Restore').click();
  await expect(page.getByText('That version is back')).toBeVisible();
  expect(await editor.file(FILE)).toBe(before);

  writeFileSync(join(editor.folder, FILE), before.replace('56', '88'));
  await expect(versions).toContainText('From outside the editor. Hero: jump height 56 -> 88');
  await page.reload();
  await editor.open('History');
  await versions.getByText('Hero: Platformer speed 100 -> 77').click();
  await editor.button('Restore').click();
  await expect.poll(() => onDisk(editor)).toEqual({ speed: 77, jumpHeight: 64 });
});

test('two tabs join their edits, and where they clash both are kept until one is chosen', async ({ editor, page }) => {
  await editor.openSketch(SKETCH);
  const other = await editor.again();
  const meanwhile = async (mine, theirs) => {
    await page.route('**/api/**', (route) => route.abort());
    await set(editor, ...mine);
    await set(other, ...theirs);
    await other.saved();
    await page.unroute('**/api/**');
    await editor.saved();
  };
  await meanwhile(['speed', 77], ['jump height', 64]);
  expect(onDisk(editor)).toEqual({ speed: 77, jumpHeight: 64 });
  await expect(field(other, 'speed')).toHaveValue('77');

  await meanwhile(['speed', 11], ['speed', 22]);
  await other.page.getByRole('list', { name: 'Problems' }).getByText('changed in two places').click();
  await expect(other.page.getByRole('list', { name: 'Differences' })).toHaveText('Hero: Platformer speed 11 -> 22');
  await other.button('Take the other').click();
  await expect(field(editor, 'speed')).toHaveValue('22');
  await expect(page.getByText('No problems.')).toBeVisible();
});

test('a repainted image and a script that was edited elsewhere reach the running game', async ({ editor }) => {
  const script = (word) => `export default defineNode({ kind: "part", update() { console.log("${word}"); } });`;
  const nodes = { sprite: ['look/sprite', { image: 'art' }], a: ['script/script', { script: 'a' }] };
  await editor.openSketch(
    withAssets({ art: blocks([['#ff0000']], 200) }, { game: { nodes }, scripts: { a: script('before') } }),
  );
  const pixelsOf = (colour) => async () => (await lookAt(editor.canvas)).find(near(colour)).length;
  await expect.poll(pixelsOf(0xff0000)).toBeGreaterThan(5000);
  writeFiles(
    editor.folder,
    filesFrom(withAssets({ art: blocks([['#0000ff']], 200) }, { game: { nodes }, scripts: { a: script('after') } })),
  );
  await expect.poll(pixelsOf(0x0000ff)).toBeGreaterThan(5000);
  await editor.tab('Console');
  await expect(editor.console).toContainText('after');
});

test('a project goes to the bin and back, and out as a zip and in again; a newer one is refused', async ({
  editor,
  page,
}) => {
  const original = writeFiles(join(editor.home, 'sketch'), filesFrom(SKETCH));
  const newer = writeFiles(join(editor.home, 'newer'), filesFrom({ settings: { format: 99 } }));
  await page.goto(editor.server.root);
  await expect(page.getByRole('alert')).toContainText('with its token');
  await page.goto(editor.server.url);
  await editor.button('Move Test to the bin').click();
  await expect(page.getByRole('link', { name: 'Test' })).toHaveCount(0);
  await editor.button('Restore').click();
  const zip = await editor.download(editor.button('Download Test as a zip'));
  await page.getByRole('link', { name: 'newer' }).click();
  await expect(page.getByRole('alert')).toContainText('saved by a newer Wirecade');
  expect(JSON.parse(readFileSync(join(newer, 'wirecade.json'), 'utf8')).format).toBe(99);

  await page.getByRole('link', { name: 'All projects' }).click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), editor.button('Open a zip').click()]);
  await chooser.setFiles(zip);
  await expect(field(editor, 'jump height')).toHaveValue('56');
  expect(readFileSync(join(editor.home, 'test', FILE))).toEqual(readFileSync(join(original, FILE)));
});
