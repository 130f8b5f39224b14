// The shakes, flashes, squashes and floating texts that are showing. They are no part of the world.
import type { Game } from '../../host.ts';
import { clamp, type Effect, type Handle, NOBODY, slotOf } from '../../index.ts';
import type { EffectMessage } from '../../outbox.ts';

/** Of texts, and of shakes. */
const MAX_SHOWING = 200;
export const MARKS = 4096;
/** Of a shake, in radians a second. Their ratio is no simple one, so the way does not repeat. */
const SHAKE_RATES = [83, 101];
/** How often a squash swings before it is over. */
const SWINGS = 1.25;
/** What is left of a shake and of a flash for a player whose system asks for reduced motion. */
const DAMPED = { shake: 0.1, flash: 0.25 };

type Of<Form> = Extract<Effect, { form: Form }>;

interface Timing {
  readonly seconds: number;
  age: number;
  /** It began in a pause, and so goes on in one. */
  readonly inPause: boolean;
}

export type Showing<Form> = Timing & { readonly effect: Of<Form> };

/** From 1 as it begins to 0 at its end. */
export function leftOf({ age, seconds }: Timing): number {
  return clamp(1 - age / seconds, 0, 1) || 0;
}

export class Effects {
  texts: Showing<'text'>[] = [];
  /** By instance. The screen's flash is NOBODY's. */
  readonly flashes = new Map<Handle, Showing<'flash'>>();
  /** By slot, modulo its length: 0 where no instance is flashing or squashed. It is far quicker than looking. */
  readonly marks = new Uint8Array(MARKS);
  private readonly squashes = new Map<Handle, Showing<'squash'>>();
  private shakes: Showing<'shake'>[] = [];
  private level: Handle = NOBODY;
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

  get isCalm(): boolean {
    return this.reducedMotion.matches;
  }

  /** A flash holds for its first half, and then fades. */
  strengthOf(flash: Showing<'flash'>): number {
    return flash.effect.opacity * Math.min(1, 2 * leftOf(flash)) * (this.isCalm ? DAMPED.flash : 1);
  }

  add({ effect, seconds }: EffectMessage, { clock }: Game): void {
    const timing = { seconds, age: 0, inPause: clock.paused };
    if (effect.form === 'flash') this.flashes.set(effect.target, { ...timing, effect });
    if (effect.form === 'squash') this.squashes.set(effect.target, { ...timing, effect });
    if (effect.form === 'flash' || effect.form === 'squash') this.mark(effect.target);
    if (effect.form === 'shake') this.shakes = [...this.shakes.slice(1 - MAX_SHOWING), { ...timing, effect }];
    if (effect.form === 'text' && Number.isFinite(effect.x + effect.y + effect.rise))
      this.texts = [...this.texts.slice(1 - MAX_SHOWING), { ...timing, effect }];
  }

  /** Call after each tick, before adding its effects. They go on through a hit-stop and ignore the time scale. */
  advance({ clock, scenes, description }: Game): void {
    if (scenes.handle !== this.level) this.texts = [];
    this.level = scenes.handle;
    const lasts = (showing: Timing & { readonly effect: Effect }): boolean => {
      if (!clock.paused || showing.inPause || showing.effect.form !== 'text') showing.age += 1 / description.tickRate;
      return showing.age < showing.seconds;
    };
    if (this.texts.length > 0) this.texts = this.texts.filter(lasts);
    if (this.shakes.length > 0) this.shakes = this.shakes.filter(lasts);
    if (this.flashes.size + this.squashes.size === 0) return;
    this.marks.fill(0);
    for (const all of [this.flashes, this.squashes])
      all.forEach((showing, handle) => (lasts(showing) ? this.mark(handle) : all.delete(handle)));
  }

  begin({ scenes }: Game): void {
    this.level = scenes.handle;
    this.texts = [];
    this.shakes = [];
    this.flashes.clear();
    this.squashes.clear();
  }

  /** How far the view is thrown along x (0) or y (1), by the strongest shake. */
  shakeAlong(axis: 0 | 1): number {
    if (this.shakes.length === 0) return 0;
    let [most, age] = [0, 0];
    for (const shake of this.shakes) {
      const strength = Math.min(shake.effect.strength, 1000) * leftOf(shake) * leftOf(shake);
      if (strength > most) [most, age] = [strength, shake.age];
    }
    return most * (this.isCalm ? DAMPED.shake : 1) * Math.cos(age * SHAKE_RATES[axis] + axis);
  }

  /** What an instance's width is multiplied by, and its height divided by. */
  widthOf(handle: Handle): number {
    const squash = this.squashes.size > 0 ? this.squashes.get(handle) : undefined;
    if (!squash) return 1;
    const left = leftOf(squash);
    return (
      1 + (clamp(squash.effect.amount, -0.9, 0.9) || 0) * left * left * Math.cos((1 - left) * SWINGS * 2 * Math.PI)
    );
  }

  private mark(handle: Handle): void {
    this.marks[slotOf(handle) % MARKS] = 1;
  }
}
