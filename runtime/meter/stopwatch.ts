// Times a game's tasks in every tick and frame, and the sites within them in as many as can be afforded.
import type { Gauge } from '../gauge.ts';
import type { Task, TaskRate } from '../kernel.ts';

/** What timing sites may add to a tick, on average: a share of it, or some milliseconds if that is more. */
const ALLOWANCE = { share: 0.03, ms: 0.02 };
/** A tick that takes this many times the usual, and some milliseconds more, buys samples with a share of the excess. */
const SPIKE = { times: 3, ms: 8, share: 0.5 };
/** Its multiples fall evenly and never repeat, so the samples cannot keep step with anything in the game. */
const GOLDEN = 0.6180339887498949;
/** The site of the time that a task spends outside every node. */
export const ENGINE = 0x3fffffff;

export interface Clock {
  /** Milliseconds. */
  readonly now: () => number;
  /** The least by which it moves, and what one `enter` or `leave` costs. */
  readonly step: number;
  readonly cost: number;
}

/**
 * A coarse clock stands still through most short spans and jumps in a few. The sum of many is right all the same, and
 * their number says how far it can be trusted.
 */
export interface Spans {
  ms: number;
  count: number;
}

export interface Tally extends Spans {
  readonly sites: Map<number, Spans>;
}

export interface Lap {
  readonly runs: Record<TaskRate, number>;
  readonly sampled: Record<TaskRate, number>;
  /** The milliseconds of the longest. */
  readonly worst: Record<TaskRate, number>;
  readonly tasks: Map<Task, Tally>;
}

/** `usual` is a running mean of the milliseconds, and `credit` what may be spent on finding the cause of a spike. */
const FIRST_SAMPLING = { phase: 0, share: 1, usual: 0, credit: 0 };

function emptyLap(): Lap {
  return {
    runs: { tick: 0, frame: 0 },
    sampled: { tick: 0, frame: 0 },
    worst: { tick: 0, frame: 0 },
    tasks: new Map(),
  };
}

export class Stopwatch implements Gauge {
  timing = false;
  /** By table, and then by node: how many instances it has made. */
  readonly spawns = new Map<number, Map<number, number>>();
  private lap = emptyLap();
  private running = false;
  private readonly sampling = { tick: { ...FIRST_SAMPLING }, frame: { ...FIRST_SAMPLING } };
  private tally?: Tally;
  private began = 0.5;
  private site = ENGINE;
  private since = 0.5;
  private switches = 0;
  private spent = 0.5;

  constructor(private readonly clock: Clock) {}

  /** Only what runs between this and `stop` is measured. */
  start(rate: TaskRate): void {
    const sampling = this.sampling[rate];
    sampling.phase = (sampling.phase + GOLDEN) % 1;
    this.running = true;
    this.timing = sampling.phase < sampling.share || sampling.credit > 0;
    this.switches = this.spent = 0;
  }

  stop(rate: TaskRate): void {
    const sampling = this.sampling[rate];
    const added = this.switches * this.clock.cost;
    const own = this.spent - added;
    this.lap.runs[rate]++;
    this.lap.worst[rate] = Math.max(this.lap.worst[rate], own);
    if (this.timing) {
      this.lap.sampled[rate]++;
      sampling.share = Math.max(ALLOWANCE.ms, own * ALLOWANCE.share) / added;
    }
    const excess = own - SPIKE.times * (sampling.usual || own) - SPIKE.ms - this.clock.step;
    sampling.credit = Math.max(0, sampling.credit - added, excess * SPIKE.share);
    sampling.usual += (own - sampling.usual) * (sampling.usual === 0 ? 1 : 0.05);
    this.running = this.timing = false;
  }

  /** Call before each task, and with none after the last. */
  turnTo(task: Task | undefined): void {
    if (!this.running) return;
    const now = this.clock.now();
    if (this.tally) {
      if (this.timing) this.charge(this.tally, now);
      this.tally.ms += now - this.began;
      this.tally.count++;
      this.spent += now - this.began;
    }
    this.tally = task && (this.lap.tasks.get(task) ?? { ms: 0, count: 0, sites: new Map() });
    if (task && this.tally?.count === 0) this.lap.tasks.set(task, this.tally);
    this.site = ENGINE;
    this.began = this.since = now;
  }

  enter(site: number): number {
    const outer = this.site;
    if (site === outer || !this.tally) return outer;
    this.charge(this.tally, this.clock.now());
    this.site = site;
    this.switches++;
    return outer;
  }

  leave(site: number): void {
    this.enter(site);
  }

  spawned(node: number, table: number): void {
    if (!this.running) return;
    const byNode = this.spawns.get(table) ?? new Map<number, number>();
    this.spawns.set(table, byNode.set(node, (byNode.get(node) ?? 0) + 1));
  }

  /** What was measured since the last call. */
  take(): Lap {
    const { lap } = this;
    this.lap = emptyLap();
    return lap;
  }

  private charge({ sites }: Tally, now: number): void {
    let spans = sites.get(this.site);
    if (!spans) sites.set(this.site, (spans = { ms: 0, count: 0 }));
    spans.ms += now - this.since;
    spans.count++;
    this.since = now;
  }
}

const TRIAL = { switches: 500, ms: 1, steps: 4, rounds: 4 };

/** Finds how fine a clock is, and what timing a site costs by it. It takes a few milliseconds. */
export function calibrate(now: () => number): Clock {
  const nextStep = (from: number): number => {
    for (let time = now(); ; time = now()) if (time > from) return time - from;
  };
  const step = Math.min(...Array.from({ length: TRIAL.steps }, () => nextStep(now())));
  const stopwatch = new Stopwatch({ now, step, cost: 0 });
  stopwatch.start('tick');
  stopwatch.turnTo({ name: '', priority: 0, rate: 'tick', run() {}, paused: false, spent: 0 });
  const trial = (): number => {
    const began = now();
    let switches = 0;
    for (; now() - began < Math.max(TRIAL.ms, TRIAL.steps * step); switches += 2 * TRIAL.switches)
      for (let n = 0; n < TRIAL.switches; n++) stopwatch.leave(stopwatch.enter(n & 7));
    return (now() - began) / switches;
  };
  return { now, step, cost: Math.min(...Array.from({ length: TRIAL.rounds }, trial)) };
}
