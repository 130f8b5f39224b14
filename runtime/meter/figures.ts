// What the meter finds, as plain data, and how its numbers are written. The editor and `wirecade run` both show this.

/** A node as the running game knows it: `graph` is the one whose instances run it. */
export interface NodeRef {
  graph: string;
  id: string;
}

export interface Cost {
  /** Mean milliseconds in a frame. */
  ms: number;
  /** By how much the clock's coarseness may have put that out. */
  margin: number;
}

/** A task, an object within it, or a node within that. Only tasks are timed in every tick: the rest are sampled. */
export interface CostRow extends Cost {
  name: string;
  node?: NodeRef;
  /** The costliest first. */
  rows: CostRow[];
}

/** The row for the time of costly ticks that no sample fell on. */
export const UNSAMPLED = 'in ticks not sampled';

export interface SizeRow {
  name: string;
  bytes: number;
  /** The id of the asset or the graph that it is. */
  id?: string;
  /** The largest first. */
  rows: SizeRow[];
}

export interface Alert {
  text: string;
  node?: NodeRef;
  /** The budget that was passed. */
  over?: 'frame' | 'bytes';
}

export interface Costs {
  /** In the order in which they run. */
  tasks: CostRow[];
  /** Milliseconds by which the clock moves. */
  clockStep: number;
  /** How many ticks the means are of, and how many of those were sampled. */
  ticks: number;
  sampled: number;
}

export function totalOf(rows: readonly Cost[]): Cost {
  const sum = (of: (row: Cost) => number): number => rows.reduce((total, row) => total + of(row), 0);
  return { ms: sum(({ ms }) => ms), margin: Math.sqrt(sum(({ margin }) => margin * margin)) };
}

export function bytesOf(rows: readonly SizeRow[]): number {
  return rows.reduce((total, { bytes }) => total + bytes, 0);
}

export function sizeRow(name: string, rows: readonly SizeRow[], bytes = bytesOf(rows)): SizeRow {
  return { name, bytes, rows: rows.filter((row) => row.bytes > 0).sort((a, b) => b.bytes - a.bytes) };
}

/** Each node once, with its time in all tasks, and the costliest first. */
export function costliestNodes(tasks: readonly CostRow[]): CostRow[] {
  const byNode = new Map<string, CostRow>();
  for (const owner of tasks.flatMap(({ rows }) => rows)) {
    for (const row of owner.rows) {
      const key = row.node && `${row.node.graph}.${row.node.id}`;
      if (key)
        byNode.set(key, {
          ...row,
          ...totalOf([row, byNode.get(key) ?? totalOf([])]),
          name: `${owner.name} › ${row.name}`,
        });
    }
  }
  return [...byNode.values()].sort((a, b) => b.ms - a.ms);
}

/** With no more digits than the clock supports. What it cannot tell from nothing is given as a bound. */
export function formatCost({ ms, margin }: Cost): string {
  const digits = margin > 0.2 || ms >= 10 ? 1 : margin > 0.02 || ms >= 1 ? 2 : 3;
  const unit = [1, 10, 100, 1000][digits];
  const bound = Math.max(1, Math.ceil((ms + margin) * unit)) / unit;
  return ms > margin && ms * unit >= 1 ? ms.toFixed(digits) : `<${bound.toFixed(digits)}`;
}

export function formatShare(part: number, whole: number): string {
  const percent = whole > 0 ? Math.round((100 * part) / whole) : 0;
  return percent < 1 ? '<1%' : `${percent}%`;
}

export function formatBytes(bytes: number): string {
  return bytes < 999_000 ? `${Math.ceil(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function describeMethod({ clockStep, ticks, sampled }: Costs): string {
  const step =
    clockStep < 0.001
      ? 'under 1 µs'
      : clockStep < 0.9
        ? `${Math.round(clockStep * 1000)} µs`
        : `${Math.round(clockStep)} ms`;
  return `Tasks are timed in each of ${ticks} ticks, by a clock with steps of ${step}. Objects and nodes (~) are sampled, in ${sampled} of them. The rest is counted.`;
}
