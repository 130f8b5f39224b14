// Draws many four-cornered pieces with a shader of their own, in one call.
import type { Container, Renderer, TextureSource, WebGLRenderer } from 'pixi.js';
import type { Blend } from '../../components.ts';
import { Buffer, BufferUsage, Geometry, GlProgram, indicesOfQuads, Matrix, Shader, State, Texture } from '../kit.ts';

/** The factors of source and destination, for colour and then for alpha, by their names in WebGL. */
export type Blending = Blend | 'none' | readonly (keyof WebGLRenderingContext)[];

type Uniforms = Record<string, { value: unknown; type: string; size?: number }>;

const state = State.for2d();

export function withWebGl(renderer: Renderer): WebGLRenderer | undefined {
  return 'gl' in renderer ? renderer : undefined;
}

/** Writes a colour and an opacity as a premultiplied vec4. */
export function putColour(into: Float32Array, at: number, colour: number, opacity: number): void {
  into[at] = (((colour >> 16) & 255) / 255) * opacity;
  into[at + 1] = (((colour >> 8) & 255) / 255) * opacity;
  into[at + 2] = ((colour & 255) / 255) * opacity;
  into[at + 3] = opacity;
}

/** What the tints and the opacities of a display object and of its layer come to. */
export function tintOf({ groupColor: reversed, groupAlpha }: Container, into = new Float32Array(4)): Float32Array {
  putColour(into, 0, ((reversed & 255) << 16) | (reversed & 0xff00) | (reversed >> 16), groupAlpha);
  return into;
}

/**
 * A corner is its place and then some vec4s, which the fragment shader gets as `v0`, `v1` and so on. It gets the place
 * as `vPixel`.
 */
function vertexShader(vectors: number): string {
  const each = (line: (n: number) => string): string => Array.from({ length: vectors }, (_, n) => line(n)).join('\n');
  return `in vec2 aPlace;
out vec2 vPixel;
uniform mat3 uMatrix;
${each((n) => `in vec4 a${n};\nout vec4 v${n};`)}
void main() {
  vPixel = aPlace;
${each((n) => `v${n} = a${n};`)}
  gl_Position = vec4((uMatrix * vec3(aPlace, 1.)).xy, 0., 1.);
}`;
}

export class Quads {
  readonly program: GlProgram;
  readonly uniforms: Record<string, unknown>;
  /** The corners. Growing replaces it, so read it after `add`. */
  data = new Float32Array(0);
  count = 0;
  /** Numbers for each corner. */
  readonly stride: number;
  private readonly matrix = new Matrix();
  private readonly corners = new Buffer({
    data: this.data,
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
    shrinkToFit: false,
  });
  private readonly indices = new Buffer({ data: new Uint32Array(0), usage: BufferUsage.INDEX | BufferUsage.COPY_DST });
  private readonly geometry: Geometry;
  private readonly shader: Shader;

  constructor(
    vectors: number,
    fragment: string,
    uniforms: Uniforms = {},
    private readonly samplers: readonly string[] = [],
  ) {
    const stride = 4 * (this.stride = 2 + 4 * vectors);
    const { corners: buffer } = this;
    const own = Array.from({ length: vectors }, (_, n) => [
      `a${n}`,
      { buffer, stride, format: 'float32x4', offset: 8 + 16 * n },
    ]);
    const attributes = {
      aPlace: { buffer, stride, format: 'float32x2' } as const,
      ...(Object.fromEntries(own) as object),
    };
    const given = { uMatrix: { value: this.matrix, type: 'mat3x3<f32>' }, ...uniforms };
    const textures = Object.fromEntries(samplers.map((name) => [name, Texture.EMPTY.source]));
    this.geometry = new Geometry({ attributes, indexBuffer: this.indices });
    this.program = new GlProgram({ vertex: vertexShader(vectors), fragment, preferredFragmentPrecision: 'highp' });
    this.shader = new Shader({ glProgram: this.program, resources: { given, ...textures } });
    this.uniforms = (this.shader.resources.given as { uniforms: Record<string, unknown> }).uniforms;
  }

  /** Makes room for one more, and returns where in `data` its first corner goes. */
  add(): number {
    const at = this.count++ * 4 * this.stride;
    if (at < this.data.length) return at;
    const grown = new Float32Array(Math.max(2 * at, 4 * this.stride));
    grown.set(this.data);
    this.data = grown;
    this.indices.data = indicesOfQuads(grown.length / this.stride / 4);
    return at;
  }

  /** Adds an upright one. Its corners are otherwise left as they are. */
  addBox(left: number, top: number, right: number, bottom: number): number {
    const at = this.add();
    [left, top, right, top, right, bottom, left, bottom].forEach((place, n) => {
      this.data[at + (n >> 1) * this.stride + (n & 1)] = place;
    });
    return at;
  }

  /** Draws those that were added, into what is being drawn into, and forgets them. `sources` go with the samplers. */
  draw(renderer: WebGLRenderer, blending: Blending, transform?: Matrix, sources: readonly TextureSource[] = []): void {
    const { shader, geometry, count, samplers } = this;
    if (count === 0) return;
    const modes = renderer.state as unknown as { blendModesMap: Record<string, unknown[]> };
    if (typeof blending !== 'string')
      modes.blendModesMap[blending.join()] ??= blending.map((factor) => renderer.gl[factor]);
    state.blendMode = String(blending) as Blend;
    this.matrix.copyFrom(renderer.renderTarget.projectionMatrix).append(transform ?? Matrix.IDENTITY);
    this.corners.setDataWithSize(this.data, count * 4 * this.stride, true);
    samplers.forEach((name, n) => (shader.resources[name] = sources[n]));
    renderer.encoder.draw({ geometry, shader, state, size: 6 * count });
    // A shader must not hold a texture when that is destroyed.
    for (const name of samplers) shader.resources[name] = Texture.EMPTY.source;
    this.count = 0;
  }

  /** PixiJS would keep the program on the graphics card for as long as its renderer lasts. */
  destroy({ gl, shader: system }: WebGLRenderer): void {
    const compiled = Reflect.get(system, '_programDataHash') as Record<number, { program: WebGLProgram } | undefined>;
    const key = Reflect.get(this.program, '_key');
    gl.deleteProgram(compiled[key]?.program ?? null);
    delete compiled[key];
    this.geometry.destroy(true);
    this.shader.destroy();
  }
}
