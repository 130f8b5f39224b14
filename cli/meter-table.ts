// The meter's table, as `wirecade run` prints it.
import type { Budgets } from '../runtime/description.ts';
import { overBudget } from '../runtime/meter/budgets.ts';
import {
  type Alert,
  bytesOf,
  type CostRow,
  type Costs,
  describeMethod,
  formatBytes,
  formatCost,
  formatShare,
  type SizeRow,
  totalOf,
} from '../runtime/meter/figures.ts';

/** An object or a node with less than this share of a frame gets no line. */
const LEAST_SHARE = 0.01;

export interface Metered extends Costs {
  readonly counts: Readonly<Record<string, number>>;
  readonly memory: readonly SizeRow[];
  readonly size: readonly SizeRow[];
  readonly alerts: readonly Alert[];
}

/** Adds what is known only outside the game: the export's size, and with that all that is over its budget. */
export function withBudgets(metered: Omit<Metered, 'size'>, size: readonly SizeRow[], budgets: Budgets): Metered {
  return { ...metered, size, alerts: [...overBudget(budgets, { ...metered, size }), ...metered.alerts] };
}

function sizeLine(name: string, kinds: readonly SizeRow[]): string[] {
  const parts = kinds.flatMap(({ name: kind, rows, bytes }) => (kinds.length === 1 ? rows : [{ name: kind, bytes }]));
  const list = parts.filter(({ bytes }) => bytes > 0).map((part) => `${part.name} ${formatBytes(part.bytes)}`);
  return kinds.length > 0 ? [`${name}: ${formatBytes(bytesOf(kinds))} (${list.join(', ')})`] : [];
}

export function formatMeter(metered: Metered, { frame: budget }: Budgets): string[] {
  const { tasks, counts, memory, size, alerts } = metered;
  const frame = totalOf(tasks);
  const cellsOf = (row: CostRow, depth: number): string[][] => [
    [`${'  '.repeat(depth)}${row.name}`, `${depth > 0 ? '~' : ''}${formatCost(row)}`, formatShare(row.ms, frame.ms)],
    ...row.rows.filter(({ ms }) => ms >= frame.ms * LEAST_SHARE).flatMap((inner) => cellsOf(inner, depth + 1)),
  ];
  const table = [['Task', 'ms', 'share'], ...tasks.flatMap((task) => cellsOf(task, 0))];
  const width = Math.max(...table.map(([name]) => name.length));
  return [
    `Frame, with nothing drawn: ${formatCost(frame)} ms of ${budget}`,
    ...table.map(([name, ms, share]) => `  ${name.padEnd(width)} ${ms.padStart(9)} ${share.padStart(6)}`),
    `Counts: ${Object.entries(counts)
      .map(([name, count]) => `${name} ${count}`)
      .join(', ')}`,
    ...sizeLine('Memory, without pictures and sounds', memory),
    ...sizeLine('Export', size),
    describeMethod(metered),
    ...alerts.map(({ text }) => `warning: ${text}`),
  ];
}
