// Star Patrol, played as an export by keyboard, gamepad and touch.
import { exampleFolder } from '../cli/testing/command.ts';
import { exported } from './testing/assets.ts';
import { beTheDisplay, connectPads, fingersOn, reportOf, setPad, showFrames, wait } from './testing/display.ts';
import { middleOf } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';

let file;
test.beforeAll(() => {
  file = exported(exampleFolder('star-patrol'));
});

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await showFrames(page, 6);
  }
}

async function visitAgain(page) {
  await page.reload();
  await page.evaluate(() => window.wirecade.ready);
  return wait(page, 0.1);
}

test('by keyboard: options, a new fire key, quick save and the high score all outlast the visit', async ({
  openOffline,
}) => {
  const page = await openOffline(file, beTheDisplay);
  await press(page, 'ArrowDown', 'ArrowDown', 'Enter', ...Array(5).fill('ArrowRight'));
  await press(page, 'ArrowUp', 'ArrowUp', 'Enter', 'ArrowRight', 'Enter', 'KeyZ');
  expect(await reportOf(page)).toMatchObject({ state: 'Controls', options: { 'Music volume': 1 } });
  await press(page, 'Escape', 'Escape', 'ArrowUp', 'ArrowUp', 'Enter');
  await page.keyboard.down('Space');
  expect(await wait(page, 1)).toMatchObject({ state: 'Playing', objects: { Shot: 0 } });
  await page.keyboard.up('Space');
  await page.keyboard.down('KeyZ');
  // Up into the lane of the first wave.
  await page.keyboard.down('ArrowUp');
  await wait(page, 0.2);
  await page.keyboard.up('ArrowUp');
  expect((await wait(page, 7)).variables.score).toBeGreaterThan(0);
  await page.keyboard.up('KeyZ');
  await wait(page, 1);
  await press(page, 'KeyK');
  const { score, shields } = (await reportOf(page)).variables;

  await press(page, 'Escape');
  // By then the note that says it was saved has faded.
  const [paused, picture] = [await wait(page, 3), await page.screenshot()];
  expect([paused.state, (await wait(page, 2)).objects]).toEqual(['Paused', paused.objects]);
  expect((await page.screenshot()).equals(picture)).toBe(true);
  expect(await visitAgain(page)).toMatchObject({
    state: 'Title',
    variables: { score: 0, 'high score': score },
    options: { 'Music volume': 1 },
  });
  await press(page, 'ArrowDown', 'Enter');
  expect(await reportOf(page)).toMatchObject({ state: 'Playing', variables: { score, shields } });
  await page.keyboard.down('KeyZ');
  expect((await wait(page, 0.2)).objects.Shot).toBeGreaterThan(0);
});

test('left alone it shows a demo, which saves nothing and ends at a key that does nothing else', async ({
  openOffline,
}) => {
  const page = await openOffline(file, beTheDisplay);
  const caption = page.getByText('DEMO');
  await wait(page, 11);
  await expect(caption).toBeHidden();
  const { tick } = await wait(page, 2);
  await expect(caption).toBeVisible();
  expect(await wait(page, 12)).toMatchObject({ tick, state: 'Title' });
  await press(page, 'Enter');
  await expect(caption).toBeHidden();
  expect(await wait(page, 1)).toMatchObject({ state: 'Title', variables: { 'high score': 0 } });
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('by gamepad', async ({ openOffline }) => {
  const page = await openOffline(file, beTheDisplay, connectPads);
  const push = async (state, seconds = 0.1) => {
    await setPad(page, state);
    await wait(page, seconds);
    await setPad(page, {});
    return wait(page, 0.1);
  };
  await push({ buttons: { 0: 1 } });
  expect((await wait(page, 1)).state).toBe('Playing');
  expect((await push({ axes: [0.3, -0.4], buttons: { 0: 1 } }, 0.5)).objects.Shot).toBeGreaterThan(2);
  expect((await push({ buttons: { 9: 1 } })).state).toBe('Paused');
  for (let item = 0; item < 3; item++) await push({ axes: [0, 1] });
  expect((await push({ buttons: { 0: 1 } })).state).toBe('Options');
});

test.describe('on a touch screen', () => {
  test.use({ device: { hasTouch: true } });

  test('by touch, with the controls showing only where they are of use', async ({ openOffline }) => {
    const page = await openOffline(file, beTheDisplay);
    const touch = await fingersOn(page);
    await wait(page, 0.1);
    await expect(page.getByLabel('Fire')).toBeHidden();
    await page.touchscreen.tap(240, 160);
    expect((await wait(page, 1)).state).toBe('Playing');
    const [stick, fire, pause] = await Promise.all(
      ['Move', 'Fire', 'Pause'].map((name) => middleOf(page.getByLabel(name))),
    );
    await touch('touchStart', { 0: { x: stick.x + 30, y: stick.y }, 1: fire });
    expect((await wait(page, 0.4)).objects.Shot).toBeGreaterThan(2);
    await touch('touchEnd');
    await page.touchscreen.tap(pause.x, pause.y);
    expect((await wait(page, 0.2)).state).toBe('Paused');
    await expect(page.getByLabel('Fire')).toBeHidden();
    await page.touchscreen.tap(240, 103);
    expect((await wait(page, 0.2)).state).toBe('Playing');
  });
});
