// The current scene: loading one, its solid tiles, and the camera that looks at it.
import { NONE, type SceneContents, type TileLayer } from './description.ts';
import { type Handle, type Instances, NOBODY } from './instances.ts';
import type { Column } from './world/table.ts';
import type { World } from './world/world.ts';

/** The middle of the view in scene pixels, at the project's resolution. */
export interface Camera {
  readonly x: Column;
  readonly y: Column;
  readonly zoom: Column;
}

const NO_TILES: readonly TileLayer[] = [];

export class Scenes {
  readonly camera: Camera;
  private readonly index: Column;
  private readonly solids: readonly TileLayer[][];

  constructor(
    world: World,
    private readonly instances: Instances,
    private readonly all: readonly SceneContents[],
    private readonly view: { width: number; height: number },
  ) {
    this.index = world.single('scene', NONE);
    this.camera = { x: world.single('camera.x'), y: world.single('camera.y'), zoom: world.single('camera.zoom', 1) };
    this.solids = all.map(({ layers }) => layers.flatMap(({ tiles }) => (tiles?.solid ? [tiles] : [])));
  }

  get current(): SceneContents | undefined {
    return this.all[this.index.data[0]];
  }

  /** The instance that runs the scene's graph. Loading a scene again gives a new one. */
  get handle(): Handle {
    return this.current ? this.instances.scenes[this.index.data[0]].id.data[0] : NOBODY;
  }

  get solidTiles(): readonly TileLayer[] {
    return this.current ? this.solids[this.index.data[0]] : NO_TILES;
  }

  /** Where the game's and the scene's graphs spawn: the frontmost layer that moves with the camera. */
  get playLayer(): number {
    return Math.max(0, this.current?.layers.findLastIndex((layer) => layer.parallax === 1) ?? 0);
  }

  /** Replaces every instance with the scene's own. They are placed, but not started. */
  load(index: number): void {
    const { instances, camera } = this;
    instances.clearScene();
    this.index.data[0] = index;
    camera.x.data[0] = this.view.width / 2;
    camera.y.data[0] = this.view.height / 2;
    camera.zoom.data[0] = 1;
    if (!this.current) return;
    instances.spawn(instances.scenes[index]);
    const placed = this.current.instances;
    const rows = placed.map(({ object }) => instances.spawn(instances.objects[object]));
    placed.forEach(({ object, layer, x, y, set = {}, links = {} }, n) => {
      const table = instances.objects[object];
      const row = rows[n];
      table.position.x.data[row] = x;
      table.position.y.data[row] = y;
      table.layer.data[row] = layer;
      for (const [key, value] of Object.entries(set)) table.write(key, row, value);
      for (const [key, other] of Object.entries(links)) {
        table.write(key, row, instances.objects[placed[other].object].id.data[rows[other]]);
      }
    });
  }
}
