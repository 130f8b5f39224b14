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

test.each([
  ['a linked copy', { type: 'look/sprite', copyOf: 'own' }],
  ['a Set Setting', ['instance/set-setting', { setting: 'own.opacity' }]],
])('a Sprite that has %s stays when its object is given a base', (_what, user) => {
  const objects = { base: { nodes: { old: 'look/sprite' } }, bat: { nodes: { own: 'look/sprite', user } } };
  expect(Object.keys(setBase('bat', 'base')(projectFrom({ objects })).graphs.bat.nodes)).toEqual(['own', 'user']);
});
