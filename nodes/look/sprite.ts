// The Sprite part, which shows an image, and the nodes that ask about its frames.
import { type Game, NONE, pointOn } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { asset, fixed, target, nameOf } from '../engine-ports.ts';
import { boolean, colour, flow, number, text, vector } from '../ports.ts';
import { animate, NOTHING_YET } from './animating.ts';
import { blend, DRAWN, isSteady } from '../drawn-ports.ts';
import { SPRITE_EXTENT } from './extents.ts';

export const sprite = defineNode({
  id: 'look/sprite',
  kind: 'part',
  title: 'Sprite',
  onlySeen: ['enabled', 'tint', 'opacity', 'order', 'blend'],
  summary: "Shows an image and plays its frames. In the game's or a scene's graph it is drawn on the screen.",
  keywords: ['image', 'picture', 'animation', 'art', 'graphic', 'flip', 'facing', 'tint', 'blend mode', 'draw'],
  subtitle: 'image',
  lastsThroughPause: true,
  extent: SPRITE_EXTENT,
  inputs: {
    image: asset('image'),
    animateBy: vector(0, 0, {
      summary: 'Wire a velocity here to face that way and play idle, run, jump, fall or climb, or else up or down.',
    }),
    animation: nameOf('animation', { advanced: true, summary: "The name of one of the image's animations." }),
    restart: flow({ advanced: true, summary: 'Plays the animation from its first frame.' }),
    speed: number(1, { min: 0, advanced: true, summary: 'How fast the animation plays. 0 holds it.' }),
    fps: number(10, {
      min: 0,
      unit: 'fps',
      advanced: true,
      summary: 'The speed when no animation is named. 0 holds one frame.',
    }),
    startFrame: number(0, { min: 0, advanced: true, summary: 'Where it begins when no animation is named, from 0.' }),
    scale: vector(1, 1, { advanced: true, scales: 'place' }),
    rotation: number(0, {
      unit: '°',
      advanced: true,
      scales: 'turn',
      summary: "Around its pivot, and added to the instance's angle.",
    }),
    flipX: boolean(false, { advanced: true }),
    flipY: boolean(false, { advanced: true }),
    tint: colour('#ffffff', { advanced: true }),
    ...DRAWN,
    blend,
    name: fixed(text('', { advanced: true, summary: 'Tells it from other Sprites. A Body of the same name fits it.' })),
  },
  outputs: {
    finished: flow({ summary: 'Fires each time that the last frame ends.' }),
    facing: number(1, { advanced: true, summary: '1 when it faces right, and -1 when left.' }),
    frame: number(0, { advanced: true }),
  },
  /** `step` is the place in the animation, and `shown` the seconds for which it has been there. */
  state: { playing: NOTHING_YET, step: 0, shown: 0, over: false },
  install({ table, active, config, uniform, wired, inputs, outputs: { frame, facing } }, game) {
    const hasOneSize = (['image', 'scale', 'offset', 'flipY'] as const).every((name) => uniform.includes(name));
    const hasOneStyle =
      hasOneSize &&
      (['rotation', 'flipX', 'tint', 'opacity', 'order', 'blend'] as const).every((name) => uniform.includes(name));
    game.components.sprites.push({
      ...inputs,
      name: config.name,
      table,
      active,
      frame,
      facing,
      hasOneSize,
      hasOneStyle,
      isSteady: isSteady(active, wired),
    });
  },
  loops: {
    looks(part, game) {
      // One that only some players see must be animated for them, though it is off in the ticks that all share.
      const isForSome =
        game.components.party?.role === 'shared' && game.description.nodes[part.index].local?.includes('enabled');
      animate(isForSome ? { ...part, active: part.table.id } : part, game);
    },
  },
});

export const onFrameEvent = defineNode({
  id: 'look/on-frame-event',
  kind: 'event',
  title: 'On Frame Event',
  summary: "Fires when one of this instance's Sprites reaches a frame that is marked with this name.",
  keywords: ['animation', 'footstep', 'notify', 'attack'],
  subtitle: 'name',
  inputs: {
    name: fixed(
      nameOf('event', { summary: "As it is written in the image's animation. With none, every event counts." }),
    ),
  },
  outputs: { fired: flow() },
  install({ table, config, outputs }, game) {
    game.components.frameWatchers.push({ table, name: config.name, fired: outputs.fired });
  },
});

const spot = { x: 0.5, y: 0.5, mirror: 1 };

function find(name: string, handle: number, game: Game): typeof spot {
  const row = game.instances.rowOf(handle);
  if (row === NONE) spot.x = spot.y = 0;
  else pointOn(game, game.instances.runningTable(handle), row, name, spot);
  return spot;
}

export const point = defineNode({
  id: 'look/point',
  kind: 'value',
  title: 'Sprite Point',
  summary:
    'Where a named point of the frame that an instance shows is in the scene. Without one, where the instance is.',
  keywords: ['muzzle', 'hand', 'image point', 'socket', 'hotspot'],
  subtitle: 'name',
  inputs: { name: nameOf('point'), target: target() },
  outputs: { position: vector() },
  args: ['name', 'target', 'game'],
  compute: {
    position: [(name, handle, game) => find(name, handle, game).x, (name, handle, game) => find(name, handle, game).y],
  },
});
