// The Sprite part: shows an image and steps through its frames.
import { type Game, type ImageDescription, imageAt, NONE } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { asset } from '../engine-ports.ts';
import { colour, flow, number, text, vector } from '../ports.ts';

/** In place of an animation's index: all of the image's frames, or only the start frame. */
const ALL_FRAMES = -1;
const STILL = -2;
/** Pixels a second below which an instance counts as standing. */
const RESTING_SPEED = 1;

function named({ animations }: ImageDescription, name: string): number {
  for (let index = 0; index < animations.length; index++) if (animations[index].name === name) return index;
  return NONE;
}

/** Chooses idle, run, jump or fall, making do with what the image has. */
function byMovement(image: ImageDescription, x: number, y: number): number {
  const airborne = Math.abs(y) >= RESTING_SPEED;
  const moving = airborne || Math.abs(x) >= RESTING_SPEED;
  let found = y >= RESTING_SPEED ? named(image, 'fall') : NONE;
  if (found === NONE && airborne) found = named(image, 'jump');
  if (found === NONE && moving) found = named(image, 'run');
  if (found === NONE) found = named(image, 'idle');
  if (found !== NONE) return found;
  return moving ? ALL_FRAMES : STILL;
}

/** Whether any row's image has frames to step through. Instances mostly share an image, so this is quick. */
function anyAnimated(images: Float64Array, rows: number, description: Game['description']): boolean {
  let still = NONE;
  for (let row = 0; row < rows; row++) {
    if (images[row] === still) continue;
    still = images[row];
    if (imageAt(description, still).frames > 1) return true;
  }
  return false;
}

export const sprite = defineNode({
  id: 'look/sprite',
  kind: 'part',
  title: 'Sprite',
  summary: "Shows an image and plays its frames. In the game's or a scene's graph it is drawn on the screen.",
  keywords: ['image', 'picture', 'animation', 'draw', 'art', 'graphic', 'flip', 'facing'],
  subtitle: 'image',
  inputs: {
    image: asset('image'),
    animateBy: vector(0, 0, { summary: 'Wire a velocity here to face that way and play idle, run, jump or fall.' }),
    animation: text('', { advanced: true, summary: "The name of one of the image's animations." }),
    fps: number(10, {
      min: 0,
      unit: 'fps',
      advanced: true,
      summary: 'The speed when no animation is named. 0 holds one frame.',
    }),
    startFrame: number(0, { min: 0, advanced: true }),
    offset: vector(0, 0, { unit: 'px', advanced: true }),
    scale: vector(1, 1, { advanced: true }),
    tint: colour('#ffffff', { advanced: true }),
    opacity: number(1, { min: 0, max: 1, advanced: true }),
  },
  outputs: {
    finished: flow({ summary: 'Fires each time that the last frame ends.' }),
    facing: number(1, { advanced: true, summary: '1 when it faces right, and -1 when left.' }),
  },
  state: { playing: ALL_FRAMES, progress: 0, frame: 0 },
  install({ table, active, inputs, outputs, state }, game) {
    game.components.sprites.push({ ...inputs, table, active, frame: state.frame, facing: outputs.facing });
  },
  loops: {
    looks({ table, active, wired, uniform, inputs, outputs, state }, game) {
      const follows = wired.includes('animateBy');
      const differing = uniform.includes('image') ? 1 : table.started;
      if (!follows && !anyAnimated(inputs.image.data, differing, game.description)) return;
      for (let row = 0, rows = table.started; row < rows; row++) {
        if (active.data[row] === 0) continue;
        const image = imageAt(game.description, inputs.image.data[row]);
        const x = inputs.animateBy.x.data[row];
        if (follows && Math.abs(x) >= RESTING_SPEED) outputs.facing.data[row] = Math.sign(x);
        if (image.frames === 1) continue;

        let playing = named(image, inputs.animation.data[row]);
        if (playing === NONE)
          playing = follows ? byMovement(image, x, inputs.animateBy.y.data[row]) : named(image, 'idle');
        const animation = playing >= 0 ? image.animations[playing] : undefined;
        const length = animation ? animation.frames.length : image.frames;
        const fps = animation ? animation.fps : playing === STILL ? 0 : inputs.fps.data[row];
        let progress =
          playing === state.playing.data[row] ? state.progress.data[row] + Math.max(0, fps) * game.delta : 0;
        const finished = !(progress < length);
        if (finished) {
          progress = progress % length || 0;
          outputs.finished.raise(row);
        }
        state.playing.data[row] = playing;
        state.progress.data[row] = progress;
        // The event runs on the next tick. Until then the last frame stays, or an explosion would end on its first.
        if (finished && outputs.finished.wired) continue;
        state.frame.data[row] = animation
          ? animation.frames[Math.floor(progress)]
          : Math.floor(Math.abs(inputs.startFrame.data[row]) + progress) % length || 0;
      }
    },
  },
});
