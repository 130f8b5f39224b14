// Finding nodes and wiring them, by pointer and by keyboard.
import { sheetWith } from '../compiler/testing/sketch.ts';
import { drawn, middleOf } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';

test.use({ previewRest: 300 });

const CHAIN = {
  variables: { total: 0 },
  objects: {
    thing: {
      nodes: {
        start: drawn('event/on-start', 0, 0),
        set: drawn('variable/set', 560, 0, { variable: 'total' }),
        two: drawn('math/add', 0, 130, { a: 2 }),
        minus: drawn('math/negate', 260, 300),
        spot: drawn('instance/set-position', 560, 260),
      },
      wires: ['start.started set.do, two.result set.value'],
    },
  },
};

test('a dragged wire lights the ports that fit, says why one does not, and offers nodes by synonym', async ({
  editor,
  page,
}) => {
  await editor.openSketch(CHAIN);
  const [from, unfit] = [await editor.port('Add', 'output result'), await editor.port('Set Position', 'input value')];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(unfit.x, unfit.y, { steps: 5 });
  await expect(editor.node('Negate').locator('.port.fits')).toHaveText(['value']);
  await expect(editor.node('Set Position').locator('.port.fits')).toHaveCount(0);
  await expect(editor.graph.getByRole('status')).toContainText('It needs a vector, not a number. Put a Make Vector');
  await page.mouse.up();
  await expect(page.getByRole('alert')).toContainText('Put a Make Vector');
  await expect(editor.graph.locator('.port.fits')).toHaveCount(0);

  await editor.drag(from, { x: from.x - 100, y: from.y + 220 });
  await expect(page.locator('[cmdk-item]').first()).toHaveAttribute('data-family', 'math');
  await page.keyboard.type('hp');
  await expect(page.locator('[cmdk-item]').first()).toContainText('Health');
  await page.keyboard.press('Escape');
  await editor.drag(await editor.port('On Start', 'output started'), { x: from.x - 100, y: from.y + 220 });
  await editor.pick('jump');
  expect((await editor.drawnIn('thing')).wires).toContain('On Start.started Platformer.jump');
});

test('a node that is dropped on a wire goes into it, and so does a reroute point', async ({ editor, page }) => {
  await editor.openSketch(CHAIN);
  await editor.tab('Live variables');
  const wire = editor.graph.getByLabel('Wire from Add result to Set total value');
  const header = await middleOf(editor.node('Negate').locator('strong'));
  await editor.drag(header, await middleOf(wire));
  await expect(editor.variables).toHaveText('total -2');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(editor.variables).toHaveText('total 2');
  expect((await editor.drawnIn('thing')).at.Negate).toEqual([260, 300]);

  const { x, y } = await middleOf(wire);
  await page.mouse.dblclick(x, y);
  await editor.drag(await middleOf(editor.node('Reroute')), { x, y: y + 60 });
  expect((await editor.drawnIn('thing')).wires).toEqual(
    expect.arrayContaining(['Add.result Reroute.in', 'Reroute.out Set total.value']),
  );
  await editor.caughtUp();
  await expect(editor.variables).toHaveText('total 2');
  await page.keyboard.press('Delete');
  expect((await editor.drawnIn('thing')).wires).toEqual([
    'Add.result Set total.value',
    'On Start.started Set total.do',
  ]);
});

test('what is dragged from the tree gets its node, and nodes show what they hold', async ({ editor }) => {
  const nodes = { keys: drawn('input/action', 0, 0, { action: 'press' }), tween: drawn('time/tween', 560, 0) };
  await editor.openSketch({
    ...sheetWith({}),
    objects: { thing: { nodes, wires: ['keys.pressed tween.do'] }, coin: {} },
  });
  await editor.tree
    .getByRole('button', { name: 'sheet', exact: true })
    .dragTo(editor.graph, { targetPosition: { x: 60, y: 380 } });
  await expect(editor.node('Sprite sheet').locator('.picture > *')).toHaveCount(4);
  await editor.tree
    .getByRole('button', { name: 'coin', exact: true })
    .dragTo(editor.graph, { targetPosition: { x: 340, y: 380 } });
  await expect(editor.node('Spawn coin')).toBeVisible();
  await expect(editor.node('Input Press').locator('kbd')).toHaveText(['Space']);
  const curve = editor.node('Tween position').locator('polyline');
  const before = await curve.getAttribute('points');
  await editor.node('Tween position').getByRole('combobox', { name: 'easing' }).selectOption('bounce out');
  await expect(curve).not.toHaveAttribute('points', before);
});

test('nodes are added, wired, edited and moved with the keyboard alone', async ({ editor, page }) => {
  await editor.openSketch({ variables: { total: 0 }, objects: { thing: {} } });
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await expect(editor.graph).toBeFocused();
  await keys('a');
  await editor.pick('on start');
  await keys('w');
  await editor.pick('started');
  await editor.pick('set');
  await editor.pick(' total');
  await keys('a');
  await editor.pick('multiply');
  await keys('Enter');
  await page.keyboard.type('6');
  await page.keyboard.press('Tab');
  await page.keyboard.type('7\n');
  await expect(editor.graph).toBeFocused();
  await keys('w');
  await editor.pick('result');
  await editor.pick('total value');
  await keys('ArrowLeft', 'ArrowLeft');
  await expect(editor.node('On Start')).toHaveClass(/selected/);
  const [x, y] = (await editor.drawnIn('thing')).at['On Start'];
  await keys('ControlOrMeta+ArrowDown');
  expect((await editor.drawnIn('thing')).at['On Start']).toEqual([x, y + 20]);
  await editor.tab('Live variables');
  await expect(editor.variables).toHaveText('total 42');

  await keys('F6', 'F6');
  await expect(editor.graph).toBeFocused();
  await keys('w');
  await editor.pick('started');
  await editor.pick('remove');
  await expect(editor.variables).toHaveText('total 0');

  await keys('F9');
  await expect(page.locator('iframe')).toBeFocused();
  await keys('ControlOrMeta+k');
  await editor.pick('new object');
  await page.keyboard.type('Bat\n');
  await expect(editor.graph).toBeFocused();
});

test('each type of port has a shape of its own', async ({ editor }) => {
  const types = [
    'flow',
    'number',
    'boolean',
    'text',
    'vector',
    'colour',
    'instance',
    'object',
    'list:number',
    'record:stats',
  ];
  const inputs = Object.fromEntries(types.map((type, place) => [`p${place}`, { type }]));
  const nodes = { use: ['graph/subgraph', { subgraph: 'all' }] };
  await editor.openSketch({ tables: { stats: {} }, subgraphs: { all: { inputs } }, objects: { thing: { nodes } } });
  const shapes = await editor
    .node('all')
    .locator('.react-flow__handle')
    .evaluateAll((sockets) =>
      sockets.map((socket) => {
        const { clipPath, borderWidth, backgroundImage } = getComputedStyle(socket, '::after');
        return [clipPath, borderWidth, backgroundImage.replace(/\(.*/, '')].join();
      }),
    );
  expect(new Set(shapes).size).toBe(types.length);
});

test('the search shows its best match, unfolds a port that a problem names, and hands on to the help', async ({
  editor,
  page,
}) => {
  const card = { variables: { card: 1 }, nodes: { start: drawn('event/on-start', 0, 0) } };
  await editor.openSketch({ objects: { card, shot: { nodes: { harm: drawn('play/damage', 0, 0) } } } });
  await editor.open('card');
  await editor.button('Add node').click();
  await page.keyboard.type('card+1');
  await expect(page.getByRole('option', { name: /^Formula card\+1/ })).toBeInViewport({ ratio: 0.9 });
  await page.keyboard.press('ControlOrMeta+a');
  await editor.pick('set shot damage amount');
  await expect(editor.node('Set Setting Damage amount').getByLabel('input target')).toBeVisible();
  await editor.button('Add node').click();
  await editor.pick('zebra crossing');
  await expect(page.getByRole('main').getByRole('searchbox')).toHaveValue('zebra crossing');
});
