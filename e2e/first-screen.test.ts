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
  expect(await bytes(), paths().join()).toBeLessThanOrEqual(600_000);

  // A search that is asked for too soon opens when it has come.
  await editor.graph.dblclick({ position: { x: 30, y: 30 } });
  release();
  await editor.pick('sprite');
  await expect(editor.nodes).toHaveCount(3);
  await expect(editor.status).toContainText('tick');
  await editor.tab('Console');
  await expect(editor.console.getByRole('listitem')).toHaveCount(1);
});
