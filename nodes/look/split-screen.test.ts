import { expect, test } from 'vitest';
import { placed, say, start } from '../../compiler/testing/sketch.ts';

test('in a split screen, the pointer finds what the half under it shows', () => {
  const player = {
    nodes: {
      camera: 'look/camera',
      shape: ['look/shape', { size: [20, 20] }],
      click: 'pointer/on-click',
      log: say('{position.x}'),
    },
    wires: ['click.clicked log.do'],
  };
  const run = start({
    game: { nodes: { split: 'look/split-screen' } },
    objects: { player },
    scenes: {
      level: { size: [2000, 600], instances: { a: placed('player', 300, 300), b: placed('player', 1500, 200) } },
    },
  }).step(2);
  for (const x of [360, 240, 120]) run.step(1, { pointer: [x, 135, 1] }).step(1, { pointer: [x, 135, 0] });
  expect(run.lines).toEqual(['1500', '300']);
});
