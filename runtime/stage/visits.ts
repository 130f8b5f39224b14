// Tells a part that is limited to states when it should begin afresh.
import type { Column } from '../world/table.ts';
import { PAUSED, RUNNING, type Scope } from './scope.ts';

export function isIn(status: number, limits: readonly Scope[], row: number): boolean {
  for (const state of limits) if (state.table.count > 0 && state.status.data[state.rowFor(row)] === status) return true;
  return false;
}

/** Whether its states have all ended, or its only one has begun again, since the last call. */
export function hasLeft(limits: readonly Scope[], visit: Column, row: number): boolean {
  if (limits.length === 0) return false;
  if (!isIn(RUNNING, limits, row) && !isIn(PAUSED, limits, row)) return true;
  const before = visit.data[row];
  if (limits.length === 1) visit.data[row] = limits[0].epoch.data[limits[0].rowFor(row)];
  return visit.data[row] !== before;
}

/** The state that `isCalled` keeps. */
export const CALLED = { wasOn: false, visit: 0 };

export interface Callable {
  readonly active: Column;
  readonly limits: readonly Scope[];
  readonly state: { readonly wasOn: Column; readonly visit: Column };
}

/**
 * Whether a part should set out now: it got its command or, if that has no wire, was switched on. `running` is its
 * own flag, which this clears when the part's state has ended. Call it once a tick for each row.
 */
export function isCalled(
  { active, limits, state }: Callable,
  row: number,
  command: Column | undefined,
  running: Column,
): boolean {
  const on = active.data[row] !== 0;
  if (!on && isIn(PAUSED, limits, row)) return false;
  if (hasLeft(limits, state.visit, row)) state.wasOn.data[row] = running.data[row] = 0;
  const called = on && (command ? command.data[row] !== 0 : state.wasOn.data[row] === 0);
  state.wasOn.data[row] = on ? 1 : 0;
  return called;
}
