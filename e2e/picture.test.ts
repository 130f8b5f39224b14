// What exports draw, read back as pixels.
import { readFileSync } from 'node:fs';
import { PRESS, placed, say } from '../compiler/testing/sketch.ts';
import { blocks, exported, tone, withAssets } from './testing/assets.ts';
import { beTheDisplay, loseContext, showFrames, withoutWebGl } from './testing/display.ts';
import { expect, test } from './testing/fixtures.ts';
import {
  BLACK,
  BLUE,
  byIndex,
  expectColours,
  GREEN,
  GREY,
  play,
  QUARTERS,
  RED,
  shape,
  WHITE,
  YELLOW,
} from './testing/pixels.ts';
import { coloursAt, lookAt, near } from './testing/senses.ts';

async function tap(page, frames = 3) {
  await page.keyboard.press('Space');
  await showFrames(page, frames);
}

for (const [renderer, scripts] of Object.entries({ WebGL: [], 'no WebGL': [withoutWebGl] })) {
  test(`sprites flip, turn, scale, tint, fade and blend, with ${renderer}`, async ({ openOffline }) => {
    // What is at the top left and the top right of each.
    const cases = [
      [{}, RED, GREEN],
      [{ flipX: true }, GREEN, RED],
      [{ flipY: true }, BLUE, YELLOW],
      [{ rotation: 90 }, BLUE, RED],
      [{ scale: [0.25, 1] }, GREY, GREY],
      [{ tint: '#800000' }, '#800000', BLACK],
      [{ opacity: 0.5 }, '#a02020', '#20a020'],
      [{ blend: 'add' }, '#ff4040', '#40ff40'],
      [{ blend: 'multiply' }, '#400000', '#004000'],
      [{ image: 'hung' }, GREY, RED],
    ];
    const overrides = (set) =>
      Object.fromEntries(Object.entries(set).map(([name, value]) => [`sprite.${name}`, value]));
    const instances = byIndex(cases.map(([set], n) => placed('thing', 24 + n * 46, 100, { set: overrides(set) })));
    const sketch = {
      objects: { thing: { nodes: { sprite: ['look/sprite', { image: 'quarters' }] } } },
      scenes: { level: { background: GREY, instances } },
    };
    const page = await play(
      openOffline,
      sketch,
      { quarters: QUARTERS, hung: [QUARTERS, { pivot: [0, 20] }] },
      ...scripts,
    );
    const points = cases.flatMap((_, n) => [-10, 10].map((dx) => [24 + n * 46 + dx, 90]));
    await expectColours(
      page,
      points,
      cases.flatMap(([, ...colours]) => colours),
    );
  });
}

test('layers are in order, a layer can be sorted by y, order decides within one, and parallax lags', async ({
  openOffline,
}) => {
  const layers = {
    far: { name: 'Far', order: 0, parallax: 0.5 },
    ground: { name: 'Ground', order: 1 },
    people: { name: 'People', order: 2, ySort: true },
  };
  const at = (x, y, layer, colour, order = 0) =>
    placed('block', x, y, { layer, set: { 'shape.colour': colour, 'shape.order': order } });
  const instances = byIndex([
    ...[at(200, 50, 'people', RED), at(200, 60, 'ground', GREEN, 9)],
    ...[
      at(300, 60, 'people', RED),
      at(300, 50, 'people', GREEN, 9),
      at(400, 50, 'people', RED),
      at(400, 60, 'people', GREEN),
    ],
    ...[
      at(500, 50, 'ground', RED, 1),
      at(500, 60, 'ground', GREEN),
      at(200, 200, 'far', BLUE),
      placed('eye', 340, 135),
    ],
  ]);
  const objects = { block: { nodes: { shape: shape(WHITE) } }, eye: { nodes: { camera: 'look/camera' } } };
  const page = await play(openOffline, {
    objects,
    scenes: { level: { size: [900, 270], background: GREY, layers, instances } },
  });
  const points = [
    [100, 55],
    [200, 55],
    [300, 55],
    [400, 55],
    [150, 200],
    [100, 200],
  ];
  await expectColours(page, points, [RED, RED, GREEN, RED, BLUE, GREY]);
});

test('an instance is drawn whole, so neither its text nor its shapes come apart from its sprite', async ({
  openOffline,
}) => {
  const nodes = {
    border: shape(WHITE, { size: [60, 60] }),
    face: ['look/sprite', { image: 'quarters', tint: BLACK }],
    words: ['look/text', { text: '███', colour: RED, rim: false, size: 20 }],
  };
  const instances = byIndex([placed('card', 100, 100), placed('card', 135, 100)]);
  const sketch = { objects: { card: { nodes } }, scenes: { level: { background: GREY, instances } } };
  const page = await play(openOffline, sketch, { quarters: QUARTERS });
  const points = [95, 110, 135].map((x) => [x, 100]);
  await expectColours(page, points, [RED, WHITE, RED]);
});

test('an instance that is brought to the front covers the others whole, with its child, whatever their order', async ({
  openOffline,
}) => {
  const sprite = (tint, set) => ['look/sprite', { image: 'white', tint, ...set }];
  const card = {
    variables: { plays: false },
    nodes: {
      border: shape(WHITE, { size: [60, 60], order: -1 }),
      face: sprite(RED),
      gem: ['instance/child', { object: 'gem', offset: [0, 50] }],
      ...{ key: PRESS, is: ['flow/if', { condition: { formula: 'plays' } }], raise: 'instance/bring-to-front' },
    },
    wires: ['key.pressed is.do, is.yes raise.do'],
  };
  const cover = { nodes: { sprite: sprite(BLUE, { scale: [9, 3], order: 5 }), shape: shape(BLUE, { order: 6 }) } };
  const instances = byIndex([
    placed('card', 100, 100, { set: { plays: true } }),
    placed('card', 200, 100),
    placed('cover', 100, 120),
  ]);
  const objects = { card, cover, gem: { nodes: { sprite: sprite(GREEN) } } };
  const page = await play(
    openOffline,
    { objects, scenes: { level: { background: GREY, instances } } },
    { white: blocks([[WHITE]], 40) },
  );
  const points = [
    [100, 110],
    [125, 100],
    [100, 150],
    [200, 100],
  ];
  await expectColours(page, points, [BLUE, BLUE, BLUE, BLUE]);
  await tap(page);
  await expectColours(page, points, [RED, WHITE, GREEN, BLUE]);
});

test("a text shrinks to fit, and a tinted placeholder has the tint's colour", async ({ openOffline }) => {
  const words = (y, fit) => ['look/text', { text: '████████', colour: RED, rim: false, size: 20, offset: [0, y], fit }];
  const nodes = {
    wide: words(40, [0, 0]),
    narrow: words(80, [50, 0]),
    sprite: ['look/sprite', { tint: YELLOW, scale: [3, 3] }],
  };
  const scenes = { level: { background: GREY, instances: byIndex([placed('thing', 100, 100)]) } };
  const page = await play(openOffline, { objects: { thing: { nodes } }, scenes });
  await expectColours(
    page,
    [
      [130, 140],
      [130, 180],
      [103, 180],
      [100, 112],
    ],
    [RED, GREY, RED, YELLOW],
  );
});

test('light letters have a dark rim, and dark ones have none to blot them', async ({ openOffline }) => {
  const text = (colour, x) => ['look/text', { text: 'O', colour, size: 60, offset: [x, 0] }];
  const nodes = { light: text(WHITE, -120), dark: text('#000060', 120) };
  const picture = await lookAt(
    (await play(openOffline, { scenes: { level: { background: GREEN, nodes } } })).locator('canvas'),
  );
  const isRim = (colour) => [0, 8, 16].every((shift) => ((colour >> shift) & 255) < 0x30);
  const rims = [0, 240].map((left) => picture.find(isRim, [left, 0, left + 240, 270]).length > 0);
  expect(rims).toEqual([true, false]);
});

test('shapes, lines, drawings and a child at a named point are where they should be', async ({ openOffline }) => {
  const nodes = {
    ...{
      disc: shape(RED, { form: 'ellipse' }),
      ring: shape(GREEN, { outline: 4, offset: [60, 0] }),
      arrow: shape(BLUE, { form: 'triangle', offset: [120, 0] }),
    },
    line: ['look/line', { colour: YELLOW, width: 4, offset: [0, 50], to: [100, 100] }],
    ...{ task: ['task/task', { rate: 'every frame' }], draw: ['draw/shape', { at: [400, 200], colour: WHITE }] },
    ...{ tick: 'event/on-tick', trace: ['draw/line', { from: [300, 240], to: [400, 240], width: 4, colour: GREEN }] },
    ...{
      sprite: ['look/sprite', { image: 'quarters', offset: [250, 0] }],
      gem: ['instance/child', { object: 'gem', point: 'corner' }],
    },
  };
  const objects = {
    thing: { nodes, wires: ['task.tick draw.do, tick.tick trace.do'] },
    gem: { nodes: { shape: shape(WHITE, { size: [8, 8], order: 1 }) } },
  };
  const scenes = { level: { background: GREY, instances: { a: placed('thing', 50, 50) } } };
  const page = await play(openOffline, { objects, scenes }, { quarters: [QUARTERS, { points: { corner: [36, 4] } }] });
  const expected = [
    [[50, 50], RED],
    [[33, 33], GREY],
    [[91, 50], GREEN],
    [[110, 50], GREY],
    [[155, 35], BLUE],
    [[185, 35], GREY],
    [[100, 125], YELLOW],
    [[400, 200], WHITE],
    [[350, 240], GREEN],
    [[316, 34], WHITE],
    [[305, 45], GREEN],
  ];
  await expectColours(
    page,
    expected.map(([point]) => point),
    expected.map(([, colour]) => colour),
  );
});

test('the HUD lies over the level and stays put, a pushed scene over both, and a fade over all', async ({
  openOffline,
}) => {
  const scene = (colour, x, more) => ({
    instances: { a: placed('block', x, 50, { set: { 'shape.colour': colour } }), ...more },
    size: [900, 270],
    background: GREY,
  });
  const nodes = {
    ...{
      playing: ['state/state', { scene: 'level', hud: 'hud', first: true }],
      paused: ['state/state', { scene: 'menu' }],
    },
    ...{
      key: PRESS,
      push: ['state/push', { state: 'paused' }],
      wait: 'flow/wait',
      fade: ['state/fade', { opacity: 0.5, seconds: 0.1 }],
    },
  };
  const page = await play(openOffline, {
    objects: { block: { nodes: { shape: shape(WHITE) } }, eye: { nodes: { camera: 'look/camera' } } },
    scenes: { level: scene(RED, 150, { eye: placed('eye', 340, 135) }), hud: scene(GREEN, 70), menu: scene(BLUE, 90) },
    game: { nodes, wires: ['key.pressed push.do, paused.enter wait.do, wait.done fade.do'] },
  });
  const points = [
    [40, 50],
    [60, 50],
    [80, 50],
  ];
  await expectColours(page, points, [RED, GREEN, GREEN]);
  await tap(page);
  await expectColours(page, points, [RED, GREEN, BLUE]);
  await showFrames(page, 70);
  await expectColours(page, points, ['#800000', '#008000', '#000080']);
});

test.describe('on a dense screen of another shape', () => {
  test.use({ device: { viewport: { width: 600, height: 500 }, deviceScaleFactor: 2 } });

  test('fit leaves bars, whole pixels are even and sharp, and fill leaves none', async ({ openOffline }) => {
    const nodes = {
      key: PRESS,
      next: ['variable/toggle', { variable: 'option:scaling' }],
      sprite: ['look/sprite', { image: 'stripes' }],
    };
    const sketch = { game: { nodes, wires: ['key.pressed next.do'] }, scenes: { level: { background: GREY } } };
    const page = await play(openOffline, sketch, { stripes: blocks(Array(4).fill([RED, GREEN, RED, GREEN]), 1) });
    const canvas = () =>
      page
        .locator('canvas')
        .evaluate(({ width, clientWidth, clientHeight }) => [clientWidth, clientHeight, width >= clientWidth * 2]);
    // In device pixels: the top edge, just inside the left one, and then across the stripes.
    const edges = [
      [600, 4],
      [4, 500],
    ];
    await expectColours(page, edges, [BLACK, GREY]);
    expect(await canvas()).toEqual([600, 338, true]);
    await tap(page);
    expect(await canvas()).toEqual([480, 270, true]);
    const across = Array.from({ length: 10 }, (_, n) => [595 + n, 500]);
    await expectColours(
      page,
      [...edges, ...across],
      [BLACK, BLACK, GREY, RED, RED, GREEN, GREEN, RED, RED, GREEN, GREEN, GREY],
    );
    await tap(page);
    await expectColours(page, edges, [GREY, GREY]);
    await page.reload();
    await page.evaluate(() => window.wirecade.ready);
    await showFrames(page, 2);
    await expectColours(page, edges, [GREY, GREY]);
  });
});

const STILL = {
  nodes: {
    sprite: ['look/sprite', { image: 'quarters', offset: [-100, 0] }],
    words: ['look/text', { text: 'Hello', size: 40, colour: YELLOW }],
    box: shape(RED, { offset: [150, 0] }),
  },
};

test('the picture is the same after the WebGL context is lost and restored twice', async ({ openOffline }) => {
  const page = await play(openOffline, { game: STILL });
  const before = await page.screenshot();
  expect((await lookAt(page.locator('canvas'))).find(near(0xffff00), [180, 100, 300, 170]).length).toBeGreaterThan(300);
  for (let round = 0; round < 2; round++) {
    await loseContext(page);
    expect((await page.screenshot()).equals(before)).toBe(true);
  }
});

function countResources() {
  const counts = (window.resources = { contexts: 0, Texture: 0, Buffer: 0, audio: 0 });
  for (const kind of ['Texture', 'Buffer']) {
    for (const [verb, step] of [
      ['create', 1],
      ['delete', -1],
    ]) {
      const call = WebGL2RenderingContext.prototype[verb + kind];
      WebGL2RenderingContext.prototype[verb + kind] = function (...args) {
        counts[kind] += step;
        return call.apply(this, args);
      };
    }
  }
  const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    if (kind.startsWith('webgl')) counts.contexts++;
    return getContext.call(this, kind, ...rest);
  };
  window.AudioContext = new Proxy(AudioContext, { construct: (Original) => ++counts.audio && new Original() });
}

test('after playing and stopping 100 times it still draws, and contexts and textures have not grown', async ({
  openOffline,
}) => {
  const nodes = {
    ...STILL.nodes,
    round: shape(GREEN, { form: 'ellipse', size: [400, 20], offset: [0, 100] }),
    key: PRESS,
    end: 'state/end-game',
  };
  const page = await play(openOffline, { game: { nodes, wires: ['key.pressed end.do'] } }, undefined, countResources);
  const before = await page.screenshot();
  const rounds = (count) =>
    page.evaluate(async (times) => {
      for (let round = 0; round < times; round++) {
        for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'Space' }));
        await window.showFrames(4);
        if (window.wirecade.memory().textures !== 0) throw new Error('The game has not ended.');
        document.querySelector('button').click();
        await window.showFrames(3);
      }
      return window.resources;
    }, count);
  const early = await rounds(5);
  expect(early.Texture).toBeGreaterThan(1);
  expect(await rounds(95)).toEqual(early);
  expect((await page.screenshot()).equals(before)).toBe(true);
});

test("leaving a scene gives back its textures and its audio, and keeps the next one's", async ({ openOffline }) => {
  const nodes = {
    a: ['state/state', { scene: 'big', first: true }],
    b: ['state/state', { scene: 'small' }],
    key: PRESS,
    go: ['state/go-to', { state: 'b' }],
  };
  const sprite = (image) => ['look/sprite', { image }];
  const sketch = {
    objects: {
      nest: {
        nodes: { move: ['input/action', { action: 'move' }], spawn: ['instance/spawn', { object: 'bird' }] },
        wires: ['move.pressed spawn.do'],
      },
      bird: { nodes: { sprite: sprite('large'), song: ['sound/sound', { sound: 'song' }] } },
    },
    scenes: { big: { instances: { a: placed('nest') } }, small: { nodes: { sprite: sprite('quarters') } } },
    game: { nodes, wires: ['key.pressed go.do'] },
  };
  const page = await play(openOffline, sketch, {
    large: blocks([[RED]], 500),
    quarters: QUARTERS,
    song: tone(440, 1),
  });
  const memory = () => page.evaluate(() => window.wirecade.memory());
  const { textures, audio, world } = await memory();
  expect([textures, audio > 100_000, world > 0]).toEqual([500 * 500 * 4, true, true]);
  await tap(page, 4);
  expect(await memory()).toMatchObject({ textures: 40 * 40 * 4, audio: 0 });
  await expectColours(page, [[230, 125]], [RED]);
});

test('a missing and an undecodable asset are named once, and placeholders stand in', async ({ openOffline }) => {
  const broken = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><rect</svg>';
  const nodes = {
    ...{
      a: ['look/sprite', { image: 'broken', offset: [-100, 0] }],
      b: ['look/sprite', { image: 'lost', offset: [100, 0] }],
    },
    ...{ key: PRESS, c: ['sound/sound', { sound: 'noise' }] },
  };
  const sketch = withAssets(
    { broken, lost: QUARTERS, noise: tone(440, 1).fill(0, 12) },
    { game: { nodes, wires: ['key.pressed c.play'] }, scenes: { level: { background: GREY } } },
  );
  delete sketch.files['assets/lost.svg'];
  const page = await openOffline(exported(sketch), beTheDisplay);
  for (let round = 0; round < 2; round++) await tap(page);
  expect(
    (
      await coloursAt(page, [
        [140, 139],
        [340, 139],
      ])
    ).map((colour) => colour === GREY),
  ).toEqual([false, false]);
  const lines = (await page.evaluate(() => window.wirecade.log())).trim().split('\n');
  expect(lines.map((line) => /the \w+ (\w+), so a placeholder/.exec(line)?.[1]).sort()).toEqual([
    'broken',
    'lost',
    'noise',
  ]);
});

test('the log shows over the game, as text, and can be saved as a file', async ({ openOffline }) => {
  const nodes = { key: PRESS, log: say('<b>hi</b>'), show: 'game/show-log', save: 'game/save-log' };
  const page = await play(openOffline, {
    game: { nodes, wires: ['key.pressed log.do, log.then show.do, show.then save.do'] },
  });
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page)]);
  await expect(page.getByRole('log')).toHaveText('<b>hi</b>');
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^ +\d+ <b>hi<\/b>\n$/);
});

test('a frame that is turned and trimmed in its atlas is drawn upright, in its place', async ({ openOffline }) => {
  const cuts = [{ box: [0, 0, 40, 20], turned: true, size: [60, 60], at: [40, 20] }];
  const objects = { thing: { nodes: { sprite: ['look/sprite', { image: 'atlas' }] } } };
  const level = { background: GREY, instances: { a: placed('thing', 130, 130) } };
  const page = await play(openOffline, { objects, scenes: { level } }, { atlas: [QUARTERS, { cuts }] });
  await expectColours(
    page,
    [
      [150, 130],
      [150, 150],
      [130, 130],
      [150, 110],
    ],
    [GREEN, RED, GREY, GREY],
  );
});

test('a Text is written in a bitmap font, or in a font from a file', async ({ openOffline }) => {
  const bitmap = {
    size: 20,
    lineHeight: 20,
    glyphs: [
      [65, 20, 0, 20, 20, 0, 0, 30],
      [66, 0, 20, 20, 20, 0, 0, 20],
    ],
    kernings: [[65, 66, 10]],
  };
  const inter = new Uint8Array(
    readFileSync('node_modules/@fontsource-variable/inter/files/inter-greek-wght-normal.woff2'),
  );
  const text = (more) => ['look/text', { rim: false, size: 20, anchor: 'top left', ...more }];
  const nodes = {
    a: text({ text: 'AB', font: 'blocks' }),
    b: text({ text: 'ΩΩΩ', font: 'inter', offset: [0, 100] }),
    c: text({ text: 'ΩΩΩ', offset: [0, 200] }),
  };
  const fonts = {
    blocks: [QUARTERS, { kind: 'font', bitmap }],
    inter: [inter, { kind: 'font', file: 'assets/inter.woff2', duration: undefined }],
  };
  const page = await play(openOffline, { scenes: { level: { background: GREY, nodes } } }, fonts);
  await expectColours(
    page,
    [
      [18, 18],
      [38, 18],
      [58, 18],
    ],
    [GREEN, GREY, BLUE],
  );
  const seen = await lookAt(page.locator('canvas'));
  const [own, usual] = [100, 200].map((top) => seen.find(near(0xffffff), [0, top, 200, top + 50]).length);
  expect([own > 20, own < usual * 0.8]).toEqual([true, true]);
});

test('a text that changes into one that is shown already is still drawn once its old texture has gone', async ({
  openOffline,
}) => {
  const text = (words, x) => ['look/text', { text: words, size: 60, colour: RED, offset: [x, 0] }];
  const page = await play(openOffline, {
    game: { nodes: { a: text('{time < 0.1 ? 1 : 8}', -100), b: text('8', 100) } },
  });
  await showFrames(page, 15);
  const picture = await lookAt(page.locator('canvas'));
  const [left, right] = [0, 240].map((x) => picture.find(near(0xff0000), [x, 0, x + 240, 270]).length);
  expect([left, right > 200]).toEqual([right, true]);
});
