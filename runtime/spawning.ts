// Makes an instance on behalf of another.
import { NONE } from './description.ts';
import type { Game } from './game.ts';
import type { InstanceTable } from './instance-table.ts';
import { type Handle, MAX_INSTANCES } from './instances.ts';

/** It is in the scene and on the layer of the one that is running, and the same player's. Returns its row, or NONE. */
export function spawnBeside(self: Handle, table: InstanceTable, node: number, game: Game): number {
  const { instances, attachments, log } = game;
  const row = instances.spawn(table);
  if (row === NONE) {
    log.fault(node, `cannot spawn, because there are ${MAX_INSTANCES} instances already.`);
    return NONE;
  }
  game.gauge?.spawned(node, table.index);
  table.layer.data[row] = instances.layerOf(self);
  table.player.data[row] = instances.runningTable(self).player.data[instances.runningRow(self)];
  if (table.maker) table.maker.data[row] = attachments.rootOf(Math.abs(self));
  return row;
}
