// Lists of frames as a designer types them: "0-3, 5", and what goes with each step of an animation.
import type { AnimationRecord } from '../../compiler/project/asset-schema.ts';

export function parseFrames(text: string, frames: number): number[] | undefined {
  const ranges = text.split(/,|(?<=\d) +(?=\d)/).map((part) => /^\s*(\d+)\s*(?:-\s*(\d+)\s*)?$/.exec(part));
  const list: number[] = [];
  for (const range of ranges) {
    const [first, last] = [Number(range?.[1]), Number(range?.[2] ?? range?.[1])];
    if (!(Math.max(first, last) < frames)) return undefined;
    for (let n = 0; n <= Math.abs(last - first); n++) list.push(first + n * Math.sign(last - first));
  }
  return list;
}

export function formatFrames(list: readonly number[]): string {
  const ranges: [first: number, last: number][] = [];
  for (const frame of list) {
    const range = ranges.at(-1);
    if (range?.[1] === frame - 1) range[1] = frame;
    else ranges.push([frame, frame]);
  }
  return ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(', ');
}

/** A list that goes with the frames is left out while all of it is blank. */
function unlessBlank<T>(list: T[], blank: T): T[] | undefined {
  return list.some((one) => one !== blank) ? list : undefined;
}

/** A list that goes with an animation's frames, with one value changed. */
export function withStep<T>(
  list: readonly T[] = [],
  length: number,
  blank: T,
  step: number,
  value: T,
): T[] | undefined {
  const next = Array.from({ length }, (_, at) => (at === step ? value : (list[at] ?? blank)));
  return unlessBlank(next, blank);
}

/** A list that goes with an animation's frames, for new frames. Each value stays with its frame, or with its place. */
export function carrySteps<T>(
  list: readonly T[] | undefined,
  before: readonly number[],
  after: readonly number[],
  blank: T,
): T[] | undefined {
  const left: (number | undefined)[] = [...before];
  const matched = after.map((frame) => {
    const step = left.indexOf(frame);
    if (step >= 0) left[step] = undefined;
    return step;
  });
  const next = matched.map((step, place) => list?.[step < 0 && left[place] !== undefined ? place : step] ?? blank);
  return unlessBlank(next, blank);
}

/** A frame in an animation, with the step that it was, whose duration and event it keeps. */
export interface Step {
  readonly frame: number;
  readonly step?: number;
}

export function withSteps(
  { durations, events }: AnimationRecord,
  steps: readonly Step[],
): Pick<AnimationRecord, 'frames' | 'durations' | 'events'> {
  const carried = <T>(list: readonly T[] | undefined, blank: T): T[] | undefined => {
    const next = steps.map(({ step = -1 }) => list?.[step] ?? blank);
    return unlessBlank(next, blank);
  };
  return { frames: steps.map(({ frame }) => frame), durations: carried(durations, 0), events: carried(events, '') };
}
