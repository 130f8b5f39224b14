// Remembers where things were a tick ago, so that a frame between two ticks can be drawn between their positions.
import { type Game, SLOTS } from '../../host.ts';
import { type Handle, slotOf } from '../../index.ts';

/** A step of more than this share of the view's width is a jump to somewhere else, and is not smoothed. */
const JUMP = 0.25;

export class Smoothing {
  /** How far the frame lies between the last two ticks, from 0 to 1. */
  between = 1;
  /** Handle, x and y, by slot. The camera is kept under the scene's own instance. */
  private before = new Float64Array(0);
  private longestStep = 0;

  /** Call before a tick. */
  remember({ instances, scenes, description }: Game): void {
    this.longestStep = description.width * JUMP;
    for (const { id, position, count, isAllBaked } of instances.objects) {
      for (let row = 0; row < count && !isAllBaked; row++)
        this.keep(id.data[row], position.x.data[row], position.y.data[row]);
    }
    this.keep(scenes.handle, scenes.camera.x.data[0], scenes.camera.y.data[0]);
  }

  forget(): void {
    this.before.fill(0);
  }

  /** `axis` is 0 for x and 1 for y. */
  at(handle: Handle, axis: 0 | 1, now: number): number {
    const place = slotOf(handle) * 3;
    if (place >= this.before.length || this.before[place] !== handle) return now;
    const step = now - this.before[place + 1 + axis];
    return Math.abs(step) < this.longestStep ? now - step * (1 - this.between) : now;
  }

  private keep(handle: Handle, x: number, y: number): void {
    const place = slotOf(handle) * 3;
    if (place >= this.before.length) {
      const grown = new Float64Array(Math.min(SLOTS * 3, (place + 3) * 2));
      grown.set(this.before);
      this.before = grown;
    }
    this.before[place] = handle;
    this.before[place + 1] = x;
    this.before[place + 2] = y;
  }
}
