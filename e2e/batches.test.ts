// How sprites are batched, on a graphics card and without one.
import { placed } from '../compiler/testing/sketch.ts';
import { blocks } from './testing/assets.ts';
import { showFrames } from './testing/display.ts';
import { expect, test } from './testing/fixtures.ts';
import { BLUE, expectPixels, GREEN, GREY, play, RED, WHITE, YELLOW } from './testing/pixels.ts';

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
