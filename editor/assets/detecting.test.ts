import { expect, test } from 'vitest';
import { decodePng } from '../../compiler/assets/raster.ts';
import { png } from '../../compiler/import/testing/importing.ts';
import { detectFrames } from './detecting.ts';
import { joinsByPixels } from './terrain-layouts.ts';

function sheetOf(width, height, boxes, gap = [0, 0, 0, 0]) {
  const isInk = (x, y) =>
    boxes.some(([left, top, across, down]) => x >= left && y >= top && x < left + across && y < top + down);
  return decodePng(png(width, height, (x, y) => (isInk(x, y) ? [9, 99, 9, 255] : gap)));
}

test('frames that each lie in a cell give a grid, also on a plain colour and with a row that is not full', () => {
  const boxes = [
    [2, 2, 12, 13],
    [19, 1, 11, 14],
    [35, 3, 10, 12],
    [3, 18, 12, 12],
  ];
  expect([detectFrames(sheetOf(48, 32, boxes)), detectFrames(sheetOf(48, 32, boxes, [255, 0, 255, 255]))]).toEqual([
    { grid: [16, 16] },
    { grid: [16, 16] },
  ]);
});

test('uneven frames are cut in reading order, with their specks, and stand on one line', () => {
  const { cuts } = detectFrames(
    sheetOf(61, 20, [
      [30, 1, 14, 16],
      [1, 4, 12, 12],
      [14, 5, 1, 1],
      [46, 3, 14, 14],
    ]),
  );
  expect(cuts).toEqual([
    { box: [1, 4, 14, 12], size: [14, 16], at: [0, 4] },
    { box: [30, 1, 14, 16], size: [14, 16], at: [0, 0] },
    { box: [46, 3, 14, 14], size: [14, 16], at: [0, 2] },
  ]);
});

test('one picture, or none, gives no frames', () => {
  expect([detectFrames(sheetOf(9, 9, [[1, 1, 5, 5]])), detectFrames(sheetOf(9, 9, []))]).toEqual([
    undefined,
    undefined,
  ]);
});

test("a terrain's tiles join where their rims are ground", () => {
  const joins = joinsByPixels(
    sheetOf(30, 10, [[2, 2, 16, 8]]),
    { frameWidth: 10, frameHeight: 10, columns: 3 },
    [0, 1, 2],
  );
  expect(joins).toEqual({ 0: 0b00011100, 1: 0b01110000 });
});
