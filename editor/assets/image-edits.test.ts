import { expect, test } from 'vitest';
import { projectFrom, sheetWith } from '../../compiler/testing/sketch.ts';
import { carrySteps, parseFrames } from './frame-lists.ts';
import { cutImage, renameInImage } from './image-edits.ts';

test('nodes follow a renamed animation, and a text that only reads the same does not', () => {
  const nodes = {
    sprite: ['look/sprite', { image: 'sheet', animation: 'run' }],
    play: ['instance/set-setting', { setting: 'sprite.animation', value: 'run' }],
    label: ['look/text', { text: 'run' }],
  };
  const project = projectFrom({
    ...sheetWith({ animations: [{ name: 'run', frames: [0], fps: 1 }] }),
    objects: { hero: { nodes } },
  });
  const renamed = renameInImage(
    'sheet',
    'animation',
    'run',
    'walk',
    ({ animations }) => (animations[0].name = 'walk'),
  )(project);
  const { sprite, play, label } = renamed.graphs.hero.nodes;
  expect([sprite.set.animation, play.set.value, label.set.text]).toEqual(['walk', 'walk', 'run']);
});

test('cutting drops a hit box that would lie outside the frames', () => {
  const image = { hitBox: [32, 0, 8, 8], pivot: [8, 16] };
  cutImage(image, [16, 16]);
  expect(image).toEqual({ grid: [16, 16], pivot: [8, 16] });
});

test.each([
  ['1-3', ['hit', '', '']],
  ['3, 0 1 2', ['', '', 'hit', '']],
  ['0, 5, 2', ['', 'hit', '']],
  ['0, 2', undefined],
])('with the frames %s, the event of frame 1 is %j', (text, expected) => {
  expect(carrySteps(['', 'hit', '', ''], [0, 1, 2, 3], parseFrames(text, 8), '')).toEqual(expected);
});
