import { expect, test } from 'vitest';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { choicesFor } from './choices.ts';

test('the settings of parts of one kind are told apart by their form, their text or a number', () => {
  const text = (words) => ['look/text', { text: words }];
  const nodes = {
    a: 'look/shape',
    b: ['look/shape', { form: 'ellipse' }],
    c: text('Hi'),
    d: text('Bye'),
    e: text('Bye'),
  };
  const project = projectFrom({ objects: { card: { nodes } } });
  const sizes = choicesFor(project, project.graphs.card, { type: 'setting' }).filter(({ value }) =>
    value.endsWith('.size'),
  );
  expect(Object.fromEntries(sizes.map(({ value, name }) => [value[0], name]))).toEqual({
    a: 'Shape rectangle size',
    b: 'Shape ellipse size',
    c: 'Text “Hi” size',
    d: 'Text “Bye” 1 size',
    e: 'Text “Bye” 2 size',
  });
});
