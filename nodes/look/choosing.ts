// Chooses which of an image's animations a Sprite plays.
import { type ImageDescription, NONE, type VectorColumns } from '../../runtime/index.ts';

/** In place of an animation's index: all of the image's frames, or only the start frame. */
export const ALL_FRAMES = NONE;
export const STILL = -2;
/** Pixels a second below which an instance counts as standing. */
export const RESTING_SPEED = 1;
/** A diagonal counts as sideways, however it was rounded. */
const STEEP = 1.1;

/** The indices of an image's animations, or ALL_FRAMES for those that it lacks. */
export class Repertoire {
  readonly idle: number;
  readonly climb: number;
  /** It has an idle, and nothing else that movement could choose. */
  readonly onlyIdles: boolean;
  private readonly run: number;
  private readonly jump: number;
  private readonly fall: number;
  private readonly up: number;
  private readonly down: number;
  private readonly idleUp: number;
  private readonly idleDown: number;

  constructor(readonly image: ImageDescription) {
    this.idle = this.named('idle');
    this.climb = this.named('climb');
    this.run = this.named('run');
    this.jump = this.named('jump');
    this.fall = this.named('fall');
    this.up = this.named('up');
    this.down = this.named('down');
    this.idleUp = this.named('idle up');
    this.idleDown = this.named('idle down');
    const others = [this.run, this.jump, this.fall, this.up, this.down, this.idleUp, this.idleDown];
    this.onlyIdles = this.idle !== NONE && others.every((index) => index === NONE);
  }

  named(name: string): number {
    const { animations } = this.image;
    for (let index = 0; index < animations.length; index++) if (animations[index].name === name) return index;
    return ALL_FRAMES;
  }

  /** Chooses idle, run, jump, fall, up or down for a row's velocity, making do with what the image has. `before` is the last choice. */
  byMovement(velocity: VectorColumns, row: number, before: number): number {
    const across = Math.abs(velocity.x.data[row]);
    const y = velocity.y.data[row];
    const airborne = Math.abs(y) >= RESTING_SPEED;
    const moving = airborne || across >= RESTING_SPEED;
    let found = NONE;
    // For an image that is seen from above: up or down while it mostly goes that way, and their idles when it has stopped.
    if (airborne && Math.abs(y) > across * STEEP) found = y < 0 ? this.up : this.down;
    else if (before >= 0 && !(across >= RESTING_SPEED)) found = this.restAfter(before);
    if (found === NONE && y >= RESTING_SPEED) found = this.fall;
    if (found === NONE && airborne) found = this.jump;
    if (found === NONE && moving) found = this.run;
    if (found === NONE) found = this.idle;
    return found !== NONE || moving ? found : STILL;
  }

  private restAfter(before: number): number {
    if (before === this.up || before === this.idleUp) return this.idleUp;
    return before === this.down || before === this.idleDown ? this.idleDown : NONE;
  }
}

const known = new WeakMap<ImageDescription, Repertoire>();

export function repertoireOf(image: ImageDescription): Repertoire {
  let repertoire = known.get(image);
  if (!repertoire) known.set(image, (repertoire = new Repertoire(image)));
  return repertoire;
}
