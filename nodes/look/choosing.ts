// Chooses which of an image's animations a Sprite plays.
import { type ImageDescription, NONE } from '../../runtime/index.ts';

/** In place of an animation's index: all of the image's frames, or only the start frame. */
export const ALL_FRAMES = NONE;
export const STILL = -2;
/** Pixels a second below which an instance counts as standing. */
export const RESTING_SPEED = 1;
/** A diagonal counts as sideways, however it was rounded. */
const STEEP = 1.1;

/** The index of an animation, or ALL_FRAMES. */
export function named({ animations }: ImageDescription, name: string): number {
  for (let index = 0; index < animations.length; index++) if (animations[index].name === name) return index;
  return ALL_FRAMES;
}

/** For an image that is seen from above: up or down while it mostly goes that way, and their idles when it has stopped. */
function upOrDown(image: ImageDescription, x: number, y: number, before: number): number {
  if (Math.abs(y) >= RESTING_SPEED && Math.abs(y) > Math.abs(x) * STEEP) return named(image, y < 0 ? 'up' : 'down');
  if (before < 0 || Math.abs(x) >= RESTING_SPEED) return NONE;
  const name = image.animations.at(before)?.name;
  if (name === 'up' || name === 'idle up') return named(image, 'idle up');
  return name === 'down' || name === 'idle down' ? named(image, 'idle down') : NONE;
}

/** Chooses idle, run, jump, fall, up or down, making do with what the image has. `before` is the last choice. */
export function byMovement(image: ImageDescription, x: number, y: number, before: number): number {
  const upright = upOrDown(image, x, y, before);
  if (upright !== NONE) return upright;
  const airborne = Math.abs(y) >= RESTING_SPEED;
  const moving = airborne || Math.abs(x) >= RESTING_SPEED;
  let found = y >= RESTING_SPEED ? named(image, 'fall') : NONE;
  if (found === NONE && airborne) found = named(image, 'jump');
  if (found === NONE && moving) found = named(image, 'run');
  if (found === NONE) found = named(image, 'idle');
  if (found !== NONE) return found;
  return moving ? ALL_FRAMES : STILL;
}
