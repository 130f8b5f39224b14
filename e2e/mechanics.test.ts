// Shapes, paths, feel, scenery and the pointer, as a designer sets them and as a player meets them.
import { levelOf, steered } from '../compiler/testing/level.ts';
import { PRESS, placed } from '../compiler/testing/sketch.ts';
import { blocks, exported, withAssets } from './testing/assets.ts';
import { beTheDisplay, reportOf, showFrames } from './testing/display.ts';
import { placesIn } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';
import { lookAt, near } from './testing/senses.ts';

const RED = { red: blocks([['#ff0000']], 40) };
const HERO_OUTLINE = 0x232638;
const SPRITE = ['look/sprite', { image: 'red' }];
const scene = (instances, more) => ({ level: { background: '#000000', instances: { ...instances }, ...more } });

/** Left, top, width and height of what has a colour, or nothing. */
async function boxOf(canvas, colour) {
  const points = (await lookAt(canvas)).find(near(colour));
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]).sort((a, b) => a - b));
  return points.length > 0 ? [xs[0], ys[0], xs.at(-1) - xs[0] + 1, ys.at(-1) - ys[0] + 1] : undefined;
}

async function open(openOffline, sketch) {
  const page = await openOffline(exported(withAssets(RED, sketch)), beTheDisplay);
  await showFrames(page, 3);
  return { page, canvas: page.locator('canvas') };
}

for (const { name, set, colour, expectSeen } of [
  {
    name: 'shake',
    set: { strength: 20 },
    colour: 0xff0000,
    expectSeen: ([x, y, ...size]) =>
      expect([Math.hypot(x - 220, y - 115) > 5, size]).toEqual([
        true,
        [expect.closeTo(40, -0.5), expect.closeTo(40, -0.5)],
      ]),
  },
  {
    name: 'flash',
    set: { colour: '#00ff00' },
    colour: 0x00ff00,
    expectSeen: (box) => expect(box).toEqual([220, 115, 40, 40]),
  },
  {
    name: 'flash',
    set: { colour: '#00ff00', what: 'screen' },
    colour: 0x00ff00,
    expectSeen: (box) => expect(box).toEqual([0, 0, 480, 270]),
  },
  {
    name: 'squash',
    set: { amount: 0.5 },
    colour: 0xff0000,
    expectSeen: ([, y, width, height]) =>
      expect([width > 50, height < 32, Math.abs(y + height - 155) < 2]).toEqual([true, true, true]),
  },
  {
    name: 'floating-text',
    set: { colour: '#00ff00', size: 30, offset: [0, -50] },
    colour: 0x00ff00,
    expectSeen: ([, y, width]) => expect([y < 90, width > 15]).toEqual([true, true]),
  },
]) {
  test(`${name} with ${JSON.stringify(set)} is seen in an export, and then is gone`, async ({ openOffline }) => {
    const thing = {
      nodes: { sprite: SPRITE, press: PRESS, feel: [`feel/${name}`, { seconds: 1, ...set }] },
      wires: ['press.pressed feel.do'],
    };
    const { page, canvas } = await open(openOffline, {
      objects: { thing },
      scenes: scene([placed('thing', 240, 135)]),
    });
    await page.keyboard.press('Space');
    await showFrames(page, 2);
    expectSeen(await boxOf(canvas, colour));
    await showFrames(page, 70);
    expect([await boxOf(canvas, 0xff0000), await boxOf(canvas, 0x00ff00)]).toEqual([[220, 115, 40, 40], undefined]);
  });
}

test('baked scenery is drawn and clicked where a zoomed camera has moved to', async ({ openOffline }) => {
  const post = {
    nodes: { sprite: SPRITE, click: 'pointer/on-click', end: 'instance/destroy' },
    wires: ['click.clicked end.do'],
  };
  const eye = {
    nodes: {
      camera: ['look/camera', { zoom: 2, lag: 0, stayInScene: false }],
      press: PRESS,
      put: ['instance/set-position', { value: [45_135, 0] }],
    },
    wires: ['press.pressed put.do'],
  };
  const posts = Array.from({ length: 300 }, (_, n) => placed('post', n * 1000, 0));
  const { page, canvas } = await open(openOffline, {
    objects: { post, eye },
    scenes: scene([...posts, placed('eye', 0, 0)]),
  });
  expect(await boxOf(canvas, 0xff0000)).toEqual([200, 95, 80, 80]);
  await page.keyboard.press('Space');
  await showFrames(page, 3);
  expect(await boxOf(canvas, 0xff0000)).toEqual([0, 95, 10, 80]);
  await page.mouse.click(5, 135);
  await showFrames(page, 4);
  expect([await boxOf(canvas, 0xff0000), (await reportOf(page)).objects.post]).toEqual([undefined, 299]);
});

test('a rigid plank that is turned in the inspector falls flat in the preview', async ({ editor, page }) => {
  const plank = {
    nodes: {
      shape: ['look/shape', { colour: '#ff0000', size: [80, 10] }],
      body: ['physics/body', { size: [80, 10] }],
      rigid: 'rigid/body',
    },
  };
  await editor.openSketch(
    levelOf([...Array(16).fill(''), '#'.repeat(30)], { plank }, { instances: [placed('plank', 240, 136)] }),
  );
  await expect.poll(async () => (await boxOf(editor.canvas, 0xff0000))?.[1]).toBeGreaterThan(243);
  await editor.open('level');
  await page.getByLabel('Scene level').click();
  await editor.fill(editor.inspector.getByLabel('Angle'), '90');
  await expect.poll(async () => (await boxOf(editor.canvas, 0xff0000))?.[1]).toBeLessThan(180);
  await editor.fill(editor.inspector.getByLabel('Angle'), '40');
  await expect.poll(async () => (await boxOf(editor.canvas, 0xff0000))?.[1]).toBeGreaterThan(243);
});

test("a lift's path is drawn in the scene, a gesture a step, and the preview follows it", async ({ editor, page }) => {
  const lift = { nodes: { sprite: SPRITE, path: ['movement/follow-path', { repeat: 'once', speed: 600 }] } };
  await editor.openSketch(withAssets(RED, { objects: { lift }, scenes: scene([placed('lift', 240, 135)]) }));
  await editor.open('level');
  const view = page.getByLabel('Scene level');
  const at = await placesIn(view);
  const path = async () => JSON.parse(await editor.file('scenes/level.scene.json')).instances[0].set['path.path'];
  await view.click();
  await editor.drag(at(64, 0), at(0, -80));
  await editor.drag(at(0, -96), at(-120, 40));
  expect(await path()).toEqual([
    [0, -80],
    [-120, 40],
  ]);
  await expect
    .poll(async () => (await boxOf(editor.canvas, 0xff0000))?.slice(0, 2))
    .toEqual([expect.closeTo(100, -0.5), expect.closeTo(155, -0.5)]);
  await page.keyboard.down('Shift');
  await page.mouse.click(at(0, -80).x, at(0, -80).y);
  await page.keyboard.up('Shift');
  expect(await path()).toEqual([[-120, 40]]);
  for (const _ of [1, 2]) await page.keyboard.press('ControlOrMeta+z');
  expect(await path()).toEqual([[0, -80]]);
});

test('a tile is made a slope, redrawn and tagged in its image, and the hero then walks up it', async ({
  editor,
  page,
  openOffline,
}) => {
  const nodes = {
    slope: ['tile/on-touch', { tag: 'water' }],
    here: 'instance/position',
    note: ['variable/set', { variable: 'game.left' }],
  };
  const hero = steered('movement/platformer', {}, { nodes, wires: ['slope.ended note.do, here.position note.value'] });
  await editor.openSketch(levelOf(['', ' h _####', '########'], { hero }, { variables: { left: [0, 0] } }));
  await editor.open('tiles');
  await editor.button('Frame 6').click();
  await page.getByLabel('Tile shape').selectOption('gentle slope up, low');
  await page.getByLabel('Point at the outline').check();
  const { x, y, width, height } = await page.getByLabel('Frame 6, enlarged').boundingBox();
  await editor.drag({ x: x + width - 1, y: y + height / 2 }, { x: x + width, y });
  await page.getByRole('group', { name: 'As a tile' }).getByLabel('water').check();
  expect(JSON.parse(await editor.file('wirecade.json')).assets.tiles.frames[6]).toMatchObject({
    outline: [
      [0, 16],
      [16, 0],
      [16, 16],
    ],
    tags: ['water'],
  });

  const game = await openOffline(await editor.export(), beTheDisplay);
  await game.keyboard.down('ArrowRight');
  await showFrames(game, 30);
  expect((await reportOf(game)).variables.left).toEqual({ x: expect.closeTo(73, -0.7), y: expect.closeTo(8) });
});

test('a blank project has slopes and ladders to paint, which its hero climbs in the export', async ({
  editor,
  page,
  openOffline,
}) => {
  await editor.create('Start blank');
  await editor.addNode('input move', 20, 20);
  await editor.addNode('platformer', 260, 40);
  await editor.wire('Input Move', 'x', 'Platformer', 'move');
  await editor.wire('Input Move', 'y', 'Platformer', 'climb');
  await editor.open('Level');
  await editor.button('Tiles').click();
  const at = await placesIn(page.getByLabel('Scene Level'));
  const cell = (column, row) => at(column * 16 + 8 - 240, row * 16 + 8 - 135);
  for (const { name, from, to } of [
    { name: 'slope up', from: [9, 14], to: [9, 14] },
    { name: 'ground', from: [10, 14], to: [11, 14] },
    { name: 'ground', from: [12, 14], to: [12, 12] },
    { name: 'ladder', from: [11, 13], to: [11, 8] },
    { name: 'one-way platform', from: [12, 8], to: [15, 8] },
  ]) {
    await editor.button(`Paint ${name}`).click();
    await editor.drag(cell(...from), cell(...to));
  }

  const game = await openOffline(await editor.export(), beTheDisplay);
  const heroAfter = async (key, frames) => {
    await game.keyboard.down(key);
    await showFrames(game, frames);
    await game.keyboard.up(key);
    await showFrames(game, 15);
    return (await boxOf(game.locator('canvas'), HERO_OUTLINE)).slice(0, 2);
  };
  expect(await heroAfter('ArrowRight', 50)).toEqual([176, 208]);
  expect(await heroAfter('ArrowUp', 100)).toEqual([176, 112]);
  expect(await heroAfter('ArrowRight', 20)).toEqual([expect.closeTo(229, -0.7), 112]);
});
