// Subgraphs, formulas and the state chart, as a designer makes them.
import { formula } from '../compiler/testing/sketch.ts';
import { drawn, middleOf } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';

const COUNTING = {
  objects: {
    thing: {
      variables: { count: 0 },
      nodes: {
        start: drawn('event/on-start', 0, 0),
        add: drawn('variable/add', 180, 0, { variable: 'count' }),
        wait: drawn('flow/wait', 390, 0, { seconds: 0 }),
        log: drawn('flow/log', 610, 0, { text: 'counted {count}' }),
      },
      wires: ['start.started add.do, add.then wait.do, wait.done log.do'],
    },
  },
};

test('nodes are collapsed into a subgraph, which is stepped into, given a port, reused and expanded', async ({
  editor,
  page,
  openOffline,
}) => {
  await editor.openSketch(COUNTING);
  await editor.tab('Console');
  await editor.select('Add To count');
  await editor
    .node('Log')
    .locator('strong')
    .click({ modifiers: ['ControlOrMeta'] });
  await page.keyboard.press('ControlOrMeta+g');
  await expect(page.getByRole('dialog')).toContainText('comes back through Wait');
  await editor.button('Take them in').click();
  await page.keyboard.type('Counter\n');
  await expect(editor.nodes.locator('strong')).toHaveText(['On Start', 'Counter']);

  await editor.node('Counter').locator('strong').dblclick();
  await editor.drag(
    await editor.port('Add To count', 'input amount'),
    await middleOf(editor.node('Subgraph Inputs').locator('strong')),
  );
  await editor.graph.dblclick({ position: { x: 300, y: 480 } });
  await page.keyboard.type('counter');
  await expect(page.getByRole('option', { name: /would contain itself/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await editor.graph.getByRole('navigation', { name: 'Way in' }).getByRole('button', { name: 'thing' }).click();

  await expect(editor.node('Counter').getByRole('textbox', { name: 'amount' })).toHaveValue('1');
  await editor.fill(editor.node('Counter').getByRole('textbox', { name: 'amount' }), '2');
  const from = await editor.port('On Start', 'output started');
  await editor.drag(from, { x: from.x + 60, y: from.y + 170 });
  await editor.pick('counter');
  await editor.fill(editor.node('Counter').last().getByRole('textbox', { name: 'amount' }), '5');
  await expect(editor.console.getByRole('listitem')).toHaveText(['counted 2', 'counted 5']);
  const exported = await editor.export();

  await editor.node('Counter').last().locator('strong').click();
  await page.keyboard.press('ControlOrMeta+Shift+g');
  await expect(editor.node('Wait')).toBeVisible();
  await editor.caughtUp();
  await expect(editor.console.getByRole('listitem')).toHaveText(['counted 2', 'counted 5']);
  const game = await openOffline(
    exported,
    () => (console.info = console.log = (line) => (window.lines ??= []).push(line)),
  );
  await expect.poll(() => game.evaluate(() => window.lines)).toEqual(['counted 2', 'counted 5']);
});

test('a formula is typed into any input, with completion and type errors, and a text takes braces', async ({
  editor,
  page,
}) => {
  const nodes = {
    start: drawn('event/on-start', 0, 0),
    test: drawn('flow/if', 200, 0),
    set: drawn('variable/set', 460, 0, { variable: 'total' }),
    log: drawn('flow/log', 460, 200),
  };
  const wires = ['start.started test.do, test.yes set.do, set.then log.do'];
  await editor.openSketch({
    variables: { total: 0, s: { name: 'top speed', type: 'number', value: 4 } },
    objects: { thing: { nodes, wires } },
  });
  await editor.tab('Console');
  const completions = page.getByRole('listbox', { name: 'Completions' }).getByRole('option');
  await editor.node('Set total').getByRole('textbox', { name: 'value' }).click();
  await page.keyboard.type('top');
  await expect(completions.first()).toHaveText('topSpeed a number, a variable of Game');
  await page.keyboard.type('\n * 2 + position.');
  await expect(completions).toHaveText([/^x/, /^y/, /^length/, /^angle/, /^direction/]);
  await completions.last().click();
  await expect(page.getByRole('status').filter({ hasText: 'needs a vector, not a number' })).toBeVisible();
  await page.keyboard.type('.x\n');

  await editor.node('If').getByRole('checkbox').focus();
  await page.keyboard.type('=topSpeed + 1\n');
  await expect(editor.node('If').getByRole('img', { name: /it needs true or false, not a number/ })).toBeVisible();
  await editor.fill(editor.node('If').getByRole('textbox', { name: 'condition' }), 'topSpeed > 1');
  await editor.node('Log').getByRole('textbox', { name: 'text' }).click();
  await page.keyboard.type('Total {tot');
  await page.keyboard.press('Tab');
  await page.keyboard.type('}!\n');
  await expect(editor.console).toHaveText('Total 8!');
  await expect(editor.node('Set total').getByRole('textbox', { name: 'value' })).toHaveValue(
    'topSpeed * 2 + position.direction.x',
  );
});

test('an arrow that is drawn on the state chart adds the transition, and removing it takes that away', async ({
  editor,
  page,
}) => {
  const nodes = {
    title: drawn('state/state', 0, 0, { name: 'Title', first: true }),
    playing: drawn('state/state', 0, 300, { name: 'Playing' }),
    test: drawn('flow/if', 300, 300, { condition: formula('score > 9') }),
    back: drawn('state/go-to', 600, 300, { state: 'title' }),
  };
  await editor.openSketch({
    variables: { score: 0 },
    game: { nodes, wires: ['playing.update test.do, test.yes back.do'] },
  });
  await editor.open('States and tasks');
  await editor.button('State chart').click();
  const chart = page.getByRole('group', { name: 'State chart' });
  await expect(chart.getByRole('button', { name: 'Playing to Title: if score > 9' })).toBeVisible();

  await editor.drag(
    await middleOf(chart.getByRole('img', { name: 'Arrow from Title' })),
    await middleOf(chart.getByRole('button', { name: /^Playing$/ })),
  );
  await editor.pick('press');
  const added = chart.getByRole('button', { name: 'Title to Playing: Press pressed' });
  await expect(added).toBeVisible();
  await editor.caughtUp();
  await editor.canvas.click();
  await page.keyboard.press('Space');
  await expect(editor.status).toContainText('Playing');
  await expect(page.getByRole('tab', { name: 'Problems 0' })).toBeVisible();

  await added.click();
  await page.keyboard.press('Delete');
  await expect(added).toHaveCount(0);
  expect(Object.keys(JSON.parse(await editor.file('game.graph.json')).nodes).sort()).toEqual(Object.keys(nodes).sort());
});
