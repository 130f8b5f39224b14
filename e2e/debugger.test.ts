// Watching an instance, halting at a node, and edits that reach the running game.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PRESS, placed } from '../compiler/testing/sketch.ts';
import { drawn } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';
import { lookAt, near } from './testing/senses.ts';

const square = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><rect width="40" height="40" fill="${fill}"/></svg>`;
const CRATES = {
  settings: { assets: { box: { name: 'box', kind: 'image', file: 'assets/box.svg' } } },
  files: { 'assets/box.svg': square('red') },
  objects: {
    crate: {
      variables: { weight: { type: 'number', value: 3, exposed: true }, hits: 0 },
      nodes: {
        key: drawn(PRESS[0], 0, 0, PRESS[1]),
        get: drawn('variable/get', 0, 220, { variable: 'weight' }),
        add: drawn('variable/add', 280, 0, { variable: 'hits' }),
        log: drawn('flow/log', 520, 0, { text: 'hit {hits}' }),
        calm: drawn('state/state', 280, 220, { name: 'Calm' }),
        sprite: drawn('look/sprite', 520, 220, { image: 'box' }),
        body: drawn('physics/body', 760, 220),
      },
      wires: ['key.pressed add.do, get.value add.amount, add.then log.do'],
    },
  },
  scenes: {
    level: { instances: { a: placed('crate', 100, 135), b: placed('crate', 240, 135, { set: { weight: 8 } }) } },
  },
};

test('a picked instance shows its wires, flows and state, halts at a breakpoint, and is stepped, edited and plotted', async ({
  editor,
  page,
}) => {
  await editor.openSketch(CRATES);
  await editor.open('level');
  await page.getByRole('button', { name: 'Pick an instance' }).click();
  await editor.caughtUp();
  await editor.canvas.click();
  await expect(editor.graph.getByRole('img', { name: 'State Calm is active' })).toBeVisible();
  await expect.poll(() => editor.live('weight')).toBe(8);

  await editor.select('Log');
  await page.keyboard.press('b');
  await page.getByLabel("Pass over the watched object's other instances").check();
  await editor.caughtUp();
  await editor.canvas.click();
  await page.keyboard.press('Space');
  await expect(editor.graph.getByRole('img', { name: 'Halted at Log' })).toBeVisible();
  await expect(editor.graph.locator('.wire-value')).toHaveText(['8']);
  await expect(editor.graph.locator('.pulses path')).toHaveCount(2);
  await editor.setLive('hits', '50');
  await editor.button('Plot hits').click();
  await editor.button('Resume').click();
  await expect(page.getByRole('img', { name: 'Plot of hits' })).toHaveAccessibleName(/to 50$/);
  await editor.tab('Console');
  await expect(editor.console.getByRole('listitem')).toHaveText(['hit 3', 'hit 8']);

  await editor.button('Remove the breakpoint on crate › Log').click();
  await editor.select('Add To hits');
  await page.keyboard.press('b');
  await editor.caughtUp();
  await editor.canvas.click();
  await page.keyboard.press('Space');
  await expect(editor.graph.getByRole('img', { name: 'Halted at Add To hits' })).toBeVisible();
  await editor.button('Next node').click();
  await expect(editor.graph.getByRole('img', { name: 'Halted at Log' })).toBeVisible();
  await expect.poll(() => editor.live('hits')).toBe(58);

  await page.getByLabel('Watched instance', { exact: true }).selectOption({ index: 1 });
  await expect.poll(() => editor.live('weight')).toBe(3);
  await editor.button('State chart').click();
  await expect(page.getByRole('button', { name: 'Calm' })).toHaveAttribute('aria-current', 'true');
});

test("after a halt in a variant at its base's node, all of the base's instances can still be watched", async ({
  editor,
  page,
}) => {
  const instances = { a: placed('crate', 100, 135), b: placed('chest', 240, 135) };
  const objects = { ...CRATES.objects, chest: { base: 'crate' } };
  await editor.openSketch({ ...CRATES, objects, scenes: { level: { instances } } });
  await editor.open('crate');
  await editor.tab('Debug');
  await editor.select('Log');
  await page.keyboard.press('b');
  await editor.caughtUp();
  await editor.canvas.click();
  await page.keyboard.press('Space');
  const watched = page.getByLabel('Watched instance', { exact: true });
  await expect(editor.graph.getByRole('img', { name: 'Halted at Log' })).toBeVisible();
  await expect(watched.locator('option:checked')).toHaveText(/chest #/);
  await expect(page.getByLabel('Watched object', { exact: true })).toHaveValue('crate');
  await expect(watched).toContainText('crate #');
});

test('an image and a placed instance change in the running game, which keeps its state, and can be slowed and overlaid', async ({
  editor,
  page,
}) => {
  await editor.openSketch(CRATES);
  await editor.tab('Debug');
  await editor.canvas.click();
  await page.keyboard.press('Space');
  await expect.poll(() => editor.live('hits')).toBe(3);
  const count = (colour) => async () => (await lookAt(editor.canvas)).find(near(colour), [0, 60, 480, 270]).length;
  writeFileSync(join(editor.folder, 'assets/box.svg'), square('blue'));
  await expect.poll(count(0x0000ff)).toBeGreaterThan(2500);

  await editor.open('level');
  await page.getByLabel('Scene level').click();
  await page.keyboard.press('Delete');
  await expect.poll(count(0x0000ff)).toBeLessThan(1800);
  expect(await editor.live('hits')).toBe(3);

  await page.getByLabel('Shapes').check();
  await expect(page.frameLocator('iframe').getByRole('img', { name: 'Overlays' })).toBeVisible();
  await page.getByLabel('Speed').selectOption('1/10 speed');
  await editor.tab('Meter');
  await expect(editor.meter.locator('.headline div', { hasText: 'ticks/s' }).locator('dd')).toHaveText(/^[3-9]$/);
});

test('a change to On Start begins an untouched game again, and otherwise offers to', async ({ editor, page }) => {
  const nodes = {
    start: 'event/on-start',
    key: drawn(PRESS[0], 0, 200, PRESS[1]),
    set: drawn('variable/set', 300, 0, { variable: 'total', value: 1 }),
  };
  await editor.openSketch({ variables: { total: 0 }, game: { nodes, wires: ['start.started set.do'] } });
  await editor.open('States and tasks');
  await editor.tab('Live variables');
  const value = editor.node('Set total').getByRole('textbox', { name: 'value' });
  await editor.runsOn(5);
  await editor.fill(value, '2');
  await expect(editor.variables).toHaveText('total 2');
  await expect(editor.preview).toContainText('Begun again');

  await editor.canvas.click();
  await editor.runsOn(20);
  await editor.fill(value, '3');
  await expect(editor.preview).toContainText('On Start has run already');
  await expect(editor.variables).toHaveText('total 2');
  await page.getByRole('button', { name: 'Start over' }).click();
  await expect(editor.variables).toHaveText('total 3');
});

const WALKERS = {
  'Pathfind To': ['ai/pathfind-to', { to: [400, 200], pace: 0.01 }],
  'Follow Path': [
    'movement/follow-path',
    {
      path: [
        [0, 0],
        [200, 80],
      ],
    },
  ],
};
for (const [name, way] of Object.entries(WALKERS)) {
  test(`the way of ${name} is drawn over the game`, async ({ editor, page }) => {
    const nodes = {
      start: 'event/on-start',
      body: 'physics/body',
      way,
      ...(name === 'Pathfind To' && { legs: 'movement/top-down' }),
    };
    const walker = { nodes, wires: name === 'Pathfind To' ? ['start.started way.go'] : [] };
    await editor.openSketch({
      objects: { walker },
      scenes: { level: { instances: { one: placed('walker', 50, 50) } } },
    });
    await editor.tab('Debug');
    await page.getByLabel('Paths').check();
    const overlays = page.frameLocator('iframe').getByRole('img', { name: 'Overlays' });
    const inked = (canvas) =>
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.filter(Boolean).length;
    await expect.poll(() => overlays.evaluate(inked)).toBeGreaterThan(500);
  });
}
