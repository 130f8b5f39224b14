// A square of a tile layer, painted into one texture. Tiles have no edges of their own on the screen, so no seam can open between them.
import { Rectangle, Texture } from 'pixi.js';
import type { LooseTile } from '../../description.ts';
import { contextOf } from '../canvas.ts';
import { sourceOf } from '../textures.ts';
import type { Stamp } from './tile-stamps.ts';

/** Texels along a side. Its canvas has one more all round, for a filter to read. */
export const CHUNK = 256;
const SIDE = CHUNK + 2;
export const CHUNK_BYTES = SIDE * SIDE * 4;

/** X and y are texels from the chunk's corner. */
type Press = (stamp: Stamp, x: number, y: number, opacity: number) => void;

/** Colours are red, green, blue and alpha from the low byte up, and not premultiplied. */
function over(front: number, back: number, opacity: number): number {
  const cover = ((front >>> 24) * opacity) / 255;
  const rest = ((back >>> 24) / 255) * (1 - cover);
  let mixed = Math.round((cover + rest) * 255) << 24;
  for (let shift = 0; shift < 24; shift += 8)
    mixed |= ((((front >> shift) & 255) * cover + ((back >> shift) & 255) * rest) / (cover + rest)) << shift;
  return mixed;
}

function blit(target: Uint32Array, stamp: Stamp, x: number, y: number, opacity: number): void {
  const { width, height } = stamp;
  const pixels = (stamp.pixels ??= new Uint32Array(stamp.context.getImageData(0, 0, width, height).data.buffer));
  const [right, bottom] = [Math.min(width, SIDE - x), Math.min(height, SIDE - y)];
  for (let row = Math.max(0, -y); row < bottom; row++) {
    for (let column = Math.max(0, -x); column < right; column++) {
      const pixel = pixels[row * width + column];
      const at = (y + row) * SIDE + x + column;
      if (pixel >>> 24 === 255 && opacity === 1) target[at] = pixel;
      else if (pixel >>> 24 > 0) target[at] = over(pixel, target[at], opacity);
    }
  }
}

let scratch: ImageData | undefined;

export class TileChunk {
  /** Missing for as long as it has never held a tile. */
  texture?: Texture;
  /** Of the tiles that it shows. It is 0 for none. */
  hash = 0;
  /** The revision of the map that `hash` was last checked against, and the last frame in which it was in view. */
  checked = -1;
  seen = 0;
  isAnimated = false;
  /** The loose tiles that reach into it. */
  loose: readonly LooseTile[] = [];

  /** Tens of thousands of tiny tiles are copied quicker by hand than by the canvas. */
  paint(areTiny: boolean, draw: (press: Press) => void): void {
    const frame = new Rectangle(1, 1, CHUNK, CHUNK);
    const { source } = (this.texture ??= new Texture({ source: sourceOf(contextOf(SIDE, SIDE).canvas), frame }));
    const context = (source.resource as HTMLCanvasElement).getContext('2d') as CanvasRenderingContext2D;
    if (areTiny) {
      const target = new Uint32Array((scratch ??= new ImageData(SIDE, SIDE)).data.buffer).fill(0);
      draw((stamp, x, y, opacity) => blit(target, stamp, x + 1, y + 1, opacity));
      context.putImageData(scratch, 0, 0);
    } else {
      context.clearRect(0, 0, SIDE, SIDE);
      draw((stamp, x, y, opacity) => {
        context.globalAlpha = opacity;
        context.drawImage(stamp.context.canvas, x + 1, y + 1);
      });
    }
    source.update();
  }

  destroy(): void {
    this.texture?.destroy(true);
  }
}
