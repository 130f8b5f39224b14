// Images as the editor draws them: decoded once, and cut into frames as the game will cut them.
import { create } from 'zustand';
import { describeImage } from '../../compiler/assets/frames.ts';
import { measureImage } from '../../compiler/assets/measure.ts';
import type { Box } from '../../compiler/assets/raster.ts';
import type { ImageAsset } from '../../compiler/project/asset-schema.ts';
import { lookUp, type Project } from '../../compiler/project/project.ts';
import { PLACEHOLDER_IMAGE } from '../../runtime/assets.ts';
import { decodeImage } from '../../runtime/browser/decode-image.ts';
import { drawCut } from '../../runtime/browser/draw-cut.ts';
import { placeholderSprite, placeholderTiles } from '../../runtime/browser/placeholders.ts';
import { cutOf, type ImageDescription, shapeOf } from '../../runtime/index.ts';

export interface Sheet extends ImageDescription {
  readonly width: number;
  readonly height: number;
  /** Missing until it is decoded. */
  readonly picture?: CanvasImageSource;
}

/** Counts finished decodings, so that what draws sheets can draw again. */
export const useDecoded = create<number>(() => 0);

const pictures = new WeakMap<Uint8Array, HTMLImageElement | undefined>();
const described = new WeakMap<ImageAsset, { bytes: Uint8Array; image: ImageDescription; sheet?: Sheet }>();

function pictureOf(bytes: Uint8Array, mime: string): HTMLImageElement | undefined {
  if (pictures.has(bytes)) return pictures.get(bytes);
  const decoded = (picture: HTMLImageElement): void => {
    pictures.set(bytes, picture);
    useDecoded.setState((count) => count + 1, true);
  };
  pictures.set(bytes, undefined);
  // The preview reports an image that the browser cannot decode.
  decodeImage(bytes, mime).then(decoded, () => undefined);
  return undefined;
}

export function sheetOf(project: Project, id: unknown): Sheet | undefined {
  const asset = lookUp(project.settings.assets, id);
  const bytes = lookUp(project.binaries, asset?.file);
  return bytes && asset?.kind === 'image' ? sheetFrom(String(id), asset, bytes) : undefined;
}

/** The same object for as long as the image and its picture stay the same. */
export function sheetFrom(id: string, asset: ImageAsset, bytes: Uint8Array): Sheet | undefined {
  const facts = measureImage(bytes);
  if (!facts) return undefined;
  let known = described.get(asset);
  if (known?.bytes !== bytes) described.set(asset, (known = { bytes, image: describeImage(id, asset, facts) }));
  const picture = pictureOf(bytes, facts.mime);
  if (!known.sheet || known.sheet.picture !== picture) known.sheet = { ...facts, ...known.image, picture };
  return known.sheet;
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

/** Draws the frame as large as fits in the middle of a square, and by whole pixels if that enlarges it. */
export function fitFrame(
  context: CanvasRenderingContext2D,
  sheet: Sheet,
  frame: number,
  x: number,
  y: number,
  side: number,
): void {
  const shape = shapeOf(sheet, frame);
  const fit = side / Math.max(shape.width, shape.height);
  const [width, height] = [shape.width, shape.height].map((length) => length * (fit > 1 ? Math.floor(fit) : fit));
  context.imageSmoothingEnabled = fit < 1;
  drawFrame(
    context,
    sheet,
    frame,
    x + Math.round((side - width) / 2),
    y + Math.round((side - height) / 2),
    width,
    height,
  );
}

const wholes = new WeakMap<Sheet, Sheet>();

/** The image as one frame. */
export function wholeSheet(sheet: Sheet): Sheet {
  const { id, name, mime, width, height, picture } = sheet;
  const whole = wholes.get(sheet) ?? {
    ...describeImage(id, { kind: 'image', name, file: '' }, { mime, width, height }),
    width,
    height,
    picture,
  };
  wholes.set(sheet, whole);
  return whole;
}

/** Where its pixels lie in the image. */
export function boxOfFrame(sheet: Sheet, frame: number): Box {
  const { x, y, width, height } = cutOf(sheet, frame);
  return [x, y, width, height];
}
