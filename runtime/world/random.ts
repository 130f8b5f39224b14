// The game's random generator (sfc32), with its four words of state in the world.
import type { Column } from './table.ts';
import type { World } from './world.ts';

const WARM_UP_DRAWS = 16;
const WORDS = 0x1_0000_0000;

export class Random {
  private readonly a: Column;
  private readonly b: Column;
  private readonly c: Column;
  private readonly counter: Column;
  private drawn = 0.5;

  constructor(world: World, seed: number) {
    this.a = world.single('random.a');
    this.b = world.single('random.b');
    this.c = world.single('random.c');
    this.counter = world.single('random.counter');
    this.seed(seed);
  }

  seed(seed: number): void {
    this.a.data[0] = Math.floor(seed / WORDS) | 0;
    this.b.data[0] = seed | 0;
    this.c.data[0] = 0x2545f491;
    this.counter.data[0] = 1;
    for (let draw = 0; draw < WARM_UP_DRAWS; draw++) this.next();
  }

  /** From 0 up to, but not including, 1. It is short, so that it is inlined and its number is not boxed. */
  next(): number {
    this.advance();
    return this.drawn;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  private advance(): void {
    const b = this.b.data[0];
    const c = this.c.data[0];
    const result = (this.a.data[0] + b + this.counter.data[0]) | 0;
    this.counter.data[0] = (this.counter.data[0] + 1) | 0;
    this.a.data[0] = b ^ (b >>> 9);
    this.b.data[0] = (c + (c << 3)) | 0;
    this.c.data[0] = (((c << 21) | (c >>> 11)) + result) | 0;
    this.drawn = (result >>> 0) / WORDS;
  }
}
