// Makes textures of pictures, and the copies of frames that a silhouette, a far view or an effect needs.
import { ImageSource, Texture, type TextureSource, type TextureSourceOptions } from 'pixi.js';
import { contextOf } from './canvas.ts';
import { drawCut } from './draw-cut.ts';

const BYTES_PER_PIXEL = 4;

export function sourceOf(resource: HTMLImageElement | HTMLCanvasElement, options?: TextureSourceOptions): ImageSource {
  return new ImageSource({ scaleMode: 'nearest', ...options, resource });
}

export function bytesIn({ pixelWidth, pixelHeight }: TextureSource): number {
  return pixelWidth * pixelHeight * BYTES_PER_PIXEL;
}

/** A frame by itself, neither trimmed nor turned, with a clear margin. */
export function uprightOf({ source, frame, trim, orig, rotate }: Texture, margin = 0): CanvasRenderingContext2D {
  const context = contextOf(orig.width + 2 * margin, orig.height + 2 * margin);
  const { x, y, width, height } = frame;
  const [left, top] = [margin + (trim?.x ?? 0), margin + (trim?.y ?? 0)];
  drawCut(context, source.resource as CanvasImageSource, { x, y, width, height, turned: rotate !== 0, left, top });
  return context;
}

/** Of all the copies that there are now. */
export const copies = { bytes: 0 };

/**
 * Returns the function that gives a frame's copy. Each is made once, and let go with the image that it is of. A texture
 * that the game draws into changes, and so stands for its own copy.
 */
export function copier(make: (texture: Texture) => TextureSource): (texture: Texture) => Texture {
  const known = new WeakMap<Texture, Texture>();
  return (texture) => {
    const copy = texture.dynamic ? texture : known.get(texture);
    if (copy) return copy;
    const made = new Texture({ source: make(texture) });
    const bytes = bytesIn(made.source);
    known.set(texture, made);
    copies.bytes += bytes;
    texture.source.once('destroy', () => {
      copies.bytes -= bytes;
      made.destroy(true);
    });
    return made;
  };
}

/** A white copy, which a tint then gives any colour. A tint alone can only darken. */
export const silhouetteOf = copier((texture) => {
  const context = Object.assign(uprightOf(texture), { globalCompositeOperation: 'source-in', fillStyle: '#fff' });
  context.fillRect(0, 0, texture.width, texture.height);
  return sourceOf(context.canvas, { scaleMode: texture.source.scaleMode });
});

export const MIPMAPPED: TextureSourceOptions = { scaleMode: 'linear', autoGenerateMipmaps: true };

/** Mipmaps of a whole sheet would mix each frame with its neighbours. */
export const mipmappedOf = copier((texture) => sourceOf(uprightOf(texture).canvas, MIPMAPPED));
