// Lends textures to draw into, and lets go of those that are no longer asked for.
import type { TextureSourceOptions, WebGLRenderer } from 'pixi.js';
import { bytesIn, RenderTexture } from '../kit.ts';

/** Frames for which one is kept after its last use. */
const GRACE = 60;

export class Targets {
  private kept: { readonly key: string; readonly texture: RenderTexture; isLent: boolean; seen: number }[] = [];
  private frame = 0;

  constructor(private readonly options: TextureSourceOptions = {}) {}

  get bytes(): number {
    return this.kept.reduce((sum, { texture }) => sum + bytesIn(texture.source), 0);
  }

  /** It is lent until it is given back, or the frame ends. */
  lend(width: number, height: number, resolution: number): RenderTexture {
    const key = `${width} ${height} ${resolution}`;
    let one = this.kept.find((other) => other.key === key && !other.isLent);
    if (!one) {
      const texture = RenderTexture.create({ scaleMode: 'linear', ...this.options, width, height, resolution });
      this.kept.push((one = { key, texture, isLent: true, seen: 0 }));
    }
    return Object.assign(one, { isLent: true, seen: this.frame }).texture;
  }

  giveBack(texture: RenderTexture): void {
    for (const one of this.kept) if (one.texture === texture) one.isLent = false;
  }

  /** Call after each frame. */
  finish(): void {
    this.kept = this.kept.filter((one) => {
      one.isLent = false;
      if (one.seen < this.frame - GRACE) one.texture.destroy(true);
      return !one.texture.destroyed;
    });
    this.frame++;
  }
}

/** What is drawn from now until `leave` goes into a texture. */
export function enter(renderer: WebGLRenderer, target: RenderTexture, clearColor: number[] = [0, 0, 0, 0]): void {
  renderer.renderTarget.push({ target, clear: true, clearColor: clearColor as [number, number, number, number] });
  renderer.globalUniforms.push({});
}

export function leave(renderer: WebGLRenderer): void {
  renderer.renderTarget.pop();
  renderer.globalUniforms.pop();
}
