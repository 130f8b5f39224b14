// The guided first game, made by a designer who knows nothing but what the guide points at and says.
import { placesIn } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';

test.use({ previewRest: 150, viewport: { width: 1366, height: 768 } });

/** Runs right along the floor, over the coins. */
async function runUntil(page, condition) {
  await page.keyboard.down('ArrowRight');
  await condition();
  await page.keyboard.up('ArrowRight');
}

/** Runs in the page. */
function readCue(strip) {
  const [at, to] = ['at', 'to'].map((name) => {
    const box = strip.querySelector(`[data-ring=${name}]`)?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  });
  const [step] = /Step \d+/.exec(strip.textContent) ?? [];
  const tip = strip.querySelector('.guide-tip')?.textContent;
  return { step, tip, at, to, isFinished: strip.textContent.includes('You have made a game') };
}

/** Waits until the guide has gone on from the last one, and its rings have come to rest. */
async function nextCue(guide, last) {
  let cue;
  await expect(async () => {
    const before = cue;
    cue = await guide.evaluate(readCue);
    expect(cue).toEqual(before);
    expect(cue.tip ?? cue.isFinished).toBeTruthy();
    expect([cue.step, cue.tip, cue.at]).not.toEqual([last?.step, last?.tip, last?.at]);
  }).toPass({ intervals: [150], timeout: 20_000 });
  return cue;
}

/** How to do what a tip says, by its words. `at` and `to` are the middles of its rings. */
function waysToObey(editor) {
  const { page } = editor;
  const click = ({ x, y }, options) => page.mouse.click(x, y, options);
  const moved = (tip) => expect(page.locator('.guide-tip', { hasText: tip })).toHaveCount(0);
  return [
    [/^Double-click/, ({ at }) => click(at, { clickCount: 2 })],
    [/^Drag/, ({ at, to }) => editor.drag(at, to)],
    [
      /^Type “?(.+?)”? and press Enter/,
      async ({ at }, text) => {
        await click(at);
        await page.keyboard.press('ControlOrMeta+a');
        await page.keyboard.type(`${text}\n`);
      },
    ],
    [
      /^Choose “(.+)”/,
      // A page cannot be sent clicks on the list that a native picker drops down.
      async ({ at }, label) =>
        (await page.evaluateHandle(({ x, y }) => document.elementFromPoint(x, y), at)).selectOption({ label }),
    ],
    [
      /^Click near the ground: (\d)/,
      async (_, left) => click((await placesIn(page.getByLabel('Scene Level', { exact: true })))(40 * left, 97)),
    ],
    [
      /run and jump/,
      async ({ at, tip }) => {
        await editor.caughtUp();
        await click(at);
        await page.keyboard.press('Space');
        await moved(tip);
      },
    ],
    [
      /collect every coin/,
      async ({ at, tip }) => {
        await editor.caughtUp();
        await click(at);
        await runUntil(page, () => moved(tip));
      },
    ],
    [/^(Click|Open|Pick|Choose)/, ({ at }) => click(at)],
  ];
}

test('doing just what the guide says makes a game that is won in the preview and in its export', async ({
  editor,
  page,
  openOffline,
}) => {
  await editor.create('Make your first game');
  const guide = page.getByRole('complementary', { name: 'Guide' });
  const [steps, ways, downloading] = [new Set(), waysToObey(editor), page.waitForEvent('download', { timeout: 0 })];
  for (let cue = await nextCue(guide); !cue.isFinished; cue = await nextCue(guide, cue)) {
    const [pattern, obey] = ways.find(([way]) => way.test(cue.tip));
    // As most would, it takes the coins for a try before there is a way to win.
    if (cue.step === 'Step 14' && !steps.has(cue.step)) {
      await editor.tab('Live variables');
      await editor.canvas.click();
      await runUntil(page, () => expect(editor.variables).toHaveText('score 3'));
    }
    steps.add(cue.step);
    await test.step(`${cue.step}: ${cue.tip}`, () => obey(cue, pattern.exec(cue.tip)[1]));
  }
  expect(steps.size).toBe(17);
  await expect(page.getByText('No problems.')).toBeVisible();

  const file = `${editor.home}/game.html`;
  await (await downloading).saveAs(file);
  const game = await openOffline(file);
  const report = () => game.evaluate(() => window.wirecade.report());
  await runUntil(game, () => expect.poll(report).toMatchObject({ state: 'Won', variables: { score: 3 } }));
});

test('the guide follows undo, skips what is optional, is where it was after a reload, and can be had in a browser that has forgotten it', async ({
  editor,
  page,
}) => {
  await editor.create('Make your first game');
  const guide = page.getByRole('complementary', { name: 'Guide' });
  await editor.button('Skip').click();
  await editor.addNode('input move', 300, 300);
  await expect(guide).toContainText('Step 3 of');
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(guide).toContainText('Step 2 of');
  await page.getByRole('button', { name: /^Redo/ }).click();
  await editor.addNode('platformer', 40, 60);
  await editor.wire('Input Move', 'pressed', 'Platformer', 'jump');
  await expect(guide.getByRole('status')).toContainText('This wire is not from x');
  for (let steps = 0; steps < 3; steps++) await page.getByRole('button', { name: /^Undo/ }).click();
  await editor.open('Variables');
  await expect(guide.getByRole('status')).toHaveText('Open Player');
  await editor.saved();
  await page.goto(page.url().replace('&guide', ''));
  await expect(guide).toContainText('Step 2 of');
  await editor.button('Close the guide').click();
  await expect(guide).toHaveCount(0);
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.includes('guide')) localStorage.removeItem(key);
  });
  await page.reload();
  await editor.runsOn(1);
  await (await editor.entry('Show the guide')).click();
  await expect(guide).toContainText('Step 1 of');
});
