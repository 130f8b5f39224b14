// Keyboard, pointer, gamepads and touch, in exports: alone, and embedded in a page as on itch.io.
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PRESS, placed } from '../compiler/testing/sketch.ts';
import { blocks, exported, withAssets } from './testing/assets.ts';
import { beTheDisplay, connectPads, fingersOn, reportOf, setPad, showFrames } from './testing/display.ts';
import { middleOf } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';
import { lookAt, near } from './testing/senses.ts';

const add = (variable) => ['variable/add', { variable }];
const inputs = {
  move: {
    ...{ name: 'Move', kind: 'direction', touch: 'bottom left', deadZone: 0.2 },
    ...{
      left: ['PadStickLeft'],
      right: ['ArrowRight', '2:KeyL', 'PadStickRight'],
      up: ['KeyW', 'PadStickUp'],
      down: ['PadStickDown'],
    },
  },
  fire: {
    name: 'Fire',
    kind: 'button',
    keys: ['KeyF', 'MouseRight', 'WheelUp', 'PadA', 'PadRT'],
    touch: 'bottom right',
  },
};

/** A red hero that moves and counts what it is told, and a card that counts the clicks on it. */
const GAME = withAssets(
  { red: blocks([['#ff0000']]) },
  {
    settings: { inputs, players: 2 },
    variables: { shots: 0, releases: 0, hits: 0, way: [0, 0], second: [0, 0] },
    objects: {
      hero: {
        nodes: {
          ...{
            sprite: ['look/sprite', { image: 'red' }],
            tick: 'event/on-tick',
            speed: ['vector/scale', { by: 600 }],
            go: 'instance/set-velocity',
          },
          ...{
            move: ['input/action', { action: 'move' }],
            way: ['variable/set', { variable: 'way' }],
            released: add('releases'),
          },
          ...{
            two: ['input/action', { action: 'move', player: '2' }],
            second: ['variable/set', { variable: 'second' }],
          },
          ...{ fire: ['input/action', { action: 'fire' }], shot: add('shots') },
        },
        wires: [
          'tick.tick go.do, move.direction speed.vector, speed.result go.value, go.then way.do, move.direction way.value',
          'way.then second.do, two.direction second.value, move.released released.do, fire.pressed shot.do',
        ],
      },
      card: {
        nodes: {
          body: ['physics/body', { size: [6, 6] }],
          pointer: 'input/pointer',
          at: ['instance/at', { object: 'card' }],
          is: 'flow/if',
          hit: add('hits'),
        },
        wires: ['pointer.pressed is.do, pointer.world at.point, at.found is.condition, is.yes hit.do'],
      },
    },
    scenes: { level: { instances: { a: placed('hero', 100, 100), b: placed('card', 400, 60) } } },
  },
);

let file;
test.beforeAll(() => {
  file = exported(GAME);
});

/** The variables after some more frames. */
async function after(page, frames = 2) {
  await showFrames(page, frames);
  return (await reportOf(page)).variables;
}

/** A tall page with a field, and the game in a frame. */
async function embed(page) {
  const host = join(dirname(file), 'host.html');
  writeFileSync(
    host,
    '<body style="height:5000px;margin:0"><input aria-label="Comment"><br><iframe src="game.html" width="480" height="270" style="border:0"></iframe>',
  );
  await page.addInitScript(beTheDisplay);
  await page.goto(pathToFileURL(host).href);
  const [, game] = page.frames();
  await game.evaluate(() => window.wirecade.ready);
  await showFrames(game, 2);
  await game.locator('canvas').click({ position: { x: 9, y: 9 } });
  return game;
}

test('a key that is let go while the game has no focus has been released, once', async ({ page }) => {
  const game = await embed(page);
  await page.keyboard.down('ArrowRight');
  expect((await after(game)).way).toEqual({ x: 1, y: 0 });
  await page.getByLabel('Comment').click();
  await page.keyboard.up('ArrowRight');
  await game.locator('canvas').click({ position: { x: 9, y: 9 } });
  expect(await after(game, 5)).toMatchObject({ way: { x: 0, y: 0 }, releases: 1 });
});

test('an embedded game has the keys after a click on it, a click outside it and a click on it again', async ({
  page,
}) => {
  const game = await embed(page);
  await page.getByLabel('Comment').click();
  await page.keyboard.press('KeyF');
  expect((await after(game)).shots).toBe(0);
  await game.locator('canvas').click({ position: { x: 9, y: 9 } });
  await page.keyboard.press('KeyF');
  expect((await after(game)).shots).toBe(1);
});

test('arrows and Space, bound or not, do not scroll the page around the game', async ({ page }) => {
  const game = await embed(page);
  await page.evaluate(() =>
    addEventListener('scroll', () => (window.scrolls = [...(window.scrolls ?? []), window.phase])),
  );
  await page.evaluate(() => (window.phase = 'game'));
  for (const key of ['ArrowDown', 'Space', 'ArrowRight', 'PageDown']) await page.keyboard.press(key, { delay: 60 });
  await showFrames(game, 2);
  // The same key does scroll the page once the page has it, which shows that the game's would have by now.
  await page.evaluate(() => (window.phase = 'page'));
  await page.mouse.click(900, 400);
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(40);
  expect(await page.evaluate(() => window.scrolls)).not.toContain('game');
});

test('keys go by their place, whatever the layout', async ({ openOffline }) => {
  const page = await openOffline(file, beTheDisplay);
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z', text: 'z' });
  expect((await after(page)).way).toEqual({ x: 0, y: -1 });
});

test('a held key with 30 repeats is one shot, and so is each tap that falls between two ticks', async ({
  openOffline,
}) => {
  const page = await openOffline(file, beTheDisplay);
  for (let repeat = 0; repeat <= 30; repeat++) {
    await page.keyboard.down('KeyF');
    await showFrames(page);
  }
  await page.keyboard.up('KeyF');
  expect((await after(page)).shots).toBe(1);
  await page.keyboard.press('KeyF');
  expect((await after(page)).shots).toBe(2);
  await page.keyboard.press('KeyF');
  await page.keyboard.press('KeyF');
  expect((await after(page, 5)).shots).toBe(4);
});

test('a key that is pressed before a tick shows in the next drawn frame', async ({ openOffline }) => {
  const page = await openOffline(file, beTheDisplay);
  const leftEdge = async () => (await lookAt(page.locator('canvas'))).find(near(0xff0000))[0][0];
  await showFrames(page, 3);
  expect(await leftEdge()).toBe(90);
  await page.keyboard.down('ArrowRight');
  await showFrames(page);
  expect(await leftEdge()).toBe(100);
});

test('a click hits a small sprite after the game is moved, letterboxed and zoomed', async ({ page }) => {
  const game = await embed(page);
  let hits = 0;
  for (const style of [
    'margin:70px 0 0 130px',
    'width:700px;height:800px',
    'width:1100px;height:300px',
    'zoom:1.5',
    'transform:scale(0.7);transform-origin:0 0',
  ]) {
    await page.locator('iframe').evaluate((frame, css) => (frame.style.cssText = `border:0;${css}`), style);
    const { x, y, width, height } = await page.locator('iframe').boundingBox();
    await expect.poll(() => game.evaluate(() => innerWidth / innerHeight)).toBeCloseTo(width / height, 1);
    await showFrames(game, 2);
    const scale = Math.min(width / 480, height / 270);
    for (const miss of [6, 0]) {
      await page.mouse.click(x + width / 2 + (160 + miss) * scale, y + height / 2 - 75 * scale);
      await expect.poll(async () => (await after(game)).hits, style).toBe(miss ? hits : hits + 1);
    }
    hits++;
  }
});

test('mouse buttons and the wheel work an input', async ({ openOffline }) => {
  const page = await openOffline(file, beTheDisplay);
  await page.mouse.click(50, 50, { button: 'right' });
  expect((await after(page, 3)).shots).toBe(1);
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await after(page)).shots).toBe(2);
});

test('each player has a gamepad and keys, and a stick has a round dead zone', async ({ openOffline }) => {
  const page = await openOffline(file, beTheDisplay, connectPads);
  await setPad(page, { axes: [0.13, -0.13], buttons: { 7: 0.1 } });
  expect(await after(page)).toMatchObject({ way: { x: 0, y: 0 }, shots: 0 });
  await setPad(page, { axes: [0.36, -0.48], buttons: { 7: 0.9 } });
  await setPad(page, { axes: [-1, 0] }, 1);
  expect(await after(page)).toMatchObject({ way: { x: 0.3, y: -0.4 }, second: { x: -1, y: 0 }, shots: 1 });
  await setPad(page, {});
  await setPad(page, {}, 1);
  await page.keyboard.down('KeyL');
  expect(await after(page)).toMatchObject({ way: { x: 0, y: 0 }, second: { x: 1, y: 0 } });
});

test.describe('on a touch screen', () => {
  test.use({ device: { hasTouch: true } });

  test('the stick, a button and a tap on the game all work at once', async ({ openOffline }) => {
    const page = await openOffline(file, beTheDisplay);
    const touch = await fingersOn(page);
    await page.touchscreen.tap(240, 20);
    await showFrames(page, 3);
    const [stick, button] = [await middleOf(page.getByLabel('Move')), await middleOf(page.getByLabel('Fire'))];
    await touch('touchStart', { 0: stick });
    const pushed = { x: stick.x, y: stick.y - 60 };
    await touch('touchMove', { 0: pushed });
    await touch('touchStart', { 0: pushed, 1: button });
    await touch('touchStart', { 0: pushed, 1: button, 2: { x: 400, y: 60 } });
    await expect.poll(() => after(page)).toMatchObject({ way: { x: 0, y: -1 }, shots: 1, hits: 1 });
    await touch('touchEnd');
    await expect.poll(() => after(page)).toMatchObject({ way: { x: 0, y: 0 }, releases: 1 });
    await page.keyboard.press('KeyX');
    await showFrames(page);
    await expect(page.getByLabel('Move')).toBeHidden();
  });
});

test('Alt+Enter and a node switch full screen', async ({ openOffline }) => {
  const nodes = { key: ['input/action', { action: 'press' }], full: 'game/full-screen' };
  const page = await openOffline(exported({ game: { nodes, wires: ['key.pressed full.do'] } }));
  for (const [key, expected] of [
    ['Alt+Enter', true],
    ['Space', false],
    ['Space', true],
    ['Alt+Enter', false],
  ]) {
    await page.keyboard.press(key);
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(expected);
  }
});

const button = (name, ...keys) => ({ name, kind: 'button', keys });

test('letting go of a trigger that was just bound is no press of it', async ({ openOffline }) => {
  const inputs = { press: button('Press', 'Space'), fire: button('Fire', 'PadA') };
  const nodes = {
    key: PRESS,
    bind: ['input/rebind', { action: 'fire' }],
    fire: ['input/action', { action: 'fire' }],
    count: add('shots'),
  };
  const game = { nodes, wires: ['key.pressed bind.listen, fire.pressed count.do'] };
  const page = await openOffline(
    exported({ variables: { shots: 0 }, settings: { inputs }, game }),
    beTheDisplay,
    connectPads,
  );
  await page.keyboard.press('Space');
  await after(page, 5);
  const shots = [];
  for (const pull of [0.4, 1, 0.8, 0.5, 0.3, 0, 1]) {
    await setPad(page, { buttons: { 7: pull } });
    shots.push((await after(page)).shots);
  }
  expect(shots).toEqual([0, 0, 0, 0, 0, 0, 1]);
});

test('with Ctrl bound, bound keys are no shortcuts, and letting go of Cmd lets go of every key', async ({
  openOffline,
}) => {
  const inputs = { press: button('Press', 'KeyD'), fire: button('Fire', 'ControlLeft') };
  const game = { nodes: { key: PRESS, count: add('released') }, wires: ['key.released count.do'] };
  const page = await openOffline(exported({ variables: { released: 0 }, settings: { inputs }, game }), beTheDisplay);
  await page.evaluate(() => addEventListener('keydown', (event) => (window.prevented = event.defaultPrevented)));
  await page.keyboard.down('Control');
  await page.keyboard.down('KeyD');
  expect([await page.evaluate(() => window.prevented), await after(page)]).toEqual([true, { released: 0 }]);
  await page.keyboard.press('Meta');
  expect(await after(page)).toEqual({ released: 1 });
});

test('a key that is held as the game ends does not press Play again', async ({ openOffline }) => {
  const game = { nodes: { key: PRESS, end: 'state/end-game' }, wires: ['key.pressed end.do'] };
  const page = await openOffline(exported({ game }), beTheDisplay);
  const again = page.getByRole('button', { name: 'Play again' });
  await page.keyboard.down('Space');
  await showFrames(page, 4);
  await expect(again).toBeFocused();
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await showFrames(page, 2);
  await expect(again).toBeVisible();
  await page.keyboard.press('Enter');
  await showFrames(page, 2);
  await expect(again).toBeHidden();
});
