// Draws swarms and ribbons: with WebGL in one call each, and otherwise on the 2D canvas.
import type { CanvasRenderer, Container, Renderer, WebGLRenderer } from 'pixi.js';
import type { Blend } from '../../../components.ts';
import type { Recipe } from '../../../index.ts';
import { cssOf, MIPMAPPED, sourceOf, Texture } from '../../kit.ts';
import { putColour, Quads, tintOf, withWebGl } from '../quads.ts';
import { blendOn, dabOn, pictureOf, tintedPictureOf } from './forms.ts';
import type { Rib } from './ribbon.ts';
import type { Swarm } from './swarm.ts';

const FRAGMENT = `in vec4 v0;
in vec4 v1;
out vec4 finalColor;
uniform sampler2D uSource;
uniform vec4 uTint;
void main() { finalColor = texture(uSource, v0.xy) * v1 * uTint; }`;

/** `at` gives their place, tint and opacity. */
export interface Pen {
  /** `frames` play over a particle's life, in place of the form. They are of one image. */
  swarm(at: Container, swarm: Swarm, now: number, look: Recipe, frames: readonly Texture[]): void;
  ribbons(at: Container, ribbons: readonly (readonly Rib[])[], blend: Blend): void;
}

class FastPen implements Pen {
  private readonly quads = new Quads(2, FRAGMENT, { uTint: { value: new Float32Array(4), type: 'vec4<f32>' } }, [
    'uSource',
  ]);
  private readonly forms = new Map<string, Texture>();

  constructor(private readonly renderer: WebGLRenderer) {}

  swarm(at: Container, swarm: Swarm, now: number, { form, blend }: Recipe, frames: readonly Texture[]): void {
    const all = frames.length > 0 ? frames : [this.textureOf(form)];
    swarm.each(now, ({ x, y, width, height, turn, colour, opacity, share }) => {
      const texture = all[Math.floor(share * all.length)];
      const { uvs } = texture;
      const halfHeight = (height * texture.height) / texture.width / 2;
      const cosine = Math.cos(turn);
      const sine = Math.sin(turn);
      const alongX = (cosine * width) / 2;
      const alongY = (sine * width) / 2;
      const acrossX = -sine * halfHeight;
      const acrossY = cosine * halfHeight;
      const first = this.quads.add();
      this.corner(first, 0, x - alongX - acrossX, y - alongY - acrossY, uvs.x0, uvs.y0, colour, opacity);
      this.corner(first, 1, x + alongX - acrossX, y + alongY - acrossY, uvs.x1, uvs.y1, colour, opacity);
      this.corner(first, 2, x + alongX + acrossX, y + alongY + acrossY, uvs.x2, uvs.y2, colour, opacity);
      this.corner(first, 3, x - alongX + acrossX, y - alongY + acrossY, uvs.x3, uvs.y3, colour, opacity);
    });
    this.flush(at, blend, all[0]);
  }

  ribbons(at: Container, ribbons: readonly (readonly Rib[])[], blend: Blend): void {
    for (const ribs of ribbons) {
      for (let n = 1; n < ribs.length; n++) {
        const first = this.quads.add();
        for (let corner = 0; corner < 4; corner++) {
          const { x, y, outX, outY, colour, opacity } = ribs[corner === 1 || corner === 2 ? n : n - 1];
          const side = corner < 2 ? -1 : 1;
          this.corner(first, corner, x + side * outX, y + side * outY, 0.5, (side + 1) / 2, colour, opacity);
        }
      }
    }
    this.flush(at, blend, this.textureOf('ribbon'));
  }

  private corner(
    first: number,
    corner: number,
    x: number,
    y: number,
    u: number,
    v: number,
    colour: number,
    opacity: number,
  ): void {
    const { data, stride } = this.quads;
    const at = first + corner * stride;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = u;
    data[at + 3] = v;
    putColour(data, at + 6, colour, opacity);
  }

  private flush(at: Container, blend: Blend, { source }: Texture): void {
    tintOf(at, this.quads.uniforms.uTint as Float32Array<ArrayBuffer>);
    this.quads.draw(this.renderer, blend, at.groupTransform, [source]);
  }

  private textureOf(form: Parameters<typeof pictureOf>[0]): Texture {
    const texture = this.forms.get(form) ?? new Texture({ source: sourceOf(pictureOf(form), MIPMAPPED) });
    this.forms.set(form, texture);
    return texture;
  }
}

/** It does not tint images. */
class PlainPen implements Pen {
  constructor(private readonly renderer: CanvasRenderer) {}

  swarm(at: Container, swarm: Swarm, now: number, { form, blend }: Recipe, frames: readonly Texture[]): void {
    this.within(at, blend, (context) =>
      swarm.each(now, (dab) =>
        dabOn(context, dab, () => {
          const { source, frame } = frames[Math.floor(dab.share * frames.length)] ?? {};
          if (!frame || !source.resource) return context.drawImage(tintedPictureOf(form, dab.colour), -0.5, -0.5, 1, 1);
          const high = frame.height / frame.width;
          context.drawImage(
            source.resource as CanvasImageSource,
            frame.x,
            frame.y,
            frame.width,
            frame.height,
            -0.5,
            -high / 2,
            1,
            high,
          );
        }),
      ),
    );
  }

  ribbons(at: Container, ribbons: readonly (readonly Rib[])[], blend: Blend): void {
    this.within(at, blend, (context) => {
      for (const ribs of ribbons) {
        ribs.slice(1).forEach((rib, n) => {
          context.beginPath();
          for (const [{ x, y, outX, outY }, side] of [
            [ribs[n], 1],
            [rib, 1],
            [rib, -1],
            [ribs[n], -1],
          ] as const)
            context.lineTo(x + side * outX, y + side * outY);
          Object.assign(context, { fillStyle: cssOf(rib.colour), globalAlpha: at.groupAlpha * rib.opacity }).fill();
        });
      }
    });
  }

  private within(
    { groupTransform, groupAlpha }: Container,
    blend: Blend,
    draw: (context: CanvasRenderingContext2D) => void,
  ): void {
    const { activeContext, activeResolution } = this.renderer.canvasContext;
    const [context, { a, b, c, d, tx, ty }] = [activeContext as unknown as CanvasRenderingContext2D, groupTransform];
    context.save();
    context.setTransform(activeResolution, 0, 0, activeResolution, 0, 0);
    context.transform(a, b, c, d, tx, ty);
    context.globalAlpha = groupAlpha;
    blendOn(context, blend);
    draw(context);
    context.restore();
  }
}

export function penFor(renderer: Renderer): Pen {
  const fast = withWebGl(renderer);
  return fast ? new FastPen(fast) : new PlainPen(renderer as CanvasRenderer);
}
