// Draws a picture through a chain of effects. The editor's preview of an effect goes through this too.
import type { Matrix, RenderTexture, TextureSource, WebGLRenderer } from 'pixi.js';
import type { EffectDescription } from '../../../description.ts';
import { isRecord } from '../../../host.ts';
import type { Plain } from '../../../index.ts';
import { copier, MIPMAPPED, sourceOf, Texture, uprightOf } from '../../kit.ts';
import { aloneOf } from '../patchwork.ts';
import { type Blending, putColour, Quads } from '../quads.ts';
import { enter, leave, Targets } from '../targets.ts';

/** Clear pixels around the copy of a frame, which are what an effect finds outside it. */
const RIM = 8;
const MAX_RESOLUTION = 4;
const MAX_SIDE = 4096;
const COPY = `in vec2 vPixel;
out vec4 finalColor;
uniform sampler2D uSource;
uniform vec4 uBox;
void main() { finalColor = texture(uSource, (vPixel - uBox.xy) / uBox.zw); }`;

const sharpOf = copier((texture) => sourceOf(uprightOf(texture, RIM).canvas, { scaleMode: texture.source.scaleMode }));
const softOf = copier((texture) => sourceOf(uprightOf(texture, RIM).canvas, MIPMAPPED));

/** One effect, with the values of its parameters and their types. */
export interface Pass {
  readonly effect: EffectDescription;
  readonly given: readonly (readonly [value: Plain, isColour: boolean])[];
  readonly images: readonly (Texture | undefined)[];
}

/** What is drawn, and where. */
interface Job {
  /** A frame, or all of a view. */
  readonly texture: Texture;
  readonly isFrame: boolean;
  /** From its pixels to what is being drawn into, and the canvas's pixels for one of those. */
  readonly transform: Matrix;
  readonly resolution: number;
  readonly scene: readonly [x: number, y: number, scale: number];
  readonly times: readonly number[];
  readonly tint: ArrayLike<number>;
  readonly blending: Blending;
}

/** The browser's complaint about a shader, or "". PixiJS would only write it to the console, and then fail at each draw. */
function faultIn(gl: WebGLRenderingContext, { program: { vertex, fragment } }: Quads): string {
  const program = gl.createProgram();
  const complaints = [vertex, fragment].map((code, n) => {
    const shader = gl.createShader(n === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    if (!shader) return '';
    gl.shaderSource(shader, code ?? '');
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    const complaint = gl.getShaderParameter(shader, gl.COMPILE_STATUS) ? '' : gl.getShaderInfoLog(shader);
    gl.deleteShader(shader);
    return complaint;
  });
  gl.linkProgram(program);
  const isSound = gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost();
  const fault = complaints.find(Boolean) || gl.getProgramInfoLog(program) || 'it gave no reason';
  gl.deleteProgram(program);
  return isSound ? '' : fault.split('\n')[0].replace(/[\0.\s]+$/, '');
}

export class Shading {
  readonly targets = new Targets(MIPMAPPED);
  /** How many have been drawn. */
  passes = 0;
  /** By shader: what draws it, or why it cannot be. */
  private readonly made = new Map<string, Quads | string>();
  private copying?: Quads;

  constructor(private readonly renderer: WebGLRenderer) {}

  /** Why the graphics card refuses an effect, or "". */
  faultOf(effect: EffectDescription): string {
    const made = this.quadsOf(effect);
    return typeof made === 'string' ? made : '';
  }

  keepOnly(effects: readonly EffectDescription[]): void {
    for (const [shader, made] of this.made) {
      if (effects.some((effect) => effect.shader === shader)) continue;
      if (typeof made !== 'string') made.destroy(this.renderer);
      this.made.delete(shader);
    }
  }

  /** None of the passes may have a fault. */
  draw(job: Job, passes: readonly Pass[]): void {
    const { renderer, targets } = this;
    const { texture, isFrame, transform } = job;
    const { width, height } = texture;
    const margin = isFrame ? passes.reduce((sum, { effect }) => sum + effect.margin, 0) : 0;
    const [wide, high] = [width + 2 * margin, height + 2 * margin];
    const fineness = isFrame ? Math.max(1, Math.min(MAX_RESOLUTION, Math.round(job.resolution))) : job.resolution;
    let lent = isFrame && texture.dynamic ? this.rimmed(texture, fineness) : undefined;
    let [sharp, soft]: Texture[] =
      isFrame && !lent
        ? [sharpOf(texture), passes[0].effect.blurs ? softOf(texture) : texture]
        : [lent ?? texture, lent ?? texture];
    let rim = isFrame ? RIM : 0;
    passes.forEach(({ effect, given, images }, n) => {
      const quads = this.quadsOf(effect) as Quads;
      const into =
        n < passes.length - 1
          ? targets.lend(wide, high, Math.min(fineness, MAX_SIDE / Math.max(wide, high)))
          : undefined;
      if (effect.blurs && (lent || !isFrame)) soft.source.updateMipmaps();
      Object.assign(quads.uniforms, {
        uToSource: [1 / sharp.width, 1 / sharp.height, rim / sharp.width, rim / sharp.height],
        uFrame: [width, height, into ? fineness : job.resolution],
        uScene: job.scene,
        uTime: job.times,
        uTint: into ? [1, 1, 1, 1] : job.tint,
      });
      given.forEach(([value, isColour], place) => {
        const lanes = quads.uniforms.uGiven as Float32Array;
        if (isColour) putColour(lanes, 4 * place, value as number, 1);
        else lanes.set(isRecord(value) ? [Number(value.x), Number(value.y)] : [Number(value)], 4 * place);
      });
      const sources: TextureSource[] = [
        sharp,
        soft,
        ...images.map((image) => (image ? aloneOf(image) : Texture.EMPTY)),
      ].map(({ source }) => source);
      quads.addBox(-margin, -margin, width + margin, height + margin);
      if (into) enter(renderer, into);
      quads.draw(
        renderer,
        into ? 'none' : job.blending,
        into ? transform.clone().identity().translate(margin, margin) : transform,
        sources,
      );
      if (into) leave(renderer);
      if (lent) targets.giveBack(lent);
      if (into) [sharp, soft, rim, lent] = [into, into, margin, into];
      this.passes++;
    });
  }

  /** A copy, with a clear rim, of an image that the game draws into. Give it back. */
  private rimmed({ width, height, source }: Texture, fineness: number): RenderTexture {
    const [wide, high] = [width + 2 * RIM, height + 2 * RIM];
    const into = this.targets.lend(wide, high, Math.min(fineness, MAX_SIDE / Math.max(wide, high)));
    const copying = (this.copying ??= new Quads(0, COPY, { uBox: { value: [0, 0, 1, 1], type: 'vec4<f32>' } }, [
      'uSource',
    ]));
    copying.uniforms.uBox = [RIM, RIM, width, height];
    copying.addBox(RIM, RIM, RIM + width, RIM + height);
    enter(this.renderer, into);
    copying.draw(this.renderer, 'none', undefined, [source]);
    leave(this.renderer);
    return into;
  }

  private quadsOf({ shader, parameters, images }: EffectDescription): Quads | string {
    const known = this.made.get(shader);
    if (known) return known;
    const vector = (length: number): { value: Float32Array; type: string } => ({
      value: new Float32Array(length),
      type: `vec${length}<f32>`,
    });
    // PixiJS takes a list of one for no list.
    const size = Math.max(2, parameters.length);
    const uniforms = { uToSource: vector(4), uTint: vector(4), uFrame: vector(3), uScene: vector(3), uTime: vector(2) };
    const uGiven = { value: new Float32Array(4 * size), type: 'vec4<f32>', size };
    const quads = new Quads(0, shader, { ...uniforms, uGiven }, [
      'uSource',
      'uSoft',
      ...images.map((_, n) => `uImage${n}`),
    ]);
    const made = faultIn(this.renderer.gl, quads) || quads;
    if (made !== quads) quads.destroy(this.renderer);
    this.made.set(shader, made);
    return made;
  }
}
