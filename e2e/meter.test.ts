// The meter finds what costs most, holds it against the budgets, and leads to it.
import { readFileSync } from 'node:fs';
import { after, placed } from '../compiler/testing/sketch.ts';
import { drawn } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';

const WORK = `export default defineNode({
  inputs: { do: flow(), rounds: number() },
  outputs: { then: flow(), sum: number() },
  do({ inputs, outputs }) {
    let sum = 1;
    for (let round = 0; round < inputs.rounds; round++) sum = Math.sqrt(sum + round);
    outputs.sum = sum;
  },
});`;

/** Each tick it runs some scripts in turn, each for its number of rounds. */
function worker(roundsByScript) {
  const names = Object.keys(roundsByScript);
  const scripts = names.map((script, n) => [
    script,
    drawn('script/script', 220 * n + 220, 0, { script, rounds: roundsByScript[script] }),
  ]);
  return {
    nodes: { tick: drawn('event/on-tick', 0, 0), ...Object.fromEntries(scripts) },
    wires: names.map((name, n) => `${n === 0 ? 'tick.tick' : `${names[n - 1]}.then`} ${name}.do`),
  };
}
const BUSY = {
  scripts: Object.fromEntries(['aim', 'blink', 'costly', 'drift', 'steady'].map((name) => [name, WORK])),
  objects: { ant: worker({ aim: 200, steady: 30_000 }), boss: worker({ blink: 500, costly: 100_000, drift: 100 }) },
};

test('a costly script among cheap ones is ranked first and leads to its node, and twice the work is about twice the figure', async ({
  editor,
  page,
}) => {
  await editor.openSketch(BUSY);
  const rows = page.getByRole('list', { name: 'Costliest nodes' }).getByRole('listitem');
  await expect(rows.first()).toContainText('boss › Script costly.ts');
  await rows.first().click();
  await expect(editor.selected).toHaveText(['Script']);
  await expect(editor.node('Script costly.ts')).toHaveClass(/selected/);
  await expect(editor.graph.locator('.heat[data-node=costly]')).toContainText(/\d ms/);

  // The machine's speed may change between two readings, so each is taken as a multiple of a script that is left alone.
  const figure = async () => {
    const texts = await rows.allTextContents();
    const [costly, steady] = ['costly', 'steady'].map((name) =>
      Number(/~([\d.]+) ms/.exec(texts.find((text) => text.includes(name)) ?? '')?.[1]),
    );
    return costly / steady;
  };
  const BEFORE = 100_000 / 30_000;
  const near = (wanted) => async () => Math.abs((await figure()) / wanted - 1);
  await expect.poll(near(BEFORE), { timeout: 60_000 }).toBeLessThan(0.15);
  await editor.fill(editor.node('Script costly.ts').getByRole('textbox', { name: 'rounds' }), '200000');
  await expect.poll(near(2 * BEFORE), { timeout: 60_000 }).toBeLessThan(0.15);

  const logic = page.getByRole('list', { name: 'Milliseconds per task' }).getByRole('listitem', { name: 'logic' });
  await logic.getByRole('button').click();
  await logic.getByRole('button', { name: 'boss' }).click();
  await expect(logic.getByRole('listitem', { name: 'Script costly.ts' })).toContainText(/~[\d.]+ ms\d+%/);
  await expect(editor.meter).toContainText(/Tasks are timed.*sampled.*counted/);

  await editor.open('Settings');
  await page.getByLabel('Preset').selectOption('Small jam entry');
  await editor.fill(page.getByRole('textbox', { name: 'Frame time' }), '0.05');
  await editor.fill(page.getByRole('textbox', { name: 'Export size' }), '0.1');
  const alerts = page.getByRole('list', { name: 'Alerts' }).getByRole('button');
  await expect(alerts).toHaveText([
    /A frame takes.*over its budget of 0.05/,
    /The export is.*over its budget of 0.1 MB/,
  ]);
});

test('instances that pile up lead to their maker, things are counted, and a paused task stands still', async ({
  editor,
  page,
}) => {
  const nodes = {
    start: 'event/on-tick',
    wait: after(1),
    make: drawn('instance/spawn', 400, 0, { object: 'spark', at: [900, 0] }),
  };
  await editor.openSketch({
    game: { nodes, wires: ['start.tick wait.do, wait.done make.do'] },
    objects: { spark: { nodes: { sprite: 'look/sprite' } } },
    scenes: { level: { instances: { one: placed('spark', 50, 50) } } },
  });
  const count = (label) => page.getByLabel('Counts').locator('div', { hasText: label }).locator('dd');
  await expect(count('sprites drawn')).toHaveText('1');
  await expect(count('sprites culled')).toHaveText(/\d\d/);
  await expect(count('draw calls')).toHaveText(/^[1-9]$/);
  await page
    .getByRole('list', { name: 'Alerts' })
    .getByText('The count of spark keeps growing')
    .click({ timeout: 60_000 });
  await expect(editor.selected).toHaveText(['Spawn']);

  await editor.tab('Tasks', editor.meter);
  await editor.button('Pause logic').click();
  await expect(editor.button('Resume logic')).toBeVisible();
  await editor.tab('Debug');
  await page.getByLabel('Watched object').selectOption('spark');
  await editor.runsOn(20);
  const first = page.getByLabel('Watched instance').locator('option').first();
  const held = await first.textContent();
  await editor.runsOn(20);
  await expect(first).toHaveText(held);
  await editor.tab('Tasks', editor.meter);
  await editor.button('Resume logic').click();
  await editor.tab('Debug');
  await expect(first).not.toHaveText(held);
});

test('an export shows a small meter if it is asked to, and holds no debugger', async ({
  editor,
  page,
  openOffline,
}) => {
  await editor.openSketch(BUSY);
  await editor.open('Settings');
  await page.getByLabel('Meter over the game').check();
  const file = await editor.export();
  await expect((await openOffline(file)).getByRole('timer', { name: 'Meter' })).toHaveText(
    /\d+ fps · [\d.]+ ms · 2 instances/,
  );
  const [exported, previewed] = [readFileSync(file, 'utf8'), await page.locator('iframe').getAttribute('srcdoc')];
  for (const word of ['breakpoints', 'keyframes', 'tunedFrom', 'ghosts', 'stopwatch'])
    expect([word, previewed.includes(word), exported.includes(word)]).toEqual([word, true, false]);
  expect(exported).not.toMatch(/probe\.(saw|reach|row)|gauge\.enter\(\d/);
});
