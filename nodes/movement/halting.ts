// Stops an instance whose mover is switched off, where it would otherwise glide on for ever.
import type { Column, Game, InstanceTable } from '../../runtime/index.ts';

export interface Switched {
  readonly id: string;
  readonly table: InstanceTable;
  readonly active: Column;
  readonly uniform: readonly string[];
}

/** It goes on if another mover takes over, or if a flow has just given it a velocity, as for a dash. */
export function haltWhenOff({ id, table, active, uniform }: Switched, { phases }: Game): void {
  const { movers } = table.trackSteering();
  movers.push(active);
  if (uniform.includes('enabled')) return;
  const { x, y } = table.velocity;
  const wasOn = table.column(`${id}.wasOn`);
  const left = table.vectorColumns(`${id}.left`);
  phases.add('decide', -1, () => {
    for (let row = table.first, rows = table.started; row < rows; row++) {
      if (wasOn.data[row] === 0 || active.data[row] !== 0 || movers.some(({ data }) => data[row] !== 0)) continue;
      if (x.data[row] === left.x.data[row] && y.data[row] === left.y.data[row]) x.data[row] = y.data[row] = 0;
    }
  });
  phases.add('settle', Infinity, () => {
    for (let row = table.first, rows = table.started; row < rows; row++) {
      wasOn.data[row] = active.data[row];
      left.x.data[row] = x.data[row];
      left.y.data[row] = y.data[row];
    }
  });
}
