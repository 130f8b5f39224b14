// What a client may send, and how long each side waits for the other. A client of this build keeps within all of it.

/** Bytes. */
export const MAX_MESSAGE = 8192;
export const MAX_SAID = 1024;
export const MAX_TYPED = 6144;

/** Seconds for which a client may predict, and by which its input may be ahead of the server's tick. */
export const MAX_PREDICTED = 1;
export const MAX_AHEAD = 2;

/** Milliseconds between a client's pings, and of silence after which a client and the server give a line up. */
export const PING_EVERY = 250;
export const SILENCE = { client: 4000, server: 6000 };
/** A longer gap between two looks at the clock is a stall of one's own, and not the other side's silence. */
export const STALL = 300;

/** How many a second, and how many at once, as after the network has held them up. */
interface Rate {
  readonly each: number;
  readonly burst: number;
}

/** A message for each tick, and some to spare. */
export function messageRate(tickRate: number): Rate {
  return { each: tickRate + 30, burst: 8 * (tickRate + 30) };
}

/** A client holds itself to the lower. */
export const SAYING = { client: { each: 4, burst: 8 }, server: { each: 5, burst: 40 } };
export const TYPED_BYTES = { client: { each: 1500, burst: 8000 }, server: { each: 2000, burst: 24_000 } };
/** Of newcomers to one room, each of whom costs a snapshot. */
export const ARRIVALS = { each: 2, burst: 16 };
export const REPAIRS = { client: { each: 0.4, burst: 2 }, server: { each: 0.5, burst: 6 } };

export class Allowance {
  private left: number;

  constructor(
    private readonly rate: Rate,
    private since: number,
  ) {
    this.left = rate.burst;
  }

  /** Whether there is room for so many more. */
  take(now: number, count = 1): boolean {
    this.left = Math.min(this.rate.burst, this.left + ((now - this.since) * this.rate.each) / 1000);
    this.since = now;
    if (this.left < count) return false;
    this.left -= count;
    return true;
  }
}

/** Milliseconds in which its owner was running. */
export class Wakefulness {
  private awake = 0;
  private last?: number;

  at(now: number): number {
    this.awake += Math.min(STALL, now - (this.last ?? now));
    this.last = now;
    return this.awake;
  }
}
