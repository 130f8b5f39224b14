// White copies of frames, which a tint then gives any colour. A tint alone can only darken.
import { Texture } from 'pixi.js';
import { contextOf } from '../canvas.ts';
import { sourceOf } from '../media.ts';

const known = new WeakMap<Texture, Texture>();

/** It is let go with the image that it was made from. */
export function silhouetteOf(texture: Texture): Texture {
  let silhouette = known.get(texture);
  if (silhouette) return silhouette;
  const { x, y, width, height } = texture.frame;
  const context = contextOf(width, height);
  context.drawImage(texture.source.resource as CanvasImageSource, x, y, width, height, 0, 0, width, height);
  Object.assign(context, { globalCompositeOperation: 'source-in', fillStyle: '#fff' }).fillRect(0, 0, width, height);
  const source = sourceOf(context.canvas);
  source.scaleMode = texture.source.scaleMode;
  texture.source.once('destroy', () => source.destroy());
  known.set(
    texture,
    (silhouette = new Texture({ source, orig: texture.orig, trim: texture.trim, rotate: texture.rotate })),
  );
  return silhouette;
}
