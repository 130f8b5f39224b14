// The Shape and Line parts.
import { FORMS } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { choice, colour, number, vector } from '../ports.ts';
import { anchor, blend, clickable, DRAWN, SHAPE_EXTENT, traitsOf } from '../drawn-ports.ts';

export const shape = defineNode({
  id: 'look/shape',
  kind: 'part',
  title: 'Shape',
  summary: "Shows a rectangle, an ellipse or a triangle. In the game's or a scene's graph it is drawn on the screen.",
  keywords: ['rectangle', 'circle', 'box', 'bar', 'panel', 'health bar', 'range circle', 'draw'],
  subtitle: 'form',
  extent: SHAPE_EXTENT,
  onlySeen: ['enabled', 'colour', 'outline', 'rounding', 'opacity', 'order', 'blend'],
  lastsThroughPause: true,
  drawsVectors: true,
  inputs: {
    form: choice(FORMS),
    size: vector(32, 32, { unit: 'px', scales: 'size' }),
    colour: colour(),
    anchor: { ...anchor, advanced: true },
    outline: number(0, { unit: 'px', min: 0, advanced: true, summary: 'The width of its edge. 0 fills it.' }),
    rounding: number(0, { unit: 'px', min: 0, advanced: true, summary: "The radius of a rectangle's corners." }),
    ...DRAWN,
    blend,
    clickable,
  },
  install: (part, game) => void game.components.shapes.push({ ...part.inputs, ...traitsOf(part), table: part.table }),
});

export const line = defineNode({
  id: 'look/line',
  kind: 'part',
  title: 'Line',
  summary: 'Shows a straight line from the instance.',
  keywords: ['laser', 'rope', 'beam'],
  onlySeen: true,
  lastsThroughPause: true,
  drawsVectors: true,
  inputs: {
    to: vector(32, 0, { unit: 'px', scales: 'place', summary: 'Its end, measured from the instance.' }),
    colour: colour(),
    width: number(2, { unit: 'px', min: 0 }),
    ...DRAWN,
    blend,
  },
  install({ table, active, inputs }, game) {
    game.components.lines.push({ ...inputs, table, active });
  },
});
