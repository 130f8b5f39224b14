// The parts that apply an effect graph. They are only seen, so they change nothing in the game.
import { defineNode } from '../define-node.ts';
import { fixed, nameOf, pick } from '../engine-ports.ts';
import { boolean, number } from '../ports.ts';

const APPLIED = {
  kind: 'part',
  subtitle: 'effect',
  parametersOf: 'effect',
  shownBy: 'effects',
  cosmetic: true,
  lastsThroughPause: true,
} as const;

const INPUTS = {
  effect: pick('effect', { missing: 'warning' }),
  order: fixed(number(0, { advanced: true, summary: 'Of several effects on one thing, the lowest is applied first.' })),
};
const KEYWORDS = ['shader', 'filter', 'fx'];

export const sprite = defineNode({
  ...APPLIED,
  id: 'effect/sprite',
  title: 'Sprite Effect',
  summary: "Draws this graph's Sprites through an effect. The effect's parameters are its inputs.",
  keywords: ['effect', 'material', ...KEYWORDS],
  inputs: INPUTS,
  install: ({ index: node, id, table, active, config }, game) =>
    void game.components.effects.push({ ...config, node, id, table, active, on: 'sprites' }),
});

export const layer = defineNode({
  ...APPLIED,
  id: 'effect/layer',
  title: 'Layer Effect',
  summary:
    "Draws a layer, with its tiles and all that is on it, through an effect. The effect's parameters are its inputs.",
  keywords: KEYWORDS,
  inputs: { ...INPUTS, layer: nameOf('layer', { summary: "With none, the instance's own or the scene's frontmost." }) },
  install: ({ index: node, id, table, active, config, inputs }, game) =>
    void game.components.effects.push({ ...config, node, id, table, active, on: 'layer', layer: inputs.layer }),
});

export const screen = defineNode({
  ...APPLIED,
  id: 'effect/screen',
  title: 'Screen Effect',
  summary: "Draws the whole level through an effect. The effect's parameters are its inputs.",
  keywords: ['post-processing', ...KEYWORDS],
  inputs: {
    ...INPUTS,
    overUi: { ...fixed(boolean(false, { summary: 'The HUD and the menus go through it too.' })), label: 'over UI' },
  },
  install: ({ index: node, id, table, active, config }, game) =>
    void game.components.effects.push({ ...config, node, id, table, active, on: config.overUi ? 'screen' : 'level' }),
});
