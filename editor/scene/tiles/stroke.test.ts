import { expect, test } from 'vitest';
import { projectFrom, sheetWith } from '../../../compiler/testing/sketch.ts';
import { LAYOUTS, STAGGERS } from '../../../runtime/description.ts';
import { PLACEHOLDER_IMAGE } from '../../../runtime/index.ts';
import { flipsIn, packTile } from '../../../runtime/tiles/cell.ts';
import { CellGrid } from '../../../runtime/tiles/grid.ts';
import { matrixOf } from '../../../runtime/tiles/placing.ts';
import { joinsByPlace } from '../../assets/terrain-layouts.ts';
import { edgesOf, neighbourOf } from './neighbours.ts';
import { paintFor, turnedStamp } from './stamps.ts';
import { Stroke } from './stroke.ts';

const gridOf = (layout, stagger = 'odd rows') =>
  new CellGrid({ layout, stagger, width: 16, height: 16, side: 8, x: 0, y: 0 });

function stroked(tiles, paint, act, erases = false) {
  const joins = joinsByPlace({ columns: 4 }, [...Array(16).keys()]);
  const layers = { main: { name: 'Main', tiles: { image: 'sheet', size: 16, solid: true, rows: [], ...tiles } } };
  const project = projectFrom({
    ...sheetWith({ terrains: [{ name: 'Land', joins }] }),
    scenes: { level: { size: [96, 80], layers } },
  });
  const stroke = new Stroke(
    project,
    project.graphs.level,
    'main',
    { stamp: [[0]], images: ['sheet'], ...paint },
    erases,
  );
  act(stroke);
  return stroke.finish()(project).graphs.level.layers.main.tiles;
}

test('a fill stops at other tiles and at the edge of the scene, and lays a stamp as a pattern', () => {
  const { rows } = stroked({ rows: ['. . . 9', '. . 9', '9 9'] }, { stamp: [[1, 2]] }, (stroke) => stroke.fill([1, 0]));
  expect(rows).toEqual(['2 1 2 9', '2 1 9', '9 9']);
  expect(stroked({}, {}, (stroke) => stroke.fill([5, 4])).rows).toEqual(Array(5).fill('0 0 0 0 0 0'));
});

test('a quick stroke leaves no gap, and nothing outside the scene', () => {
  expect(
    stroked({}, {}, (stroke) =>
      stroke.line([
        [-2, -2],
        [9, 9],
      ]),
    ).rows,
  ).toEqual(['0', '. 0', '. . 0', '. . . 0', '. . . . 0']);
});

test('a terrain takes strips, single tiles and edges from a block of 4×4, and runs off the scene', () => {
  const { rows } = stroked({}, { terrain: 'Land' }, (stroke) => {
    stroke.line([
      [1, 1],
      [3, 1],
    ]);
    stroke.rectangle([
      [0, 3],
      [2, 4],
    ]);
    stroke.line([
      [4, 3],
      [4, 3],
    ]);
  });
  expect(rows).toEqual(['', '. 12 13 14', '', '1 1 2 . 15', '5 5 6']);
});

test('erasing takes the loose tiles in its cells too', () => {
  const tiles = stroked(
    { rows: ['1 1'], loose: ['2 -3 2', '17 0 2 0.5'] },
    {},
    (stroke) =>
      stroke.line([
        [0, 0],
        [0, 0],
      ]),
    true,
  );
  expect(tiles).toMatchObject({ rows: ['. 1'], loose: ['17 0 2 0.5'] });
});

test("a stamp follows its image to that image's place in another layer", () => {
  const paint = { stamp: [[packTile(3, 1, 1)]], images: ['a', 'b'] };
  expect([paintFor({ image: 'b' }, paint).stamp, paintFor({ image: 'a' }, paint).stamp]).toEqual([
    [[packTile(3, 0, 1)]],
    [[0]],
  ]);
});

test.each([
  ['orthogonal', 90, 8],
  ['hexagonal', 60, 16],
])('a %s tile is flipped and turned as its picture would be', (layout, degrees, count) => {
  const [cosine, sine] = [Math.cos, Math.sin].map((wave) => wave((degrees * Math.PI) / 180));
  const moves = {
    across: ([x, y]) => [-x, y],
    down: ([x, y]) => [x, -y],
    clockwise: ([x, y]) => [x * cosine - y * sine, x * sine + y * cosine],
  };
  const axesOf = (flips) =>
    matrixOf(gridOf(layout), true, PLACEHOLDER_IMAGE, PLACEHOLDER_IMAGE.shape, flips).slice(0, 4);
  for (let flips = 0; flips < count; flips++) {
    for (const [turn, move] of Object.entries(moves)) {
      const [[tile]] = turnedStamp([[packTile(0, 0, flips)]], turn, layout === 'hexagonal');
      const wanted = [0, 2].flatMap((at) => move(axesOf(flips).slice(at)));
      expect(axesOf(flipsIn(tile))).toEqual(wanted.map((value) => expect.closeTo(value)));
    }
  }
});

test.each(LAYOUTS.flatMap((layout) => STAGGERS.map((stagger) => [layout, stagger])))(
  'in a %s grid with %s, each edge has its neighbour',
  (layout, stagger) => {
    const grid = gridOf(layout, stagger);
    const cornersOf = (cell) =>
      grid.outline.flatMap((x, at) =>
        at % 2 ? [] : [`${x + grid.leftOf(...cell)} ${grid.outline[at + 1] + grid.topOf(...cell)}`],
      );
    for (const cell of [
      [2, 2],
      [3, 2],
      [2, 3],
      [3, 3],
    ]) {
      const shared = edgesOf(grid).map((way) =>
        cornersOf(neighbourOf(grid, ...cell, way)).filter((corner) => cornersOf(cell).includes(corner)),
      );
      expect(new Set(shared.filter(({ length }) => length === 2).map(String)).size).toBe(grid.outline.length / 2);
    }
  },
);
