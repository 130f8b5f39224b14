// Aseprite's slices: named boxes on a sprite, which become its hit box, pivot and points, or frames of their own.
import type { Box } from '../../assets/raster.ts';
import type { CutRecord, FrameRecord } from '../../project/asset-schema.ts';
import type { Pair } from '../../project/schema-terms.ts';
import type { Job } from '../job.ts';

export interface Slice {
  readonly name: string;
  /** Each holds from its frame until the next. The pivot is measured from the box. */
  readonly keys: readonly { frame: number; box: Box; pivot?: Pair; hasMiddle: boolean }[];
}

const HIT_BOX = /^(hit ?box|collision|collider|body)$/i;
const PIVOT = /^(pivot|origin|anchor)$/i;

function shapeIn(slices: readonly Slice[], frame: number): FrameRecord {
  const shape: FrameRecord = {};
  for (const { name, keys } of slices) {
    const key = keys.findLast((one) => one.frame <= frame);
    if (!key || key.box[2] * key.box[3] === 0) continue;
    const [x, y, width, height] = key.box;
    const point: Pair = key.pivot ? [x + key.pivot[0], y + key.pivot[1]] : [x + width / 2, y + height / 2];
    if (HIT_BOX.test(name)) shape.hitBox = key.box;
    if (PIVOT.test(name) || (key.pivot && (slices.length === 1 || HIT_BOX.test(name)))) shape.pivot = point;
    else if (!HIT_BOX.test(name) && name !== '__proto__') shape.points = { ...shape.points, [name]: point };
  }
  return shape;
}

const MAX_SLICE_FRAMES = 1_000_000;

/** For the whole sheet if no slice moves, and else frame by frame. */
export function shapesOfSlices(
  job: Job,
  slices: readonly Slice[],
  frames: number,
): FrameRecord & { frames?: Record<string, FrameRecord> } {
  for (const { name, keys } of slices)
    if (keys.some(({ hasMiddle }) => hasMiddle)) job.warn('The nine-slice borders of these slices are not kept', name);
  if (slices.every(({ keys }) => keys.length === 1 && keys[0].frame === 0)) return shapeIn(slices, 0);
  if (frames * slices.reduce((sum, { keys }) => sum + keys.length, 0) > MAX_SLICE_FRAMES) {
    job.warn('There are too many slices to follow, so every frame has those of the first.');
    return shapeIn(slices, 0);
  }
  return { frames: Object.fromEntries(Array.from({ length: frames }, (_, frame) => [frame, shapeIn(slices, frame)])) };
}

/** The slices of a still picture as frames. `cut` says where that picture lies. */
export function cutsOfSlices(slices: readonly Slice[], { box, at = [0, 0], turned }: CutRecord): CutRecord[] {
  const pieces = turned
    ? []
    : slices.filter(({ name, keys }) => keys.length > 0 && !HIT_BOX.test(name) && !PIVOT.test(name));
  return pieces.flatMap(({ name, keys }): CutRecord[] => {
    const [x, y, width, height] = keys[0].box;
    const [left, top] = [Math.max(x, at[0]), Math.max(y, at[1])];
    const [across, down] = [Math.min(x + width, at[0] + box[2]) - left, Math.min(y + height, at[1] + box[3]) - top];
    if (across <= 0 || down <= 0) return [];
    const trim =
      across < width || down < height ? { size: [width, height] as Pair, at: [left - x, top - y] as Pair } : {};
    return [{ name, box: [box[0] + left - at[0], box[1] + top - at[1], across, down], ...trim }];
  });
}
