import { expect, test } from 'vitest';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { PLACEHOLDER_IMAGE } from '../../runtime/index.ts';
import { emblemOf, figureOf } from './figures.ts';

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

test('an object is known by its image, or else by its largest solid Shape, unless its placeholder is larger', () => {
  const sheet = { ...PLACEHOLDER_IMAGE, frames: 1, columns: 1 };
  const picture = (image) => ({ kind: 'picture', image, sheet, frame: 0, scale: [1, 1], offset: [0, 0], opacity: 1 });
  const shape = (size, opacity = 1) => ({ kind: 'shape', size, opacity });
  const kindOf = (...pieces) => emblemOf({ pieces })?.kind;
  expect(kindOf(shape([60, 80]), picture('face'))).toBe('picture');
  expect(kindOf(shape([60, 80]), picture(null))).toBe('shape');
  expect(kindOf(shape([8, 2]), shape([90, 90], 0.2), picture(null))).toBe('picture');
  expect([kindOf({ kind: 'curve' }), kindOf()]).toEqual(['curve', undefined]);
});
