// What the editor can do with only its first stage.
import { join } from 'node:path';
import { holdBack } from '../bench/lib/first-screen.mjs';
import { writeFiles } from '../cli/testing/command.ts';
import { filesFrom } from '../compiler/testing/sketch.ts';
import { drawn } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';

test('with 600 kB gzipped a graph can be edited and saved, and the game then runs with that edit', async ({
  editor,
  page,
}) => {
  const objects = { thing: { nodes: { start: drawn('event/on-start', 0, 0), log: drawn('flow/log', 300, 0) } } };
  editor.folder = writeFiles(join(editor.home, 'sketch'), filesFrom({ objects }));
  const { bytes, release, paths } = await holdBack(page);
  await page.goto(`${editor.server.url}&project=sketch`);
  await editor.wire('On Start', 'started', 'Log', 'do');
  await expect.poll(async () => (await editor.project()).graphs.thing.wires.length).toBe(1);
  await expect(editor.preview).toHaveCount(0);
  await expect(editor.button('Pause')).toBeDisabled();
  expect(await bytes(), paths().join()).toBeLessThanOrEqual(600_000);

  await page.keyboard.press('Control+k');
  await expect(page.getByText('The editor is still loading.')).toBeVisible();
  // What is typed into a search that has not come is kept for it, and runs no shortcut, such as D for Disable.
  await editor.select('Log');
  await editor.button('Add node').click();
  await page.keyboard.type('sound');
  release();
  await editor.pick('');
  await expect(editor.node('Sound')).toBeVisible();
  await expect(editor.status).toContainText('tick');
  await editor.tab('Console');
  await expect(editor.console.getByRole('listitem')).toHaveCount(1);
});

test('a graph with a script shows and can be edited before the parsers have come, and its node then has all its ports', async ({
  editor,
  page,
}) => {
  const purse = `export default defineNode({
    kind: 'part',
    title: 'Purse',
    inputs: { fill: flow(), size: number(7) },
    outputs: { coins: number() },
    fill({ inputs, outputs }) { outputs.coins = inputs.size; },
  });`;
  const nodes = {
    start: drawn('event/on-start', 0, 0),
    purse: drawn('script/script', 300, 0, { script: 'purse' }),
    log: drawn('flow/log', 300, 200, { text: '{Purse.size} coins' }),
  };
  const objects = { thing: { nodes, wires: ['start.started purse.fill'] } };
  editor.folder = writeFiles(join(editor.home, 'sketch'), filesFrom({ objects, scripts: { purse } }));
  const { bytes, release, paths } = await holdBack(page);
  await page.goto(`${editor.server.url}&project=sketch`);
  await expect(editor.node('Script purse.ts').locator('.port-label')).toHaveText(['fill']);
  await expect(editor.graph.locator('.orphan')).toHaveCount(0);
  await editor.select('Script purse.ts');
  await editor.wire('On Start', 'started', 'Log', 'do');
  await expect.poll(async () => (await editor.project()).graphs.thing.wires.length).toBe(2);
  expect(await bytes(), paths().join()).toBeLessThanOrEqual(600_000);

  // A script may name what is removed or renamed.
  await editor.select('On Start');
  await page.keyboard.press('Delete');
  await expect(page.getByText('The editor is still loading.')).toBeVisible();
  release();
  const labels = editor.node('Purse purse.ts').locator('.port-label');
  await expect(labels).toHaveText(['fill', 'coins', 'size']);
  await editor.tab('Console');
  await expect(editor.console).toHaveText('7 coins');
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(editor.wires).toHaveCount(1);
  await expect(labels).toHaveText(['fill', 'coins', 'size']);
});

test('before the parsers have come, whatever depends on a script is refused, and no guess outlasts them', async ({
  editor,
  page,
}) => {
  const purse = `export default defineNode({
    kind: 'part',
    inputs: { fill: flow(), label: text() },
    outputs: { full: flow(), coins: number() },
    fill() {},
  });`;
  const nodes = {
    start: drawn('event/on-start', 0, 0),
    purse: drawn('script/script', 300, 0, { script: 'purse' }),
    log: drawn('flow/log', 600, 0, { text: 'got {coins#purse}' }),
    set: drawn('instance/set-setting', 300, 200, { setting: 'purse.label', value: 'bye' }),
  };
  const objects = { thing: { variables: { coins: 1 }, nodes, wires: ['start.started purse.fill, purse.full log.do'] } };
  editor.folder = writeFiles(join(editor.home, 'sketch'), filesFrom({ objects, scripts: { purse } }));
  const { release } = await holdBack(page);
  await page.goto(`${editor.server.url}&project=sketch`);
  const [setter, notice] = [editor.graph.locator('[data-id="set"]'), page.locator('.notice')];
  const attempts = [
    async () => {
      for (const key of ['End', '!', 'Enter']) await editor.node('Log').locator('input').press(key);
    },
    () => editor.wire('Log', 'then', 'Script purse.ts', 'fill'),
    () => editor.select('Script purse.ts').then(() => page.keyboard.press('ControlOrMeta+c')),
  ];
  for (const attempt of attempts) {
    await attempt();
    await expect(notice).toContainText('The editor is still loading.');
    await notice.getByRole('button').click();
  }
  await expect(page.getByRole('button', { name: /^Undo/ })).toBeDisabled();
  await expect(setter.locator('input')).toHaveCount(0);

  // Framing the graph works out the looks of all its nodes.
  await editor.select('On Start');
  await page.keyboard.press('Escape');
  await page.keyboard.press('f');
  release();
  await expect(setter.locator('input')).toHaveValue('bye');
});

test('if the second stage is lost on its way, the editor says so and offers to load again', async ({
  editor,
  page,
}) => {
  writeFiles(join(editor.home, 'sketch'), filesFrom({ objects: { thing: {} } }));
  await page.route('**/second-stage-*.js', (route) => route.abort());
  await page.goto(`${editor.server.url}&project=sketch`);
  await expect(page.getByRole('alert').first()).toContainText('could not be fetched');
  await page.unrouteAll();
  await editor.button('Reload').first().click();
  await expect(editor.status).toContainText('tick');
});
