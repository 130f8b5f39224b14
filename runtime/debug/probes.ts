// What the probes of a program report to. They note the watched instance's wires, and find where a tick should halt.
import type { Spot } from '../description.ts';
import { type Game, type Handle, NONE, type Plain } from '../index.ts';
import type { NodeRef } from '../meter/figures.ts';
import type { Stamped } from '../outbox.ts';
import type { Snapshot } from '../world/world.ts';
import type { Breakpoint, Watch } from './watch.ts';

/** A change that the designer made while the tick was halted at a probe. It is made again each time the tick is run. */
export interface Poke {
  readonly probe: number;
  readonly apply: (game: Game) => void;
}

/** Where to halt in one run of a tick. Probes are counted from 1, the same in every run. */
export interface Search {
  /** Only the probes after this one can halt it. */
  readonly after: number;
  /** Besides breakpoints: the next node that this instance runs, or that any does, or simply the next probe. */
  readonly next?: Handle | 'any' | 'probe';
  /** In place of all those: this node, for this instance. */
  readonly only?: Pick<Find, 'node' | 'handle'>;
  readonly pokes: readonly Poke[];
}

/** A tick cannot be left half run. So it runs to its end, and this is what it was like at the probe. */
export interface Find {
  readonly probe: number;
  readonly node: NodeRef;
  readonly label: string;
  readonly handle: Handle;
  readonly world: Snapshot;
  readonly messages: readonly Stamped[];
}

const keys = new WeakMap<Spot, string>();

export function keyOfSpot(spot: Spot): string {
  let key = keys.get(spot);
  if (key === undefined) keys.set(spot, (key = 'port' in spot ? `${spot.kind} ${spot.node}.${spot.port}` : spot.node));
  return key;
}

/** Generated code tests `row` and `halting` before it calls anything. */
class TableProbe {
  row = NONE;
  halting = false;
  private readonly keys: (string | undefined)[] = [];

  constructor(
    private readonly probes: Probes,
    private readonly table: number,
    private readonly spots: readonly Spot[],
  ) {}

  saw(spot: number, row: number, value: Plain, y?: number): void {
    const { watch } = this.probes;
    if (this.probes.isAwaiting && watch.handle !== this.handleIn(row)) watch.turnTo(this.handleIn(row));
    if (this.handleIn(row) !== watch.handle) return;
    watch.seen.set((this.keys[spot] ??= keyOfSpot(this.spots[spot])), y === undefined ? value : { x: value, y });
  }

  reach(spot: number, row: number): void {
    this.probes.reach(this.table, this.spots[spot], this.handleIn(row));
  }

  private handleIn(row: number): Handle {
    return Math.abs(this.probes.gameOf().instances.tables[this.table].id.data[row]);
  }
}

export class Probes {
  /** There is nobody to watch, so the first instance to appear is taken, and even its On Start is seen. */
  isAwaiting = false;
  private readonly tables: TableProbe[];
  private aimed?: TableProbe;
  private search?: Search;
  private count = 0;
  private found?: Find;

  constructor(
    readonly gameOf: () => Game,
    spots: readonly { readonly spots: readonly Spot[] }[],
    readonly watch: Watch,
  ) {
    this.tables = spots.map((one, table) => new TableProbe(this, table, one.spots));
  }

  readonly probeOf = (table: number): unknown => this.tables[table];

  /** Call whenever rows may have moved. What happens after a halt is not seen. */
  aim(): void {
    const { instances } = this.gameOf();
    const { handle, wishes } = this.watch;
    const row = instances.rowOf(handle);
    this.isAwaiting = row === NONE && wishes.picked === undefined && wishes.graph !== undefined;
    const table = this.isAwaiting
      ? instances.tables.findIndex(({ graph }) => graph.id === wishes.graph)
      : instances.tableOf(handle);
    if (this.aimed) this.aimed.row = NONE;
    this.aimed = this.found ? undefined : this.tables[table];
    if (this.aimed) this.aimed.row = this.isAwaiting ? 0 : row;
  }

  /** Runs a tick, and says where it should have halted, if anywhere. */
  look(search: Search, run: () => void): Find | undefined {
    const isWanted =
      (search.next ?? search.only) !== undefined || search.pokes.length + this.watch.wishes.breakpoints.length > 0;
    if (isWanted) this.arm(search);
    this.aim();
    run();
    const { found } = this;
    if (isWanted) this.arm(undefined);
    this.found = undefined;
    return found;
  }

  reach(table: number, spot: Spot, handle: Handle): void {
    const { search, watch } = this;
    if (!search || !('label' in spot)) return;
    const game = this.gameOf();
    const probe = ++this.count;
    for (const poke of search.pokes) if (poke.probe === probe) poke.apply(game);
    if (probe <= search.after) return;
    const { id: graph } = game.instances.tables[table].graph;
    const isNext =
      search.next === 'probe' || (spot.kind === 'step' && (search.next === 'any' || search.next === handle));
    const { breakpoints, onlyWatched } = watch.wishes;
    const isOthers = onlyWatched && handle !== watch.handle && game.instances.tableOf(watch.handle) === table;
    const isAt = ({ node, graph: own }: Breakpoint): boolean => node === spot.node && own === graph;
    const { only } = search;
    const isWanted = only
      ? only.handle === handle && isAt({ graph: only.node.graph, node: only.node.id })
      : isNext || (!isOthers && breakpoints.some(isAt));
    if (!isWanted) return;
    const node = { graph, id: spot.node };
    this.found = { probe, node, label: spot.label, handle, world: game.world.snapshot(), messages: game.outbox.take() };
    this.arm(undefined);
    this.aim();
  }

  private arm(search: Search | undefined): void {
    this.search = search;
    this.count = 0;
    for (const table of this.tables) table.halting = search !== undefined;
  }
}
