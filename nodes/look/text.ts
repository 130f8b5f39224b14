// The Text part: shows words.
import { defineNode } from '../define-node.ts';
import { pick } from '../engine-ports.ts';
import { boolean, colour, number, text, vector } from '../ports.ts';
import { anchor, DRAWN } from '../drawn-ports.ts';

export const label = defineNode({
  id: 'look/text',
  kind: 'part',
  title: 'Text',
  summary:
    "Shows text: on the screen in the game's or a scene's graph, and at the instance in an object's. It keeps 8 px from the screen's edge.",
  keywords: ['label', 'score', 'hud', 'title', 'words', 'message', 'ui', 'paragraph', 'wrap', 'set text'],
  lastsThroughPause: true,
  onlySeen: true,
  inputs: {
    text: text('Text'),
    anchor,
    size: number(16, { unit: 'px', min: 1, max: 512, scales: 'size' }),
    wrap: number(0, {
      unit: 'px',
      min: 0,
      advanced: true,
      summary: 'The width at which its lines break. With 0 they do not.',
    }),
    fit: vector(0, 0, {
      unit: 'px',
      advanced: true,
      scales: 'size',
      summary: 'It shrinks to fit this width and height. 0 has no limit.',
    }),
    font: pick('font', { advanced: true, none: 'system font' }),
    colour: colour('#ffffff', { advanced: true }),
    rim: boolean(true, {
      advanced: true,
      summary: 'A dark edge around the letters. Dark letters have none, and nor has a bitmap font.',
    }),
    ...DRAWN,
  },
  install({ table, active, inputs, config }, game) {
    game.components.texts.push({ ...inputs, font: config.font, table, active });
  },
});
