// Puts laid-out widgets on a plane. The editor's scene view does so too.
import { clamp, mixColours, NONE, type Rect, type Style, type Widget } from '../../../index.ts';
import { colour, contextOf, paintFrame, paintText, sizeToFit, sourceOf, Texture, WHITE } from '../../kit.ts';
import type { Media } from '../../media.ts';
import type { Item, Plane } from '../../video/plane.ts';
import { paintNineSlice } from '../patchwork.ts';

const DARK = 0x14172a;
const PANEL_OPACITY = 0.94;
const OFF_OPACITY = 0.4;
const MAX_RADIUS = 256;

const discs = new Map<number, Texture>();

/** A white square whose corners have this radius in texels, for nine slices. */
function discOf(radius: number): Texture {
  const known = discs.get(radius);
  if (known) return known;
  const context = Object.assign(contextOf(2 * radius + 2, 2 * radius + 2), { fillStyle: '#fff' });
  context.roundRect(0, 0, 2 * radius + 2, 2 * radius + 2, radius);
  context.fill();
  const texture = new Texture({ source: sourceOf(context.canvas, { scaleMode: 'linear' }), dynamic: true });
  discs.set(radius, texture);
  return texture;
}

function isLight(tint: number): boolean {
  return 0.3 * ((tint >> 16) & 255) + 0.59 * ((tint >> 8) & 255) + 0.11 * (tint & 255) > 150;
}

function inset({ x, y, width, height }: Rect, across: number, down = across): Rect {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

/** The part of a box between two shares of its width. */
function stretch({ x, y, width, height }: Rect, from: number, to: number): Rect {
  return { x: x + width * from, y, width: width * (to - from), height };
}

interface Setting {
  readonly size?: number;
  readonly align?: number;
  readonly down?: number;
  readonly hasRim?: boolean;
  readonly letters?: number;
}

export class WidgetPainter {
  private opacity = 1;

  /** `put` is given each piece from back to front, with its position measured as the widgets' are. */
  constructor(
    private readonly plane: Plane,
    private readonly media: Media,
    private readonly style: Style,
    private readonly scale: number,
    private readonly put: (item: Item) => void,
  ) {}

  /** `isTyped` says that something else shows the text of a Text Input. */
  paint(widget: Widget, isTyped = false): void {
    const { face, mood, height } = widget;
    const { style } = this;
    this.opacity = mood === 'off' ? OFF_OPACITY : 1;
    if (face.kind === 'panel') return this.panel(widget);
    if (face.kind === 'picture') return this.picture(widget, face.image);
    if (face.kind === 'label') return this.text(widget, face.text, face.colour, face);
    if (face.kind === 'bar') {
      this.box(widget, style.button, style.rounding, PANEL_OPACITY);
      this.box(stretch(inset(widget, Math.min(1, height / 4)), 0, face.share), face.colour, style.rounding - 1);
      return this.text(widget, face.text, WHITE, {
        hasRim: true,
        size: Math.min(style.size, (height * 0.8) / this.scale),
      });
    }
    const ink = this.button(widget);
    const room = inset(widget, height / 3, 0);
    const round = (middle: number, side: number): Rect => ({
      x: middle - side / 2,
      y: room.y + (height - side) / 2,
      width: side,
      height: side,
    });
    const [groove, fill] = [
      mixColours(style.panel, style.button, 0.2),
      mood === 'plain' || mood === 'off' ? style.accent : ink,
    ];
    if (face.kind === 'button' && face.value === undefined) this.text(room, face.text, ink);
    else if (face.kind === 'button') {
      this.text(stretch(room, 0, 0.46), face.text, ink, { align: 0 });
      this.text(stretch(room, face.text ? 0.48 : 0, 1), face.value ?? '', ink, { align: face.text ? 1 : 0.5 });
    } else if (face.kind === 'toggle') {
      const track = inset({ ...room, x: room.x + room.width - height * 1.2, width: height * 1.2 }, 0, height * 0.2);
      this.text({ ...room, width: room.width - height * 1.4 }, face.text, ink, { align: 0 });
      this.box(track, face.isOn ? mixColours(fill, style.accent, 0.5) : groove, height);
      this.box(
        round(track.x + height * (face.isOn ? 0.9 : 0.3), height * 0.46),
        face.isOn ? WHITE : mixColours(groove, WHITE, 0.55),
        height,
      );
    } else if (face.kind === 'slider') {
      const track = inset(stretch(widget, face.from, 1), height / 2, height * 0.41);
      this.text(stretch(room, 0, face.from), face.text, ink, { align: 0 });
      this.box(track, groove, height);
      this.box(stretch(track, 0, face.share), fill, height);
      this.box(round(track.x + track.width * face.share, height * 0.52), WHITE, height);
    } else {
      this.box(inset(widget, this.scale * 1.5), groove, style.rounding - 1);
      if (!face.text) this.opacity /= 2;
      if (!isTyped) this.text(room, face.text || face.hint, style.text, { align: 0 });
    }
  }

  box(rect: Rect, tint: number, rounding: number, opacity = 1): void {
    const { plane } = this;
    if (!(rect.width > 0 && rect.height > 0)) return;
    const radius = Math.max(0, Math.min(rounding * this.scale, rect.width / 2, rect.height / 2));
    const texels = Math.min(MAX_RADIUS, Math.ceil(radius * plane.zoom * plane.resolution));
    this.lay(paintNineSlice(plane, discOf(texels), rect, texels, radius / texels || 0), tint, opacity);
  }

  private lay(item: Item, tint: number, opacity = 1, x = 0, y = 0): void {
    item.shown.position.set(x, y);
    item.shown.rotation = 0;
    colour(item.shown, tint, opacity * this.opacity, 'normal');
    this.put(item);
  }

  private panel(rect: Rect): void {
    const { style, plane, scale } = this;
    const texture = this.media.frameOf(style.panelImage, 0);
    if (texture) return this.lay(paintNineSlice(plane, texture, rect, style.border, scale), WHITE);
    this.box(
      inset(rect, -scale),
      mixColours(style.panel, style.text, 0.2),
      style.rounding * 1.5 + Math.sign(style.rounding),
      0.6,
    );
    this.box(rect, style.panel, style.rounding * 1.5, PANEL_OPACITY);
  }

  /** Returns the colour in which text shows on it. */
  private button(widget: Widget): number {
    const { style, media } = this;
    const step = ['plain', 'chosen', 'pressed'].indexOf(widget.mood === 'edited' ? 'chosen' : widget.mood);
    const [first, own] = [0, Math.max(0, step)].map((frame) => media.frameOf(style.buttonImage, frame));
    const tint = [style.button, style.accent, mixColours(style.accent, 0, 0.25)][Math.max(0, step)];
    if (own) {
      // An image with no frame for this is tinted.
      this.lay(
        paintNineSlice(this.plane, own, widget, style.border, this.scale),
        step > 0 && own === first ? mixColours(tint, WHITE, 0.4) : WHITE,
      );
      return style.text;
    }
    this.box(widget, tint, style.rounding);
    return isLight(tint) === isLight(style.text) ? (isLight(tint) ? DARK : WHITE) : style.text;
  }

  private picture({ x, y, width, height, mood }: Widget, image: number): void {
    if (mood === 'chosen' || mood === 'pressed')
      this.box(inset({ x, y, width, height }, -this.scale), this.style.accent, Math.min(2, this.style.rounding));
    const texture = image === NONE ? undefined : this.media.frameOf(image, 0);
    if (!texture) return this.box({ x, y, width, height }, this.style.button, this.style.rounding);
    const item = this.plane.sprites.next();
    const fit = Math.min(width / texture.width, height / texture.height);
    const shape = {
      width: texture.width,
      height: texture.height,
      pivot: { x: texture.width / 2, y: texture.height / 2 },
    };
    paintFrame(this.plane, item.shown, texture, shape, fit, fit);
    this.lay(item, WHITE, 1, x + width / 2, y + height / 2);
  }

  /** It wraps where its box has room for more lines, and shrinks until it fits. */
  private text(
    rect: Rect,
    text: string,
    tint: number,
    { size = this.style.size, align = 0.5, down = 0.5, hasRim = false, letters }: Setting = {},
  ): void {
    const { width, height } = rect;
    if (text === '' || !(width > 0)) return;
    const [font, full] = [this.media.fontOf(this.style.font), size * this.scale];
    const manner = { font, hasRim, letters, width: height >= 2.3 * full ? width : 0 };
    const shown = sizeToFit(text, full, manner, width, Math.max(height, 1.25 * full));
    const anchor = (
      [
        ['top left', 'top', 'top right'],
        ['left', 'centre', 'right'],
      ] as const
    )[down === 0 ? 0 : 1][clamp(align * 2, 0, 2)];
    this.lay(
      paintText(this.plane, text, shown, anchor, manner),
      tint,
      1,
      rect.x + width * align,
      rect.y + height * down,
    );
  }
}
