import { expect, test } from 'vitest';
import { formula, placed, start } from '../../compiler/testing/sketch.ts';

const at = (object, ...xs) => Object.fromEntries(xs.map((x) => [`${object}${x}`, placed(object, x, 100)]));

test('a far instance thinks less often, and for all the time that has passed', () => {
  const ant = {
    variables: { thoughts: 0, seconds: 0 },
    nodes: {
      doze: 'ai/doze',
      tick: 'event/on-tick',
      count: ['variable/add', { variable: 'thoughts' }],
      time: ['variable/add', { variable: 'seconds', amount: formula('delta') }],
    },
    wires: ['tick.tick count.do, count.then time.do'],
  };
  const run = start({ objects: { ant }, scenes: { level: { size: [4000, 270], instances: at('ant', 100, 3000) } } });
  const [near, far] = run.step(600).all('ant', 'variable.seconds');
  expect([run.all('ant', 'variable.thoughts'), near]).toEqual([[600, 40], expect.closeTo(10)]);
  expect(near - far).toBeLessThan(0.25);
});

test('one that dozes while it chases covers the same ground', () => {
  const gone = (more) => {
    const wolf = { nodes: { legs: 'movement/top-down', chase: ['ai/chase', { nearest: 'sheep', range: 0 }], ...more } };
    const instances = { ...at('wolf', 3000), ...at('sheep', 100) };
    const run = start({ objects: { wolf, sheep: {} }, scenes: { level: { size: [4000, 270], instances } } });
    return 3000 - run.step(300).at('wolf')[0];
  };
  const [awake, dozing] = [gone({}), gone({ doze: 'ai/doze' })];
  expect([awake > 300, dozing / awake]).toEqual([true, expect.closeTo(1, 1)]);
});

test('one that is in view on a layer with parallax stays awake', () => {
  const layers = { far: { name: 'Far', order: 0, parallax: 0.5 } };
  const instances = { ...at('bird', 1620, 3000), ...at('eye', 3000) };
  const objects = { bird: { nodes: { doze: 'ai/doze' } }, eye: { nodes: { camera: 'look/camera' } } };
  const run = start({ objects, scenes: { level: { size: [4000, 270], layers, instances } } }).step(5);
  expect(run.all('bird', 'doze.outputs.dozing')).toEqual([false, true]);
});
