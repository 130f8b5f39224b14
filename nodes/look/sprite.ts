// The Sprite part, which shows an image and steps through its frames, and the nodes that ask about those frames.
import { type Game, imageAt, type InstanceTable, NONE, pointOn } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { asset, fixed, target, nameOf } from '../engine-ports.ts';
import { boolean, colour, flow, number, text, vector } from '../ports.ts';
import { ALL_FRAMES, byMovement, named, RESTING_SPEED, STILL } from './choosing.ts';
import { blend, DRAWN } from '../drawn-ports.ts';
import { SPRITE_EXTENT } from './extents.ts';

/** What a new Sprite is playing, so that its first animation begins as any other does. */
const NOTHING_YET = -3;
/** Seconds by which many small steps may fall short of a frame's length. */
const SLACK = 1e-9;
const MAX_FRAMES_A_TICK = 64;

/** Whether any row's image has frames to step through. Instances mostly share an image, so this is quick. */
function anyAnimated(images: Float64Array, rows: number, description: Game['description']): boolean {
  let still = NONE;
  for (let row = 0; row < rows; row++) {
    if (images[row] === still) continue;
    still = images[row];
    const { frames, animations } = imageAt(description, still);
    if (frames > 1 || animations.length > 0) return true;
  }
  return false;
}

function raiseFrameEvent({ components }: Game, table: InstanceTable, row: number, name: string | undefined): void {
  if (!name) return;
  for (const watcher of components.frameWatchers)
    if (watcher.table === table && (watcher.name === name || watcher.name === '')) watcher.fired.raise(row);
}

export const sprite = defineNode({
  id: 'look/sprite',
  kind: 'part',
  title: 'Sprite',
  summary: "Shows an image and plays its frames. In the game's or a scene's graph it is drawn on the screen.",
  keywords: ['image', 'picture', 'animation', 'draw', 'art', 'graphic', 'flip', 'facing', 'tint', 'blend mode'],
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
    startFrame: number(0, { min: 0, advanced: true }),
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
  install({ table, active, config, uniform, inputs, outputs: { frame, facing } }, game) {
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
    });
  },
  loops: {
    looks({ table, active, wired, uniform, inputs, outputs, state }, game) {
      const { description, delta } = game;
      const follows = wired.includes('animateBy');
      const climbing = game.components.bodiesOf(table).at(0)?.legs?.climbing;
      const differing = uniform.includes('image') ? 1 : table.started;
      if (!follows && !anyAnimated(inputs.image.data, differing, description)) return;

      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (active.data[row] === 0) continue;
        const image = imageAt(description, inputs.image.data[row]);
        const x = inputs.animateBy.x.data[row];
        if (follows && table.isTurned(row)) outputs.facing.data[row] = 1;
        else if (follows && Math.abs(x) >= RESTING_SPEED && !table.reeling?.data[row])
          outputs.facing.data[row] = Math.sign(x);

        let playing = named(image, inputs.animation.data[row]);
        const climbs = follows && playing === ALL_FRAMES && climbing?.data[row] === 1;
        if (climbs) playing = named(image, 'climb');
        const hangs = climbs && playing !== ALL_FRAMES && x === 0 && inputs.animateBy.y.data[row] === 0;
        if (playing === ALL_FRAMES)
          playing = follows
            ? byMovement(image, x, inputs.animateBy.y.data[row], state.playing.data[row])
            : named(image, 'idle');
        const animation = playing >= 0 ? image.animations[playing] : undefined;
        const length = animation ? animation.frames.length : image.frames;
        const plainSeconds = playing === STILL || length === 1 ? Infinity : 1 / Math.max(0, inputs.fps.data[row]);
        let step = state.step.data[row];
        let shown = state.shown.data[row] + (hangs ? 0 : Math.max(0, inputs.speed.data[row]) * delta);
        if (playing !== state.playing.data[row] || inputs.restart.data[row] !== 0 || step >= length) {
          step = shown = state.over.data[row] = 0;
          raiseFrameEvent(game, table, row, animation?.events[0]);
        }

        let finished = false;
        for (let steps = 0; state.over.data[row] === 0 && steps < MAX_FRAMES_A_TICK; steps++) {
          const seconds = animation ? animation.seconds[step] : plainSeconds;
          if (!(shown + SLACK >= seconds) || (animation && seconds === 0)) break;
          shown -= seconds;
          finished ||= step === length - 1;
          if (step === length - 1 && animation?.once) state.over.data[row] = 1;
          else raiseFrameEvent(game, table, row, animation?.events[(step + 1) % length]);
          if (state.over.data[row] === 0) step = (step + 1) % length;
        }
        state.playing.data[row] = playing;
        state.step.data[row] = step;
        state.shown.data[row] = shown;
        if (finished) outputs.finished.raise(row);
        // The event runs on the next tick. Until then the last frame stays, or an explosion would end on its first.
        if (finished && outputs.finished.wired && !animation?.once) continue;
        outputs.frame.data[row] = animation
          ? animation.frames[step]
          : Math.floor(Math.abs(inputs.startFrame.data[row]) + step) % length || 0;
      }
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
