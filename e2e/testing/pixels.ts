// Plays sketches in plain colours as exports, and reads those back.
import { blocks, exported, withAssets } from './assets.ts';
import { beTheDisplay, showFrames } from './display.ts';
import { expect } from './fixtures.ts';
import { coloursAt, near } from './senses.ts';

export const [RED, GREEN, BLUE, YELLOW, GREY, BLACK, WHITE] = [
  '#ff0000',
  '#00ff00',
  '#0000ff',
  '#ffff00',
  '#404040',
  '#000000',
  '#ffffff',
];
export const QUARTERS = blocks([
  [RED, GREEN],
  [BLUE, YELLOW],
]);
export const shape = (colour, more) => ['look/shape', { colour, size: [40, 40], ...more }];
export const byIndex = (list) => Object.fromEntries(list.map((item, n) => [`i${n}`, item]));

/** Opens a sketch, and shows its first frames. */
export async function play(openOffline, sketch, assets = { quarters: QUARTERS }, ...scripts) {
  const page = await openOffline(exported(withAssets(assets, sketch)), beTheDisplay, ...scripts);
  await showFrames(page, 3);
  return page;
}

/** Renderers round differently, so a colour that is near the expected one counts as that. */
export async function expectColours(page, points, expected) {
  const number = (colour) => Number.parseInt(colour.slice(1), 16);
  const seen = await coloursAt(page, points);
  expect(seen.map((colour, n) => (near(number(expected[n]))(number(colour)) ? expected[n] : colour))).toEqual(expected);
}

/** Each case is x, y and the colour there. */
export const expectPixels = (page, ...cases) =>
  expectColours(
    page,
    cases,
    cases.map((one) => one[2]),
  );
