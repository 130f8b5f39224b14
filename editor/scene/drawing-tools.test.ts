import { expect, test } from 'vitest';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { settingPath } from './drawing-tools.ts';
import { placedAt, placedIn } from './placed.ts';

const sceneOf = (nodes, more) =>
  projectFrom({
    objects: { road: { nodes } },
    scenes: { level: { instances: { one: { object: 'road', at: [100, 100], ...more } } } },
  });
const shown = (project) => placedIn(project, project.graphs.level);
const drawn = (project, points) => settingPath('level', shown(project)[0], points)(project);
const isHit = (project, point) => placedAt(shown(project), point) !== undefined;

test('Path draws the Curve of an instance with no Follow Path, which is then picked by its stroke', () => {
  const before = sceneOf({ curve: ['picture/curve', { width: 20, curved: false }] }, { angle: 90 });
  const project = drawn(before, [
    [200, 100],
    [200, 200],
  ]);
  expect(project.graphs.road).toBe(before.graphs.road);
  expect(project.graphs.level.instances.one.set).toEqual({
    'curve.points': [
      [0, -100],
      [100, -100],
    ],
  });
  expect(
    [
      [150, 109],
      [191, 160],
      [150, 112],
      [150, 150],
    ].map((point) => isHit(project, point)),
  ).toEqual([true, true, false, false]);
});

test('where there is a Follow Path too, Path draws that', () => {
  const project = drawn(sceneOf({ curve: 'picture/curve', way: 'movement/follow-path' }), [[200, 100]]);
  expect(project.graphs.level.instances.one.set).toEqual({ 'way.path': [[100, 0]] });
});

test('a thin Line is picked from a little way off', () => {
  const project = sceneOf({ line: ['look/line', { to: [100, 0], width: 1 }] });
  expect(
    [
      [180, 102],
      [180, 105],
      [210, 100],
    ].map((point) => isHit(project, point)),
  ).toEqual([true, false, false]);
});
