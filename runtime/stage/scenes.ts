// The scenes that are loaded: the level, the HUD over it, and one for each pushed state. All but the top one are paused.
import type { Region } from '../collision/region.ts';
import { movesWithCamera, NONE, type SceneContents } from '../description.ts';
import type { Game } from '../game.ts';
import type { InstanceTable } from '../instance-table.ts';
import { type Handle, MAX_INSTANCES, NOBODY } from '../instances.ts';
import type { Column, DataColumn, Table, VectorColumns } from '../world/table.ts';
import { keptInstances, populate } from './populating.ts';

/** The middle of the view in the level's pixels, at the project's resolution. Other scenes are seen as they are laid out. */
export interface Camera {
  readonly x: Column;
  readonly y: Column;
  readonly zoom: Column;
  /** 0 until a Camera has first aimed it in this level. */
  readonly isPlaced: Column;
}

/** The parts of a split screen, a row each. The level's own camera then takes in all that they see. */
export interface Views extends Camera {
  readonly table: Table;
  /** Its top left corner on the screen, and its size. */
  readonly corner: VectorColumns;
  readonly size: VectorColumns;
  /** The instance that it follows. */
  readonly owner: Column;
}

/** In a room: each player's view, by their number. The level's own camera then takes in all that they see. */
export interface Eyes extends Camera {
  /** The player who has the common pointer. */
  readonly holder: Column;
}

/** A scene's height in the pile. That of the n-th pushed state is HUD + n. */
const LEVEL = 0;
const HUD = 1;

export class Scenes {
  readonly camera: Camera;
  views: Views | undefined = undefined;
  eyes: Eyes | undefined = undefined;
  /** By scene: the handle that each of its placed instances got, by id. A live edit finds them by this. */
  readonly placed: readonly DataColumn<Record<string, Handle>>[];
  private readonly levelIndex: Column;
  /** By scene. It has a value while the scene's table has its one row. */
  private readonly heights: readonly Column[];

  constructor(private readonly game: Game) {
    const { world, instances } = game;
    this.levelIndex = world.single('level', NONE, 'scene');
    this.camera = {
      x: world.single('camera.x'),
      y: world.single('camera.y'),
      zoom: world.single('camera.zoom', 1),
      isPlaced: world.single('camera.isPlaced'),
    };
    this.placed = instances.scenes.map((table) => table.dataColumn('placed', {}));
    this.heights = instances.scenes.map((table) => table.column('height'));
  }

  /** The index of the level's scene, or NONE. */
  get level(): number {
    return this.levelIndex.data[0];
  }

  get current(): SceneContents | undefined {
    return this.game.description.scenes[this.level];
  }

  /** The instance that runs the level's graph. Loading a scene again gives a new one. */
  get handle(): Handle {
    return this.current ? this.game.instances.scenes[this.level].only : NOBODY;
  }

  /** The indices of the loaded scenes, from back to front. */
  get loaded(): number[] {
    const all = this.heights.flatMap((_, scene) => (this.isLoaded(scene) ? [scene] : []));
    return all.sort((a, b) => this.heights[a].data[0] - this.heights[b].data[0]);
  }

  isLoaded(scene: number): boolean {
    return scene !== NONE && this.game.instances.scenes[scene].count > 0;
  }

  sceneOf(layer: number): number {
    return layer === NONE ? NONE : this.game.description.layers[layer].scene;
  }

  /** Where a place in the view, along x (0) or y (1), is on a layer. Only the level is seen through the camera. */
  fromView(layer: number, axis: 0 | 1, place: number, through = this.camera, row = 0): number {
    const { description } = this.game;
    if (this.heightOf(layer) !== LEVEL) return place;
    const middle = (axis === 0 ? description.width : description.height) / 2;
    const camera = (axis === 0 ? through.x : through.y).data[row];
    return this.middleOn(layer, axis, camera) + (place - middle) / through.zoom.data[row];
  }

  /** As `fromView`, but on a split screen through the part of it that the point (x, y) is in, and in a room through a player's view. */
  fromScreen(layer: number, axis: 0 | 1, x: number, y: number, player = this.eyes?.holder.data[0] ?? 0): number {
    const { views, eyes } = this;
    const place = axis === 0 ? x : y;
    if (eyes?.isPlaced.data[player]) return this.fromView(layer, axis, place, eyes, player);
    if (!views?.table.count || this.heightOf(layer) !== LEVEL) return this.fromView(layer, axis, place);
    const { corner, size } = views;
    let row = views.table.count - 1;
    while (row > 0 && (x < corner.x.data[row] || y < corner.y.data[row])) row--;
    const lane = axis === 0 ? 'x' : 'y';
    const middle = corner[lane].data[row] + size[lane].data[row] / 2;
    return this.middleOn(layer, axis, views[lane].data[row]) + (place - middle) / views.zoom.data[row];
  }

  /** What is in the middle of the view on one of the level's layers, along an axis, with the camera at a place. */
  middleOn(layer: number, axis: 0 | 1, camera: number): number {
    if (layer === NONE) return camera;
    const { layers, scenes } = this.game.description;
    const { parallax, scene } = layers[layer];
    const origin = axis === 0 ? scenes[scene].parallaxOrigin.x : scenes[scene].parallaxOrigin.y;
    return origin + (camera - origin) * (axis === 0 ? parallax.x : parallax.y);
  }

  /** Aims the level's camera at all of what several views see. */
  takeIn({ left, top, right, bottom }: Region): void {
    const { x, y, zoom, isPlaced } = this.camera;
    const { width, height } = this.game.description;
    x.data[0] = (left + right) / 2;
    y.data[0] = (top + bottom) / 2;
    zoom.data[0] = Math.min(width / (right - left), height / (bottom - top));
    isPlaced.data[0] = 1;
  }

  /** How far in front of the level a layer's scene is. */
  heightOf(layer: number): number {
    return layer === NONE ? LEVEL : this.heights[this.sceneOf(layer)].data[0];
  }

  /** Whether an instance is one of the level's own, which are the ones that the camera looks at. */
  isInLevel(table: InstanceTable, row: number): boolean {
    return table.kind === 'object' && this.heightOf(table.layer.data[row]) === LEVEL;
  }

  isPaused = (layer: number): boolean => {
    const { pauses, paused } = this.game.clock;
    return paused && this.heightOf(layer) !== HUD && this.heightOf(layer) < HUD + pauses.data[0];
  };

  /** Whether what a running instance begins now goes by UI time: it is not in the level, or is the game in a pause. */
  isMenu(running: Handle): boolean {
    const { instances, clock } = this.game;
    if (instances.runningTable(running) === instances.game) return clock.paused;
    return this.heightOf(instances.layerOf(running)) !== LEVEL;
  }

  /** The scene's layer of that name, or else NONE. */
  layerNamed(scene: number, name: string): number {
    const { scenes, layers } = this.game.description;
    return scenes[scene]?.layers.find((layer) => layers[layer].name === name) ?? NONE;
  }

  /** Where a scene's graph spawns: the frontmost layer that is shown and moves with the camera. */
  playLayerOf(scene: number): number {
    if (scene === NONE) return NONE;
    const { scenes, layers } = this.game.description;
    const suits = (layer: number): boolean => movesWithCamera(layers[layer]) && !layers[layer].hidden;
    return scenes[scene].layers.findLast(suits) ?? scenes[scene].layers[0];
  }

  /** Replaces the level. The new instances are placed, but not started. Nothing may be pushed. */
  loadLevel(scene: number, keeping = true): void {
    const { description, instances, clock } = this.game;
    const kept = keeping && scene !== NONE ? keptInstances(this.game) : new Map<Handle, boolean>();
    this.unload(this.level, kept);
    if (this.isLoaded(scene)) this.unload(scene);
    this.levelIndex.data[0] = scene;
    this.camera.x.data[0] = description.width / 2;
    this.camera.y.data[0] = description.height / 2;
    this.camera.zoom.data[0] = clock.scale = 1;
    this.camera.isPlaced.data[0] = 0;
    for (const { key, lasts } of description.game.variables) if (lasts === 'level') instances.game.reset(key, 0);
    this.load(scene, LEVEL, kept);
  }

  /** A HUD that is already showing stays as it is. */
  showHud(scene: number): void {
    const showing = this.sceneAt(HUD);
    if (scene === showing) return;
    if (showing !== NONE) this.unload(showing);
    this.load(scene, HUD);
  }

  /** Pauses all but the HUD, and lays a scene, or NONE, over it. */
  cover(scene: number): void {
    this.load(scene, HUD + ++this.game.clock.pauses.data[0]);
  }

  uncover(): void {
    const scene = this.sceneAt(HUD + this.game.clock.pauses.data[0]--);
    if (scene !== NONE) this.unload(scene);
    this.settle();
  }

  /** Starts the new instances, and sets the paused ones apart. */
  settle(): void {
    const { instances } = this.game;
    instances.startNew();
    instances.setApart(this.isPaused);
    this.aimGame();
  }

  private sceneAt(height: number): number {
    return this.loaded.find((scene) => this.heights[scene].data[0] === height) ?? NONE;
  }

  /** The game's graph spawns into the top scene. */
  private aimGame(): void {
    const top = this.loaded.findLast((scene) => this.heights[scene].data[0] !== HUD);
    this.game.instances.game.layer.data[0] = this.playLayerOf(top ?? NONE);
  }

  private load(scene: number, height: number, kept = new Map<Handle, boolean>()): void {
    const { instances, description, log } = this.game;
    if (this.isLoaded(scene)) {
      log.fault(NONE, `${description.scenes[scene].name} is loaded already, so it cannot be shown a second time.`);
    } else if (scene !== NONE) {
      const table = instances.scenes[scene];
      if (instances.spawn(table) === NONE)
        return log.fault(
          NONE,
          `${table.graph.name} is left out, because there are ${MAX_INSTANCES} instances already.`,
        );
      this.heights[scene].data[0] = height;
      table.layer.data[0] = this.playLayerOf(scene);
      populate(this.game, description.scenes[scene], kept);
    }
    this.aimGame();
  }

  /** Takes a scene's instances out of the game, and gives back the memory that they held. */
  private unload(scene: number, kept?: ReadonlyMap<Handle, boolean>): void {
    const { instances, world, tiles, scenery } = this.game;
    tiles.forget(scene);
    scenery.clear(scene);
    let any = false;
    for (const table of instances.tables) {
      for (let row = 0; table !== instances.game && row < table.count; row++) {
        if (this.sceneOf(table.layer.data[row]) !== scene || kept?.has(table.id.data[row])) continue;
        instances.destroyRow(table, row);
        any = true;
      }
    }
    if (!any) return;
    instances.startNew();
    instances.removeDestroyed();
    instances.setApart(this.isPaused);
    world.shrink();
  }
}
