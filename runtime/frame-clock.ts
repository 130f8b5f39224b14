// Turns the time between drawn frames into whole ticks, so that the display's rate has no effect on the game.

/** After a stall the game catches up by at most this much and lets the rest go. */
const MAX_CATCH_UP_MS = 100;
/** Frame times that add up to a tick may pass it by rounding. */
const SLACK = 1e-6;
/** In ticks: how far a frame may be from a whole number of them, and still be in step. Browsers round their clocks. */
const IN_STEP = 0.08;

export class FrameClock {
  /** How far the frame lies between the last two ticks: above 0, so that it shows some of the latest, and up to 1. */
  between = 1;
  /** The ticks by which the game is ahead of real time. */
  private ahead = 0;

  constructor(private readonly tickRate: number) {}

  /** How many ticks are due after this many more milliseconds. */
  advance(milliseconds: number): number {
    const allowed = Math.max(MAX_CATCH_UP_MS, 1000 / this.tickRate);
    const passed = (Math.max(0, Math.min(milliseconds, allowed)) * this.tickRate) / 1000;
    const whole = Math.round(passed);
    // Where frames keep step with ticks, each shows its latest tick whole, with no smoothing to delay it.
    const inStep = whole > 0 && Math.abs(passed - whole) < IN_STEP;
    this.ahead -= passed;
    const ticks = inStep ? Math.max(0, whole - Math.trunc(this.ahead + whole)) : Math.ceil(-this.ahead - SLACK) || 0;
    this.ahead += ticks;
    this.between = inStep ? 1 : Math.min(1, 1 - this.ahead);
    return ticks;
  }
}
