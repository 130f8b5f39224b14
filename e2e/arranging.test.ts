// Selecting, arranging and finding one's way in a graph, small or large.
import { drawn, middleOf } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';

test.use({ previewRest: 300 });

const SCATTERED = {
  objects: {
    thing: {
      nodes: {
        start: drawn('event/on-start', 500, 10),
        log: drawn('flow/log', 13, 47),
        shake: drawn('feel/shake', 251, 96),
        add: drawn('math/add', 500, 300),
      },
      wires: ['start.started log.do, log.then shake.do'],
    },
  },
};

async function boxAround(editor, ...names) {
  const boxes = await Promise.all(names.map((name) => editor.node(name).boundingBox()));
  const from = {
    x: Math.min(...boxes.map(({ x }) => x)) - 12,
    y: Math.max(...boxes.map(({ y, height }) => y + height)) + 12,
  };
  await editor.drag(from, {
    x: Math.max(...boxes.map(({ x }) => x)) + 20,
    y: Math.min(...boxes.map(({ y, height }) => y + height)) - 20,
  });
}

test('nodes are box selected, aligned, snapped, duplicated and disabled, from the menu and by keys', async ({
  editor,
  page,
}) => {
  await editor.openSketch(SCATTERED);
  await boxAround(editor, 'Log', 'Shake');
  await expect(editor.selected).toHaveText(['Log', 'Shake']);
  await editor.node('Shake').locator('strong').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Arrange' }).click();
  await page.getByRole('menuitem', { name: 'Align top' }).click();
  expect((await editor.drawnIn('thing')).at).toMatchObject({ Log: [13, 47], Shake: [251, 47] });
  await page.keyboard.press('g');
  expect((await editor.drawnIn('thing')).at).toMatchObject({ Log: [20, 40], Shake: [260, 40] });

  await page.keyboard.press('ControlOrMeta+d');
  await expect(editor.nodes).toHaveCount(6);
  await expect(editor.wires).toHaveCount(3);
  await page.keyboard.press('Delete');

  await editor.button('More commands').click();
  await page.getByRole('menuitem', { name: 'Turn snapping on' }).click();
  const header = await middleOf(editor.node('Add').locator('strong'));
  await editor.drag(header, { x: header.x - 87, y: header.y + 33 });
  const [x, y] = (await editor.drawnIn('thing')).at.Add;
  expect([x % 20, y % 20, x < 500]).toEqual([0, 0, true]);

  await editor.tab('Console');
  await expect(editor.console).toHaveText('Hello');
  await editor.select('Log');
  await page.keyboard.press('d');
  await expect(editor.node('Log')).toContainText('disabled');
  await expect(editor.console).toHaveCount(0);
});

test('a comment frames nodes, carries them and is resized, and tidying keeps them in it', async ({ editor, page }) => {
  await editor.openSketch(SCATTERED);
  await editor.select('Log');
  await editor
    .node('Shake')
    .locator('strong')
    .click({ modifiers: ['Shift'] });
  await page.keyboard.press('c');
  await page.keyboard.type('Say it');
  expect(await editor.file('objects/thing.graph.json')).toContain('Say it');
  await page.keyboard.press('Enter');
  const frame = editor.node('Comment: Say it');
  const heading = await middleOf(frame.getByText('Say it'));
  await editor.drag(heading, { x: heading.x, y: heading.y + 150 });
  const { at } = await editor.drawnIn('thing');
  expect([at.Log[1] > 100, at.Shake[1] - at.Log[1], at['On Start']]).toEqual([true, 49, [500, 10]]);

  const before = await frame.boundingBox();
  const corner = { x: before.x + before.width, y: before.y + before.height };
  await editor.drag(corner, { x: corner.x + 30, y: corner.y + 40 });
  expect((await frame.boundingBox()).height).toBeGreaterThan(before.height + 20);
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(async () => (await frame.boundingBox()).height).toBe(before.height);

  await page.keyboard.press('Escape');
  await editor.button('Tidy').click();
  const tidied = (await editor.drawnIn('thing')).at;
  expect([tidied['On Start'][0] < tidied.Log[0], tidied.Log[0] < tidied.Shake[0], tidied.Shake[1]]).toEqual([
    true,
    true,
    tidied.Log[1],
  ]);
  const [outer, inner] = [await frame.boundingBox(), await editor.node('Shake').boundingBox()];
  expect([inner.x > outer.x, inner.x + inner.width < outer.x + outer.width]).toEqual([true, true]);
});

test('the palette lists commands with their shortcuts, and runs them', async ({ editor, page }) => {
  await editor.openSketch(SCATTERED);
  await editor.select('Add');
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('dupl');
  await expect(page.getByRole('option')).toHaveText([/Duplicate.*(Ctrl|Cmd)\+D/, 'Search the help for “dupl”']);
  await page.keyboard.press('Enter');
  await expect(editor.node('Add')).toHaveCount(2);
  await expect(editor.graph).toBeFocused();
});

const COLUMNS = 30;
const LARGE = {
  objects: {
    thing: {
      nodes: Object.fromEntries(
        Array.from({ length: 900 }, (_, n) => [
          `n${n}`,
          n === 899
            ? drawn('math/negate', 6380, 4060)
            : drawn('math/add', (n % COLUMNS) * 220, Math.floor(n / COLUMNS) * 140),
        ]),
      ),
      wires: ['n0.result n1.a'],
    },
  },
};

test('a half-typed field outlasts a pan far away and back', async ({ editor, page }) => {
  await editor.openSketch(LARGE);
  const [first, second] = ['n0', 'n1'].map((id) => editor.graph.locator(`[data-id=${id}]`));
  await first.getByRole('textbox', { name: 'b' }).click();
  await page.keyboard.type('(3 + ');
  const [here, there] = [
    { x: 950, y: 500 },
    { x: 220, y: 200 },
  ];
  for (let pans = 0; pans < 2; pans++) await editor.drag(here, there, 'right');
  await expect(second).toHaveCount(0);
  for (let pans = 0; pans < 2; pans++) await editor.drag(there, here, 'middle');
  await expect(second).toBeInViewport();
  await expect(first.getByRole('textbox', { name: 'b' })).toHaveValue('(3 + ');
  await page.keyboard.type('4)\n');
  expect(await editor.file('objects/thing.graph.json')).toContain('"formula": "(3 + 4)"');
});

test('the minimap leads through a large graph, whose nodes can be selected and moved from far too', async ({
  editor,
  page,
}) => {
  await editor.openSketch(LARGE);
  await expect(editor.node('Negate')).toHaveCount(0);
  await editor.graph.getByRole('img', { name: 'Minimap' }).click({ position: { x: 143, y: 91 } });
  await expect(editor.node('Negate')).toBeInViewport();

  await editor.button('Show the whole graph').click();
  await expect(editor.graph.getByRole('img', { name: '900 nodes, seen from far' })).toBeVisible();
  const { x, y, width, height } = await editor.graph.boundingBox();
  await editor.drag({ x: x + 10, y: y + 40 }, { x: x + width / 2, y: y + height / 2 });
  await expect(editor.inspector).toContainText(/2\d\d nodes/);
  for (let step = 0; (await editor.nodes.count()) === 0; step++)
    await page.mouse.move(x + width / 3 + step * 3, y + height / 3 + step * 3);
  const grabbed = await middleOf(editor.nodes);
  await editor.drag(grabbed, { x: grabbed.x - 40, y: grabbed.y });
  const { nodes } = JSON.parse(await editor.file('objects/thing.graph.json'));
  expect([nodes.n0.at[0] < -100, nodes.n1.at[0] - nodes.n0.at[0], nodes.n899.at]).toEqual([true, 220, [6380, 4060]]);
});

test('undo takes the designer to what it undid, a gesture at a time', async ({ editor, page }) => {
  const far = { nodes: { near: drawn('math/add', 0, 0), log: drawn('flow/log', 3000, 2000, { text: 'far' }) } };
  await editor.openSketch({ objects: { ...SCATTERED.objects, far } });
  await editor.open('far');
  await page.keyboard.press('ControlOrMeta+k');
  await editor.pick('log far');
  await editor.fill(editor.node('Log').getByRole('textbox', { name: 'text' }), 'changed');
  await page.keyboard.press('ArrowLeft');
  await expect(editor.node('Log')).not.toBeInViewport();
  await editor.open('thing');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('tab', { name: 'far', selected: true })).toBeVisible();
  await expect(editor.selected).toHaveText(['Log']);
  await expect(editor.node('Log').getByRole('textbox', { name: 'text' })).toHaveValue('far');
  await expect(editor.node('Log')).toBeInViewport();
  await expect(page.getByRole('button', { name: /^Undo/ })).toBeDisabled();
});
