// Makes a pooled display object show a frame, a shape, a line or a text. It is drawn again only if that has changed.
import type { Container, Graphics, Sprite, Texture } from 'pixi.js';
import type { Anchor, Blend, Form } from '../../components.ts';
import type { FrameShape } from '../../description.ts';
import { ANCHORS, clamp } from '../../index.ts';
import { mipmappedOf } from '../textures.ts';
import type { Typeface } from './bitmap-text.ts';
import { LINE_HEIGHT, lettered, rulerFor, type Writing } from './lettering.ts';
import type { Item, Plane } from './plane.ts';
import { wrap } from './wrapping.ts';

/** Shapes are drawn this many times too large and scaled down, since curves are cut into lines by their size. */
export const FINE = 4;
/** Game pixels between the screen's edge and a text that is pinned to it. */
export const SCREEN_MARGIN = 8;
const MAX_SHAPE_SIZE = 100_000;
const MAX_TEXT_SIZE = 512;
/** Characters. A text is drawn into one texture, which cannot be of any size. */
const MAX_TEXT_SHOWN = 1000;
/** The canvas's pixels for one of an image's, below which it would shimmer without mipmaps. */
export const FAR = 0.6;
export const WHITE = 0xffffff;
/** A text that does not fit is tried this much smaller, down to this share of its size. */
const SHRINK = { step: 0.9, least: 0.3 };
const DARKEST_RIMMED = 0x60;
const MAX_FITTED = 500;

const fitted = new Map<string, number>();

/** `note` tells one drawing from another. */
export function redraw(item: Item<Graphics>, note: string, draw: (graphics: Graphics) => void): void {
  item.shown.scale.set(1 / FINE);
  if (item.note === note) return;
  item.note = note;
  draw(item.shown.clear());
}

export function fine(length: number): number {
  return (clamp(length, -MAX_SHAPE_SIZE, MAX_SHAPE_SIZE) || 0) * FINE;
}

export function anchorOf(anchor: Anchor): readonly [across: number, down: number] {
  return ANCHORS[anchor] ?? ANCHORS.centre;
}

export function paintShape(
  item: Item<Graphics>,
  form: Form,
  anchor: Anchor,
  ...sizes: [width: number, height: number, outline: number, rounding: number]
): void {
  redraw(item, `${form} ${anchor} ${sizes.join(' ')}`, (graphics) => {
    const [width, height, outline, rounding] = sizes.map((size) => Math.max(0, fine(size)));
    const [x, y] = [-width * anchorOf(anchor)[0], -height * anchorOf(anchor)[1]];
    if (width === 0 || height === 0) return;
    if (form === 'ellipse') graphics.ellipse(x + width / 2, y + height / 2, width / 2, height / 2);
    else if (form === 'triangle') graphics.poly([x, y, x + width, y + height / 2, x, y + height]);
    else if (rounding > 0) graphics.roundRect(x, y, width, height, rounding);
    else graphics.rect(x, y, width, height);
    if (outline > 0) graphics.stroke({ color: WHITE, width: outline, alignment: 1 });
    else graphics.fill(WHITE);
  });
}

/** From the item's position. */
export function paintLine(item: Item<Graphics>, x: number, y: number, width: number): void {
  redraw(item, `line ${x} ${y} ${width}`, (graphics) => {
    if (width > 0)
      graphics
        .moveTo(0, 0)
        .lineTo(fine(x), fine(y))
        .stroke({ color: WHITE, width: fine(width) });
  });
}

/** `font` is a family that has been loaded, or a bitmap font. */
type Font = string | Typeface | undefined;

interface TextManner extends Partial<Pick<Writing, 'hasRim' | 'width' | 'letters'>> {
  readonly font?: Font;
}

/** The system's font stands in for a bitmap font that lacks a text's script. */
function fontFor(text: string, font: Font): Font {
  return typeof font === 'object' && !font.covers(text) ? undefined : font;
}

/** The width and the height that a text with no rim takes up. */
function measureText(text: string, size: number, { font: wanted, width = 0 }: TextManner): [number, number] {
  const font = fontFor(text, wanted);
  const isBitmap = typeof font === 'object';
  const measure = isBitmap ? (line: string) => (font.widthOf(line) * size) / font.font.size : rulerFor(font, size);
  const lines = wrap(text.slice(0, MAX_TEXT_SHOWN), width, measure);
  const pitch = size * (isBitmap ? font.font.lineHeight / font.font.size : LINE_HEIGHT);
  return [Math.max(...lines.map((line) => measure(line.trimEnd()))), lines.length * pitch];
}

/** The size, at most `full`, at which a text fits a box. */
export function sizeToFit(text: string, full: number, manner: TextManner, width: number, height: number): number {
  const { font } = manner;
  const key = `${typeof font === 'object' ? font.uid : font} ${full} ${manner.width} ${width} ${height} ${text}`;
  let size = fitted.get(key);
  if (size !== undefined) return size;
  for (size = full; size > full * SHRINK.least; size *= SHRINK.step) {
    const [wide, high] = measureText(text, size, manner);
    if (wide <= width && high <= height) break;
  }
  if (fitted.size > MAX_FITTED) fitted.clear();
  fitted.set(key, size);
  return size;
}

/** A rim is dark, so around dark letters it would only blot them. */
export function takesRim(rgb: number): boolean {
  return Math.max((rgb >> 16) & 0xff, (rgb >> 8) & 0xff, rgb & 0xff) > DARKEST_RIMMED;
}

/** Takes a text from the plane's pools. */
export function paintText(plane: Plane, text: string, size: number, anchor: Anchor, manner: TextManner = {}): Item {
  const { hasRim = true, width = 0, letters = Infinity } = manner;
  const [align, down] = anchorOf(anchor);
  const shown = text.slice(0, MAX_TEXT_SHOWN);
  const writing = { text: shown, size: clamp(size, 1, MAX_TEXT_SIZE) || 1, align, hasRim, width, letters };
  const font = fontFor(shown, manner.font);
  if (typeof font === 'object') {
    const item = plane.labels.next();
    font.write(item, writing, down);
    item.shown.scale.set(writing.size / font.font.size);
    return item;
  }
  // By whole doublings, so that a zoom does not have it written anew in each frame.
  const written = lettered(writing, font, plane.resolution * Math.pow(2, Math.round(Math.log2(plane.zoom))));
  const { texture, margin } = written;
  const item = plane.sprites.next();
  item.shown.texture = texture;
  item.shown.scale.set(1);
  item.shown.anchor.set(
    (margin + align * written.width) / texture.width,
    (margin + down * written.height) / texture.height,
  );
  return item;
}

export function colour(shown: Container, tint: number, opacity: number, blend: Blend): void {
  shown.tint = tint & 0xffffff;
  shown.alpha = clamp(opacity, 0, 1) || 0;
  shown.blendMode = blend;
}

/** Makes a sprite show a frame at its own size times a scale, with the frame's pivot at its position. */
export function paintFrame(
  { zoom, resolution }: Plane,
  sprite: Sprite,
  texture: Texture,
  { pivot, width, height }: Pick<FrameShape, 'pivot' | 'width' | 'height'>,
  across: number,
  down: number,
): void {
  const [x, y] = [(across * width) / texture.width, (down * height) / texture.height];
  sprite.texture = Math.max(Math.abs(x), Math.abs(y)) * zoom * resolution < FAR ? mipmappedOf(texture) : texture;
  sprite.anchor.set(pivot.x / width, pivot.y / height);
  sprite.scale.set(x, y);
}
