// Edits reach the preview, the export and the disk.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COIN_RUN, wirecade } from '../cli/testing/command.ts';
import { middleOf } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';

const WIRED = {
  variables: { total: 0 },
  objects: {
    thing: {
      nodes: {
        start: { type: 'event/on-start', at: [40, 20] },
        two: { type: 'math/add', at: [40, 140], set: { a: 2 } },
        nine: { type: 'math/negate', at: [40, 280], set: { value: -9 } },
        set: { type: 'variable/set', at: [400, 20], set: { variable: 'total' } },
      },
      wires: ['start.started set.do', 'two.result set.value'],
    },
  },
  files: { 'replays/idle.json': { format: 1, ticks: 30 } },
};

test('after a change to a wire alone, the preview and the export match a clean build', async ({ editor }) => {
  await editor.openSketch(WIRED);
  const run = () => wirecade('run', editor.folder, '--ticks', '30', '--json').json;
  const before = run();
  await editor.export();
  await editor.tab('Live variables');
  await expect(editor.variables).toHaveText('total 2');

  await editor.wire('Negate', 'result', 'Set total', 'value');
  await expect(editor.variables).toHaveText('total 9');
  await editor.saved();
  expect(run().hash).not.toBe(before.hash);
  expect(await editor.check('idle')).toBe(run().hash);
  const clean = join(editor.home, 'clean.html');
  wirecade('export', editor.folder, '--out', clean);
  expect(readFileSync(await editor.export()).equals(readFileSync(clean))).toBe(true);
});

test('a wire let go over nothing offers nodes that take it, and its end can be pulled off', async ({ editor }) => {
  await editor.openSketch(WIRED);
  const from = await editor.port('Set total', 'output then');
  await editor.drag(from, { x: from.x - 100, y: from.y + 250 });
  await editor.pick('log');
  await editor.tab('Console');
  await expect(editor.console).toHaveText('Hello');

  const end = await editor.port('Log', 'input do');
  await editor.drag({ x: end.x - 17, y: end.y }, { x: end.x - 60, y: end.y + 120 });
  await expect(editor.wires).toHaveCount(2);
});

test('nodes are moved, copied and pasted with their wires, and are there after a reload', async ({ editor, page }) => {
  await editor.openSketch(WIRED);
  const header = await middleOf(editor.node('Negate').locator('strong'));
  await editor.drag(header, { x: header.x + 100, y: header.y });
  await expect
    .poll(async () => JSON.parse(await editor.file('objects/thing.graph.json')).nodes.nine.at[0])
    .toBeGreaterThan(100);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+c');
  await page.keyboard.press('ControlOrMeta+v');
  await editor.saved();
  await page.reload();
  await expect(editor.nodes).toHaveCount(8);
  await expect(editor.wires).toHaveCount(4);
});

test('play in the preview is saved as a replay that the command line passes', async ({ editor, page }) => {
  await editor.create('Open a copy of Coin Run');
  await editor.canvas.click();
  await page.keyboard.press('Space');
  await page.keyboard.down('ArrowRight');
  await editor.tab('Live variables');
  await editor.canvas.click();
  await page.keyboard.up('ArrowRight');
  await page.keyboard.down('ArrowRight');
  await expect(editor.variables).toHaveText(/score [1-9]/);
  await editor.button('Pause').click();
  await expect(editor.status).toContainText('paused');
  const tick = await editor.tick();
  await editor.button('Step').click();
  await expect.poll(() => editor.tick()).toBe(tick + 1);
  await editor.button('Save the play since the last restart as a replay').click();
  await expect(editor.button('Watch')).toBeVisible();
  expect(JSON.parse(await editor.file('replays/replay.json')).ticks).toBe(tick + 1);
  expect(wirecade('test', editor.folder, '--json').json).toMatchObject({ passed: 2, failed: 0 });
});

test('Monaco is fetched only when a script is opened', async ({ editor, page }) => {
  const requests = [];
  page.on('request', (request) => /code-editor|monaco|worker/.test(request.url()) && requests.push(request.url()));
  await editor.create('Open a copy of Coin Run');
  expect(requests).toEqual([]);
  await editor.open('combo.ts');
  await expect(editor.code).toContainText('defineNode');
  expect(requests).not.toEqual([]);
});

test('the preview hands undo and dropped files to the editor, and a click ends its pause', async ({ editor, page }) => {
  await editor.create('Open a copy of Coin Run');
  const speed = editor.node('Platformer').getByRole('textbox', { name: 'speed' });
  await editor.fill(speed, '8*2');
  await expect(speed).toHaveValue('8*2');
  await editor.fill(editor.node('Camera').getByRole('textbox', { name: 'zoom' }), '2');
  await editor.button('Pause').click();
  await expect(editor.preview).toContainText('Paused. Click to go on');
  await editor.canvas.click();
  await expect(editor.status).not.toContainText('paused');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(editor.node('Camera').getByRole('textbox', { name: 'zoom' })).toHaveValue('1');

  await editor.drop([join(COIN_RUN, 'assets/flag.png')], await middleOf(editor.canvas));
  await expect(page.getByRole('tab', { name: 'flag' })).toBeVisible();
});

test('the node of a new graph is in sight in a small window', async ({ editor, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await editor.create('Start blank');
  await expect(editor.node('Sprite')).toBeInViewport({ ratio: 1 });
});
