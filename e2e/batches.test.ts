// How sprites are batched, on a graphics card and without one.
import { decode } from 'fast-png';
import { formula, placed } from '../compiler/testing/sketch.ts';
import { blocks, exported, withAssets } from './testing/assets.ts';
import { beTheDisplay, loseContext, showFrames } from './testing/display.ts';
import { expect, test } from './testing/fixtures.ts';
import {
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

/** Runs in the page. It gives the graphics card a name, and counts the draw calls. */
function beTheCard(name) {
  const UNMASKED_RENDERER = 0x9246;
  const { prototype } = WebGL2RenderingContext;
  const [get, draw] = ['getParameter', 'drawElements'].map((method) => Reflect.get(prototype, method));
  prototype.getParameter = function (which) {
    return which === UNMASKED_RENDERER ? name : get.call(this, which);
  };
  prototype.drawElements = function (...args) {
    window.draws++;
    draw.apply(this, args);
  };
}

const COLOURS = [RED, GREEN, BLUE, YELLOW, WHITE, GREY];
const each = (make) => Object.fromEntries(COLOURS.map((colour, n) => [`c${n}`, make(`c${n}`, colour, n)]));

const IMAGES = each((_, colour) => blocks([[colour]]));
const SKETCH = {
  objects: each((image) => ({ nodes: { sprite: ['look/sprite', { image }] } })),
  scenes: { level: { instances: each((object, _, n) => placed(object, 50 + 50 * n, 100)) } },
};

for (const [card, draws, batches] of [
  ['a graphics card', 1, 'one batch'],
  ['SwiftShader', 2, 'two batches'],
]) {
  test(`six images go in ${batches} on ${card}`, async ({ openOffline }) => {
    const page = await play(openOffline, SKETCH, IMAGES, [beTheCard, card]);
    await page.evaluate(() => (window.draws = 0));
    await showFrames(page);
    expect(await page.evaluate(() => window.draws)).toBe(draws);
    await expectPixels(page, ...COLOURS.map((colour, n) => [50 + 50 * n, 100, colour]));
  });
}

/** Runs in the page. It counts the sprites that are drawn from a table, or else keeps the game to display objects. */
function allowTables(isAllowed) {
  const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === 'webgl2' && !isAllowed ? null : getContext.call(this, kind, ...rest);
  };
  const { prototype } = WebGL2RenderingContext;
  const draw = Reflect.get(prototype, 'drawElements');
  window.tabled = 0;
  prototype.drawElements = function (mode, count, ...rest) {
    const program = this.getParameter(this.CURRENT_PROGRAM);
    if (program && this.getUniformLocation(program, 'uTable')) window.tabled += count / 6;
    draw.call(this, mode, count, ...rest);
  };
}

function crowdSketch() {
  const random = (n, salt) => (Math.imul(n + 1, 0x9e3779b1 + 2 * salt * 0x85ebca6b) >>> 8) / 2 ** 24;
  const odd = [
    { flipX: true },
    { rotation: 30 },
    { tint: '#80ff40' },
    { opacity: 0.5 },
    { blend: 'add' },
    { order: 1 },
  ];
  const walker = (image, more) => ({
    nodes: {
      sprite: ['look/sprite', { image, scale: [0.5, 0.5], offset: [2, -3], ...more }],
      every: ['time/every', { seconds: formula('0.05 + x % 7 / 20') }],
      flash: 'feel/flash',
      squash: 'feel/squash',
      leave: ['flow/if', { condition: formula('y % 5 < 1') }],
      destroy: 'instance/destroy',
      tick: 'event/on-tick',
      move: ['instance/move-by', { by: [1, 0] }],
    },
    wires: ['every.fired leave.do, leave.yes destroy.do, leave.no flash.do, flash.then squash.do, tick.tick move.do'],
  });
  const objects = {
    ...each((image) => walker(image)),
    sheet: walker('sheet', { startFrame: formula('floor(y)') }),
    odd: walker('quarters'),
    post: { nodes: { shape: shape(WHITE) } },
    eye: { nodes: { camera: ['look/camera', { zoom: 2 }] } },
  };
  const kinds = Object.keys(objects).slice(0, -2);
  const crowd = Array.from({ length: 1200 }, (_, n) => {
    const object = kinds[n % kinds.length];
    const set = Object.entries(object === 'odd' ? (odd[n % 7] ?? {}) : {}).map(([name, value]) => [
      `sprite.${name}`,
      value,
    ]);
    return placed(object, Math.floor(480 * random(n, 0)), Math.floor(270 * random(n * n, 1)), {
      layer: n % 3 ? 'sorted' : 'tinted',
      angle: n % 41 ? 0 : 45,
      set: Object.fromEntries(set),
    });
  });
  const posts = [100, 135, 170].map((y) => placed('post', 2 * y - 30, y, { layer: 'sorted' }));
  const layers = {
    tinted: { name: 'Tinted', order: 0, tint: '#ffc080', opacity: 0.75 },
    sorted: { name: 'Sorted', order: 1, ySort: true },
  };
  return { objects, scenes: { level: { layers, instances: byIndex([...crowd, ...posts, placed('eye', 240, 135)]) } } };
}

test('a crowd that is drawn from a table looks as it does when each is a display object, after a lost context too', async ({
  openOffline,
}) => {
  const images = { ...IMAGES, quarters: QUARTERS, sheet: [QUARTERS, { grid: [20, 20] }] };
  const file = exported(withAssets(images, crowdSketch()));
  const seen = [];
  for (const isAllowed of [true, false]) {
    const page = await openOffline(file, beTheDisplay, [allowTables, isAllowed]);
    await showFrames(page, 6);
    await loseContext(page);
    await showFrames(page, 2);
    await page.evaluate(() => (window.tabled = 0));
    await showFrames(page);
    seen.push({ tabled: await page.evaluate(() => window.tabled), ...decode(await page.screenshot()) });
  }
  const [table, objects] = seen;
  const differing = table.data.filter((value, n) => Math.abs(value - objects.data[n]) > 6).length;
  expect(table.tabled).toBeGreaterThan(250);
  expect(objects.tabled).toBe(0);
  // A corner that lies midway between two pixels may go to either.
  expect(differing / table.data.length).toBeLessThan(0.001);
});
