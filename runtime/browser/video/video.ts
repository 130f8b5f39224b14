// Draws a game with PixiJS: a plane for each layer of each loaded scene, from the level at the back to the fade in front.
import { Container, type RenderContainer, type Renderer, Sprite, Texture } from 'pixi.js';
import type { Game } from '../../host.ts';
import { type InstanceTable, NOBODY, NONE } from '../../index.ts';
import type { Media } from '../media.ts';
import { copies } from '../textures.ts';
import { drawBackdrop } from './backdrop.ts';
import type { Display, View } from './display.ts';
import { Effects } from './effects.ts';
import { Ground } from './ground.ts';
import { bytesOfTexts, forgetUnshownTexts } from './lettering.ts';
import { Painter } from './painter.ts';
import { customOf, Plane, Pool, type Stage } from './plane.ts';
import { createRenderer, render } from './renderer.ts';
import { Smoothing } from './smoothing.ts';
import { SpriteBatcher } from './sprite-batcher.ts';
import { Viewport } from './viewport.ts';
import { Visible } from './visible.ts';

const SCALING = 'variable.option:scaling';
const NO_SCENE_COLOUR = 0x161922;
/** In front of every plane. */
const FRONT = 1e6;

export class Video implements Stage {
  readonly smoothing = new Smoothing();
  readonly effects = new Effects();
  readonly viewport: Viewport;
  readonly painter: Painter;
  readonly displays: Display[] = [];
  /** By layer, with NONE for the instances of a game that has no scene. Each plane's `zIndex` is its depth, from 1. */
  readonly layers = new Map<number, Plane>();
  /** The depth of the level's frontmost layer. */
  levelDepth = 0;
  /** A display sets this in `prepare`, if it shows the level in views of its own. */
  isSplit = false;
  /** The game in hand is an attract mode's. */
  showsDemo = false;
  private readonly visible = new Visible();
  private readonly flash = new Sprite({ texture: Texture.WHITE, zIndex: FRONT });
  private readonly fade = new Sprite({ texture: Texture.WHITE, zIndex: FRONT + 1 });
  readonly stage: Container = new Container({ children: [this.flash, this.fade], sortableChildren: true });
  private readonly steps = new Pool(this.stage, customOf);
  /** By the table of the scene, or of the game, that pins things to it. */
  private readonly screens = new Map<InstanceTable, Plane>();
  /** By the layer's id. They outlast `clear`, so that a live edit paints only the tiles that it has changed. */
  private grounds = new Map<string, Ground>();
  private readonly batcher?: SpriteBatcher;
  private shown?: Game;
  private background?: number;

  private constructor(
    readonly renderer: Renderer,
    readonly canvas: HTMLCanvasElement,
    readonly media: Media,
    readonly isOverlay = false,
  ) {
    this.batcher = SpriteBatcher.for(renderer);
    this.viewport = new Viewport(canvas);
    this.painter = new Painter(this, this.smoothing, media, this.effects, this.visible);
  }

  static async create(canvas: HTMLCanvasElement, media: Media): Promise<Video> {
    return new Video(await createRenderer(canvas), canvas, media);
  }

  /** Another, which draws over what this one has drawn. */
  overlay(): Video {
    return new Video(this.renderer, this.canvas, this.media, true);
  }

  /** Of the textures that are made as the game is drawn. */
  get bytes(): number {
    const owners = [...this.grounds.values(), ...this.displays, copies];
    return owners.reduce((sum, { bytes = 0 }) => sum + bytes, bytesOfTexts());
  }

  private get planes(): Plane[] {
    return [...this.layers.values(), ...this.screens.values()];
  }

  /** Lets go of every display object. Call when the game, or its loaded scenes, change. */
  clear(): void {
    for (const { container } of this.planes) container.destroy({ children: true, context: true });
    this.layers.clear();
    this.screens.clear();
  }

  /** Call for a new game, and after one was taken to another tick. */
  begin(game: Game, isNew: boolean): void {
    this.effects.begin(game);
    this.turnTo(game, isNew);
  }

  /** Call after each tick, before its messages are passed on. */
  advance(game: Game): void {
    if (game !== this.shown) this.turnTo(game, false);
    this.effects.advance(game);
    for (const display of this.displays) display.advance?.(game);
  }

  planeOf(table: InstanceTable, layer: number, onScreen: boolean): Plane | undefined {
    return onScreen ? this.screens.get(table) : this.layers.get(layer);
  }

  /** Has `draw` called when the view in hand is drawn as far as this depth. */
  insert(depth: number, draw: RenderContainer['render']): void {
    Object.assign(this.steps.next().shown, { zIndex: depth, render: draw });
  }

  /** `own` is the game whose options are the player's. */
  draw(game: Game, own: Game): void {
    const { renderer, smoothing, displays } = this;
    const { scenes, description, director } = game;
    const { width, height, resolution } = this.viewport.arrange(own.instances.game.read(SCALING, 0), description);
    if (renderer.width !== width || renderer.height !== height || renderer.resolution !== resolution)
      renderer.resize(width, height, resolution);
    if (game !== this.shown) this.turnTo(game, false);
    if (this.layers.size === 0) this.build(game);
    const background = director.ended ? 0 : (scenes.current?.background ?? NO_SCENE_COLOUR);
    if (background !== this.background && !this.isOverlay) renderer.background.color = this.background = background;

    const x = smoothing.cameraOf(game, 'x');
    const y = smoothing.cameraOf(game, 'y');
    const main = { x, y, zoom: scenes.camera.zoom.data[0], width, height, resolution };
    this.isSplit = false;
    for (const display of displays) display.prepare?.(game, main);
    this.drawView(game, { ...main, lacksLevel: this.isSplit });
    for (const one of [...displays, ...this.grounds.values()]) one.finish?.(game);
    if (!this.isOverlay) forgetUnshownTexts();
  }

  drawView(game: Game, view: View): void {
    const { renderer, effects } = this;
    const { scenes, description, director } = game;
    const { width, height, resolution, target, zoom } = view;
    for (const [layer, plane] of this.layers) {
      const isLevel = scenes.heightOf(layer) === 0;
      const along = (axis: 0 | 1, place: number): number =>
        scenes.middleOn(layer, axis, place) + (view.isPlain ? 0 : effects.shakeAlong(axis) / zoom);
      if (isLevel) plane.look(along(0, view.x), along(1, view.y), zoom, width, height, resolution);
      else plane.look(description.width / 2, description.height / 2, 1, width, height, resolution);
      plane.container.visible = !plane.isHidden && (isLevel ? !view.lacksLevel : !target);
      if (layer !== NONE && plane.container.visible) this.drawGround(game, layer, plane);
    }
    for (const screen of this.screens.values()) {
      screen.look(0, 0, 1, width, height, resolution);
      screen.container.visible = !target;
    }
    this.visible.cull(game, this.layers);
    for (const display of this.displays) display.paint?.(game, view);
    this.painter.paint(game);
    for (const one of [...this.planes, this.steps]) one.finish();

    const flash = effects.flashes.get(NOBODY);
    const cover = (sprite: Sprite, colour: number, opacity: number): void => {
      sprite.visible = opacity > 0 && !target;
      if (!sprite.visible) return;
      sprite.setSize(width, height);
      sprite.tint = colour & 0xffffff;
      sprite.alpha = Math.min(opacity, 1);
    };
    cover(this.flash, flash?.effect.colour ?? 0, flash ? effects.strengthOf(flash) : 0);
    cover(this.fade, director.fade.colour.data[0], director.ended ? 0 : director.fade.opacity.data[0]);
    const clear = !this.isOverlay;
    render(renderer, { container: this.stage, target, clear, clearColor: renderer.background.colorRgba });
  }

  private turnTo(game: Game, isNew: boolean): void {
    this.shown = game;
    for (const display of this.displays) display.begin?.(game, isNew);
  }

  private drawGround({ description, tiles, clock, scenes }: Game, layer: number, plane: Plane): void {
    const { id, backdrop } = description.layers[layer];
    const map = tiles.maps[layer];
    if (backdrop) drawBackdrop(plane, backdrop, this.media);
    if (map) this.grounds.get(id)?.draw(plane, map, scenes.heightOf(layer) === 0 ? clock.gameTime : clock.uiTime);
  }

  private build({ scenes, instances, description, director }: Game): void {
    const add = <Key>(planes: Map<Key, Plane>, key: Key, ySort = false): Plane => {
      const plane = new Plane(ySort, this.batcher);
      planes.set(key, plane);
      this.stage.addChild(plane.container).zIndex = this.layers.size + this.screens.size;
      return plane;
    };
    const before = this.grounds;
    this.grounds = new Map();
    this.levelDepth = add(this.layers, NONE).container.zIndex;
    for (const scene of director.ended ? [] : scenes.loaded) {
      for (const layer of description.scenes[scene].layers) {
        const { id, ySort } = description.layers[layer];
        add(this.layers, layer, ySort).dress(description.layers[layer]);
        this.grounds.set(id, before.get(id) ?? new Ground(this.media));
        if (scene === scenes.level) this.levelDepth++;
      }
      add(this.screens, instances.scenes[scene]);
    }
    if (!director.ended) add(this.screens, instances.game);
    for (const [id, ground] of before) if (!this.grounds.has(id)) ground.destroy();
  }
}
