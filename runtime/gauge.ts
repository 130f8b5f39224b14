// Where a meter plugs into a game. An export has no meter.

/** Each moment of a task is charged to one site: a node by its index, or one of `siteOf`. */
export interface Gauge {
  /** Whether this tick or frame is timed site by site. `enter` and `leave` may be called only then. */
  readonly timing: boolean;
  /** Returns the site to give to `leave`. */
  enter(site: number): number;
  leave(site: number): void;
  spawned(node: number, table: number): void;
}

export const MAX_TABLES = 1 << 16;

/** A table as a whole, or one of the spots of its graph. */
export function siteOf(table: number, spot = -1): number {
  return -1 - table - MAX_TABLES * (spot + 1);
}
