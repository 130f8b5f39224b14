// How a sprite is shown, apart from where. All the sprites of a crowd share a few styles, which are worked out once.
import type { Container, Sprite } from 'pixi.js';
import type { Blend } from '../../components.ts';
import { colour } from './brushes.ts';
import type { Look } from './look.ts';

export class Style {
  blend: Blend = 'normal';
  tint = 0;
  opacity = 0.5;
  /** Of the look's texture. */
  scaleX = 0.5;
  scaleY = 0.5;
  /** In radians. */
  rotation = 0.5;
  /** From the instance to the pivot, in the scene. */
  offsetX = 0.5;
  offsetY = 0.5;
  /** Nothing is drawn further than this from the instance. */
  reach = 0.5;
  order = 0.5;
  /** As `Placing` has them. */
  group = 0;
  lift = 0;

  constructor(public look: Look) {}

  /** Makes it so many times as wide, and as much lower. Its feet stay on the ground. */
  squash(by: number): void {
    const { shape, unitY } = this.look;
    if (this.rotation === 0) this.offsetY += (shape.height - shape.pivot.y) * (this.scaleY / unitY) * (1 - 1 / by);
    this.scaleX *= by;
    this.scaleY /= by;
  }

  /** Makes it a silhouette in one colour. */
  whiten(tint: number, strength: number): void {
    this.look = this.look.silhouette;
    this.blend = 'normal';
    this.tint = tint & 0xffffff;
    this.opacity *= strength;
  }

  /** Writes it as the sprite shader reads it, for a child of `parent`. */
  write(texels: Float32Array, at: number, { groupTransform, groupColor, groupAlpha }: Container): void {
    const { look, tint, rotation } = this;
    const { uvs } = look.texture;
    const cosine = rotation === 0 ? 1 : Math.cos(rotation);
    const sine = rotation === 0 ? 0 : Math.sin(rotation);
    for (let corner = 0; corner < 4; corner++) {
      const x = (corner === 0 || corner === 3 ? look.left : look.right) * this.scaleX;
      const y = (corner < 2 ? look.top : look.bottom) * this.scaleY;
      texels[at + 4 * corner] = (this.offsetX + x * cosine - y * sine) * groupTransform.a;
      texels[at + 4 * corner + 1] = (this.offsetY + x * sine + y * cosine) * groupTransform.a;
    }
    texels[at + 2] = uvs.x0;
    texels[at + 3] = uvs.y0;
    texels[at + 6] = uvs.x1;
    texels[at + 7] = uvs.y1;
    texels[at + 10] = uvs.x2;
    texels[at + 11] = uvs.y2;
    texels[at + 14] = uvs.x3;
    texels[at + 15] = uvs.y3;
    // Premultiplied. PixiJS keeps red in the lowest byte.
    const opacity = Math.max(0, Math.min(1, this.opacity || 0)) * groupAlpha;
    for (let channel = 0; channel < 3; channel++)
      texels[at + 16 + channel] =
        (((tint >> (16 - 8 * channel)) & 255) / 255) * (((groupColor >> (8 * channel)) & 255) / 255) * opacity;
    texels[at + 19] = opacity;
  }

  /** Has a display object show a sprite of this style, whose instance is at (x, y). */
  dress(sprite: Sprite, x: number, y: number): void {
    const { texture, anchorX, anchorY } = this.look;
    sprite.texture = texture;
    sprite.anchor.set(anchorX, anchorY);
    sprite.position.set(x + this.offsetX, y + this.offsetY);
    sprite.scale.set(this.scaleX, this.scaleY);
    sprite.rotation = this.rotation;
    colour(sprite, this.tint, this.opacity, this.blend);
  }
}
