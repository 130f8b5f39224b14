import { expect, test } from 'vitest';
import { projectFrom, startProject } from '../../compiler/testing/sketch.ts';
import { collapse } from './collapse.ts';

const nodes = {
  panel: 'ui/panel',
  ...Object.fromEntries(['a', 'b', 'c'].map((text) => [text, ['ui/button', { text }]])),
};
const project = projectFrom({ game: { nodes, wires: ['panel.items c.in, panel.items a.in, panel.items b.in'] } });

test.each([['a'], ['b'], ['panel'], ['a b'], ['panel a'], ['panel a b c']])(
  'widgets keep their order when %s is collapsed',
  (ids) => {
    const { game } = startProject(collapse('game', ids.split(' '), 'inner', 'use')(project)).step();
    const widgets = game.components.ui.spreads(() => true).flatMap((spread) => spread.widgets);
    expect(widgets.map(({ face }) => face.text ?? face.kind)).toEqual(['panel', 'c', 'a', 'b']);
  },
);
