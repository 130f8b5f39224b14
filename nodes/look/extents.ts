// How far a Sprite can reach from its instance, in any frame and mirrored either way.
import { imageAt, lengthOf, type Vector } from '../../runtime/index.ts';
import type { Extent } from '../define-node.ts';

export const SPRITE_EXTENT: Extent = {
  settings: ['image', 'scale', 'rotation', 'offset'],
  measure(
    { image, scale, rotation, offset }: { image: number; scale: Vector; rotation: number; offset: Vector },
    description,
  ) {
    const { frameWidth, frameHeight, shape, shapes } = imageAt(description, image);
    let [x, y] = [0, 0];
    for (const { pivot, hitBox, outline = [] } of [shape, ...Object.values(shapes).flatMap((own) => own ?? [])]) {
      const corners = [
        0,
        0,
        frameWidth,
        frameHeight,
        hitBox.x,
        hitBox.y,
        hitBox.x + hitBox.width,
        hitBox.y + hitBox.height,
        ...outline,
      ];
      for (let at = 0; at < corners.length; at += 2) {
        x = Math.max(x, Math.abs((corners[at] - pivot.x) * scale.x));
        y = Math.max(y, Math.abs((corners[at + 1] - pivot.y) * scale.y));
      }
    }
    if (rotation !== 0) x = y = lengthOf(x, y);
    return { x: x + Math.abs(offset.x), y: y + Math.abs(offset.y) };
  },
};
