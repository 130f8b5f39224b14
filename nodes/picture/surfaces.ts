// Drawing into an image while the game runs. Whatever shows that image then shows the drawing. The game cannot read it.
import { NONE } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { asset } from '../engine-ports.ts';
import { boolean, choice, colour, flow, number, vector } from '../ports.ts';

const DRAWING = { subtitle: 'image', shownBy: 'pictures', cosmetic: true } as const;
const image = asset('image', {
  missing: 'warning',
  summary: 'The one that is drawn into. "New canvas" makes an empty one.',
});

export const film = defineNode({
  ...DRAWING,
  id: 'picture/camera',
  kind: 'part',
  title: 'Camera To Image',
  summary: 'Draws the level into an image, for a Picture or a Sprite to show as a minimap, a mirror or a monitor.',
  keywords: ['minimap', 'render texture', 'render target', 'map', 'radar', 'picture in picture', 'security camera'],
  lastsThroughPause: true,
  inputs: {
    image,
    shows: choice(['whole level', 'around it', 'around the view']),
    zoom: number(0.25, { min: 0.001, summary: 'Unless it shows the whole level.' }),
    every: number(0.1, {
      unit: 's',
      min: 0,
      advanced: true,
      summary: 'How often it is drawn again. 0 is every frame.',
    }),
    plain: boolean(true, { advanced: true, summary: 'It leaves out lights, particles and effects.' }),
  },
  install: ({ index: node, table, active, inputs }, game) =>
    void game.components.films.push({ ...inputs, node, table, active }),
});

export const paint = defineNode({
  ...DRAWING,
  id: 'picture/paint',
  kind: 'action',
  title: 'Paint',
  summary:
    'Puts a dab on an image, where a Sprite or a backdrop shows it in the scene. It stays until the level changes.',
  keywords: [
    'draw to texture',
    'render texture',
    'decal',
    'stamp',
    'splat',
    'footprint',
    'tyre marks',
    'canvas',
    'erase',
    'fog of war',
  ],
  inputs: {
    do: flow(),
    image,
    how: choice(['paint', 'erase', 'clear'], { summary: "Clear gives the image its file's pixels again." }),
    at: { ...vector(0, 0, { unit: 'px' }), self: 'position' },
    colour: colour(),
    size: number(8, { unit: 'px', min: 0, summary: "With 0, a brush has its image's size." }),
    brush: asset('image', { advanced: true, none: 'a disc' }),
    frame: number(0, { min: 0, advanced: true }),
    angle: number(0, { unit: '°', advanced: true }),
    opacity: number(1, { min: 0, max: 1, advanced: true }),
    inImage: boolean(false, { advanced: true, summary: "The place and the size are in the image's own pixels." }),
  },
  outputs: { then: flow() },
  do({ inputs: { image: on, how, at, brush, frame, size, angle, colour: tint, opacity, inImage }, game, node }) {
    const dab = { brush, frame, size, angle, colour: tint, opacity, x: at.x, y: at.y, isInImage: inImage };
    if (on !== NONE) game.outbox.send({ kind: 'cue', cue: { form: 'paint', node, how, on, ...dab } });
  },
});
