import { expect, test } from 'vitest';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { figureOf } from './figures.ts';

test('a text that is wired from a variable shows what each instance begins with', () => {
  const item = {
    variables: { label: 'Item' },
    nodes: { get: ['variable/get', { variable: 'label' }], a: 'look/text', clock: 'time/clock', b: 'look/text' },
    wires: ['get.value a.text, clock.uiTime b.text'],
  };
  const project = projectFrom({ objects: { item } });
  const texts = (set) => figureOf(project, project.graphs.item, set).pieces.map(({ text }) => text);
  expect([texts(), texts({ label: 'Play' })]).toEqual([
    ['Item', '(wired text)'],
    ['Play', '(wired text)'],
  ]);
});
