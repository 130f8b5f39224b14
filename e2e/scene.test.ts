// Levels are made in the scene view.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COIN_RUN, wirecade } from '../cli/testing/command.ts';
import { placed, startProject } from '../compiler/testing/sketch.ts';
import { blocks, withAssets } from './testing/assets.ts';
import { middleOf, placesIn } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';
import { characterIn, lookAt, near } from './testing/senses.ts';

test.use({ previewRest: 300 });

test('objects are placed and tiles painted in the scene view, and the preview shows them', async ({ editor, page }) => {
  await editor.create('Start blank');
  await editor.open('Level');
  const middle = await middleOf(page.getByLabel('Scene Level'));
  const earthInSky = async () => (await lookAt(editor.canvas)).find(near(0x7d5537), [100, 100, 300, 160]).length;
  expect(await earthInSky()).toBe(0);
  await editor.button('Tiles').click();
  await editor.drag({ x: middle.x - 100, y: middle.y }, middle);
  await expect.poll(earthInSky).toBeGreaterThan(300);

  await editor.button('Select').click();
  await editor.button('Place Player').click();
  const floor = (await placesIn(page.getByLabel('Scene Level')))(60, 97);
  await page.mouse.click(floor.x, floor.y);
  await expect.poll(async () => (await characterIn(editor.canvas)).width).toBeGreaterThan(100);
  await editor.saved();
  expect(wirecade('run', editor.folder, '--json').json.objects).toEqual({ Player: 2 });

  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(earthInSky).toBe(0);
});

test('an image dropped on the scene becomes an object there', async ({ editor, page }) => {
  await editor.create('Start blank');
  await editor.open('Level');
  const image = join(editor.home, 'gem.svg');
  writeFileSync(
    image,
    '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><path d="M0 0h20v20H0" fill="#f0f"/></svg>',
  );
  await editor.drop([image], await middleOf(page.getByLabel('Scene Level')));
  await expect(editor.tree.getByRole('region', { name: 'Objects' })).toContainText('gem');
  await expect
    .poll(async () => (await lookAt(editor.canvas)).find(near(0xff00ff), [220, 115, 260, 155]).length)
    .toBeGreaterThan(250);
});

test('a scene is played from its toolbar, and takes instances from another', async ({ editor, page }) => {
  await editor.create('Open a copy of Coin Run');
  await editor.open('Title');
  await page.getByLabel('Scene Title').click({ position: { x: 5, y: 5 } });
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+c');
  await editor.open('Finish');
  await editor.button('Play scene').click();
  await expect(editor.status).toContainText('Won › Finish');
  await page.getByLabel('Scene Finish').click({ position: { x: 5, y: 5 } });
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByRole('region', { name: 'Meter' })).toContainText('instances5');
});

test('what is typed in the inspector is kept when a click takes its field away', async ({ editor, page }) => {
  await editor.create('Start blank');
  await editor.open('Level');
  await editor.button('Place Player').click();
  await page.getByLabel('Scene Level').click();
  await editor.button('Select').click();
  await page.getByLabel('Scene width').click();
  await page.keyboard.type('960');
  await page.getByLabel('Scene Level').click();
  await expect(editor.inspector.getByRole('heading', { name: 'Player' })).toBeVisible();
  expect(JSON.parse(await editor.file('scenes/level.scene.json')).size).toEqual([960, 270]);
});

test('a sheet that is picked for a layer is cut into its tiles', async ({ editor, page }) => {
  await editor.create('Start blank');
  await editor.drop([join(COIN_RUN, 'assets/tiles.png')], await middleOf(editor.tree));
  await expect(page.getByRole('tab', { name: 'tiles' })).toBeVisible();
  await editor.open('Level');
  await page.getByLabel('Tile image').selectOption('tiles');
  await editor.button('Tiles').click();
  await expect(page.getByRole('region', { name: 'Tiles' }).getByRole('status')).toHaveText('Tile 0 of 17');
});

test('instances are box-selected, turned, scaled, copied and linked, and a locked layer keeps its own', async ({
  editor,
  page,
}) => {
  const crate = {
    variables: { next: { type: 'instance', exposed: true } },
    nodes: { shape: ['look/shape', { colour: '#ff0000', size: [40, 40] }] },
  };
  const layers = { main: { name: 'Main', tiles: { size: 16, solid: true, rows: [] } } };
  const instances = {
    a: placed('crate', 120, 116, { layer: 'main' }),
    b: placed('crate', 360, 116, { layer: 'main' }),
  };
  await editor.openSketch({ objects: { crate }, scenes: { level: { layers, instances } } });
  await editor.open('level');
  const fromMiddle = await placesIn(page.getByLabel('Scene level'));
  const at = (x, y, beyondX = 0, beyondY = 0) => ({
    x: fromMiddle(x - 240, 0).x + beyondX,
    y: fromMiddle(0, y - 135).y + beyondY,
  });
  const click = (point) => page.mouse.click(point.x, point.y);
  const saved = async () => JSON.parse(await editor.file('scenes/level.scene.json')).instances;

  await editor.drag(at(60, 60), at(420, 170));
  await expect(editor.inspector.getByRole('heading', { name: '2 instances' })).toBeVisible();
  await editor.drag(at(120, 116), at(120, 149));
  expect(await saved()).toMatchObject({ a: { at: [120, 148] }, b: { at: [360, 148] } });

  await page.keyboard.press('Escape');
  await click(at(120, 148));
  await editor.drag(at(140, 168, 5, 5), at(180, 208, 5, 5));
  expect((await saved()).a).toMatchObject({ at: [140, 168], scale: [2, 2] });
  await expect
    .poll(async () => (await lookAt(editor.canvas)).find(near(0xff0000), [0, 0, 240, 270]).length)
    .toBeGreaterThan(6000);
  await editor.drag(at(140, 128, 0, -22), at(220, 88));
  expect((await saved()).a).toMatchObject({ at: [140, 168], angle: 45 });
  await page.keyboard.press('ControlOrMeta+z');
  expect((await saved()).a.angle).toBeUndefined();

  await editor.button('Pick next in the scene').click();
  await click(at(360, 148));
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+d');
  const { a, b: _b, ...copies } = await saved();
  expect(a.set).toEqual({ next: 'b' });
  expect(Object.values(copies).flatMap(({ set }) => copies[set?.next]?.at ?? [])).toEqual([376, 148]);

  await editor.button('Lock Main').click();
  await editor.drag(at(360, 148), at(300, 60));
  expect((await saved()).b.at).toEqual([360, 148]);
  await editor.button('Unlock Main').click();
  await page.mouse.dblclick(at(360, 148).x, at(360, 148).y);
  await expect(editor.node('Shape rectangle')).toBeVisible();
});

test('a shape and a path are drawn by clicks, and the game obeys both', async ({ editor, page }) => {
  const ball = { nodes: { shape: ['look/shape', { size: [16, 16] }], body: ['physics/body', { gravity: 900 }] } };
  const lift = { nodes: { shape: ['look/shape', { size: [16, 16] }] } };
  await editor.openSketch({
    objects: { ball, lift },
    scenes: { level: { instances: { a: placed('ball', 240, 24), b: placed('lift', 48, 48) } } },
  });
  await editor.open('level');
  const at = await placesIn(page.getByLabel('Scene level'));
  const clicks = async (...points) => {
    for (const [x, y] of points) await page.mouse.click(at(x - 240, y - 135).x, at(x - 240, y - 135).y);
  };
  await editor.button('Shape').click();
  await clicks([160, 120], [200, 120], [200, 200], [320, 200], [320, 240], [160, 240], [160, 120]);
  await editor.button('Select').click();
  await clicks([48, 48]);
  await editor.button('Path').click();
  await clicks([96, 48], [96, 200]);
  await page.keyboard.press('Enter');
  await editor.saved();
  const game = startProject(await editor.project());
  expect(Math.max(...game.trace(600, {}, () => game.at('lift')[1]))).toBeCloseTo(200, -0.5);
  expect(game.at('ball')).toEqual([240, expect.closeTo(192)]);
});

test('the tile tools paint stamps and terrains, each stroke as one step of undo', async ({ editor, page }) => {
  const tiles = [
    blocks(
      Array.from({ length: 3 }, () => ['#f00', '#0f0', '#00f']),
      16,
    ),
    { grid: [16, 16] },
  ];
  const layers = { main: { name: 'Main', tiles: { image: 'tiles', size: 16, solid: true, rows: [] } } };
  await editor.openSketch(withAssets({ tiles }, { scenes: { level: { layers } } }));
  await editor.open('tiles');
  const sheet = await page.getByRole('group', { name: 'The whole image' }).boundingBox();
  await editor.drag({ x: sheet.x + 9, y: sheet.y + 9 }, { x: sheet.x + 230, y: sheet.y + 230 });
  await editor.button('New terrain of the picked tiles').click();
  await editor.open('level');
  const at = await placesIn(page.getByLabel('Scene level'));
  const cell = (column, row) => at(column * 16 + 8 - 240, row * 16 + 8 - 135);
  const rows = async () => JSON.parse(await editor.file('scenes/level.scene.json')).layers.main.tiles.rows;

  await editor.button('Rectangle').click();
  await editor.button('Terrain auto-tiles').click();
  await editor.drag(cell(1, 1), cell(4, 3));
  expect(await rows()).toEqual(['', '. 0 1 1 2', '. 3 4 4 5', '. 6 7 7 8']);
  await page.keyboard.press('e');
  await editor.drag(cell(4, 0), cell(4, 4));
  expect(await rows()).toEqual(['', '. 0 1 2', '. 3 4 5', '. 6 7 8']);

  await page.keyboard.press('i');
  await editor.drag(cell(1, 1), cell(2, 1));
  await page.keyboard.press('x');
  await editor.drag(cell(6, 0), cell(8, 0));
  expect((await rows())[0]).toBe('. . . . . 1h 0h 1h 0h');
  await page.getByLabel('Tiles to paint').click({ position: { x: 70, y: 70 } });
  await page.keyboard.press('g');
  await page.mouse.click(cell(20, 10).x, cell(20, 10).y);
  await expect
    .poll(async () => (await lookAt(page.getByLabel('Scene level'))).find(near(0x00ff00)).length)
    .toBeGreaterThan(20_000);
  for (const _ of [1, 2, 3]) await page.keyboard.press('ControlOrMeta+z');
  expect(await rows()).toEqual(['', '. 0 1 1 2', '. 3 4 4 5', '. 6 7 7 8']);
});
