// The Text part: shows words.
import { ANCHORS, type Anchor } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { choice, colour, number, text, vector } from '../ports.ts';

const anchor = choice(Object.keys(ANCHORS) as Anchor[], {
  summary: 'Which part of the screen it is pinned to. On an object: which point of the text lies on the instance.',
});

export const label = defineNode({
  id: 'look/text',
  kind: 'part',
  title: 'Text',
  summary: "Shows text: on the screen in the game's or a scene's graph, and at the instance in an object's.",
  keywords: ['label', 'score', 'hud', 'title', 'words', 'message', 'ui'],
  inputs: {
    text: text('Text'),
    anchor: { ...anchor, default: 'centre' },
    size: number(16, { unit: 'px', min: 1, max: 512 }),
    offset: vector(0, 0, { unit: 'px', advanced: true }),
    colour: colour('#ffffff', { advanced: true }),
  },
  install({ table, active, inputs }, game) {
    game.components.texts.push({ ...inputs, table, active });
  },
});
