// What the designer has asked to see of one instance, and what has been seen. It lasts through edits and rewinds.
import { type Game, type Handle, type InstanceTable, NOBODY, NONE, type Plain } from '../index.ts';

/** The ticks of a plot that are kept, which is more than a timeline holds. */
const PLOT_TICKS = 1 << 14;

export interface Breakpoint {
  graph: string;
  node: string;
}

export interface Wishes {
  /** One of this graph's instances is watched: the picked one, or else the first. */
  graph?: string;
  picked?: Handle;
  breakpoints: Breakpoint[];
  /** Breakpoints in the watched instance's graph halt only for that instance. */
  onlyWatched: boolean;
  /** The fields to plot, each as "GRAPH KEY". */
  plots: string[];
}

export const NO_WISHES: Wishes = { breakpoints: [], onlyWatched: false, plots: [] };

/** The tables that run a graph: its own, and those of the objects that are based on it. */
export function tablesOf({ instances, description }: Game, graph: string | undefined): InstanceTable[] {
  const own = instances.tables.find((table) => table.graph.id === graph);
  if (own?.kind !== 'object') return own ? [own] : [];
  return description.groups[own.index].objects.map((object) => instances.objects[object]);
}

export class Watch {
  wishes = NO_WISHES;
  handle: Handle = NOBODY;
  /** By the key of a spot: what last went through a wire, or the tick in which a flow last left by an output. */
  readonly seen = new Map<string, Plain>();
  /** By "GRAPH KEY": a tick and its value, in a ring. */
  private plots = new Map<string, Float64Array>();

  wish(wishes: Wishes): void {
    if (wishes.picked !== undefined && wishes.picked !== this.wishes.picked) this.turnTo(wishes.picked);
    this.wishes = wishes;
    const ring = (key: string): Float64Array => this.plots.get(key) ?? new Float64Array(2 * PLOT_TICKS).fill(NONE);
    this.plots = new Map(wishes.plots.map((key) => [key, ring(key)]));
  }

  turnTo(handle: Handle): void {
    if (handle === this.handle) return;
    this.handle = handle;
    this.seen.clear();
    for (const [key, ring] of this.plots) if (!key.startsWith('game ')) ring.fill(NONE);
  }

  /** Call as a game begins, whose handles name other instances. */
  begin(): void {
    this.wishes = { ...this.wishes, picked: undefined };
    this.turnTo(NOBODY);
    for (const ring of this.plots.values()) ring.fill(NONE);
  }

  /** Moves on to another instance if none was picked, and the watched one is gone or is of another graph. */
  settle(game: Game): void {
    const { graph, picked } = this.wishes;
    if (picked === this.handle) return;
    const tables = tablesOf(game, graph);
    if (tables.some(({ index }) => index === game.instances.tableOf(this.handle))) return;
    const first = tables.find(({ count, id }) => count > 0 && id.data[0] > 0);
    // One that is gone stays watched until there is another, so that a rewind brings it back with its trail.
    if (first || tables.length === 0 || game.instances.rowOf(this.handle) !== NONE)
      this.turnTo(first?.id.data[0] ?? NOBODY);
  }

  /** The watched instance if it is of this graph, or else the graph's only one. */
  locate({ instances }: Game, graph: string): [table: InstanceTable, row: number] | undefined {
    const table = instances.tables.find((one) => one.graph.id === graph);
    const row = table && instances.rowIn(table.index, table.kind === 'object' ? this.handle : table.only);
    return table && row !== undefined && row !== NONE ? [table, row] : undefined;
  }

  /** Call after each tick. */
  sample(game: Game): void {
    for (const [field, ring] of this.plots) {
      const space = field.indexOf(' ');
      const [table, row = 0] = this.locate(game, field.slice(0, space)) ?? [];
      const at = 2 * (game.tick % PLOT_TICKS);
      ring[at] = game.tick;
      ring[at + 1] = table?.columns.get(field.slice(space + 1))?.data[row] ?? NaN;
    }
  }

  /** A field's values in the ticks up to this one, with null where there is none. */
  plot(field: string, last: number, ticks: number): (number | null)[] {
    const ring = this.plots.get(field);
    return Array.from({ length: ticks }, (_, n) => {
      const tick = last - ticks + 1 + n;
      const at = 2 * (tick % PLOT_TICKS);
      return tick >= 0 && ring?.[at] === tick && Number.isFinite(ring[at + 1]) ? ring[at + 1] : null;
    });
  }
}
