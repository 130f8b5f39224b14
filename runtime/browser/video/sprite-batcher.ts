// Draws a run of a plane's sprites straight from their list, in as few calls as their images and blend modes allow.
import {
  Buffer,
  BufferImageSource,
  BufferUsage,
  type Container,
  Geometry,
  getAdjustedBlendModeBlend,
  type Renderer,
  type Shader,
  State,
  type TextureSource,
  type WebGLRenderer,
} from 'pixi.js';
import type { Blend } from '../../components.ts';
import { NONE } from '../../index.ts';
import { indicesOfQuads } from './quad-indices.ts';
import type { SpriteList } from './sprite-list.ts';
import { STYLE_TEXELS, spriteShader, TABLE_WIDTH } from './sprite-shader.ts';
import type { Style } from './style.ts';

/** WebGL 2 promises 16 units, and the table takes one. */
const MOST_IMAGES = 15;
/** With a style each, so many sprites still fit the 2,048 rows that WebGL 2 promises. */
const MOST_AT_ONCE = 1 << 18;

/** What one call draws, from its first sprite to the next batch's. */
interface Batch {
  readonly first: number;
  readonly blend: Blend;
  readonly sources: TextureSource[];
}

export class SpriteBatcher {
  private readonly corners = new Buffer({ data: new Float32Array(0), usage: BufferUsage.VERTEX | BufferUsage.STATIC });
  private readonly geometry = new Geometry({
    attributes: { aCorner: { buffer: this.corners, format: 'float32' } },
    indexBuffer: new Uint32Array(0),
  });
  private readonly state = State.for2d();
  private readonly images: number;
  private shader?: Shader;
  private table?: BufferImageSource;
  private texels = new Float32Array(0);
  private texelsUsed = 0;
  private batches: Batch[] = [];
  /** By style, for the run in hand: its first texel, its image's unit, and the batch that that unit holds for. */
  private firstTexels = new Int32Array(0);
  private units = new Int32Array(0);
  private batchesOf = new Int32Array(0);

  private constructor(private readonly renderer: WebGLRenderer) {
    this.images = Math.min(MOST_IMAGES, renderer.limits.maxBatchableTextures);
  }

  /** It needs WebGL 2. */
  static for(renderer: Renderer): SpriteBatcher | undefined {
    return 'gl' in renderer && renderer.context.webGLVersion === 2 ? new SpriteBatcher(renderer) : undefined;
  }

  /** Draws the sprites between two places of the list's order, as if they were the children of `parent`. */
  draw(list: SpriteList, from: number, to: number, parent: Container): void {
    const { renderer, geometry, state } = this;
    const count = Math.min(to - from, MOST_AT_ONCE);
    const table = this.reserve(count, list.styleCount);
    const shader = (this.shader ??= spriteShader(this.images));
    this.batches = [];
    this.texelsUsed = count;
    for (let n = 0; n < count; n = this.gather(list, from, n, count, parent)) this.admit(list, from, n, parent);
    table.update(0, Math.ceil(this.texelsUsed / TABLE_WIDTH) * TABLE_WIDTH);

    renderer.shader.bind(shader);
    renderer.shader.updateUniformGroup(renderer.globalUniforms.uniformGroup);
    renderer.geometry.bind(geometry, shader.glProgram);
    renderer.texture.bind(table, this.images);
    this.batches.forEach(({ first, blend, sources }, n, all) => {
      state.blendMode = getAdjustedBlendModeBlend(blend, sources[0]);
      renderer.state.set(state);
      sources.forEach((source, unit) => renderer.texture.bind(source, unit));
      renderer.geometry.draw('triangle-list', 6 * ((all.at(n + 1)?.first ?? count) - first), 6 * first);
    });
    if (from + count < to) this.draw(list, from + count, to, parent);
  }

  /** Writes sprites from this one on, for as long as the last batch has their styles. Returns where that ends. */
  private gather(list: SpriteList, from: number, n: number, count: number, parent: Container): number {
    const { texels, firstTexels, units, batchesOf } = this;
    const { places, styleNumbers } = list;
    const { items } = list.ordering;
    const batch = this.batches.length;
    // A plane is moved and zoomed, and never turned.
    const { a: zoom, tx, ty } = parent.groupTransform;
    for (; n < count; n++) {
      const sprite = items[from + n];
      const style = styleNumbers[sprite];
      if (batchesOf[style] !== batch) break;
      texels[4 * n] = places[2 * sprite] * zoom + tx;
      texels[4 * n + 1] = places[2 * sprite + 1] * zoom + ty;
      texels[4 * n + 2] = firstTexels[style];
      texels[4 * n + 3] = units[style];
    }
    return n;
  }

  /** Puts a sprite's style in the table, and its image in the last batch or else in one that begins with it. */
  private admit(list: SpriteList, from: number, n: number, parent: Container): void {
    const number = list.styleNumbers[list.ordering.items[from + n]];
    const style = list.styles[number];
    if (this.batchesOf[number] === NONE) {
      style.write(this.texels, 4 * this.texelsUsed, parent);
      this.firstTexels[number] = this.texelsUsed;
      this.texelsUsed += STYLE_TEXELS;
    }
    this.units[number] = this.unitFor(n, style);
    this.batchesOf[number] = this.batches.length;
  }

  private unitFor(first: number, { look, blend }: Style): number {
    const { source } = look.texture;
    const last = this.batches.at(-1);
    if (last?.blend === blend && last.sources[0].alphaMode === source.alphaMode) {
      const unit = last.sources.indexOf(source);
      if (unit !== NONE) return unit;
      if (last.sources.length < this.images) return last.sources.push(source) - 1;
    }
    this.batches.push({ first, blend, sources: [source] });
    return 0;
  }

  private reserve(sprites: number, styles: number): BufferImageSource {
    if (4 * sprites > this.corners.data.length) {
      const room = Math.min(2 * sprites, MOST_AT_ONCE);
      this.corners.data = new Float32Array(4 * room).map((_, n) => n);
      this.geometry.indexBuffer.data = indicesOfQuads(room);
    }
    if (styles > this.units.length)
      [this.firstTexels, this.units, this.batchesOf] = [0, 1, 2].map(() => new Int32Array(2 * styles));
    this.batchesOf.fill(NONE, 0, styles);
    const rows = Math.ceil((sprites + STYLE_TEXELS * Math.min(sprites, styles)) / TABLE_WIDTH);
    if (this.table && this.table.height >= rows) return this.table;
    const height = 1 << Math.ceil(Math.log2(rows));
    this.texels = new Float32Array(4 * TABLE_WIDTH * height);
    this.table?.destroy();
    const plain = { scaleMode: 'nearest', alphaMode: 'no-premultiply-alpha' } as const;
    return (this.table = new BufferImageSource({ resource: this.texels, width: TABLE_WIDTH, height, ...plain }));
  }
}
