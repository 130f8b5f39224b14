// Notices a count of instances or of waiting flows that keeps on rising, and names the node that makes them.
import type { Game } from '../game.ts';
import { NONE } from '../index.ts';
import { refOf } from './costs.ts';
import type { Alert } from './figures.ts';
import type { Stopwatch } from './stopwatch.ts';

/** A count is rising if its least in each stretch is above that in the one before. A burst that dies away is not. */
const STRETCHES = 5;
const SECONDS_EACH = 2;
const LEAST_RISE = 8;

function isRising(counts: readonly number[]): boolean {
  if (counts.length < STRETCHES * SECONDS_EACH) return false;
  const lows = Array.from({ length: STRETCHES }, (_, n) =>
    Math.min(...counts.slice(n * SECONDS_EACH, (n + 1) * SECONDS_EACH)),
  );
  return lows.every((low, n) => n === 0 || low > lows[n - 1]) && lows[STRETCHES - 1] - lows[0] >= LEAST_RISE;
}

/** By node: the flows that wait there besides the first of each instance. A crowd that comes to wait one by one is no pile. */
function surplusFlows({ world }: Game): Map<number, number> {
  const flows = world.tables.get('flows');
  const [nodes, owners] = ['node', 'owner'].map(
    (name) => flows?.columns.get(name)?.data.subarray(0, flows.count) ?? [],
  );
  const waiting = new Map<number, number[]>();
  for (let row = 0; row < nodes.length; row++) {
    if (!waiting.has(nodes[row])) waiting.set(nodes[row], []);
    waiting.get(nodes[row])?.push(owners[row]);
  }
  waiting.delete(NONE);
  return new Map(Array.from(waiting, ([node, all]) => [node, all.length - new Set(all).size]));
}

export class Growth {
  alerts: Alert[] = [];
  /** The latest counts, a second apart. They go by ids, and so last through an edit. */
  private counts = new Map<string, number[]>();

  /** Call after each tick. */
  follow(game: Game, { spawns }: Stopwatch): void {
    const { description, instances } = game;
    if (game.tick % description.tickRate !== 0) return;
    const before = this.counts;
    this.counts = new Map();
    this.alerts = [];
    const rise = (key: string, count: number): string | undefined => {
      const counts = [...(before.get(key) ?? []), count].slice(-STRETCHES * SECONDS_EACH);
      this.counts.set(key, counts);
      return isRising(counts) ? `from ${counts[0]} to ${count} in ${counts.length - 1} seconds` : undefined;
    };
    for (const { graph, count, index } of instances.objects) {
      const made = spawns.get(index) ?? new Map<number, number>();
      const [maker] = [...made].sort(([, a], [, b]) => b - a).at(0) ?? [];
      // What a node made long ago counts for less and less.
      for (const [node, times] of made) made.set(node, times / 2);
      const risen = count > 0 && rise(graph.id, count);
      if (!risen) continue;
      const by = maker === undefined ? '' : ` ${description.nodes[maker].label} makes them.`;
      this.alerts.push({
        text: `The count of ${graph.name} keeps growing, ${risen}.${by} Destroy those that are no longer needed.`,
        node: maker === undefined ? undefined : refOf(game, maker),
      });
    }
    for (const [index, count] of surplusFlows(game)) {
      const node = refOf(game, index);
      const risen = rise(`${node.graph}.${node.id}`, count);
      const text = `Flows keep piling up at ${description.nodes[index].label}, ${risen}. They begin faster than they end.`;
      if (risen) this.alerts.push({ text, node });
    }
  }

  forget(): void {
    this.counts.clear();
    this.alerts = [];
  }
}
