import { expect, test } from 'vitest';
import { placed, projectFrom } from '../../compiler/testing/sketch.ts';
import { cameraFrameOf, shiftsIn } from './camera-frame.ts';
import { addingShape } from './drawing-tools.ts';
import { cornersOfPlaced, placedAt, placedIn } from './placed.ts';
import { removeInstances } from './scene-edits.ts';
import { mirroring, scaling, turning } from './transforms.ts';

const objects = {
  crate: {
    variables: { next: { type: 'instance' }, word: 'x' },
    nodes: { shape: ['look/shape', { size: [20, 10], offset: [4, 0] }] },
  },
  zone: { nodes: { body: ['physics/body', { size: [400, 400] }] } },
  eye: { nodes: { camera: ['look/camera', { zoom: 2 }] } },
};
const levelWith = (instances, more) => projectFrom({ objects, scenes: { level: { instances, ...more } } });
const shownIn = (project) => placedIn(project, project.graphs.level);
const cornersIn = (project) =>
  shownIn(project).map((one) =>
    cornersOfPlaced(one)
      .map((corner) => corner.map((place) => Math.round(place) + 0).join())
      .sort((a, b) => a.localeCompare(b)),
  );

test('several instances are turned, mirrored and scaled as one picture', () => {
  const project = levelWith({ a: placed('crate', 6, 5), b: placed('crate', 50, 36, { angle: 90 }) });
  const moved = (move) =>
    shownIn(project).map((one) =>
      cornersOfPlaced(one)
        .map((corner) =>
          move(corner)
            .map((place) => Math.round(place) + 0)
            .join(),
        )
        .sort((a, b) => a.localeCompare(b)),
    );
  const after = (edit, ...args) => cornersIn(edit('level', shownIn(project), ...args)(project));
  expect(after(mirroring, 0)).toEqual(moved(([x, y]) => [55 - x, y]));
  expect(after(turning, 180)).toEqual(moved(([x, y]) => [55 - x, 50 - y]));
  expect(after(scaling, [0, 0], [3, 3])).toEqual(moved(([x, y]) => [3 * x, 3 * y]));
});

test('a large unseen area does not hide what lies in it from the pointer, and a hidden layer is not picked', () => {
  const layers = { back: { name: 'Back' }, front: { name: 'Front', order: 1, hidden: true } };
  const shown = shownIn(
    levelWith({ a: placed('crate'), b: placed('zone'), c: placed('crate', 0, 0, { layer: 'front' }) }, { layers }),
  );
  expect([placedAt(shown, [0, 0]).id, placedAt(shown, [99, 0]).id]).toEqual(['a', 'b']);
});

test('removing an instance removes the links to it, and leaves text that is spelt like its id', () => {
  const project = levelWith({ a: placed('crate', 0, 0, { set: { next: 'b', word: 'b' } }), b: placed('crate') });
  expect(removeInstances('level', ['b'])(project).graphs.level.instances).toEqual({
    a: placed('crate', 0, 0, { set: { word: 'b' } }),
  });
});

test("the camera's frame is on the instance that has a Camera, within the scene, and shifts far layers", () => {
  const project = levelWith(
    { a: placed('eye', 900, 10) },
    { size: [2000, 500], layers: { sky: { name: 'Sky', parallax: [0.25, 1] } } },
  );
  const frame = cameraFrameOf(project, project.graphs.level);
  expect([frame, shiftsIn(project, project.graphs.level, frame)]).toEqual([
    { middle: [900, 67.5], size: [240, 135] },
    [[495, 0]],
  ]);
});

test('a shape whose edges cross is refused', () => {
  expect(() =>
    addingShape('level', undefined, [
      [0, 0],
      [9, 9],
      [9, 0],
      [0, 9],
    ])(levelWith({})),
  ).toThrow('cannot cross');
});
