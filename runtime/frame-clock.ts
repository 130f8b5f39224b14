// Turns the time between drawn frames into whole ticks, so that the display's rate has no effect on the game.

/** After a stall the game catches up by at most this much and lets the rest go. */
const MAX_CATCH_UP_MS = 100;
/** Frame times that add up to a tick may fall short of it by rounding. */
const SLACK = 1e-6;

export class FrameClock {
  /** How far the present lies between the last tick and the next, from 0 to 1. */
  between = 0;

  constructor(private readonly tickRate: number) {}

  /** How many ticks are due after this many more milliseconds. */
  advance(milliseconds: number): number {
    const allowed = Math.max(MAX_CATCH_UP_MS, 1000 / this.tickRate);
    const due = this.between + (Math.min(milliseconds, allowed) * this.tickRate) / 1000;
    const ticks = Math.floor(due + SLACK);
    this.between = Math.max(0, due - ticks);
    return ticks;
  }
}
