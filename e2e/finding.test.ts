// Finding, renaming, removing and mending things across a project, and carrying nodes to another.
import { compareText } from '../compiler/project/project.ts';
import { formula } from '../compiler/testing/sketch.ts';
import { drawn } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';

test.use({ previewRest: 300 });

const SCRIPT = `export default defineNode({
  inputs: { run: flow() },
  run() {
    const score = 100; // score
    variables.score += score;
  },
});
`;
const SCORING = {
  variables: { s: { name: 'score', type: 'number' } },
  scripts: { bonus: SCRIPT },
  objects: {
    thing: {
      nodes: {
        start: drawn('event/on-start', 0, 0),
        add: drawn('variable/add', 200, 0, { variable: 's', amount: formula('score + 5') }),
        script: drawn('script/script', 460, 0, { script: 'bonus' }),
        text: drawn('look/text', 0, 200, { text: 'Score {score}' }),
      },
      wires: ['start.started add.do, start.started script.run'],
    },
  },
  files: { 'replays/idle.json': { format: 1, ticks: 5, expect: [{ tick: 5, variables: { score: 105 } }] } },
};

test('a variable is found, its uses are listed, and renaming it leaves the replay as it was', async ({
  editor,
  page,
}) => {
  await editor.openSketch(SCORING);
  const hash = await editor.check('idle');
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('score');
  await expect(page.getByRole('option')).toContainText([
    'variable of Game',
    'Add To score',
    'Score {score}',
    'bonus.ts:4',
  ]);
  await page.keyboard.press('Shift+Enter');
  const uses = page.getByRole('list', { name: 'Uses' }).getByRole('button');
  await expect(uses).toHaveText(['thing › Add To score', 'thing › Text', 'bonus.ts › line 5', 'idle.json › a replay']);
  await uses.first().click();
  await editor.select('Add To score');
  await page.keyboard.press('F2');
  await page.keyboard.type('gold coins\n');

  await expect(editor.node('Add To gold coins').getByRole('textbox', { name: 'amount' })).toHaveValue('goldCoins + 5');
  await expect(editor.node('Text').getByRole('textbox', { name: 'text' })).toHaveValue('Score {goldCoins}');
  expect(await editor.file('scripts/bonus.ts')).toBe(SCRIPT.replace('variables.score', 'variables.goldCoins'));
  expect(await editor.check('idle')).toBe(hash);
  await page.keyboard.press('ControlOrMeta+z');
  expect(await editor.file('scripts/bonus.ts')).toBe(SCRIPT);
});

test('removing what is in use lists its uses first, and the problems that follow have fixes', async ({
  editor,
  page,
}) => {
  await editor.openSketch(SCORING);
  await editor.tree.getByRole('button', { name: 'bonus.ts', exact: true }).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(['thing › Script bonus.ts']);
  await editor.button('Cancel').click();
  await editor.select('Script bonus.ts');
  await page.keyboard.press('Delete');

  await editor.open('Variables');
  await editor.button('Remove score').click();
  await editor.button('Remove anyway').click();
  await editor.open('thing');
  await expect(editor.node('Text').getByRole('img', { name: /nothing here is named score/ })).toBeVisible();
  const problems = page.getByRole('list', { name: 'Problems' });
  await problems.getByRole('button', { name: 'Make score a variable of the game' }).first().click();
  await editor.select('Add To');
  await editor.inspector.getByRole('button', { name: 'Pick score' }).click();
  await expect(page.getByRole('tab', { name: 'Problems 0' })).toBeVisible();
});

test("a node's help shows an example, which can be added", async ({ editor, page }) => {
  await editor.openSketch(SCORING);
  await editor.select('On Start');
  await page.keyboard.press('F1');
  await expect(editor.inspector.getByRole('img', { name: 'Example: On Start, Set Angle' })).toBeVisible();
  await editor.button('Add it to this graph').click();
  await expect(editor.node('Set Angle').getByRole('textbox', { name: 'value' })).toHaveValue('random(0, 360)');
});

test('nodes that are pasted into another project bring what they need', async ({ editor, page }) => {
  await editor.create('Open a copy of Coin Run');
  await editor.graph.press('f');
  await editor.select('Input Jump');
  for (const name of ['Sound jump', 'Script combo.ts', 'Add To score', 'On Touch Coin', 'Destroy'])
    await editor
      .node(name)
      .locator('strong')
      .click({ modifiers: ['Shift'] });
  await page.keyboard.press('ControlOrMeta+c');
  await editor.create('Start blank');
  await editor.graph.click({ position: { x: 40, y: 200 } });
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByRole('status').filter({ hasText: 'Pasted, with what these nodes need' })).toBeVisible();
  await expect(editor.node('Sound jump').locator('.waveform')).toHaveCount(1);
  await editor.caughtUp();
  await expect(page.getByRole('tab', { name: 'Problems 0' })).toBeVisible();
  const { inputs, variables } = JSON.parse(await editor.file('wirecade.json'));
  expect(
    [inputs, variables].map((all) =>
      Object.values(all)
        .map(({ name }) => String(name))
        .sort(compareText),
    ),
  ).toEqual([['Jump', 'Move'], ['score']]);
});
