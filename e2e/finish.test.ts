// Lights, effects, particles and drawing into images, read back from exports as pixels.
import { formula, placed, PRESS } from '../compiler/testing/sketch.ts';
import { READY_MADE } from '../editor/effects/ready-made.ts';
import { blocks, exported, withAssets } from './testing/assets.ts';
import { beTheDisplay, showFrames, withoutWebGl } from './testing/display.ts';
import { expect, test } from './testing/fixtures.ts';
import {
  BLACK,
  BLUE,
  byIndex,
  expectPixels,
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

const effects = Object.fromEntries(
  Object.entries(READY_MADE).map(([name, { nodes, wires, parameters }]) => [
    name,
    { nodes, wires, variables: parameters },
  ]),
);
const sprite = (image, more) => ['look/sprite', { image, ...more }];
const objectsOf = (all) => Object.fromEntries(Object.entries(all).map(([id, nodes]) => [id, { nodes }]));

/** A wall of tiles lies right of the lamp, from (160, 112) to (176, 160), and a solid shape above it. */
const LIT = {
  objects: objectsOf({
    lamp: { light: ['light/point', { colour: WHITE, radius: 2000, softness: 8 }] },
    crate: { shape: shape(GREY, { size: [20, 20] }), body: ['physics/body', { kind: 'solid' }] },
    beam: { light: ['light/spot', { colour: RED, radius: 2000, cone: 4, direction: 90, shadows: 'none' }] },
  }),
  scenes: {
    level: {
      background: WHITE,
      nodes: {
        night: ['light/ambient', { colour: BLACK }],
        hud: shape(GREEN, { anchor: 'right' }),
      },
      layers: {
        main: {
          name: 'Main',
          order: 0,
          tiles: { size: 16, solid: true, rows: [...Array(7).fill(''), ...Array(3).fill(`${'. '.repeat(10)}0`)] },
        },
      },
      instances: byIndex([placed('lamp', 100, 136), placed('crate', 100, 80), placed('beam', 400, -100)]),
    },
  },
};

test('it is lit before a wall and dark behind it, with a soft edge, and lights add up in their colours', async ({
  openOffline,
}) => {
  const page = await play(openOffline, LIT);
  await expectPixels(
    page,
    [150, 136, WHITE],
    [200, 136, BLACK],
    [100, 100, WHITE],
    [100, 40, BLACK],
    [300, 250, WHITE],
  );
  // The spot light crosses the wall's shadow, and the HUD is not darkened.
  const [beam] = await coloursAt(page, [[400, 136]]);
  expect(beam).toMatch(/^#[ef].0000$/);
  await expectPixels(page, [360, 136, BLACK], [460, 136, GREEN]);
  const across = await coloursAt(
    page,
    Array.from({ length: 70 }, (_, n) => [300, 180 + n]),
  );
  expect(new Set(across).size).toBeGreaterThan(20);
});

const SHADED_IMAGES = { quarters: QUARTERS, film: blocks([[BLUE]], 40), holed: blocks([[RED, 'none']]) };
const SHADED = {
  effects: { ...effects, white: { nodes: { out: ['shader/output', { keepsShape: true }] } } },
  objects: objectsOf({
    outlined: {
      sprite: sprite('quarters'),
      effect: [
        'effect/sprite',
        { effect: 'Outline', 'variable:width': 4, 'variable:colour': formula('time < 0.5 ? #ffffff : #000000') },
      ],
    },
    ...Object.fromEntries(
      Object.entries({
        Blur: { 'variable:radius': 8 },
        Glow: { 'variable:threshold': 0, 'variable:strength': 2 },
        Dissolve: { 'variable:amount': 1 },
        Pixelate: { 'variable:block': 30 },
        Cartoon: { 'variable:ink': BLACK, 'variable:lines': 2 },
      }).map(([effect, set]) => [
        `with${effect}`,
        { sprite: sprite('quarters'), effect: ['effect/sprite', { effect, ...set }] },
      ]),
    ),
    flashed: { sprite: sprite('holed'), effect: ['effect/sprite', { effect: 'white' }] },
    plain: { sprite: sprite('quarters') },
    filmed: {
      sprite: sprite('film'),
      film: ['picture/camera', { image: 'film', shows: 'around it', zoom: 4, every: 0 }],
      effect: ['effect/sprite', { effect: 'Outline', 'variable:width': 4 }],
    },
  }),
  scenes: {
    level: {
      background: GREY,
      nodes: { water: ['effect/layer', { effect: 'Water', layer: 'Pond', 'variable:tint': '#0000ff' }] },
      layers: { land: { name: 'Land', order: 0 }, pond: { name: 'Pond', order: 1 } },
      instances: byIndex([
        ...['outlined', 'withBlur', 'withGlow', 'withDissolve', 'withPixelate', 'withCartoon'].map((object, n) =>
          placed(object, 40 + 80 * n, 60, { layer: 'land' }),
        ),
        placed('flashed', 60, 200, { layer: 'land' }),
        placed('plain', 200, 200, { layer: 'pond' }),
        placed('filmed', 400, 200, { layer: 'land' }),
      ]),
    },
  },
};

test('an outline goes around a sprite in a colour that the game drives, and the other effects do as they say', async ({
  openOffline,
}) => {
  const page = await play(openOffline, SHADED, SHADED_IMAGES);
  const around = (colour) =>
    [
      [18, 60],
      [61, 60],
      [40, 38],
      [40, 81],
    ].map((point) => [...point, colour]);
  await expectPixels(page, ...around(WHITE), [14, 60, GREY], [30, 50, RED], [50, 70, YELLOW]);
  // Around an image that is drawn into, too.
  await expectPixels(page, [400, 200, BLUE], [378, 200, WHITE], [374, 200, GREY]);
  await expectPixels(page, [50, 200, WHITE], [70, 200, GREY]);
  // Dissolved, in one block, inked between its colours, and tinted with its layer.
  await expectPixels(page, [270, 50, GREY], [366, 66, RED], [439, 50, BLACK], [430, 50, RED], [190, 190, BLACK]);
  const [blurred, halo] = await coloursAt(page, [
    [120, 50],
    [178, 50],
  ]);
  expect([blurred, halo]).toEqual([
    expect.stringMatching(/^#[6-9].[6-9].0.$/),
    expect.stringMatching(/^#[89a-f].[1-5].[1-5].$/),
  ]);
  await showFrames(page, 40);
  await expectPixels(page, ...around(BLACK));
});

test('a screen effect takes in the level, and the HUD only when told to', async ({ openOffline }) => {
  const crt = (overUi) => [
    'effect/screen',
    { effect: 'CRT', overUi, 'variable:bulge': 1, enabled: formula(`time ${overUi ? '>' : '<='} 0.2`) },
  ];
  const nodes = { under: crt(false), over: crt(true), hud: shape(GREEN, { anchor: 'top left' }) };
  const page = await play(openOffline, { effects, scenes: { level: { background: WHITE, nodes } } });
  await expectPixels(page, [470, 260, BLACK], [14, 14, GREEN]);
  await showFrames(page, 20);
  await expectPixels(page, [470, 260, BLACK], [14, 14, BLACK]);
});

function spoilShaders() {
  const give = Reflect.get(WebGL2RenderingContext.prototype, 'shaderSource');
  WebGL2RenderingContext.prototype.shaderSource = function (shader, code) {
    give.call(this, shader, code.includes('uGiven') ? `${code} nonsense` : code);
  };
}

test('a shader that the browser refuses is named, and its sprite is drawn without it', async ({ page }) => {
  const said = [];
  page.on('console', (message) => said.push(message.text()));
  await page.setViewportSize({ width: 480, height: 270 });
  for (const script of [beTheDisplay, spoilShaders]) await page.addInitScript(script);
  await page.goto(`file://${exported(withAssets(SHADED_IMAGES, SHADED))}`);
  await page.evaluate(() => window.wirecade.ready);
  await showFrames(page, 3);
  await expectPixels(page, [18, 60, GREY], [30, 50, RED]);
  expect(said).toContainEqual(expect.stringMatching(/outlined.*without its effect.*shader of Outline failed/));
});

test('without WebGL a game is drawn without its lights and effects', async ({ openOffline }) => {
  const { level } = LIT.scenes;
  const instances = { ...level.instances, one: placed('outlined', 240, 220) };
  const sketch = {
    effects,
    objects: { ...LIT.objects, outlined: SHADED.objects.outlined },
    scenes: { level: { ...level, background: GREY, instances } },
  };
  const page = await play(openOffline, sketch, undefined, withoutWebGl);
  await expectPixels(page, [200, 136, GREY], [218, 220, GREY], [230, 210, RED]);
});

const still = (colour, more) => ({
  speed: 0,
  gravity: [0, 0],
  area: [0, 0],
  variation: 0,
  form: 'square',
  blend: 'normal',
  sizes: [20],
  opacities: [1],
  colours: [colour],
  ...more,
});
const DRAWN = {
  objects: {
    ...objectsOf({
      corner: { shape: shape(RED, { size: [80, 80] }) },
      frame: { patch: ['picture/nine-slice', { image: 'framed', size: [100, 40], border: 4 }] },
      wall: { patch: ['picture/tiling', { image: 'quarters', size: [120, 40] }] },
      hill: {
        curve: [
          'picture/curve',
          {
            points: [
              [40, -40],
              [80, 0],
            ],
            filled: true,
            fill: GREEN,
            colour: BLUE,
            width: 6,
          },
        ],
      },
      smoke: { emitter: ['particle/emitter', still(YELLOW)] },
    }),
    ground: {
      nodes: {
        sprite: sprite('paper'),
        press: PRESS,
        dab: ['picture/paint', { image: 'paper', colour: BLUE, size: 12, at: [110, 130] }],
        burst: ['particle/burst', still(GREEN, { life: 0.25, at: [180, 130] })],
      },
      wires: ['press.pressed dab.do, dab.then burst.do'],
    },
    comet: {
      nodes: {
        fly: ['movement/projectile', { speed: 300 }],
        trail: ['particle/trail', { colours: [RED], opacities: [1], widths: [8], seconds: 5 }],
      },
    },
  },
  scenes: {
    level: {
      background: GREY,
      nodes: { film: ['picture/camera', { image: 'map', every: 0 }], map: sprite('map', { offset: [180, 100] }) },
      instances: byIndex([
        ...[placed('corner', 40, 40), placed('frame', 160, 40), placed('wall', 300, 40), placed('hill', 30, 240)],
        ...[placed('smoke', 240, 130), placed('ground', 100, 130), placed('comet', 150, 200)],
      ]),
    },
  },
};

for (const [renderer, scripts] of Object.entries({ WebGL: [], 'no WebGL': [withoutWebGl] })) {
  test(`an image holds what was drawn into it, and particles, trails, slices, tilings and curves show, with ${renderer}`, async ({
    openOffline,
  }) => {
    const assets = {
      quarters: QUARTERS,
      framed: blocks(
        [
          [RED, RED, RED],
          [RED, WHITE, RED],
          [RED, RED, RED],
        ],
        4,
      ),
      paper: blocks([[WHITE]], 60),
      map: blocks(Array(9).fill(Array(16).fill(BLACK)), 6),
    };
    const page = await play(openOffline, DRAWN, assets, ...scripts);
    await expectPixels(page, [110, 130, WHITE], [180, 130, GREY], [240, 130, YELLOW], [112, 40, RED], [116, 26, WHITE]);
    await expectPixels(page, [250, 30, RED], [330, 30, RED], [350, 50, YELLOW], [70, 225, GREEN], [70, 200, BLUE]);
    await page.keyboard.press('Space');
    await showFrames(page, 5);
    await expectPixels(page, [110, 130, BLUE], [90, 130, WHITE], [180, 130, GREEN]);
    await showFrames(page, 30);
    await expectPixels(page, [110, 130, BLUE], [180, 130, GREY], [220, 200, RED], [220, 208, GREY]);
    // The map, a fifth of the level's size, has its top left at (372, 208).
    await expectPixels(page, [380, 216, RED], [460, 255, GREY], [388, 232, WHITE]);
  });
}

test('a loaded game has none of the particles of the one that was left, even one saved after a long pause', async ({
  openOffline,
}) => {
  const deeds = {
    A: ['save/save', { slot: 'early' }],
    P: ['time/set-scale', { scale: 0 }],
    B: ['save/save', { slot: 'late' }],
    C: ['save/load', { slot: 'early' }],
    D: ['save/load', { slot: 'late' }],
    X: ['particle/burst', still(GREEN, { life: 60 })],
  };
  const each = (make) => Object.fromEntries(Object.keys(deeds).map(make));
  const torch = {
    nodes: { ...deeds, ...each((key) => [`on${key}`, ['input/action', { action: key }]]) },
    wires: Object.keys(deeds).map((key) => `on${key}.pressed ${key}.do`),
  };
  const page = await play(openOffline, {
    settings: { inputs: each((key) => [key, { name: key, kind: 'button', keys: [`Key${key}`] }]) },
    objects: { torch },
    scenes: { level: { background: GREY, instances: { torch: placed('torch', 100, 100) } } },
  });
  const press = async (key, frames) => {
    await page.keyboard.press(`Key${key}`);
    await showFrames(page, frames);
  };
  for (const [key, frames] of Object.entries({ A: 2, P: 60, B: 2 })) await press(key, frames);
  for (const load of ['C', 'D']) {
    await press('C', 10);
    await press('X', 3);
    await expectPixels(page, [100, 100, GREEN]);
    await press(load, 3);
    await expectPixels(page, [100, 100, GREY]);
  }
});

test('a split screen shows each player in a half, and far zoom blends what is finer than a pixel', async ({
  openOffline,
}) => {
  const fine = blocks(
    Array.from({ length: 32 }, (_, y) => Array.from({ length: 32 }, (__, x) => ((x + y) % 2 ? WHITE : BLACK))),
    1,
  );
  const page = await play(
    openOffline,
    {
      game: { nodes: { split: 'look/split-screen' } },
      objects: objectsOf({
        near: { camera: 'look/camera', shape: shape(RED) },
        far: { camera: ['look/camera', { zoom: 0.25 }], sprite: sprite('fine') },
      }),
      scenes: {
        level: {
          size: [4000, 2000],
          background: BLUE,
          instances: byIndex([placed('far', 3000, 1000), placed('near', 300, 300)]),
        },
      },
    },
    { fine },
  );
  const picture = await lookAt(page.locator('canvas'));
  const halves = [0xff0000, 0x808080].map((colour) => picture.find(near(colour), [0, 135, 480, 136]).map(([x]) => x));
  expect(halves.map((xs) => [xs[0], xs.length])).toEqual([
    [340, 40],
    [116, 8],
  ]);
});

test('reduced motion damps shake and flash', async ({ openOffline }) => {
  const file = exported({
    game: {
      nodes: {
        start: 'event/on-start',
        shake: ['feel/shake', { strength: 30, seconds: 5 }],
        flash: ['feel/flash', { colour: RED, seconds: 5 }],
      },
      wires: ['start.started shake.do, shake.then flash.do'],
    },
    objects: objectsOf({ post: { shape: shape(BLUE, { size: [2, 900] }) } }),
    scenes: { level: { background: BLACK, instances: { post: placed('post', 240, 135) } } },
  });
  const page = await openOffline(file, beTheDisplay);
  const measure = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    const seen = { red: 0, swing: 0 };
    for (let look = 0; look < 4; look++) {
      await showFrames(page, 10);
      const row = await coloursAt(
        page,
        Array.from({ length: 100 }, (_, n) => [190 + n, 135]),
      );
      seen.red += Number.parseInt(row[0].slice(1, 3), 16);
      seen.swing += Math.abs(row.findIndex((colour) => colour !== row[0]) - 49);
    }
    return seen;
  };
  // The calm ones come first, when both are at their strongest.
  const [calm, full] = [await measure('reduce'), await measure('no-preference')];
  expect([calm.red > 0, calm.red < full.red / 2, calm.swing < full.swing / 2]).toEqual([true, true, true]);
});

test("paint is the player's own: an attract mode's demo neither shows it nor wipes it", async ({ openOffline }) => {
  const ground = {
    nodes: { sprite: sprite('paper'), press: PRESS, dab: ['picture/paint', { image: 'paper', colour: BLUE }] },
    wires: ['press.pressed dab.do'],
  };
  const sketch = withAssets(
    { paper: blocks([[WHITE]]) },
    {
      game: { nodes: { attract: ['game/attract', { replay: 'demo', after: 0.5 }] } },
      objects: { ground },
      scenes: { level: { instances: { ground: placed('ground', 100, 100) } } },
    },
  );
  sketch.files['replays/demo.json'] = { format: 1, seed: 1, ticks: 30, inputs: [], expect: [] };
  const page = await openOffline(exported(sketch), beTheDisplay);
  await showFrames(page, 3);
  await page.keyboard.press('Space');
  for (const [frames, colour] of [
    [5, BLUE],
    [40, WHITE],
    [30, BLUE],
  ]) {
    await showFrames(page, frames);
    await expectPixels(page, [100, 100, colour]);
  }
});
