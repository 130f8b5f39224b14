// The last minute of play, as snapshots and the input between them, within a memory cap.
import type { Build } from '../host.ts';
import type { Plain } from '../index.ts';
import type { Snapshot } from '../world/world.ts';
import { InputLog } from './input-log.ts';
import type { Rig } from './rig.ts';

const SECONDS_KEPT = 60;
const MAX_BYTES = 128_000_000;
/** Between snapshots, until they no longer fit. */
const LEAST_TICKS_APART = 60;
const WORD = 8;
/** What a typed array takes besides its numbers. */
const ARRAY = 200;

interface Keyframe {
  readonly tick: number;
  /**
   * A routine one could be worked out from the one before. The others hold what the designer did between two ticks: an
   * edit brought another build, and a change set a variable or paused a task.
   */
  readonly kind: 'routine' | 'edit' | 'change';
  readonly build: Build;
  readonly paused: readonly string[];
  readonly world: Snapshot;
  bytes: number;
}

/** What the designer set after a tick. Like input, it is done again whenever that tick is worked out afresh. */
interface Change {
  readonly tick: number;
  readonly apply: (rig: Rig) => void;
}

function sizeOf(value: Plain): number {
  if (typeof value === 'string') return 2 * value.length;
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce((sum: number, item) => sum + WORD + sizeOf(item), 2 * WORD);
}

/** Columns and data are shared between snapshots until they change, so they count only where they are new. */
function bytesOf(world: Snapshot, before?: Snapshot): number {
  let bytes = 0;
  world.forEach(({ numbers, data }, table) => {
    numbers.forEach((values, column) => {
      bytes += values === before?.[table]?.numbers[column] ? WORD : ARRAY + values.byteLength;
    });
    data.forEach((values, column) => {
      const known = before?.[table]?.data[column];
      for (let row = 0; values !== known && row < values.length; row++)
        bytes += values[row] === known?.[row] || values[row] === values[row - 1] ? WORD : WORD + sizeOf(values[row]);
    });
  });
  return bytes;
}

export class Timeline {
  readonly inputs = new InputLog();
  /** The last tick that was played. */
  end = 0;
  /** Goes up whenever what follows some tick is changed. */
  revision = 0;
  private keyframes: Keyframe[] = [];
  private changes: Change[] = [];
  private ticksApart = LEAST_TICKS_APART;

  constructor(private readonly maxBytes = MAX_BYTES) {}

  /** The earliest tick that can be gone back to. */
  get first(): number {
    return this.keyframes[0]?.tick ?? 0;
  }

  get bytes(): number {
    return this.keyframes.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** The ticks after which the designer did something. */
  get marks(): number[] {
    const edits = this.keyframes.filter(({ kind }) => kind === 'edit');
    return [...new Set([...edits, ...this.changes].map(({ tick }) => tick))];
  }

  get hasChanges(): boolean {
    return this.changes.length > 0;
  }

  /** The one to run from. It lies before the tick if it can, since a snapshot lacks what Draw nodes drew. */
  keyframeFor(tick: number): Keyframe {
    const suits = (one: Keyframe): boolean => one.tick < tick || (one.tick === tick && one.kind !== 'routine');
    return this.keyframes.findLast(suits) ?? this.keyframes[0];
  }

  /** Whether all from a tick on was played by this build. */
  isAllOf(build: Build, tick: number): boolean {
    return this.keyframes.slice(this.keyframes.indexOf(this.keyframeFor(tick))).every((one) => one.build === build);
  }

  /** Call after each tick that is played or run again. */
  passed(rig: Rig): void {
    const { tick, description } = rig.game;
    const last = this.keyframes.at(-1);
    this.changeAgain(rig);
    if (!last || tick >= last.tick + this.ticksApart) this.keep(rig, 'routine');
    // Only new ticks push old ones out, since the oldest may be the one that is shown.
    if (tick <= this.end) return;
    this.end = tick;
    while (this.keyframes[1]?.tick < tick - SECONDS_KEPT * description.tickRate) this.dropFirst();
  }

  /** `rig` has been changed by `apply`. */
  change(rig: Rig, apply: Change['apply']): void {
    this.changes.push({ tick: rig.game.tick, apply });
    this.pin(rig, 'change');
  }

  changeAgain(rig: Rig): void {
    for (const { tick, apply } of this.changes) if (tick === rig.game.tick) apply(rig);
  }

  /** What follows is worked out afresh from now on, from this world and the recorded input. */
  pin(rig: Rig, kind: 'edit' | 'change'): void {
    const { tick } = rig.game;
    this.forget((one) => one.tick > tick || (one.tick === tick && one.kind === kind && one === this.keyframes.at(-1)));
    this.keep(rig, kind);
  }

  /** Takes back the edit that was the last thing done after a tick, if the world before it can be had. */
  unpin(tick: number): boolean {
    const last = this.keyframeFor(tick);
    if (last.tick !== tick || last.kind !== 'edit' || last === this.keyframes[0]) return false;
    this.forget((one) => one === last || one.tick > tick);
    return true;
  }

  /** Forgets all that was played after a tick. */
  cut(tick: number): void {
    this.forget((one) => one.tick > tick);
    this.changes = this.changes.filter((one) => one.tick <= tick);
    this.end = tick;
  }

  forget(which: (keyframe: Keyframe) => boolean): void {
    this.keyframes = this.keyframes.filter((one) => !which(one));
    this.revision++;
  }

  private keep({ game, build, paused }: Rig, kind: Keyframe['kind']): void {
    const before = this.keyframes.at(-1)?.world;
    const world = game.world.snapshot(before);
    this.keyframes.push({ tick: game.tick, kind, build, paused, world, bytes: bytesOf(world, before) });
    const span = SECONDS_KEPT * game.description.tickRate;
    if (this.bytes < this.maxBytes / 4) this.ticksApart = Math.max(LEAST_TICKS_APART, this.ticksApart / 2);
    while (this.bytes > this.maxBytes && this.keyframes.length > 1) {
      if (this.ticksApart < span) this.thin();
      else this.dropFirst();
    }
  }

  /** What it shared is now the next one's. */
  private dropFirst(): void {
    this.keyframes.shift();
    this.keyframes[0].bytes = bytesOf(this.keyframes[0].world);
  }

  /** Going back then takes longer, since more ticks must be run again, but goes as far. */
  private thin(): void {
    this.ticksApart *= 2;
    const kept: Keyframe[] = [];
    for (const one of this.keyframes) {
      const last = kept.at(-1);
      if (last && one.kind === 'routine' && one.tick < last.tick + this.ticksApart) continue;
      one.bytes = bytesOf(one.world, last?.world);
      kept.push(one);
    }
    this.keyframes = kept;
  }
}
