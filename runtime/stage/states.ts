// State machines. Each instance of a graph has one for each machine that its State nodes name, with a pile of states.
import { NONE } from '../description.ts';
import type { EventOutput } from '../events.ts';
import type { Game } from '../game.ts';
import type { InstanceTable } from '../instance-table.ts';
import type { Handle } from '../instances.ts';
import type { Column } from '../world/table.ts';
import { PAUSED, RUNNING, type Scope } from './scope.ts';

export interface State {
  readonly node: number;
  readonly id: string;
  readonly name: string;
  readonly machine: string;
  readonly first: boolean;
  readonly scene: number;
  readonly hud: number;
  readonly scope: Scope;
  /** Its place in the pile, from 1, or 0 if it is not in it. */
  readonly depth: Column;
  /** Whether `update` fires. */
  readonly enabled: Column;
  /** The node's outputs: 1 while this is the current state, and the seconds that it has been. */
  readonly active: Column;
  readonly time: Column;
  readonly enter: EventOutput;
  readonly update: EventOutput;
  readonly exit: EventOutput;
  readonly paused: EventOutput;
  readonly resumed: EventOutput;
}

/** What was asked of a machine. Where several are in one tick, the higher wins, and among equals the last. */
const NOTHING = 0;
const POP = 1;
export const PUSH = 2;
export const GO = 3;

interface Machine {
  readonly table: InstanceTable;
  readonly name: string;
  readonly states: State[];
  /** The node of the state on top, by which its flows are looked up. */
  readonly current: Column;
  readonly request: Column;
  readonly requested: Column;
}

export class States {
  /** The game's machine with no name. Its states load scenes and pause the game. */
  main?: Machine;
  private readonly machines: Machine[] = [];
  /** By node. */
  private readonly states: (State | undefined)[] = [];
  private readonly machineOf: Machine[] = [];

  constructor(private readonly game: Game) {}

  /** The game's current state, if it has states. */
  get current(): State | undefined {
    return this.main && this.states[this.main.current.data[0]];
  }

  /** The game's state at the bottom of the pile, which is the one that the level belongs to. */
  get bottom(): State | undefined {
    return this.main && this.at(this.main, 0, 1);
  }

  add(state: State): void {
    const { table } = state.scope;
    const key = `machine.${state.machine}`;
    let machine = this.find(table, state.machine);
    if (!machine) {
      machine = {
        table,
        name: state.machine,
        states: [],
        current: table.column(`${key}.current`, NONE, 'node'),
        request: table.column(`${key}.request`),
        requested: table.column(`${key}.requested`, NONE, 'node'),
      };
      this.machines.push(machine);
    }
    if (table.kind === 'game' && state.machine === '') this.main = machine;
    machine.states.push(state);
    this.states[state.node] = state;
    this.machineOf[state.node] = machine;
  }

  get(node: number): State | undefined {
    return this.states[node];
  }

  isMain(node: number): boolean {
    return this.main !== undefined && this.machineOf[node] === this.main;
  }

  firstOf({ states }: Machine): State {
    return states.find((state) => state.first) ?? states[0];
  }

  /** Has each new instance be in its first states from the start, and enter them after On Start. */
  addStarters(): void {
    for (const machine of this.machines) {
      const { starters } = machine.table;
      if (machine !== this.main) starters.unshift((row) => this.become(machine, row, this.firstOf(machine), 1));
      starters.push((row) => this.states[machine.current.data[row]]?.enter.run(row));
    }
  }

  /** Asks for a change at the start of the next tick. Only an object's state needs `target`. */
  request(how: typeof GO | typeof PUSH, node: number, target: Handle): void {
    const found = this.locate(node, target);
    // Pushing what is there already does nothing, and so does not outrank a pop: one key can do both.
    if (found && !(how === PUSH && found.state.depth.data[found.row] > 0))
      this.note(this.machineOf[found.state.node], found.row, how, found.state.node);
  }

  isIn(node: number, target: Handle): boolean {
    const found = this.locate(node, target);
    return found !== undefined && found.state.active.data[found.row] !== 0;
  }

  /** Asks to pop the target's machine of that name if it has a pushed state, and otherwise the game's. */
  requestPop(name: string, target: Handle): void {
    const { instances } = this.game;
    const own = this.find(instances.tables[instances.tableOf(target)], name);
    const row = instances.rowOf(target);
    if (own && this.at(own, row, 2)) return this.note(own, row, POP, NONE);
    const ofGame = this.find(instances.game, name);
    if (ofGame) this.note(ofGame, 0, POP, NONE);
  }

  /** The game goes first, since a change of scene takes the other machines with it. */
  change(): void {
    if (this.main) this.changeRows(this.main);
    for (const machine of this.machines) if (machine !== this.main) this.changeRows(machine);
  }

  update(): void {
    const { delta, clock } = this.game;
    for (const { table, current } of this.machines) {
      for (let row = table.first, rows = table.started; row < rows; row++) {
        const state = this.states[current.data[row]];
        if (!state) continue;
        state.time.data[row] += delta;
        clock.stride = table.thought?.data[row] ?? 1;
        if (state.enabled.data[row] !== 0 && clock.stride > 0) state.update.run(row);
        clock.stride = 1;
      }
    }
  }

  /** Leaves the states above a depth, from the top down. */
  leaveAbove(machine: Machine, row: number, depth: number): void {
    for (let top = this.states[machine.current.data[row]]; top && top.depth.data[row] > depth; ) {
      const below = this.at(machine, row, top.depth.data[row] - 1);
      top.exit.run(row);
      top.scope.end(row);
      top.depth.data[row] = top.active.data[row] = 0;
      machine.current.data[row] = below?.node ?? NONE;
      if (below && machine === this.main) this.game.scenes.uncover();
      top = below;
    }
  }

  /** Leaves the pushed states, if there are any, and lets the one at this depth go on. */
  popTo(machine: Machine, row: number, depth: number): void {
    const below = this.at(machine, row, depth);
    if (!below || below.node === machine.current.data[row]) return;
    this.leaveAbove(machine, row, depth);
    below.scope.status.data[row] = RUNNING;
    below.active.data[row] = 1;
    below.resumed.run(row);
  }

  become({ current }: Machine, row: number, state: State, depth: number): void {
    current.data[row] = state.node;
    state.depth.data[row] = depth;
    state.scope.status.data[row] = RUNNING;
    state.active.data[row] = 1;
    state.time.data[row] = 0;
  }

  /**
   * After a save is loaded: cuts each pile below the first state that it has lost. A machine with nothing left goes to
   * its first state, and the game's own is left with none. Returns the names of the graphs in which that happened.
   */
  mend(): string[] {
    const mended = new Set<string>();
    for (const machine of this.machines) {
      const { table, states, current } = machine;
      for (let row = 0; row < table.count; row++) {
        const sound: State[] = [];
        for (let next; (next = this.at(machine, row, sound.length + 1)); ) sound.push(next);
        const stray = states.filter((state) => state.depth.data[row] > 0 && !sound.includes(state));
        const top = sound.at(-1);
        if (top?.node === current.data[row] && stray.length === 0) continue;
        for (const state of stray) {
          state.scope.end(row);
          state.depth.data[row] = state.active.data[row] = 0;
        }
        current.data[row] = top?.node ?? NONE;
        if (top) {
          top.scope.status.data[row] = RUNNING;
          top.active.data[row] = 1;
          top.resumed.raise(row);
        } else if (machine !== this.main) this.note(machine, row, GO, this.firstOf(machine).node);
        mended.add(table.graph.name);
      }
    }
    return [...mended];
  }

  private locate(node: number, target: Handle): { state: State; row: number } | undefined {
    const { instances } = this.game;
    const named = this.states[node];
    if (named?.scope.table.kind !== 'object') return named?.scope.table.count ? { state: named, row: 0 } : undefined;
    // An object that is based on the state's has a state of its own with the same id.
    const machine = this.find(instances.tables[instances.tableOf(target)], named.machine);
    const state = machine?.states.find(({ id }) => id === named.id);
    return state && { state, row: instances.rowOf(target) };
  }

  private find(table: InstanceTable | undefined, name: string): Machine | undefined {
    return this.machines.find((machine) => machine.table === table && machine.name === name);
  }

  private at({ states }: Machine, row: number, depth: number): State | undefined {
    return depth > 0 ? states.find((state) => state.depth.data[row] === depth) : undefined;
  }

  private note({ request, requested }: Machine, row: number, how: number, node: number): void {
    if (how < request.data[row]) return;
    request.data[row] = how;
    requested.data[row] = node;
  }

  private changeRows(machine: Machine): void {
    const { table, current, request, requested } = machine;
    for (let row = table.first, rows = table.started; row < rows; row++) {
      const how = request.data[row];
      if (how === NOTHING) continue;
      const next = this.states[requested.data[row]];
      const depth = this.states[current.data[row]]?.depth.data[row] ?? 0;
      request.data[row] = NOTHING;
      requested.data[row] = NONE;
      if (how === POP) this.popTo(machine, row, depth - 1);
      else if (next && how === PUSH) this.push(machine, row, next, depth + 1);
      else if (next) this.goTo(machine, row, next);
    }
  }

  private goTo(machine: Machine, row: number, next: State): void {
    this.leaveAbove(machine, row, 0);
    this.become(machine, row, next, 1);
    next.enter.run(row);
  }

  private push(machine: Machine, row: number, next: State, depth: number): void {
    const below = this.at(machine, row, depth - 1);
    if (!below || next.depth.data[row] > 0) return;
    below.paused.run(row);
    below.scope.status.data[row] = PAUSED;
    below.active.data[row] = 0;
    this.become(machine, row, next, depth);
    if (machine === this.main) this.game.scenes.cover(next.scene);
    next.enter.run(row);
    if (machine === this.main) this.game.scenes.settle();
  }
}
