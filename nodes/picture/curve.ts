// The Curve part.
import { defineNode } from '../define-node.ts';
import { blend, DRAWN } from '../drawn-ports.ts';
import { drawn } from '../engine-ports.ts';
import { boolean, colour, number } from '../ports.ts';

export const curve = defineNode({
  id: 'picture/curve',
  kind: 'part',
  title: 'Curve',
  summary:
    'Shows a stroke, or a filled shape, that goes from the instance through some points. They can be drawn in the scene.',
  keywords: ['spline', 'path', 'stroke', 'polygon', 'road', 'river', 'rope', 'blob', 'hill', 'bezier'],
  shownBy: 'pictures',
  drawsVectors: true,
  lastsThroughPause: true,
  inputs: {
    points: drawn('path', { unit: 'px', scales: 'place', summary: 'Measured from the instance, where it begins.' }, [
      [30, -24],
      [60, 0],
      [90, -24],
    ]),
    colour: colour(),
    width: number(3, { unit: 'px', min: 0, summary: 'Of its stroke. 0 has none.' }),
    filled: boolean(),
    fill: colour('#4c8dff'),
    curved: boolean(true, { advanced: true, summary: 'It bends smoothly through its points, and not with corners.' }),
    closed: boolean(false, { advanced: true, summary: 'It goes back to where it began.' }),
    ...DRAWN,
    blend,
  },
  install: ({ index: node, table, active, inputs }, game) =>
    void game.components.curves.push({ ...inputs, node, table, active }),
});
