// How an image is cut into frames, with the shape of each and the animations that run through them.
import { outlineAround } from '../../runtime/collision/outline.ts';
import type { FrameShape } from '../../runtime/description.ts';
import { type Animation, type ImageDescription, PLACEHOLDER_IMAGE } from '../../runtime/index.ts';
import { byId } from '../project/project.ts';
import type { AnimationRecord, FrameRecord, ImageAsset } from '../project/schema.ts';
import type { ImageFacts } from './measure.ts';

const MAX_FRAMES = 16_384;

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

function describeShape(width: number, height: number, sheet: FrameRecord, own: FrameRecord = {}): FrameShape {
  const [pivotX, pivotY] = own.pivot ?? sheet.pivot ?? [width / 2, height / 2];
  const box = own.hitBox ?? sheet.hitBox ?? [0, 0, width, height];
  const outline = outlineAround((own.outline ?? sheet.outline ?? []).map(([x, y]) => ({ x, y })));
  return {
    pivot: { x: pivotX, y: pivotY },
    hitBox: { x: box[0], y: box[1], width: box[2], height: box[3] },
    points: byId({ ...sheet.points, ...own.points }).map(([name, [x, y]]) => ({ name, x, y })),
    outline: outline.length > 0 ? outline : undefined,
    tile: own.tile ?? sheet.tile,
    tags: own.tags ?? sheet.tags,
  };
}

/** Frames are numbered across, then down. What is left over at the right and the bottom is not used. */
export function describeImage(
  id: string,
  asset: ImageAsset,
  { mime, width, height }: Omit<ImageFacts, 'extension'>,
): ImageDescription {
  const frameWidth = Math.min(width, asset.grid?.[0] ?? width);
  const frameHeight = Math.min(height, asset.grid?.[1] ?? height);
  const columns = Math.floor(width / frameWidth);
  const frames = Math.min(MAX_FRAMES, columns * Math.floor(height / frameHeight));
  const shapeOf = (own?: FrameRecord): FrameShape => describeShape(frameWidth, frameHeight, asset, own);
  return {
    ...{ kind: 'image', id, name: asset.name, mime, frameWidth, frameHeight, columns, frames },
    smooth: asset.smooth ?? false,
    shape: shapeOf(),
    shapes: Object.fromEntries(Object.entries(asset.frames ?? {}).map(([frame, own]) => [Number(frame), shapeOf(own)])),
    animations: (asset.animations ?? []).map((animation) => describeAnimation(animation, frames)),
  };
}

/** An image whose file is missing or damaged keeps its frames' size and its animations, so the game plays much as before. */
export function describeMissingImage(id: string, asset: ImageAsset): ImageDescription {
  const [width, height] = asset.grid ?? [PLACEHOLDER_IMAGE.frameWidth, PLACEHOLDER_IMAGE.frameHeight];
  const last = (asset.animations ?? []).flatMap(({ frames }) => frames).reduce((a, b) => Math.max(a, b), 0);
  return describeImage(id, asset, { mime: '', width: width * (last + 1), height });
}
