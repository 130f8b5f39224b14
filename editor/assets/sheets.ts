// Images as the editor draws them: decoded once, and cut into frames as the game will cut them.
import { create } from 'zustand';
import { describeImage } from '../../compiler/assets/frames.ts';
import { type ImageFacts, measureImage } from '../../compiler/assets/measure.ts';
import { lookUp, type Project } from '../../compiler/project/project.ts';
import { decodeImage } from '../../runtime/browser/decode-image.ts';
import { drawCut } from '../../runtime/browser/draw-cut.ts';
import { placeholderSprite, placeholderTiles } from '../../runtime/browser/placeholders.ts';
import { PLACEHOLDER_IMAGE } from '../../runtime/components.ts';
import { cutOf, type ImageDescription, shapeOf } from '../../runtime/index.ts';

export interface Sheet extends ImageDescription {
  readonly width: number;
  readonly height: number;
  /** Missing until it is decoded. */
  readonly picture?: CanvasImageSource;
}

/** Counts finished decodings, so that what draws sheets can draw again. */
export const useDecoded = create<number>(() => 0);

const images = new WeakMap<Uint8Array, { facts?: ImageFacts; picture?: HTMLImageElement }>();

export function sheetOf(project: Project, id: unknown): Sheet | undefined {
  const asset = lookUp(project.settings.assets, id);
  const bytes = lookUp(project.binaries, asset?.file);
  if (asset?.kind !== 'image' || !bytes) return undefined;
  const image = images.get(bytes) ?? { facts: measureImage(bytes) };
  if (image.facts && !images.has(bytes)) {
    const decoded = (picture: HTMLImageElement): void => {
      image.picture = picture;
      useDecoded.setState((count) => count + 1, true);
    };
    // The preview reports an image that the browser cannot decode.
    decodeImage(bytes, image.facts.mime).then(decoded, () => undefined);
  }
  images.set(bytes, image);
  return image.facts && { ...image.facts, ...describeImage(String(id), asset, image.facts), picture: image.picture };
}

/** Whether a layer that names this image has the built-in tiles. */
export function hasPlainTiles(project: Project, image: unknown): boolean {
  return lookUp(project.settings.assets, image)?.kind !== 'image';
}

const placeholders = new Map<string, Sheet>();

/** For an object by its id, or with no id for tiles. */
export function placeholderSheet(object = ''): Sheet {
  let sheet = placeholders.get(object);
  if (!sheet) {
    const picture = object ? placeholderSprite(object) : placeholderTiles();
    const frames = picture.width / PLACEHOLDER_IMAGE.frameWidth;
    sheet = { ...PLACEHOLDER_IMAGE, frames, columns: frames, width: picture.width, height: picture.height, picture };
    placeholders.set(object, sheet);
  }
  return sheet;
}

/** Stretches the frame over a box. */
export function drawFrame(
  context: CanvasRenderingContext2D,
  sheet: Sheet,
  frame: number,
  ...[x, y, width, height]: [x: number, y: number, width: number, height: number]
): void {
  if (!sheet.picture) return;
  const shape = shapeOf(sheet, frame);
  context.save();
  context.transform(width / shape.width, 0, 0, height / shape.height, x, y);
  drawCut(context, sheet.picture, cutOf(sheet, frame));
  context.restore();
}
