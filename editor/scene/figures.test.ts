import { expect, test, vi } from 'vitest';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { emblemOf, figureOf } from './figures.ts';

// Painting it takes a canvas.
vi.mock('../../runtime/browser/placeholders.ts', () => ({ placeholderSprite: () => ({ width: 16, height: 16 }) }));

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

test('what is switched off, by a wire or in a later state is left out, unless nothing else would show', () => {
  const text = (name, set) => ['look/text', { text: name, ...set }];
  const switched = { a: text('off', { enabled: false }), b: text('wired'), c: text('later', { states: ['two'] }) };
  const rest = { one: ['state/state', { first: true }], two: 'state/state' };
  const texts = (more) => {
    const project = projectFrom({
      objects: { item: { nodes: { ...switched, ...rest, ...more }, wires: ['two.active b.enabled'] } },
    });
    return figureOf(project, project.graphs.item).pieces.map((piece) => piece.text);
  };
  expect([texts({ d: text('first', { states: ['one'] }), e: text('always') }), texts({})]).toEqual([
    ['first', 'always'],
    ['off'],
  ]);
});

test('an object with no image is known by its largest Shape, unless its placeholder is larger', () => {
  const kindOf = (nodes) => {
    const project = projectFrom({ objects: { item: { nodes } } });
    return emblemOf(figureOf(project, project.graphs.item))?.kind;
  };
  const beside = (size) => ({ a: 'look/sprite', b: ['look/shape', { size }] });
  expect([beside([60, 80]), beside([8, 2]), { a: 'picture/curve' }, {}].map(kindOf)).toEqual([
    'shape',
    'picture',
    'curve',
    undefined,
  ]);
});
