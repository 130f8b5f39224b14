// From a blank project to a file that plays offline, with only the pointer and the keyboard.
import { middleOf } from './testing/editor.ts';
import { corpusFile, expect, test } from './testing/fixtures.ts';
import { characterIn, lookAt, near, soundsOf } from './testing/senses.ts';

const SCRIPT = `export default defineNode({ title: 'Counter', inputs: { count: flow() }, outputs: { counted: flow(), jumps: number() }, state: { jumps: 0 }, count({ outputs, state, log }) { outputs.jumps = ++state.jumps; log('jump number', state.jumps); return 'counted'; } });`;

const GABE_HAIR = 0x793d4e;

async function wirePlatformer(editor) {
  await editor.create('Start blank');
  await editor.wireJumper();
  await editor.wire('Platformer', 'velocity', 'Sprite', 'animate by');
  await expect(editor.wires).toHaveCount(4);
}

async function countJumpsInScript(editor) {
  await editor.addNode('script', 290, 400);
  await editor.typeScript(SCRIPT);
  await expect(editor.node('Counter script.ts').getByLabel('output jumps')).toBeVisible();
  await editor.wire('Platformer', 'jumped', 'Counter script.ts', 'count');
  await editor.addNode('set new variable', 560, 400);
  await editor.page.keyboard.type('jumps\n');
  await editor.wire('Counter script.ts', 'counted', 'Set jumps', 'do');
  await editor.wire('Counter script.ts', 'jumps', 'Set jumps', 'value');
  await expect(editor.wires).toHaveCount(7);
  await editor.caughtUp();
  await editor.tab('Problems');
  await expect(editor.page.getByText('never runs')).toHaveCount(0);
}

/** Runs right and jumps once. Returns the length of the sound that the jump made. */
async function play(page, canvas) {
  await canvas.click();
  await expect.poll(async () => (await characterIn(canvas)).x).toBeLessThan(130);
  await page.keyboard.down('ArrowRight');
  await expect.poll(async () => (await characterIn(canvas)).x).toBeGreaterThan(200);
  await page.keyboard.up('ArrowRight');
  expect(await soundsOf(canvas)).toEqual([]);
  await page.keyboard.press('Space');
  await expect.poll(() => soundsOf(canvas)).toHaveLength(1);
  return (await soundsOf(canvas))[0];
}

async function expectMeterToCount(editor) {
  const before = await editor.tick();
  await expect.poll(() => editor.tick()).toBeGreaterThan(before);
  for (const task of ['movement', 'video']) {
    const row = editor.page.getByRole('list', { name: 'Milliseconds per task' }).getByLabel(task);
    await expect(row).toHaveText(/\d\.\d*[1-9]/);
  }
  await editor.tab('Live variables');
  await expect(editor.variables).toHaveText('jumps 1');
  await editor.tab('Console');
  await expect(editor.console).toHaveText('jump number 1');
}

test('a platformer is wired from a blank project, played, exported and played offline', async ({
  editor,
  openOffline,
}) => {
  await wirePlatformer(editor);
  await countJumpsInScript(editor);
  await play(editor.page, editor.canvas);
  await expectMeterToCount(editor);

  const game = await openOffline(await editor.export());
  await play(game, game.locator('canvas'));
  expect(await game.evaluate(() => window.wirecade.report())).toMatchObject({
    state: 'Playing',
    objects: { Player: 1 },
    variables: { jumps: 1 },
  });
});

test('the same works with a sprite sheet and a sound from the corpus', async ({ editor, openOffline }) => {
  const [sheet, sound] = ['grid/gabe-run/gabe-idle-run.png', 'ogg/phase-jump/phaseJump1.ogg'].map(corpusFile);
  await wirePlatformer(editor);
  await countJumpsInScript(editor);
  await editor.drop([sound], await middleOf(editor.node('Sound')));
  await expect(editor.node('Sound phaseJump1')).toBeVisible();
  await editor.drop([sheet], await middleOf(editor.node('Sprite')));
  await editor.select('Sprite gabe-idle-run');
  await editor.button('Frames and animations').click();
  await editor.fill(editor.page.getByLabel('Frame width'), '24');
  await editor.fill(editor.page.getByLabel('Frame height'), '24');
  await expect(editor.page.getByRole('list', { name: 'Frames' }).getByRole('listitem')).toHaveCount(7);
  await editor.caughtUp();

  async function expectGabe(page, canvas) {
    await expect
      .poll(async () => (await lookAt(canvas)).find(near(GABE_HAIR), [0, 200, 480, 240]).length)
      .toBeGreaterThan(10);
    await expect.poll(async () => (await characterIn(canvas)).width).toBeLessThanOrEqual(24);
    expect(await play(page, canvas)).toBeCloseTo(0.406, 1);
  }
  await expectGabe(editor.page, editor.canvas);
  await expectMeterToCount(editor);
  const game = await openOffline(await editor.export());
  await expectGabe(game, game.locator('canvas'));
});
