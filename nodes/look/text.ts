// The Text part: shows words.
import { defineNode } from '../define-node.ts';
import { colour, number, text } from '../ports.ts';
import { anchor, DRAWN } from './drawn.ts';

export const label = defineNode({
  id: 'look/text',
  kind: 'part',
  title: 'Text',
  summary:
    "Shows text: on the screen in the game's or a scene's graph, and at the instance in an object's. It has a dark rim, and keeps 8 px from the screen's edge.",
  keywords: ['label', 'score', 'hud', 'title', 'words', 'message', 'ui'],
  lastsThroughPause: true,
  inputs: {
    text: text('Text'),
    anchor,
    size: number(16, { unit: 'px', min: 1, max: 512 }),
    colour: colour('#ffffff', { advanced: true }),
    ...DRAWN,
  },
  install({ table, active, inputs }, game) {
    game.components.texts.push({ ...inputs, table, active });
  },
});
