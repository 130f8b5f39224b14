// How an image is cut into frames, with the shape of each and the animations that run through them.
import { outlineAround } from '../../runtime/collision/outline.ts';
import type { Cutting } from '../../runtime/cuts.ts';
import type { Cut, FrameShape } from '../../runtime/description.ts';
import { type Animation, type ImageDescription, NONE, PLACEHOLDER_IMAGE } from '../../runtime/index.ts';
import { MAX_FRAMES } from '../../runtime/tiles/cell.ts';
import { unlessEmpty } from '../plain-data.ts';
import { byId } from '../project/project.ts';
import type { AnimationRecord, CutRecord, FrameRecord, ImageAsset } from '../project/asset-schema.ts';
import type { Pair } from '../project/schema-terms.ts';
import { convexParts } from './convex.ts';
import type { ImageFacts } from './measure.ts';

/** Convex ones, in one tile. */
const MAX_PIECES = 64;

function describeAnimation(
  { name, frames, fps, direction, once = false, durations, events }: AnimationRecord,
  count: number,
): Animation {
  const forward = frames.map((_, step) => step);
  const back = forward.toReversed();
  // A loop comes round to its first frame by itself.
  const steps =
    direction === 'ping-pong' ? [...forward, ...back.slice(1, once ? undefined : -1)] : direction ? back : forward;
  return {
    name,
    frames: steps.map((step) => Math.min(frames[step], count - 1)),
    seconds: steps.map((step) => (durations?.[step] ? durations[step] / 1000 : fps && 1 / fps)),
    events: steps.map((step) => events?.[step] ?? ''),
    once,
  };
}

function describeShape([width, height]: Pair, sheet: ImageAsset, own: FrameRecord = {}): FrameShape {
  const [pivotX, pivotY] = own.pivot ?? sheet.pivot ?? [width / 2, height / 2];
  const box = own.hitBox ?? sheet.hitBox ?? [0, 0, width, height];
  const outline = outlineAround((own.outline ?? sheet.outline ?? []).map(([x, y]) => ({ x, y })));
  const pieces = (own.shapes ?? sheet.shapes ?? []).flatMap(convexParts).slice(0, MAX_PIECES);
  const plays = sheet.animations?.findIndex(({ name }) => name === (own.plays ?? sheet.plays)) ?? NONE;
  return {
    width,
    height,
    pivot: { x: pivotX, y: pivotY },
    hitBox: { x: box[0], y: box[1], width: box[2], height: box[3] },
    points: byId({ ...sheet.points, ...own.points }).map(([name, [x, y]]) => ({ name, x, y })),
    outline: unlessEmpty(outline),
    tile: own.tile ?? sheet.tile,
    tags: own.tags ?? sheet.tags,
    pieces: unlessEmpty(pieces),
    plays: plays === NONE ? undefined : plays,
  };
}

/** Of the whole frame, upright. */
export function sizeOfCut({ box: [, , width, height], turned, size }: CutRecord): Pair {
  return size ?? (turned ? [height, width] : [width, height]);
}

function describeCut({ box: [x, y, width, height], turned = false, at: [left, top] = [0, 0] }: CutRecord): Cut {
  return { x, y, width, height, turned, left: left + 0, top: top + 0 };
}

type Frames = Cutting & { frames: number };

function describeCuts(cuts: readonly CutRecord[]): Frames {
  const [frameWidth, frameHeight] = [0, 1].map((axis) =>
    cuts.reduce((most, cut) => Math.max(most, sizeOfCut(cut)[axis]), 1),
  );
  const columns = Math.ceil(Math.sqrt(cuts.length));
  return { frameWidth, frameHeight, columns, frames: cuts.length, cuts: cuts.map(describeCut) };
}

/** Frames are numbered across, then down. What is left over at the right and the bottom is not used. */
function describeGrid({ grid, margin = [0, 0], spacing = [0, 0] }: ImageAsset, whole: Pair): Frames {
  const [across, down] = whole.map((length, axis) => {
    const before = grid ? Math.min(margin[axis], length - 1) : 0;
    const side = Math.min(length - before, grid?.[axis] ?? length);
    return { before, side, count: Math.floor((length - before + spacing[axis]) / (side + spacing[axis])) };
  });
  return {
    frameWidth: across.side,
    frameHeight: down.side,
    columns: across.count,
    frames: Math.min(MAX_FRAMES, across.count * down.count),
    ...(across.before + down.before > 0 && { margin: { x: across.before, y: down.before } }),
    ...(spacing[0] + spacing[1] > 0 && { spacing: { x: spacing[0], y: spacing[1] } }),
  };
}

export function describeImage(
  id: string,
  asset: ImageAsset,
  { mime, width, height }: Omit<ImageFacts, 'extension'>,
): ImageDescription {
  const { cuts = [], frames: own = {}, tileOffset } = asset;
  const frames = cuts.length > 0 ? describeCuts(cuts) : describeGrid(asset, [width, height]);
  const usual: Pair = [frames.frameWidth, frames.frameHeight];
  const sizeOf = (frame: number): Pair => (frame < cuts.length ? sizeOfCut(cuts[frame]) : usual);
  const smaller = [...cuts.keys()].filter((frame) => sizeOf(frame).join() !== usual.join());
  const shaped = [...smaller, ...Object.keys(own).map(Number)];
  return {
    kind: 'image',
    id,
    name: asset.name,
    mime,
    ...frames,
    ...(tileOffset && { tileOffset: { x: tileOffset[0] + 0, y: tileOffset[1] + 0 } }),
    smooth: asset.smooth ?? false,
    shape: describeShape(usual, asset),
    shapes: Object.fromEntries(shaped.map((frame) => [frame, describeShape(sizeOf(frame), asset, own[frame])])),
    animations: (asset.animations ?? []).map((animation) => describeAnimation(animation, frames.frames)),
  };
}

/** An image whose file is missing or damaged keeps its frames' size and its animations, so the game plays much as before. */
export function describeMissingImage(id: string, asset: ImageAsset): ImageDescription {
  const [width, height] = asset.grid ?? [PLACEHOLDER_IMAGE.frameWidth, PLACEHOLDER_IMAGE.frameHeight];
  const last = (asset.animations ?? []).flatMap(({ frames }) => frames).reduce((a, b) => Math.max(a, b), 0);
  const bare = { ...asset, margin: undefined, spacing: undefined };
  return describeImage(id, bare, { mime: '', width: width * (last + 1), height });
}
