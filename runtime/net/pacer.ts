// Keeps a client just so far ahead of the server that its input arrives in time.
import { FrameClock } from '../host.ts';
import { clamp } from '../index.ts';
import { PING_EVERY, STALL } from './limits.ts';

const SAMPLES = 12;
/** Ticks to spare. */
const MARGIN = 1.5;
/** The share by which it runs faster or slower for each tick that it is off, and at the most. */
const NUDGE = { each: 0.02, most: 0.15 };
/** Seconds: further off than this, it jumps ahead or stands still. */
const FAR = 0.15;

interface Sample {
  /** The server's tick at which a message would arrive that is sent when this machine's clock is at 0. */
  readonly offset: number;
  readonly ping: number;
}

export class Pacer {
  private samples: Sample[] = [];
  private measuredAt = 0;
  private pacedAt = -Infinity;
  private readonly frames: FrameClock;

  constructor(
    private readonly tickRate: number,
    private readonly inputDelay: number,
  ) {
    this.frames = new FrameClock(tickRate);
  }

  get between(): number {
    return this.frames.between;
  }

  /** The median, in milliseconds. */
  get ping(): number {
    return this.samples.map(({ ping }) => ping).sort((a, b) => a - b)[this.samples.length >> 1] ?? 0;
  }

  forget(): void {
    this.samples = [];
  }

  /** A ping that was sent at one time reached the server at `clock`, and is answered now. */
  measure(sentAt: number, clock: number, now: number): void {
    // Those that one hiccup has held up come together, and count as one.
    const isInBurst = this.samples.length > 0 && now - this.measuredAt < PING_EVERY / 4;
    this.measuredAt = now;
    if (isInBurst) return;
    this.samples = [...this.samples.slice(1 - SAMPLES), { offset: clock - this.ticksIn(sentAt), ping: now - sentAt }];
  }

  /** How many ticks to run after `tick`, in a frame of so many milliseconds. */
  due(tick: number, milliseconds: number, now: number): number {
    // The slowest but one, so that a single hiccup does not push it ahead for seconds.
    const offsets = this.samples.map(({ offset }) => offset).sort((a, b) => b - a);
    if (offsets.length === 0) return 0;
    const arrival = this.ticksIn(now) + offsets[Number(offsets.length > SAMPLES / 2)] + MARGIN;
    const wanted = arrival - Math.min(this.inputDelay, this.ticksIn(this.ping));
    const behind = wanted - tick - this.ticksIn(milliseconds);
    const isAfresh = now - this.pacedAt > STALL;
    this.pacedAt = now;
    if (isAfresh || Math.abs(behind) > Math.max(2, FAR * this.tickRate)) return Math.max(0, Math.round(wanted - tick));
    // Within a tick it keeps step with the display, which is smoother than being exact.
    const nudge = Math.abs(behind) < 1 ? 0 : clamp(behind * NUDGE.each, -NUDGE.most, NUDGE.most);
    return this.frames.advance(milliseconds * (1 + nudge));
  }

  private ticksIn(milliseconds: number): number {
    return (milliseconds * this.tickRate) / 1000;
  }
}
