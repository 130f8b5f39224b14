import { expect, test } from 'vitest';
import { near } from '../../compiler/testing/near.ts';
import { placed, projectFrom, start } from '../../compiler/testing/sketch.ts';
import { Box, measureBody } from '../../runtime/index.ts';
import { figureOf } from './figures.ts';
import { guidesOf, handlesOf, inScene } from './guides.ts';

function guideFor(node, instance) {
  const sketch = { objects: { thing: { nodes: { node } } }, scenes: { level: { instances: { instance } } } };
  const project = projectFrom(sketch);
  return { sketch, guide: guidesOf(project, instance, figureOf(project, project.graphs.thing), true)[0] };
}

test.each([
  {},
  { size: [30, 0], offset: [5, 2] },
  { size: [30, 10], offset: [5, 2], turns: true },
  { shape: 'circle', size: [30, 10] },
  {
    shape: 'polygon',
    points: [
      [0, -9],
      [20, 4],
      [-3, 4],
    ],
    offset: [5, 2],
  },
])('a Body with %j is drawn where the game has it', (set) => {
  const { sketch, guide } = guideFor(['physics/body', set], placed('thing', 100, 50, { angle: 30 }));
  const { game } = start(sketch);
  const box = new Box();
  measureBody(game.description, game.components.bodies[0], 0, box);
  const [xs, ys] = [0, 1].map((axis) => guide.line.map((point) => inScene(guide, point)[axis]));
  expect([Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]).toEqual(
    near([box.x - box.halfWidth, box.y - box.halfHeight, box.x + box.halfWidth, box.y + box.halfHeight]),
  );
});

test("a path has a handle at each of an instance's points, between them and beyond its end", () => {
  const { guide } = guideFor('movement/follow-path', placed('thing', 100, 50, { set: { 'node.path': [[0, 40]] } }));
  expect(handlesOf(guide).map(({ at, points, adds }) => [at, points.length, adds])).toEqual([
    [[100, 70], 2, true],
    [[100, 106], 2, true],
    [[100, 90], 1, false],
  ]);
});

test('no handle that adds a point covers the middle of the instance', () => {
  const path = [
    [0, 0],
    [40, 0],
  ];
  const { guide } = guideFor(['movement/follow-path', { path }], placed('thing', 100, 50));
  expect(handlesOf(guide).flatMap(({ at, adds }) => (adds ? [at[0]] : []))).toEqual([120, 156]);
});
