// Cycles, wrong types, broken scripts and damaged files: each is named, the game plays on, and nothing is lost.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { middleOf } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';

test.use({ previewRest: 300 });

const FILE = 'objects/thing.graph.json';
const NODES = {
  add: { type: 'math/add', at: [40, 40] },
  times: { type: 'math/multiply', at: [260, 40] },
  sound: { type: 'sound/sound', at: [40, 240] },
  position: { type: 'instance/position', at: [480, 240] },
};
const SKETCH = { objects: { thing: { nodes: NODES, wires: ['add.result times.a'] } } };
const CYCLE = JSON.stringify({
  nodes: NODES,
  wires: [
    { from: 'add.result', to: 'times.a' },
    { from: 'times.result', to: 'add.a' },
  ],
});
const PATH_AND_WAY_OUT = /Add → Multiply → Add\..*Repeat.*variable/;

async function expectLastGoodGame(editor, cause) {
  await expect(editor.trouble).toContainText('Showing the last good game');
  await expect(editor.trouble).toContainText(cause);
  const before = await editor.tick();
  await expect.poll(() => editor.tick()).toBeGreaterThan(before);
}

test('a cycle by drag is refused, with its path lit and the way out named', async ({ editor, page }) => {
  await editor.openSketch(SKETCH);
  const before = await editor.file(FILE);
  await editor.wire('Multiply', 'result', 'Add', 'a');
  await expect(page.getByRole('alert')).toContainText(PATH_AND_WAY_OUT);
  await expect(editor.nodes.and(page.locator('.lit')).locator('strong')).toHaveText(['Add', 'Multiply']);
  await expect(editor.wires).toHaveClass([/lit/]);
  expect(await editor.file(FILE)).toBe(before);
});

test('a cycle by paste is refused, with its path named', async ({ editor, page, context }) => {
  await context.grantPermissions(['clipboard-write']);
  await editor.openSketch(SKETCH);
  const before = await editor.file(FILE);
  await editor.graph.click({ position: { x: 400, y: 500 } });
  await page.evaluate((text) => navigator.clipboard.writeText(text), CYCLE);
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByRole('alert')).toContainText(PATH_AND_WAY_OUT);
  expect(await editor.file(FILE)).toBe(before);
});

test('a cycle by file edit is refused, with its path lit, until a wire is removed', async ({ editor, page }) => {
  await editor.openSketch(SKETCH);
  writeFileSync(join(editor.folder, FILE), CYCLE);
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText(PATH_AND_WAY_OUT);
  await expect(editor.wires).toHaveClass([/lit/, /lit/]);
  await expectLastGoodGame(editor, 'form a cycle');
  await editor.button('Export').click();
  await expect(page.getByRole('alert')).toContainText('cannot be exported');
  await editor.button('Show the problems').click();

  const { x, y } = await middleOf(editor.graph.getByLabel('Wire from Add result'));
  await page.mouse.click(x - 20, y);
  await page.keyboard.press('Delete');
  await expect(editor.trouble).toHaveCount(0);
});

test('a wire from a part back to itself makes a linked copy, in one step of undo', async ({ editor, page }) => {
  await editor.openSketch(SKETCH);
  const before = await editor.file(FILE);
  await editor.wire('Sound', 'ended', 'Sound', 'play');
  await expect(editor.node('Copy of Sound').getByLabel('input play')).toBeVisible();
  expect(await editor.file(FILE)).toContain('"copyOf": "sound"');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(editor.node('Copy of Sound')).toHaveCount(0);
  expect(await editor.file(FILE)).toBe(before);
});

test('a wire of the wrong type is refused, naming both nodes and what to put between', async ({ editor, page }) => {
  await editor.openSketch(SKETCH);
  await editor.wire('Position', 'position', 'Add', 'b');
  await expect(page.getByRole('alert')).toContainText(/Add: b cannot take position from Position.*Split Vector/);
  await expect(editor.wires).toHaveCount(1);
});

test('a broken script is named by its line, is saved, and keeps its wires', async ({ editor, page }) => {
  await editor.create('Open a copy of Coin Run');
  const wires = await editor.wires.count();
  await editor.open('combo.ts');
  await editor.code.getByText('outputs.points').click();
  await page.keyboard.press('End');
  await page.keyboard.type(' 1 +* 2');
  await expectLastGoodGame(editor, 'combo.ts, line 9');
  await expect(editor.node('Script combo.ts')).toHaveClass(/error/);
  await expect(editor.wires).toHaveCount(wires);
  expect(await editor.file('scripts/combo.ts')).toContain('1 +* 2');
});

test('an endless loop in a script is stopped and named, and the game goes on', async ({ editor }) => {
  await editor.openSketch({
    game: {
      nodes: { start: 'event/on-start', spin: ['script/script', { script: 'spin' }] },
      wires: ['start.started spin.run'],
    },
    scripts: { spin: 'export default defineNode({ inputs: { run: flow() }, run() { while (true) {} } });' },
  });
  await expect(editor.trouble).toContainText('Script spin.ts was still looping');
  await expect.poll(() => editor.tick()).toBeGreaterThan(30);
});

test('a damaged file is named and left as it is while other edits are saved', async ({ editor, page }) => {
  await editor.create('Open a copy of Coin Run');
  const path = join(editor.folder, 'objects/slime.graph.json');
  const whole = readFileSync(path, 'utf8');
  writeFileSync(path, whole.slice(0, 300));
  await expectLastGoodGame(editor, 'objects/slime.graph.json cannot be read: line');
  await editor.fill(editor.node('Platformer').getByRole('textbox', { name: 'speed' }), '99');
  expect(await editor.file('objects/hero.graph.json')).toContain('"speed": 99');
  expect(readFileSync(path, 'utf8')).toBe(whole.slice(0, 300));

  await editor.open('slime.graph.json');
  await editor.button('Put back the last readable version').click();
  await expect(page.getByText('No problems.')).toBeVisible();
  expect(await editor.file('objects/slime.graph.json')).toBe(whole);
});

test('a dropped file that is no image or sound is refused by name, and the others are added', async ({
  editor,
  page,
}) => {
  await editor.create('Start blank');
  const [text, image] = ['notes.png', 'dot.svg'].map((name) => join(editor.home, name));
  writeFileSync(text, 'not a picture');
  writeFileSync(
    image,
    '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8"/></svg>',
  );
  await editor.drop([text, image], await middleOf(editor.tree));
  await expect(page.getByRole('alert')).toContainText('notes.png was not imported');
  await expect(editor.tree.getByRole('region', { name: 'Assets' }).getByRole('listitem')).toHaveText(['dot']);
});
