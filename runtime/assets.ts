// Looks up what a game's images measure and its sounds last, with stand-ins for those that are missing.
import type { FrameShape, ImageDescription, SceneDescription } from './description.ts';

/** What a Sprite without an image measures, and a Sound without a sound lasts. */
export const PLACEHOLDER_IMAGE: ImageDescription = {
  kind: 'image',
  id: '',
  name: 'placeholder',
  mime: '',
  frameWidth: 16,
  frameHeight: 16,
  columns: 1,
  frames: 1,
  smooth: false,
  shape: { width: 16, height: 16, pivot: { x: 8, y: 8 }, hitBox: { x: 0, y: 0, width: 16, height: 16 }, points: [] },
  shapes: {},
  animations: [],
};
const PLACEHOLDER_SECONDS = 0.15;

export function imageAt({ assets }: Pick<SceneDescription, 'assets'>, index: number): ImageDescription {
  const asset = index >= 0 ? assets[index] : undefined;
  return asset?.kind === 'image' ? asset : PLACEHOLDER_IMAGE;
}

export function secondsOfSound({ assets }: SceneDescription, index: number): number {
  const asset = index >= 0 ? assets[index] : undefined;
  return asset?.kind === 'sound' ? asset.duration : PLACEHOLDER_SECONDS;
}

export function shapeOf(image: ImageDescription, frame: number): FrameShape {
  return image.shapes[frame] ?? image.shape;
}
