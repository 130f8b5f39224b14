// Makes animations of the tags, timings and numbered names that sheets have.
import type { AnimationRecord } from '../../project/asset-schema.ts';
import { freeName } from '../../project/names.ts';
import { addTo } from '../../walk.ts';
import type { Job } from '../job.ts';

export const USUAL_FPS = 10;

/** `durations` are in milliseconds. They are kept frame by frame only if they differ. */
export function timed(name: string, frames: number[], durations: readonly number[]): AnimationRecord {
  const [first] = durations;
  if (durations.some((duration) => duration !== first))
    return { name, frames, fps: USUAL_FPS, durations: [...durations] };
  return { name, frames, fps: first > 0 ? Number((1000 / first).toFixed(4)) : USUAL_FPS };
}

export const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;

/** Aseprite's name for a run of frames. */
export interface Tag {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly direction: (typeof DIRECTIONS)[number];
  /** How often it plays. 0 is for ever. */
  readonly repeat: number;
}

/** Two animations of one name could not be told apart. */
export function namedApart(job: Job, animations: readonly AnimationRecord[]): AnimationRecord[] {
  const all: AnimationRecord[] = [];
  const seen = new Set<string>();
  for (const animation of animations) {
    const name = seen.has(animation.name) ? freeName(animation.name, [...all, ...animations]) : animation.name;
    if (name !== animation.name) job.warn('Animations whose names were taken are now called', name);
    seen.add(name);
    all.push({ ...animation, name });
  }
  return all;
}

export function animationOfTag(
  job: Job,
  { name, from, to, direction, repeat }: Tag,
  durations: readonly number[],
): AnimationRecord {
  const [first, last] = [from, to].map((frame) => Math.min(frame, durations.length - 1)).sort((a, b) => a - b);
  if (Math.max(from, to) > last) job.warn('These tags reach past the last frame, and now end on it', name);
  if (repeat > 1) job.warn('A number of repeats is not kept, so these animations loop', name);
  const frames = Array.from({ length: last - first + 1 }, (_, step) => first + step);
  if (direction === 'pingpong_reverse') frames.reverse();
  return {
    ...timed(
      name,
      frames,
      frames.map((frame) => durations[frame]),
    ),
    ...(direction !== 'forward' && { direction: direction === 'reverse' ? 'reverse' : 'ping-pong' }),
    ...(repeat === 1 && { once: true }),
  };
}

/** "walk_1.png" and "walk_2.png" make "walk", if their numbers follow each other and they are of one size. */
export function numberedAnimations(
  frames: readonly { name: string; frame: number; size: string }[],
): AnimationRecord[] {
  const runs = new Map<string, { step: number; frame: number; size: string }[]>();
  for (const { name, ...rest } of frames) {
    const [, stem, digits] = /^(.*[^\d\s_./-])[\s_./-]*(\d{1,6})(?:\.[a-z]+)?$/is.exec(name.slice(-200)) ?? [];
    if (stem) addTo(runs, stem, { ...rest, step: Number(digits) });
  }
  return [...runs].flatMap(([name, run]) => {
    const steps = run.toSorted((a, b) => a.step - b.step);
    const follows = steps.every(({ step, size }, n) => step === steps[0].step + n && size === steps[0].size);
    return follows && steps.length > 1 && steps[0].step <= 1
      ? [{ name, frames: steps.map(({ frame }) => frame), fps: USUAL_FPS }]
      : [];
  });
}
