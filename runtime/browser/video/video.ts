// Draws a game with PixiJS: a plane for each layer of each loaded scene, from the level at the back to the fade in front.
import { Container, type Renderer, Sprite, Texture } from 'pixi.js';
import type { Game } from '../../host.ts';
import { clamp, type InstanceTable, NOBODY, NONE } from '../../index.ts';
import type { Media } from '../media.ts';
import { drawBackdrop } from './backdrop.ts';
import { Effects, strengthOf } from './effects.ts';
import { Ground } from './ground.ts';
import { Painter, type Stage } from './painter.ts';
import { Plane } from './plane.ts';
import { createRenderer } from './renderer.ts';
import { Smoothing } from './smoothing.ts';
import { Viewport } from './viewport.ts';
import { Visible } from './visible.ts';

const NO_SCENE_COLOUR = 0x161922;

export class Video implements Stage {
  readonly smoothing = new Smoothing();
  readonly effects = new Effects();
  readonly viewport: Viewport;
  private readonly visible = new Visible();
  private readonly painter: Painter;
  private readonly planes = new Container();
  private readonly flash = new Sprite(Texture.WHITE);
  private readonly fade = new Sprite(Texture.WHITE);
  private readonly stage = new Container({ children: [this.planes, this.flash, this.fade] });
  /** By layer, with NONE for the instances of a game that has no scene. */
  private readonly layers = new Map<number, Plane>();
  /** By the table of the scene, or of the game, that pins things to it. */
  private readonly screens = new Map<InstanceTable, Plane>();
  /** By the layer's id. They outlast `clear`, so that a live edit paints only the tiles that it has changed. */
  private grounds = new Map<string, Ground>();

  private constructor(
    private readonly renderer: Renderer,
    canvas: HTMLCanvasElement,
    private readonly media: Media,
  ) {
    this.viewport = new Viewport(canvas);
    this.painter = new Painter(this, this.smoothing, media, this.effects, this.visible);
    // Images are uploaded again by themselves, but a text keeps no copy of what it drew.
    canvas.addEventListener('webglcontextrestored', () => this.clear());
  }

  static async create(canvas: HTMLCanvasElement, media: Media): Promise<Video> {
    return new Video(await createRenderer(canvas), canvas, media);
  }

  get groundBytes(): number {
    return [...this.grounds.values()].reduce((sum, { bytes }) => sum + bytes, 0);
  }

  get spritesDrawn(): number {
    return this.painter.spritesDrawn;
  }

  /** Lets go of every display object. Call when the game, or its loaded scenes, change. */
  clear(): void {
    for (const plane of this.planes.removeChildren()) plane.destroy({ children: true, context: true, style: true });
    this.layers.clear();
    this.screens.clear();
  }

  planeOf(table: InstanceTable, layer: number, onScreen: boolean): Plane | undefined {
    return onScreen ? this.screens.get(table) : this.layers.get(layer);
  }

  draw(game: Game, scaling: unknown): void {
    const { renderer, smoothing, effects } = this;
    const { scenes, description, director } = game;
    const { width, height, resolution } = this.viewport.arrange(scaling, description);
    if (renderer.width !== width || renderer.height !== height || renderer.resolution !== resolution)
      renderer.resize(width, height, resolution);
    if (this.layers.size === 0) this.build(game);

    const x = smoothing.at(scenes.handle, 0, scenes.camera.x.data[0]);
    const y = smoothing.at(scenes.handle, 1, scenes.camera.y.data[0]);
    for (const [layer, plane] of this.layers) {
      if (scenes.heightOf(layer) === 0) {
        const zoom = scenes.camera.zoom.data[0];
        const along = (axis: 0 | 1, place: number): number =>
          scenes.middleOn(layer, axis, place) + effects.shakeAlong(axis) / zoom;
        plane.look(along(0, x), along(1, y), zoom, width, height, resolution);
      } else plane.look(description.width / 2, description.height / 2, 1, width, height, resolution);
      if (layer !== NONE && plane.container.visible) this.drawGround(game, layer, plane);
    }
    for (const screen of this.screens.values()) screen.look(0, 0, 1, width, height, resolution);
    this.visible.cull(game, this.layers);
    this.painter.paint(game);
    for (const plane of [...this.layers.values(), ...this.screens.values()]) plane.finish();

    const flash = effects.flashes.get(NOBODY);
    this.flash.setSize(width, height);
    this.flash.tint = (flash?.effect.colour ?? 0) & 0xffffff;
    this.flash.alpha = (flash && clamp(strengthOf(flash), 0, 1)) || 0;
    this.flash.visible = this.flash.alpha > 0;
    this.fade.setSize(width, height);
    this.fade.tint = director.fade.colour.data[0] & 0xffffff;
    this.fade.alpha = director.fade.opacity.data[0];
    this.fade.visible = this.fade.alpha > 0 && !director.ended;
    renderer.background.color = director.ended ? 0 : (scenes.current?.background ?? NO_SCENE_COLOUR);
    renderer.render(this.stage);
  }

  private drawGround({ description, tiles, clock, scenes }: Game, layer: number, plane: Plane): void {
    const { id, backdrop } = description.layers[layer];
    const map = tiles.maps[layer];
    if (backdrop) drawBackdrop(plane, backdrop, this.media);
    if (map) this.grounds.get(id)?.draw(plane, map, scenes.heightOf(layer) === 0 ? clock.gameTime : clock.uiTime);
  }

  private build({ scenes, instances, description, director }: Game): void {
    const add = <Key>(planes: Map<Key, Plane>, key: Key, ySort = false): Plane => {
      const plane = new Plane(ySort);
      planes.set(key, plane);
      this.planes.addChild(plane.container);
      return plane;
    };
    const before = this.grounds;
    this.grounds = new Map();
    add(this.layers, NONE);
    for (const scene of director.ended ? [] : scenes.loaded) {
      for (const layer of description.scenes[scene].layers) {
        const { id, ySort } = description.layers[layer];
        add(this.layers, layer, ySort).dress(description.layers[layer]);
        this.grounds.set(id, before.get(id) ?? new Ground(this.media));
      }
      add(this.screens, instances.scenes[scene]);
    }
    if (!director.ended) add(this.screens, instances.game);
    for (const [id, ground] of before) if (!this.grounds.has(id)) ground.destroy();
  }
}
