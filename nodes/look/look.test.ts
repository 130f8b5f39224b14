import { expect, test } from 'vitest';
import { start } from '../../compiler/testing/sketch.ts';

const sheetOf = (animations) => ({
  settings: {
    assets: { sheet: { name: 'sheet', kind: 'image', file: 'assets/sheet.svg', grid: [8, 8], animations } },
  },
  files: { 'assets/sheet.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="8"></svg>' },
});

function framesOf(animations, velocity) {
  const nodes = {
    sprite: ['look/sprite', { image: 'sheet' }],
    speed: ['vector/make', { x: velocity[0], y: velocity[1] }],
  };
  const game = start({
    ...sheetOf(animations),
    objects: { thing: { nodes, wires: ['speed.result sprite.animateBy'] } },
  });
  const frames = new Set(Array.from({ length: 60 }, () => game.step().read('thing', 'sprite.state.frame')));
  return { frames: [...frames], facing: game.read('thing', 'sprite.outputs.facing') };
}

test('a sheet with no animations stands still at rest, and plays all frames on the move', () => {
  expect(framesOf([], [0, 0])).toEqual({ frames: [0], facing: 1 });
  expect(framesOf([], [-50, 0])).toEqual({ frames: [0, 1, 2, 3], facing: -1 });
});

test('a Sprite chooses its animation by velocity, and makes do with jump for fall', () => {
  const animations = Object.entries({ idle: [3], run: [1, 2], jump: [0] }).map(([name, frames]) => ({
    name,
    frames,
    fps: 10,
  }));
  const shown = [
    [0, 0],
    [50, 0],
    [50, 90],
  ].map((velocity) => framesOf(animations, velocity).frames);
  expect(shown).toEqual([[3], [1, 2], [0]]);
});

test.each([
  [
    [700, 500],
    [700, 500],
  ],
  [
    [10, 990],
    [240, 865],
  ],
])('a Camera on an instance at %j looks at %j, inside the scene', (at, expected) => {
  const { game } = start({
    objects: { hero: { nodes: { camera: 'look/camera' } } },
    scenes: { level: { size: [1000, 1000], instances: { a: { object: 'hero', at } } } },
  });
  expect([game.scenes.camera.x.data[0], game.scenes.camera.y.data[0]]).toEqual(expected);
});

test('a Text shows the value that this tick ended with', () => {
  const nodes = {
    tick: 'event/on-tick',
    add: ['variable/add', { variable: 'score', amount: 0.1 }],
    get: ['variable/get', { variable: 'score' }],
    label: 'look/text',
  };
  const { game } = start({
    variables: { score: 0 },
    game: { nodes, wires: ['tick.tick add.do', 'get.value label.text'] },
  }).step(3);
  expect(game.components.texts[0].text.data).toEqual(['0.3']);
});

test('a Sprite that is destroyed when it has finished ends on its last frame', () => {
  const nodes = { sprite: ['look/sprite', { image: 'sheet', fps: 30 }], destroy: 'instance/destroy' };
  const game = start({ ...sheetOf([]), objects: { blast: { nodes, wires: ['sprite.finished destroy.do'] } } });
  const frames = [];
  for (; game.report.objects.blast > 0 && frames.length < 20; game.step())
    frames.push(game.read('blast', 'sprite.state.frame'));
  expect(frames).toEqual([0, 1, 1, 2, 2, 3, 3, 3]);
});
