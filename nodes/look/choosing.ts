// Chooses which of an image's animations a Sprite plays.
import { type ImageDescription, NONE } from '../../runtime/index.ts';

/** In place of an animation's index: all of the image's frames, or only the start frame. */
export const ALL_FRAMES = NONE;
export const STILL = -2;
/** Pixels a second below which an instance counts as standing. */
export const RESTING_SPEED = 1;

/** The index of an animation, or ALL_FRAMES. */
export function named({ animations }: ImageDescription, name: string): number {
  for (let index = 0; index < animations.length; index++) if (animations[index].name === name) return index;
  return ALL_FRAMES;
}

/** Chooses idle, run, jump or fall, making do with what the image has. */
export function byMovement(image: ImageDescription, x: number, y: number): number {
  const airborne = Math.abs(y) >= RESTING_SPEED;
  const moving = airborne || Math.abs(x) >= RESTING_SPEED;
  let found = y >= RESTING_SPEED ? named(image, 'fall') : NONE;
  if (found === NONE && airborne) found = named(image, 'jump');
  if (found === NONE && moving) found = named(image, 'run');
  if (found === NONE) found = named(image, 'idle');
  if (found !== NONE) return found;
  return moving ? ALL_FRAMES : STILL;
}
