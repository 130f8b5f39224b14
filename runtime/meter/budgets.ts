// Holds the meter's figures against a project's budgets, and names the cause of going over.
import type { Budgets } from '../description.ts';
import {
  type Alert,
  bytesOf,
  type CostRow,
  costliestNodes,
  formatBytes,
  formatCost,
  formatShare,
  type SizeRow,
  totalOf,
  UNSAMPLED,
} from './figures.ts';

interface Spending {
  readonly tasks?: readonly CostRow[];
  readonly memory?: readonly SizeRow[];
  readonly size?: readonly SizeRow[];
}

function overTime(tasks: readonly CostRow[], budget: number): Alert[] {
  const frame = totalOf(tasks);
  if (frame.ms - frame.margin <= budget) return [];
  const [task] = tasks.toSorted((a, b) => b.ms - a.ms);
  const node = costliestNodes(tasks).at(0);
  const [owner] = task.rows.filter(({ name }) => name !== 'engine' && name !== UNSAMPLED);
  const isNodes = node !== undefined && node.ms >= task.ms / 3;
  const within = owner && owner.ms >= task.ms / 3 ? `, most of it for ${owner.name}` : '';
  const [cause, name] = isNodes ? [node, node.name] : [task, `the ${task.name} task`];
  const share = `${formatCost(cause)} ms (${formatShare(cause.ms, frame.ms)})${isNodes ? '' : within}`;
  const text = `A frame takes ${formatCost(frame)} ms, over its budget of ${budget}. The most goes to ${name}: ${share}.`;
  return [{ text, node: cause.node, over: 'frame' }];
}

function overBytes(what: string, kinds: readonly SizeRow[], megabytes: number): Alert[] {
  const total = bytesOf(kinds);
  if (total <= megabytes * 1e6) return [];
  const [largest] = kinds
    .flatMap((kind) => (kind.rows.length > 0 ? { ...kind.rows[0], name: `${kind.rows[0].name} (${kind.name})` } : kind))
    .sort((a, b) => b.bytes - a.bytes);
  const share = `${formatBytes(largest.bytes)} (${formatShare(largest.bytes, total)})`;
  return [
    {
      text: `${what} ${formatBytes(total)}, over its budget of ${megabytes} MB. The most goes to ${largest.name}: ${share}.`,
      over: 'bytes',
    },
  ];
}

export function overBudget(budgets: Budgets, { tasks = [], memory = [], size = [] }: Spending): Alert[] {
  return [
    ...overTime(tasks, budgets.frame),
    ...overBytes('The game holds', memory, budgets.memory),
    ...overBytes('The export is', size, budgets.size),
  ];
}
