// Going back in the play, editing there, and keeping a play as a test.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PRESS } from '../compiler/testing/sketch.ts';
import { drawn } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';

/** The box of what is drawn over the game in one colour, in the game's pixels. */
function boxOfOverlay(page, colour) {
  return page
    .frameLocator('iframe')
    .getByRole('img', { name: 'Overlays' })
    .evaluate((canvas, wanted) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const box = { left: Infinity, bottom: -Infinity };
      for (let pixel = 0; pixel < data.length / 4; pixel++) {
        if (!wanted.every((level, lane) => Math.abs(data[pixel * 4 + lane] - level) < 40)) continue;
        box.left = Math.min(box.left, ((pixel % canvas.width) * 480) / canvas.width);
        box.bottom = Math.max(box.bottom, (Math.floor(pixel / canvas.width) * 480) / canvas.width);
      }
      return box;
    }, colour);
}
const [TRAIL, EARLIER_TRAIL] = [
  [255, 255, 255, 255],
  [255, 123, 123, 255],
];

test('in Coin Run a jump is missed, rewound and raised, its trail clears the gap, and play goes on from there', async ({
  editor,
  page,
}) => {
  await editor.create('Open a copy of Coin Run');
  const height = editor.node('Platformer').getByRole('textbox', { name: 'jump height' });
  await editor.fill(height, '12');
  await editor.canvas.click();
  await page.keyboard.press('Space');
  await expect(editor.status).toContainText('Meadow');

  // To the right of the first gap, whose left side is the higher.
  await editor.tab('Debug');
  await editor.button('Pause').click();
  await editor.setLive('y', '200');
  await editor.setLive('x', '428');
  await editor.button('Resume').click();
  await editor.runsOn(45);
  const beforeTheJump = await editor.tick();
  await editor.runsOn(15);
  await page.keyboard.down('Space');
  await page.keyboard.down('ArrowLeft');
  await expect.poll(() => editor.live('x')).toBeLessThan(100);
  await page.keyboard.up('Space');
  await page.keyboard.up('ArrowLeft');
  await editor.tab('Live variables');
  await expect(editor.variables).toContainText('retries 1');

  await editor.rewindTo(beforeTheJump);
  await expect(editor.variables).toContainText('retries 0');
  await expect.poll(async () => (await boxOfOverlay(page, TRAIL)).bottom).toBeGreaterThan(262);
  const missed = await boxOfOverlay(page, TRAIL);

  await editor.fill(height, '70');
  await expect.poll(async () => (await boxOfOverlay(page, TRAIL)).left).toBeLessThan(missed.left - 60);
  expect((await boxOfOverlay(page, TRAIL)).bottom).toBeLessThan(240);
  expect((await boxOfOverlay(page, EARLIER_TRAIL)).bottom).toBeGreaterThan(262);

  await editor.tab('Debug');
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  while ((await editor.live('x')) > 340) {
    await timeline.press('PageUp');
    await editor.caughtUp();
  }
  await editor.canvas.click();
  await editor.runsOn(60);
  await expect(timeline).toHaveAttribute('aria-valuetext', /0\.0 seconds back/);
  expect([await editor.live('x'), await editor.live('y')]).toEqual([expect.closeTo(335, -1.8), 184]);
  await editor.tab('Live variables');
  await expect(editor.variables).toContainText('retries 0');
});

const SCORING = {
  variables: { score: 0 },
  game: {
    nodes: { key: PRESS, add: drawn('variable/add', 300, 0, { variable: 'score' }) },
    wires: ['key.pressed add.do'],
  },
};

test('a stretch is looped while it is tuned, and a play that is saved as a test is later jumped to where it fails', async ({
  editor,
  page,
}) => {
  await editor.openSketch(SCORING);
  await editor.open('States and tasks');
  await editor.tab('Live variables');
  await editor.canvas.click();
  await editor.runsOn(30);
  await page.keyboard.press('Space');
  await expect(editor.variables).toHaveText('score 1');
  await editor.runsOn(20);
  await page.keyboard.press('F7');
  await expect(editor.status).toContainText('paused');
  const saved = await editor.tick();
  await editor.button('Save as test').click();
  await editor.button('Run all replays').click();
  await expect(page.getByRole('status').filter({ hasText: 'The replay passes.' })).toBeVisible();

  await editor.tab('States and tasks');
  await editor.rewindTo(saved - 50);
  await editor.button('Loop from here').click();
  await editor.fill(editor.node('Add To score').getByRole('textbox', { name: 'amount' }), '7');
  const scores = new Set();
  const seen = async () => [...scores.add(await editor.variables.textContent())];
  await editor.caughtUp();
  await expect.poll(seen, { intervals: [30] }).toEqual(expect.arrayContaining(['score 0', 'score 7']));
  expect(await editor.tick()).toBeLessThanOrEqual(saved + 1);

  await editor.button('Run all replays').click();
  await expect(page.getByLabel('Verdict')).toContainText(/Failed at tick.*score/);
  const [{ tick }] = JSON.parse(await editor.file('replays/replay.json')).expect.filter(
    ({ variables }) => variables.score === 1,
  );
  await expect(editor.preview).toContainText('Looping');
  await editor.button(`Go to tick ${tick}`).click();
  await expect(editor.status).toContainText(`tick ${tick} · paused`);
  await editor.rewindTo(0);
  await expect(editor.variables).toHaveText('score 0');
});

test('a replay that passed and is then broken no longer passes, and an untouched preview goes to where one fails', async ({
  editor,
  page,
}) => {
  const replayOf = (action) => JSON.stringify({ format: 1, ticks: 5, inputs: [{ tick: 1, actions: { [action]: 1 } }] });
  await editor.openSketch({ ...SCORING, files: { 'replays/one.json': replayOf('press') } });
  await editor.runsOn(5);
  await editor.button('Run all replays').click();
  await expect(page.getByText('The replay passes.')).toBeVisible();
  writeFileSync(join(editor.folder, 'replays/one.json'), replayOf('nothing'));
  await expect(async () => {
    await editor.button('Run all replays').click();
    await expect(page.getByText('1 of 1 failed').first()).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 20_000 });

  const unmet = { ...JSON.parse(replayOf('press')), expect: [{ tick: 3, variables: { score: 9 } }] };
  writeFileSync(join(editor.folder, 'replays/one.json'), JSON.stringify(unmet));
  await expect(async () => {
    await editor.button('Run all replays').click();
    await expect(editor.status).toContainText('tick 3 · paused', { timeout: 1000 });
  }).toPass({ timeout: 20_000 });
});
