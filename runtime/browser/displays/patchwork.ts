// Fills a box with pieces of a frame: by nine slices, or by repeating it.
import type { TextureSource } from 'pixi.js';
import { Container, contextOf, copier, Rectangle, Sprite, sourceOf, Texture, uprightOf } from '../kit.ts';
import type { Item, Plane } from '../video/plane.ts';

/** A small frame is repeated in a copy until it is this large, so that a box takes few pieces. */
const LEAST_TILE = 128;
const MAX_TILES_ALONG = 64;

/** Along one axis: where a piece begins and ends in the frame, and where in the box. */
type Strip = readonly [from: number, to: number, start: number, end: number];

export const aloneOf = copier((texture) =>
  sourceOf(uprightOf(texture).canvas, { scaleMode: texture.source.scaleMode }),
);

const repeatedOf = copier((texture) => {
  const [width, height] = [texture.width, texture.height].map((side) => side * Math.ceil(LEAST_TILE / side));
  const context = contextOf(width, height);
  context.fillStyle = context.createPattern(uprightOf(texture).canvas, 'repeat') ?? '';
  context.fillRect(0, 0, width, height);
  return sourceOf(context.canvas, { scaleMode: texture.source.scaleMode });
});

class Patchwork extends Container<Sprite> {
  private source?: TextureSource;

  show({ source }: Texture, across: readonly Strip[], down: readonly Strip[]): void {
    const hasRoom = ([from, to, start, end]: Strip): boolean => to > from && end > start;
    const pieces = down.filter(hasRoom).flatMap((row) => across.filter(hasRoom).map((column) => [column, row]));
    this.keep(source === this.source ? pieces.length : 0);
    this.source = source;
    this.scale.set(1);
    pieces.forEach(([[left, right, x, endX], [top, bottom, y, endY]], n) => {
      const sprite =
        this.children[n] ?? this.addChild(new Sprite(new Texture({ source, frame: new Rectangle(), dynamic: true })));
      const { frame } = sprite.texture;
      if (frame.x !== left || frame.y !== top || frame.width !== right - left || frame.height !== bottom - top) {
        frame.set(left, top, right - left, bottom - top);
        sprite.texture.update();
      }
      sprite.position.set(x, y);
      sprite.scale.set((endX - x) / frame.width, (endY - y) / frame.height);
    });
  }

  override destroy(): void {
    this.keep(0);
    super.destroy();
  }

  private keep(count: number): void {
    for (const sprite of this.children.slice(count)) sprite.destroy({ texture: true });
  }
}

function patchworkOf(): Patchwork {
  return new Patchwork();
}

/** From the item's position. */
interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** `border` is in the frame's pixels, and `scale` says how large those are shown. A box too small for it shrinks the corners. */
export function paintNineSlice(plane: Plane, texture: Texture, box: Box, border: number, scale: number): Item {
  const item = plane.poolOf(patchworkOf).next();
  const edge = Math.max(0, Math.min(border, (Math.min(texture.width, texture.height) - 1) / 2)) || 0;
  const shown = Math.min(edge * scale, box.width / 2, box.height / 2);
  const stripsOf = (side: number, start: number, length: number): Strip[] => [
    [0, edge, start, start + shown],
    [edge, side - edge, start + shown, start + length - shown],
    [side - edge, side, start + length - shown, start + length],
  ];
  item.shown.show(
    aloneOf(texture),
    stripsOf(texture.width, box.x, box.width),
    stripsOf(texture.height, box.y, box.height),
  );
  return item;
}

/** Only what lies in `seen` is filled. The pattern begins at the box's corner, shifted by `scroll`. */
export function paintTiling(
  plane: Plane,
  texture: Texture,
  box: Box,
  seen: Box,
  scroll: Pick<Box, 'x' | 'y'>,
  scale: number,
): Item {
  const item = plane.poolOf(patchworkOf).next();
  const tile = repeatedOf(texture);
  const stripsOf = (lane: 'x' | 'y', extent: 'width' | 'height'): Strip[] => {
    const [first, last] = [
      Math.max(box[lane], seen[lane]),
      Math.min(box[lane] + box[extent], seen[lane] + seen[extent]),
    ];
    const [origin, pitch] = [
      box[lane] + scroll[lane],
      Math.max(tile[extent] * scale, (last - first) / MAX_TILES_ALONG),
    ];
    const strips: Strip[] = [];
    for (
      let edge = first - ((((first - origin) % pitch) + pitch) % pitch);
      edge < last && strips.length <= MAX_TILES_ALONG;
      edge += pitch
    ) {
      const [start, end] = [Math.max(edge, first), Math.min(edge + pitch, last)];
      strips.push([((start - edge) / pitch) * tile[extent], ((end - edge) / pitch) * tile[extent], start, end]);
    }
    return strips;
  };
  item.shown.show(tile, stripsOf('x', 'width'), stripsOf('y', 'height'));
  return item;
}
