// Chooses the instances to draw. Baked scenery is found through its tree, so what is out of view is never looked at.
import type { Game } from '../../host.ts';
import { type InstanceTable, NONE, Region } from '../../index.ts';
import type { Plane } from './plane.ts';

/** Pixels around the view, for what a Squash or an effect has widened. */
export const MARGIN = 16;

export class Visible {
  /** By table: the rows to draw, for the objects that have baked instances. */
  private readonly byTable: number[][] = [];
  /** Those of the table that was last chosen, unless that is all of its rows. */
  rows: readonly number[] | undefined;
  private readonly region = new Region();

  /** Call once the planes have been aimed. */
  cull({ instances, scenery, scenes }: Game, planes: ReadonlyMap<number, Plane>): void {
    for (const table of instances.objects) {
      const rows = (this.byTable[table.index] ??= []);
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
        if (table.layer.data[row] === layer) this.byTable[table.index].push(row);
      }
    }
  }

  /** Returns how many of a table's rows `rowAt` then gives. */
  choose(table: InstanceTable): number {
    this.rows = table.mayBake ? this.byTable[table.index] : undefined;
    return this.rows?.length ?? table.count;
  }

  rowAt(n: number): number {
    return this.rows ? this.rows[n] : n;
  }
}
