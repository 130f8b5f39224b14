// Searches the trees of static scenery that the compiler baked. Nothing is built when a scene is loaded.
import { NONE, type SceneryTree } from '../description.ts';
import type { Game } from '../game.ts';
import { type Handle, NOBODY } from '../instances.ts';
import { type Column, Table } from '../world/table.ts';
import { Region } from './region.ts';

/** How many numbers a node of the tree takes. */
export const NODE = 6;

/** Puts the places in `items` of all that a region meets into `found`, and returns how many there are. */
export function searchTree({ nodes, boxes }: SceneryTree, region: Region, found: number[]): number {
  let count = 0;
  for (let node = 0; node < nodes.length; ) {
    if (!region.meets(nodes[node], nodes[node + 1], nodes[node + 2], nodes[node + 3])) {
      node = nodes[node + 4];
      continue;
    }
    const end = node + NODE < nodes.length ? nodes[node + NODE + 5] : boxes.length / 4;
    for (let item = nodes[node + 5]; item < end; item++)
      if (region.meets(boxes[item * 4], boxes[item * 4 + 1], boxes[item * 4 + 2], boxes[item * 4 + 3]))
        found[count++] = item;
    node += NODE;
  }
  return count;
}

interface Grove {
  readonly tree: SceneryTree;
  /** The instance of each of the tree's items. */
  readonly placed: Table;
  readonly handle: Column;
  readonly stamp: Column;
}

/** An instance is baked from when it is placed until something moves it. From then on it is found as others are. */
export class Scenery {
  /** The instances that the last search found. */
  readonly found: Handle[] = [];
  private readonly items: number[] = [];
  private readonly groves: readonly (Grove | undefined)[];

  constructor(private readonly game: Game) {
    const { world, instances, description } = game;
    this.groves = description.scenes.map(({ id, scenery: tree, instances: placed }) => {
      if (!tree) return undefined;
      const table = world.addTable(`scenery.${id}`, new Table());
      for (const item of tree.items) instances.objects[placed[item].object].allowBaking(world);
      return { tree, placed: table, handle: table.column('handle'), stamp: world.single(`scenery.${id}.stamp`, NONE) };
    });
  }

  /** `handles` go with the scene's placed instances, and are NOBODY for those that were not made afresh. */
  plant(scene: number, handles: readonly Handle[]): void {
    const grove = this.groves[scene];
    if (!grove) return;
    const { instances } = this.game;
    grove.placed.truncate(0);
    grove.stamp.data[0] = grove.tree.stamp;
    for (const item of grove.tree.items) {
      const handle = handles[item];
      const at = grove.placed.add();
      grove.handle.data[at] = handle;
      if (handle !== NOBODY) instances.runningTable(handle).bake(instances.rowOf(handle));
    }
  }

  clear(scene: number): void {
    this.groves[scene]?.placed.truncate(0);
  }

  /** After a save is loaded: the instances that were baked into another tree than this build's are loose. */
  mend(): void {
    const { instances, scenes } = this.game;
    for (const [scene, grove] of this.groves.entries())
      if (grove?.stamp.data[0] !== grove?.tree.stamp) this.clear(scene);
    for (const table of instances.objects) {
      table.recountBaked();
      for (let row = 0; row < table.count; row++)
        if (!this.groves[scenes.sceneOf(table.layer.data[row])]?.placed.count) table.loosen(row);
    }
  }

  /** Fills `found` and returns how many there are. */
  search(scene: number, region: Region): number {
    const grove = scene === NONE ? undefined : this.groves[scene];
    if (!grove || grove.placed.count === 0) return 0;
    const { instances } = this.game;
    let count = 0;
    for (let n = 0, items = searchTree(grove.tree, region, this.items); n < items; n++) {
      const handle = grove.handle.data[this.items[n]];
      const row = instances.rowOf(handle);
      if (row !== NONE && instances.runningTable(handle).isBaked(row)) this.found[count++] = handle;
    }
    return count;
  }
}
