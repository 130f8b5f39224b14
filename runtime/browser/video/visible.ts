// Chooses the instances to draw. Baked scenery is found through its tree, so what is out of view is never looked at.
import type { Game } from '../../host.ts';
import { type InstanceTable, NONE, Region } from '../../index.ts';
import type { Plane } from './plane.ts';

/** Pixels around the view, for what a Squash or an effect has widened. */
export const MARGIN = 16;

export class Visible {
  /** By table: the rows to draw, for the objects that have baked instances. */
  private readonly rows: number[][] = [];
  private chosen: readonly number[] | undefined;
  private readonly region = new Region();

  /** Call once the planes have been aimed. */
  cull({ instances, scenery, scenes }: Game, planes: ReadonlyMap<number, Plane>): void {
    for (const table of instances.objects) {
      const rows = (this.rows[table.index] ??= []);
      rows.length = 0;
      for (let row = 0; table.mayBake && !table.isAllBaked && row < table.count; row++)
        if (!table.isBaked(row)) rows.push(row);
    }
    for (const [layer, { left, top, right, bottom, container }] of planes) {
      if (layer === NONE || !container.visible) continue;
      this.region.set(left - MARGIN, top - MARGIN, right + MARGIN, bottom + MARGIN);
      for (let n = scenery.search(scenes.sceneOf(layer), this.region) - 1; n >= 0; n--) {
        const table = instances.runningTable(scenery.found[n]);
        const row = instances.rowOf(scenery.found[n]);
        if (table.layer.data[row] === layer) this.rows[table.index].push(row);
      }
    }
  }

  /** Returns how many of a table's rows `rowAt` then gives. */
  choose(table: InstanceTable): number {
    this.chosen = table.mayBake ? this.rows[table.index] : undefined;
    return this.chosen?.length ?? table.count;
  }

  rowAt(n: number): number {
    return this.chosen ? this.chosen[n] : n;
  }
}
