// The preview's buttons act on the project as it is now, however soon after an edit they are pressed.
import { expect, test } from './testing/fixtures.ts';

const GAME = {
  variables: { total: 0 },
  game: {
    nodes: {
      tick: { type: 'event/on-tick', at: [40, 160] },
      set: { type: 'variable/set', at: [300, 160], set: { variable: 'total' } },
      two: { type: 'script/script', at: [40, 300], set: { script: 'amount' } },
    },
    wires: ['tick.tick set.do, two.amount set.value'],
  },
  scripts: {
    amount:
      "export default defineNode({ kind: 'value', outputs: { amount: number() },\ncompute: ({ outputs }) => void (outputs.amount = 1\n)});",
  },
  files: { 'replays/idle.json': { format: 1, ticks: 5, expect: [{ tick: 5, variables: { total: 2 } }] } },
};

/** A script is compiled after a short rest, which then never ends. */
const stopTimers = (page) => page.evaluate(() => void (window.setTimeout = () => 0));

async function setTotalToTwo(editor) {
  await editor.openSketch(GAME);
  await editor.open('amount.ts');
  await editor.tab('Live variables');
  await editor.button('Pause').click();
  await expect(editor.status).toContainText('paused');
  await editor.code.getByText('compute').click();
  await editor.page.keyboard.press('End');
  await stopTimers(editor.page);
  await editor.page.keyboard.type('+1');
  await expect(editor.preview).toHaveAttribute('aria-busy', 'true');
}

for (const button of ['Restart', 'Resume', 'Step']) {
  test(`${button} runs an edit that was not compiled yet`, async ({ editor }) => {
    await setTotalToTwo(editor);
    await editor.button(button).click();
    await expect(editor.variables).toHaveText('total 2');
    await editor.caughtUp();
  });
}

test('a replay is checked against an edit that was not compiled yet', async ({ editor }) => {
  await setTotalToTwo(editor);
  expect(await editor.check('idle')).toMatch(/^\w+$/);
});

/** Adds a node whose family is not fetched until the returned function is called. */
async function addSlowNode(editor) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await editor.page.route('**/family-rigid.js', (route) => released.then(() => route.continue()));
  await editor.open('crate');
  const asked = editor.page.waitForRequest('**/family-rigid.js');
  await editor.addNode('rigid body', 100, 100);
  await asked;
  return async () => {
    release();
    await editor.caughtUp();
  };
}

test('Play scene waits for a build that is still being fetched, and a later edit keeps to that scene', async ({
  editor,
  page,
}) => {
  await editor.openSketch({
    settings: { levels: ['one', 'two'] },
    objects: { crate: {} },
    scenes: { one: {}, two: {} },
  });
  const release = await addSlowNode(editor);
  await editor.tree.getByRole('button', { name: 'two', exact: true }).hover();
  await editor.button('Duplicate two').click();
  await page.keyboard.type('three\n');
  await editor.open('three');
  await editor.button('Play scene').click();
  await editor.open('crate');
  await editor.addNode('wrap', 20, 20);
  await editor.button('Step').click();
  await release();
  await expect(editor.status).toContainText('three');
});

test('while a build is being fetched, play is still recorded, and no verdict outlasts its build', async ({
  editor,
  page,
}) => {
  await editor.openSketch({ ...GAME, objects: { crate: {} } });
  await expect.poll(() => editor.tick()).toBeGreaterThan(10);
  const release = await addSlowNode(editor);
  await editor.button('Save the play since the last restart as a replay').click();
  await expect(editor.button('Watch')).toBeVisible();
  expect(JSON.parse(await editor.file('replays/replay.json')).ticks).toBeGreaterThan(10);

  await editor.button('Check').click();
  await editor.open('States and tasks');
  await editor.select('Set total');
  await page.keyboard.press('d');
  await editor.button('Step').click();
  await release();
  await editor.tab('replay');
  await expect(editor.button('Check')).toBeVisible();
  await expect(page.getByLabel('Verdict')).toHaveCount(0);
});

test('each restart has new luck, until that is kept', async ({ editor }) => {
  const nodes = { start: 'event/on-start', log: ['flow/log', { text: '{random(0, 1000000000)}' }] };
  await editor.openSketch({ game: { nodes, wires: ['start.started log.do'] } });
  await editor.tab('Console');
  const draws = [];
  for (const isKept of [false, false, true]) {
    if (isKept) await editor.button('Keep the same luck on each restart').click();
    await editor.button('Restart').click();
    await editor.runsOn(2);
    draws.push(await editor.console.textContent());
  }
  expect([draws[1] === draws[0], draws[2] === draws[1]]).toEqual([false, true]);
});

test('a long check shows how far it has got, and can be stopped', async ({ editor, page }) => {
  await editor.openSketch({ ...GAME, files: { 'replays/long.json': { format: 1, ticks: 10_000_000 } } });
  await editor.button('Run all replays').click();
  const bar = editor.preview.getByRole('progressbar', { name: 'Checking long' });
  await expect.poll(async () => Number(await bar.getAttribute('value'))).toBeGreaterThan(0);
  await editor.button('Stop').click();
  await expect(page.getByText('The replays were stopped')).toBeVisible();
  await expect(bar).toHaveCount(0);
  await editor.runsOn(5);
});
