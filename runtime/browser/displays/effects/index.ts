// Shows sprites, layers and the screen through their effects. Without WebGL they are shown plain.
import type { RenderTexture, Sprite, WebGLRenderer } from 'pixi.js';
import type { Blend } from '../../../components.ts';
import type { Game } from '../../../host.ts';
import { type InstanceTable, NONE } from '../../../index.ts';
import type { EffectComponent } from '../../../shown/effects.ts';
import { charged, customOf, Matrix } from '../../kit.ts';
import type { Display, Stagehands, View } from '../../video/display.ts';
import type { Item, Plane } from '../../video/plane.ts';
import type { Video } from '../../video/video.ts';
import { layerOf, timesOf } from '../poses.ts';
import { tintOf, withWebGl } from '../quads.ts';
import { enter, leave } from '../targets.ts';
import { type Pass, Shading } from './shading.ts';

/** Depths that are behind and in front of every plane. */
const BACK = 0.1;
const FRONT = 1e5;

interface Applied {
  readonly part: EffectComponent;
  readonly row: number;
}

export class Shown implements Display {
  readonly counts = { 'effect passes': 0 };
  private readonly video: Video;
  private readonly renderer?: WebGLRenderer;
  private readonly shading?: Shading;
  /** Those that can be drawn, in their order. */
  private parts: readonly EffectComponent[] = [];
  private onSprites = new Map<InstanceTable, EffectComponent[]>();

  constructor({ video }: Stagehands) {
    this.video = video;
    this.renderer = withWebGl(video.renderer);
    this.shading = this.renderer && new Shading(this.renderer);
  }

  get bytes(): number {
    return this.shading?.targets.bytes ?? 0;
  }

  /** All shaders are compiled now, so that none holds up the frame in which it first shows. */
  begin({ components, description, log }: Game): void {
    const { shading } = this;
    if (!shading) return;
    shading.keepOnly(description.effects);
    const works = ({ node, effect: index }: EffectComponent): boolean => {
      const effect = description.effects[index];
      const fault = effect?.shader && shading.faultOf(effect);
      if (effect && (fault || !effect.shader))
        log.fault(
          node,
          `is drawn without its effect, because ${fault ? `the shader of ${effect.name} failed: ${fault}` : `${effect.name} has a fault`}.`,
        );
      return Boolean(effect?.shader) && !fault;
    };
    this.parts = components.effects.filter(works).sort((a, b) => a.order - b.order);
    this.onSprites = new Map();
    for (const part of this.parts.filter(({ on }) => on === 'sprites'))
      this.onSprites.set(part.table, [...(this.onSprites.get(part.table) ?? []), part]);
  }

  paint(game: Game, view: View): void {
    const { video } = this;
    video.painter.sprites.dresserOf = (table) =>
      this.onSprites.has(table) && !view.isPlain
        ? (item, plane, row) => this.dress(game, item, plane, table, row)
        : undefined;
    const groups = new Map<Plane | 'level' | 'screen', Applied[]>();
    for (const part of view.isPlain ? [] : this.parts) {
      for (let row = 0; part.on !== 'sprites' && row < part.table.count; row++) {
        const on = part.on === 'layer' ? this.planeOf(game, part, row) : part.on;
        const applied = (on && groups.get(on)) ?? [];
        // Of the instances that ask for one node's effect on one thing, the first is heard.
        if (on && part.active.data[row] !== 0 && applied.at(-1)?.part !== part)
          groups.set(on, [...applied, { part, row }]);
      }
    }
    const background = video.renderer.background.colorRgba;
    const level = video.layers.get(NONE) as Plane;
    for (const [on, applied] of groups) {
      if (on === 'screen' && !view.target) this.enclose(game, view, level, applied, BACK, FRONT, background);
      if (on === 'level' && !view.lacksLevel)
        this.enclose(game, view, level, applied, 2 * BACK, video.levelDepth + 0.6, background);
      if (typeof on === 'object' && on.container.visible)
        this.enclose(game, view, on, applied, on.container.zIndex - 0.2, on.container.zIndex + 0.2);
    }
  }

  finish(): void {
    if (!this.shading) return;
    this.counts['effect passes'] = this.shading.passes;
    this.shading.passes = 0;
    this.shading.targets.finish();
  }

  private planeOf(game: Game, { table, layer: name }: EffectComponent, row: number): Plane | undefined {
    const { scenes } = game;
    const own = layerOf(game, table, row);
    if (!name?.data[row]) return this.video.layers.get(own);
    const named = [scenes.sceneOf(own), ...scenes.loaded]
      .map((scene) => scenes.layerNamed(scene, name.data[row]))
      .find((layer) => layer !== NONE);
    return named === undefined ? undefined : this.video.layers.get(named);
  }

  private passOf({ description }: Game, { part: { id, table, effect: index }, row }: Applied): Pass {
    const effect = description.effects[index];
    const given = effect.parameters.map((name) => {
      const key = `${id}.inputs.${name}`;
      return [table.read(key, row), table.columns.get(key)?.type === 'colour'] as const;
    });
    return { effect, given, images: effect.images.map((image) => this.video.media.frameOf(image, 0)) };
  }

  /** Has all that lies between two depths drawn into a texture, and that through the effects. */
  private enclose(
    game: Game,
    view: View,
    plane: Plane,
    applied: readonly Applied[],
    back: number,
    front: number,
    background?: number[],
  ): void {
    const { renderer, shading, video } = this;
    if (!renderer || !shading) return;
    let texture: RenderTexture;
    video.insert(back, () =>
      enter(renderer, (texture = shading.targets.lend(view.width, view.height, view.resolution)), background),
    );
    video.insert(front, () =>
      charged(game, applied[0].part.node, () => {
        leave(renderer);
        const place = {
          transform: Matrix.IDENTITY,
          resolution: view.resolution,
          scene: [plane.left, plane.top, 1 / plane.zoom] as const,
        };
        const job = {
          ...place,
          texture,
          isFrame: false,
          times: timesOf(game, video.smoothing.between),
          tint: [1, 1, 1, 1],
          blending: 'normal',
        } as const;
        shading.draw(
          job,
          applied.map((one) => this.passOf(game, one)),
        );
        shading.targets.giveBack(texture);
      }),
    );
  }

  /** Puts what draws a sprite through its effects in that sprite's place. */
  private dress(game: Game, item: Item<Sprite>, plane: Plane, table: InstanceTable, row: number): void {
    const applied = this.onSprites.get(table)?.flatMap((part) => (part.active.data[row] === 0 ? [] : [{ part, row }]));
    if (!applied?.length) return;
    const [sprite, custom] = [item.shown, plane.poolOf(customOf).next()];
    const { texture, anchor, scale, rotation, x, y, tint, alpha } = sprite;
    const { shown } = custom;
    sprite.visible = false;
    Object.assign(shown, {
      x,
      y,
      rotation,
      tint,
      alpha,
      scale,
      pivot: { x: anchor.x * texture.width, y: anchor.y * texture.height },
    });
    plane.place(custom, item.y, item.order, item.rank, item.lift);
    shown.render = () =>
      charged(game, applied[0].part.node, () => {
        const transform = shown.groupTransform.clone();
        // As PixiJS does for a plain sprite.
        [transform.tx, transform.ty] = [transform.tx, transform.ty].map(
          (place) => Math.round(place * plane.resolution) / plane.resolution,
        );
        const size = Math.abs(scale.x);
        const scene = [x - shown.pivot.x * size, y - shown.pivot.y * size, size] as const;
        const place = { transform, scene, resolution: size * plane.zoom * plane.resolution };
        const job = {
          ...place,
          texture,
          isFrame: true,
          times: timesOf(game, this.video.smoothing.between),
          tint: tintOf(shown),
          blending: sprite.blendMode as Blend,
        };
        this.shading?.draw(
          job,
          applied.map((one) => this.passOf(game, one)),
        );
      });
  }
}
