// Makes a pooled display object show a frame, a shape, a line or a text. It is drawn again only if that has changed.
import type { Container, Graphics, Sprite, Texture } from 'pixi.js';
import type { Anchor, Blend, Form } from '../../components.ts';
import type { FrameShape } from '../../description.ts';
import { ANCHORS, clamp } from '../../index.ts';
import type { Typeface } from './bitmap-text.ts';
import type { Item, Plane } from './plane.ts';

/** Shapes are drawn this many times too large and scaled down, since curves are cut into lines by their size. */
export const FINE = 4;
/** Game pixels between the screen's edge and a text that is pinned to it. */
export const SCREEN_MARGIN = 8;
const MAX_SHAPE_SIZE = 100_000;
const MAX_TEXT_SIZE = 512;
/** Characters. A text is drawn into one texture, which cannot be of any size. */
const MAX_TEXT_SHOWN = 1000;
const SYSTEM_FONT = 'system-ui, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif';
const WHITE = 0xffffff;

function redraw(item: Item<Graphics>, note: string, draw: (graphics: Graphics) => void): void {
  item.shown.scale.set(1 / FINE);
  if (item.note === note) return;
  item.note = note;
  draw(item.shown.clear());
}

function fine(length: number): number {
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

/** Takes a text from the plane's pools. `font` is a family that has been loaded, or a bitmap font. */
export function paintText(
  plane: Plane,
  text: string,
  size: number,
  anchor: Anchor,
  font?: string | Typeface,
  hasRim = true,
): Item {
  const [across, down] = anchorOf(anchor);
  const fontSize = clamp(size, 1, MAX_TEXT_SIZE) || 1;
  const shown = text.slice(0, MAX_TEXT_SHOWN);
  if (typeof font === 'object') {
    const item = plane.labels.next();
    font.write(item, shown, [across, down]);
    item.shown.scale.set(fontSize / font.font.size);
    return item;
  }
  const item = plane.texts.next();
  const note = `${fontSize} ${across} ${font} ${hasRim}`;
  if (item.note !== note)
    Object.assign(item.shown.style, {
      fontSize,
      fontFamily: font ? `${font}, ${SYSTEM_FONT}` : SYSTEM_FONT,
      fontWeight: font ? '400' : '700',
      stroke: { color: 0x1b2033, width: hasRim ? Math.max(2, fontSize / 5) : 0, join: 'round' },
      align: across === 0 ? 'left' : across === 1 ? 'right' : 'center',
    });
  item.note = note;
  item.shown.text = shown;
  item.shown.anchor.set(across, down);
  return item;
}

export function colour(shown: Container, tint: number, opacity: number, blend: Blend): void {
  shown.tint = tint & 0xffffff;
  shown.alpha = clamp(opacity, 0, 1) || 0;
  shown.blendMode = blend;
}

/** Makes a sprite show a frame at its own size times a scale, with the frame's pivot at its position. */
export function paintFrame(
  sprite: Sprite,
  texture: Texture,
  { pivot, width, height }: FrameShape,
  across: number,
  down: number,
): void {
  sprite.texture = texture;
  sprite.anchor.set(pivot.x / width, pivot.y / height);
  sprite.scale.set((across * width) / texture.width, (down * height) / texture.height);
}
