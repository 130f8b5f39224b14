// Draws a game with PixiJS: a plane for each layer of each loaded scene, from the level at the back to the fade in front.
import 'pixi.js/unsafe-eval';
import { CanvasRenderer, Container, isWebGLSupported, type Renderer, Sprite, Texture, WebGLRenderer } from 'pixi.js';
import type { Game } from '../../host.ts';
import { clamp, type InstanceTable, NOBODY, NONE } from '../../index.ts';
import type { Media } from '../media.ts';
import { Effects, strengthOf } from './effects.ts';
import { Painter, type Stage } from './painter.ts';
import { Plane } from './plane.ts';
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

  private constructor(
    private readonly renderer: Renderer,
    canvas: HTMLCanvasElement,
    media: Media,
  ) {
    this.viewport = new Viewport(canvas);
    this.painter = new Painter(this, this.smoothing, media, this.effects, this.visible);
    // Images are uploaded again by themselves, but a text keeps no copy of what it drew.
    canvas.addEventListener('webglcontextrestored', () => this.clear());
  }

  static async create(canvas: HTMLCanvasElement, media: Media): Promise<Video> {
    const renderer = isWebGLSupported() ? new WebGLRenderer() : new CanvasRenderer();
    await renderer.init({ canvas, roundPixels: true, skipExtensionImports: true });
    return new Video(renderer, canvas, media);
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
    if (this.screens.size === 0 && !director.ended) this.build(game);

    const [middleX, middleY] = [description.width / 2, description.height / 2];
    const x = smoothing.at(scenes.handle, 0, scenes.camera.x.data[0]);
    const y = smoothing.at(scenes.handle, 1, scenes.camera.y.data[0]);
    for (const [layer, plane] of this.layers) {
      const { parallax } = description.layers[layer] ?? { parallax: 1 };
      const tiles = game.tiles.maps[layer];
      const isLevel = scenes.heightOf(layer) === 0;
      const [share, zoom] = isLevel ? [parallax, scenes.camera.zoom.data[0]] : [0, 1];
      const [shakeX, shakeY] = isLevel ? [effects.shakeAlong(0) / zoom, effects.shakeAlong(1) / zoom] : [0, 0];
      plane.look(
        middleX + (x - middleX) * share + shakeX,
        middleY + (y - middleY) * share + shakeY,
        zoom,
        width,
        height,
      );
      if (tiles) this.painter.paintTiles(plane, tiles);
    }
    for (const screen of this.screens.values()) screen.look(0, 0, 1, width, height);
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

  private build({ scenes, instances, description }: Game): void {
    const add = <Key>(planes: Map<Key, Plane>, key: Key, ySort = false): void => {
      const plane = new Plane(ySort);
      planes.set(key, plane);
      this.planes.addChild(plane.container);
    };
    add(this.layers, NONE);
    for (const scene of scenes.loaded) {
      for (const layer of description.scenes[scene].layers) add(this.layers, layer, description.layers[layer].ySort);
      add(this.screens, instances.scenes[scene]);
    }
    add(this.screens, instances.game);
  }
}
