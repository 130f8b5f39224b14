// Draws an effect on a sample picture, with the game's own code. It has a renderer, so it is loaded when first needed.
import { Container, Matrix, type Renderer, Sprite, Texture } from 'pixi.js';
import { compileEffect } from '../../compiler/effects/compile-effect.ts';
import { exposedInputs } from '../../compiler/check/exposed.ts';
import type { Graph, Project } from '../../compiler/project/project.ts';
import { Shading } from '../../runtime/browser/displays/effects/shading.ts';
import { withWebGl } from '../../runtime/browser/displays/quads.ts';
import { Media } from '../../runtime/browser/media.ts';
import { sourceOf } from '../../runtime/browser/textures.ts';
import { customOf } from '../../runtime/browser/video/plane.ts';
import { createRenderer } from '../../runtime/browser/video/renderer.ts';
import type { Plain } from '../../runtime/index.ts';
import { colourNumberOf } from '../../runtime/maths.ts';
import { shelf } from '../scene/asset-shelf.ts';
import { type Sample, sampleOf } from './samples.ts';

const [WIDTH, HEIGHT] = [240, 150];
const BEHIND = 0x46506b;

export class EffectStage {
  private readonly media = new Media(undefined, () => undefined);
  private readonly samples = new Map<string, Texture>();
  private readonly shading?: Shading;
  private readonly plain = new Sprite();
  private readonly shaded = customOf();
  private readonly root = new Container({ children: [this.plain, this.shaded] });

  private constructor(
    private readonly renderer: Renderer,
    readonly canvas: HTMLCanvasElement,
  ) {
    const fast = withWebGl(renderer);
    this.shading = fast && new Shading(fast);
    this.media.use(shelf.assets, shelf.files);
    renderer.resize(WIDTH, HEIGHT, devicePixelRatio);
    renderer.background.color = BEHIND;
    Object.assign(canvas.style, { width: `${WIDTH}px`, height: `${HEIGHT}px` });
    Object.assign(canvas, { role: 'img', ariaLabel: 'The effect, on a sample' });
  }

  static async create(): Promise<EffectStage> {
    const canvas = document.createElement('canvas');
    return new EffectStage(await createRenderer(canvas), canvas);
  }

  /** `sample` is one of the built-in ones, or an image's id. Returns why the effect is not shown, or "". */
  draw(project: Project, graph: Graph, sample: string, seconds: number): string {
    const { shading, media, plain, shaded } = this;
    const compiled = compileEffect(project, graph);
    const images = compiled.images.map((image) => shelf.numberOf(project, image));
    const [effect, own] = [{ ...compiled, name: graph.name, images }, shelf.numberOf(project, sample)];
    const texture = media.frameOf(own, 0) ?? this.builtIn(sample === 'scene' ? sample : 'sprite');
    const room = sample === 'scene' ? 0 : 2 * effect.margin + 4;
    const fit = Math.min(WIDTH / (texture.width + room), HEIGHT / (texture.height + room));
    const zoom = fit > 1 && room > 0 ? Math.floor(fit) : fit;
    const transform = new Matrix(
      zoom,
      0,
      0,
      zoom,
      (WIDTH - texture.width * zoom) / 2,
      (HEIGHT - texture.height * zoom) / 2,
    );
    shading?.keepOnly([effect]);
    const fault = !shading
      ? 'This browser has no WebGL, so it shows no effects.'
      : effect.shader === ''
        ? 'It has a problem, so it is not drawn. See Problems.'
        : shading.faultOf(effect).replace(/.+/, 'Its shader failed: $&.');
    const ports = exposedInputs(project, graph.id);
    const given = effect.parameters.map((name) => {
      const { type, default: value } = ports[name];
      const [x, y] = type === 'vector' ? (value as number[]) : [];
      return [
        type === 'colour' ? colourNumberOf(value as string) : type === 'vector' ? { x, y } : (value as Plain),
        type === 'colour',
      ] as const;
    });
    const job = {
      texture,
      isFrame: true,
      transform,
      resolution: zoom * devicePixelRatio,
      scene: [0, 0, 1],
      times: [seconds, seconds],
    } as const;
    shaded.render = () =>
      shading?.draw({ ...job, tint: [1, 1, 1, 1], blending: 'normal' }, [
        { effect, given, images: images.map((image) => media.frameOf(image, 0)) },
      ]);
    Object.assign(plain, { texture, visible: fault !== '' }).setFromMatrix(transform);
    shaded.visible = fault === '';
    this.renderer.render(this.root);
    media.keepOnly([own, ...images]);
    return fault;
  }

  private builtIn(sample: Sample): Texture {
    const texture = this.samples.get(sample) ?? new Texture({ source: sourceOf(sampleOf(sample)) });
    this.samples.set(sample, texture);
    return texture;
  }
}
