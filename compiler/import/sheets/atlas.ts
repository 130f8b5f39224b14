// Stores an atlas: named frames on one or more pages, with its animations.
import { sizeOfCut } from '../../assets/frames.ts';
import { tidied, unlessEmpty } from '../../plain-data.ts';
import type { AnimationRecord, CutRecord, FrameRecord, ImageAsset } from '../../project/asset-schema.ts';
import type { Pair } from '../../project/schema-terms.ts';
import { type Frame, frame } from '../images/framing.ts';
import { type Facts, type Job, refuse } from '../job.ts';
import { withoutExtension } from '../sources.ts';
import { type Draft, storeAsset } from '../assets.ts';
import { animationOfTag, namedApart, numberedAnimations, type Tag, timed, USUAL_FPS } from './animations.ts';
import { cutsOfSlices, shapesOfSlices, type Slice } from './slices.ts';

export interface AtlasFrame extends Frame {
  /** In pixels of the whole frame. */
  readonly pivot?: Pair;
}

/** What Aseprite says of its frames. */
export interface Timeline {
  readonly durations: readonly number[];
  readonly tags: readonly Tag[];
  readonly slices: readonly Slice[];
}

interface Atlas {
  readonly frames: readonly AtlasFrame[];
  /** The names of each animation's frames. */
  readonly animations?: readonly [name: string, frames: readonly string[]][];
  readonly timeline?: Timeline;
}

interface Placing {
  readonly name: string;
  /** As it lies in the image. */
  readonly box: CutRecord['box'];
  readonly turned: boolean;
  readonly at: Pair;
  readonly size?: Pair;
}

/** It says that it is trimmed only if it is. A frame with no pixels, which a packer makes of a clear one, gets one. */
export function cutFor({ name, box: [x, y, width, height], turned, at, size }: Placing): CutRecord {
  const cut: CutRecord = tidied({ name, box: [x, y, width || 1, height || 1], turned: turned || undefined });
  const own = sizeOfCut(cut);
  const whole = size?.every((length) => length > 0) ? size : own;
  return at[0] === 0 && at[1] === 0 && whole.join() === own.join() ? cut : { ...cut, size: whole, at };
}

/** Stores the frames with their tags and slices, and returns the asset's id and the facts that those give. */
export function storeTimeline(
  job: Job,
  draft: Draft<ImageAsset>,
  bytes: Uint8Array,
  { durations, tags, slices }: Timeline,
): [string, Facts] {
  const whole = durations.length > 1 && tags.length === 0 ? [timed('idle', [...durations.keys()], durations)] : [];
  const animations = [
    ...namedApart(
      job,
      tags.map((tag) => animationOfTag(job, tag, durations)),
    ),
    ...whole,
  ];
  const shapes = shapesOfSlices(job, slices, durations.length);
  const id = storeAsset(job, { ...draft, ...shapes, animations: unlessEmpty(animations) }, bytes);
  const first = draft.cuts?.[0] ?? { box: [0, 0, ...(draft.grid ?? [1, 1])] };
  const cuts = durations.length === 1 ? cutsOfSlices(slices, first) : [];
  if (cuts.length > 1)
    storeAsset(
      job,
      { kind: 'image', name: `${draft.name} slices`, source: { ...draft.source, part: 'slices' }, cuts },
      bytes,
    );
  const stored = (job.project.settings.assets[id] as ImageAsset).animations ?? [];
  const storedTags = tags.map(({ name }, n) => {
    const { frames, direction = 'forward' } = stored[n];
    const [from, to] = [frames[0], frames[frames.length - 1]];
    const way = direction.replace('-', '') + (from > to ? '_reverse' : '');
    return { name, from: Math.min(from, to), to: Math.max(from, to), direction: way };
  });
  const totalDurationMs = durations.reduce((sum, duration) => sum + duration, 0);
  return [
    id,
    {
      animations: tags.map(({ name }) => name),
      tags: storedTags,
      slices: slices.map(({ name }) => name),
      totalDurationMs,
    },
  ];
}

function animationsOn(
  job: Job,
  { animations = [], frames }: Atlas,
  numbers: ReadonlyMap<AtlasFrame, number>,
): AnimationRecord[] {
  const named = Array.from(numbers, ([{ cut }, number]) => ({
    name: cut.name ?? '',
    frame: number,
    size: sizeOfCut(cut).join(),
  }));
  if (animations.length === 0) return numberedAnimations(named);
  const byName = new Map(named.map(({ name, frame: number }) => [name, number]));
  const everywhere = new Set(frames.map(({ cut }) => cut.name));
  return animations.flatMap(([name, steps]) => {
    const own = steps.flatMap((step) => byName.get(step) ?? []);
    if (steps.some((step) => !everywhere.has(step)) || (own.length > 0 && own.length < steps.length))
      job.warn('These animations lack frames that are not on their sheet', name);
    return own.length > 0 ? [{ name, frames: own, fps: USUAL_FPS }] : [];
  });
}

export async function storeAtlas(job: Job, path: string, atlas: Atlas): Promise<Facts> {
  const { frames, timeline } = atlas;
  if (frames.length === 0) refuse('it has no frames');
  const sheets = await frame(
    job,
    { name: withoutExtension(path), source: job.sourceAt(path), keepsNumbers: !timeline },
    frames,
  );
  let told: Facts = {};
  const stored = sheets.map(({ draft, bytes, numbers }) => {
    const pivots = Array.from(numbers).flatMap(([{ pivot }, number]): [number, FrameRecord][] =>
      pivot ? [[number, { pivot }]] : [],
    );
    const shaped = { ...draft, frames: pivots.length > 0 ? Object.fromEntries(pivots) : undefined };
    let id: string;
    if (timeline && sheets.length === 1) [id, told] = storeTimeline(job, shaped, bytes, timeline);
    else {
      const animations = animationsOn(job, atlas, numbers);
      id = storeAsset(job, { ...shaped, animations: unlessEmpty(animations) }, bytes);
    }
    return job.project.settings.assets[id] as ImageAsset;
  });
  const cuts = stored.flatMap((asset) => asset.cuts ?? []).filter(({ name }) => name !== undefined);
  const kept = new Set(stored.flatMap(({ animations = [] }) => animations.map(({ name }) => name)));
  return {
    frames: cuts.length,
    animations: (atlas.animations ?? []).map(([name]) => name).filter((name) => kept.has(name)),
    pages: new Set(frames.map(({ picture }) => picture)).size,
    rotatedFrames: cuts.filter(({ turned }) => turned).length,
    trimmedFrames: cuts.filter(({ size }) => size).length,
    ...told,
  };
}
