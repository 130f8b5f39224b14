// Paint lands on the pixel that is shown where it was aimed.
import { expect, test } from 'vitest';
import { placed, start } from '../../../../compiler/testing/sketch.ts';
import { NONE } from '../../../index.ts';
import { landingsOf } from './landings.ts';

test.each([
  ['upright', 0, [132, 54]],
  ['turned a quarter', 90, [96, 82]],
  ['turned a half', 180, [68, 46]],
])('a dab lands right on a Sprite with an offset, whose instance is %s', (_, angle, [x, y]) => {
  const { game } = start({
    objects: { sign: { nodes: { sprite: ['look/sprite', { offset: [30, 0], scale: [2, 2] }] } } },
    scenes: { level: { instances: { a: placed('sign', 100, 50, { angle }) } } },
  });
  // The placeholder's pivot is at (8, 8).
  expect([...landingsOf(game, { on: NONE, x, y, angle })]).toEqual([
    { x: expect.closeTo(9), y: expect.closeTo(10), scale: 0.5, angle: 0 },
  ]);
});
