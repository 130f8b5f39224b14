// Lights and their shadows. They are only seen, so they change nothing in the game.
import { defineNode } from '../define-node.ts';
import { DRAWN } from '../drawn-ports.ts';
import { nameOf } from '../engine-ports.ts';
import { choice, colour, number } from '../ports.ts';

const LIT = { kind: 'part', shownBy: 'lights', cosmetic: true, lastsThroughPause: true } as const;

const LIGHT = {
  colour: colour('#ffd9a0'),
  radius: number(110, { unit: 'px', min: 0, scales: 'size' }),
  strength: number(1, { min: 0, max: 2 }),
  flicker: number(0, { min: 0, max: 1, advanced: true, summary: 'As a flame does.' }),
  shadows: choice(['all', 'tiles', 'shapes', 'none'], {
    advanced: true,
    summary: 'What casts them: solid tiles, and the shapes of solid Bodies and of whatever has Cast Shadow.',
  }),
  softness: number(5, { unit: 'px', min: 0, advanced: true, summary: 'How large its lamp is. 0 casts hard shadows.' }),
  offset: DRAWN.offset,
};

export const point = defineNode({
  ...LIT,
  id: 'light/point',
  title: 'Light',
  summary: 'Lights what is around the instance. With no Ambient Light, the rest of the level is dim.',
  keywords: ['point light', 'lamp', 'lantern', 'torch', 'shadow', 'glow', 'candle'],
  graphs: ['object'],
  inputs: LIGHT,
  install: ({ index: node, table, active, inputs }, game) =>
    void game.components.lights.push({ ...inputs, node, table, active }),
});

export const spot = defineNode({
  ...LIT,
  id: 'light/spot',
  title: 'Spot Light',
  summary: 'Shines a cone of light, which turns and mirrors with the instance.',
  keywords: ['flashlight', 'torch', 'headlight', 'searchlight', 'beam', 'cone'],
  graphs: ['object'],
  inputs: {
    cone: number(60, { unit: '°', min: 0, max: 360, summary: 'How wide it is.' }),
    direction: number(0, { unit: '°', scales: 'turn', summary: '0 is right, and 90 is down.' }),
    ...LIGHT,
    radius: { ...LIGHT.radius, default: 180 },
  },
  install: ({ index: node, table, active, inputs }, game) =>
    void game.components.lights.push({ ...inputs, node, table, active }),
});

export const ambient = defineNode({
  ...LIT,
  id: 'light/ambient',
  title: 'Ambient Light',
  summary:
    "The colour of the level where no light reaches. White is full day. A scene's takes the place of the game's.",
  keywords: ['night', 'dark', 'day', 'dusk', 'darkness', 'global light', 'mood'],
  graphs: ['scene', 'game'],
  inputs: {
    colour: colour('#3c4470'),
    upTo: nameOf('layer', {
      advanced: true,
      summary: 'The frontmost layer that is lit. Those in front keep their colours.',
    }),
  },
  install: ({ table, active, inputs }, game) => void game.components.ambients.push({ ...inputs, table, active }),
});

export const caster = defineNode({
  ...LIT,
  id: 'light/caster',
  title: 'Cast Shadow',
  summary:
    "The instance casts shadows, by its Body, or else its Shape or its Sprite's hit box. A solid Body does without this.",
  keywords: ['occluder', 'block light', 'obstacle', 'shadow caster'],
  graphs: ['object'],
  single: true,
  install: ({ table, active }, game) => void game.components.casters.push({ table, active }),
});
