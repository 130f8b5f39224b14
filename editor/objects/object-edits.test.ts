import { expect, test } from 'vitest';
import { placed, projectFrom } from '../../compiler/testing/sketch.ts';
import { setBase } from './object-edits.ts';

test("an untouched Sprite gives way to the base's, unless an instance overrides it", () => {
  const objects = { base: { nodes: { old: 'look/sprite' } }, bat: { nodes: { own: 'look/sprite' } } };
  const nodesWith = (set) => {
    const project = projectFrom({ objects, scenes: { level: { instances: { a: placed('bat', 0, 0, { set }) } } } });
    return Object.keys(setBase('bat', 'base')(project).graphs.bat.nodes);
  };
  expect([nodesWith({}), nodesWith({ 'own.opacity': 0.5 })]).toEqual([[], ['own']]);
});
