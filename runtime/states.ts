// State machines: the game's, whose states load scenes, and one for each instance of a graph that has State nodes.
import { NONE } from './description.ts';
import type { EventOutput } from './events.ts';
import type { Game } from './game.ts';
import type { InstanceTable } from './instance-table.ts';
import type { Handle } from './instances.ts';
import { RUNNING, type Scope } from './scope.ts';
import type { Column } from './world/table.ts';

export interface State {
  readonly node: number;
  readonly name: string;
  readonly first: boolean;
  readonly scene: number;
  readonly scope: Scope;
  /** Whether `update` fires. */
  readonly enabled: Column;
  /** The node's output, 1 while this is the current state. */
  readonly active: Column;
  readonly enter: EventOutput;
  readonly update: EventOutput;
  readonly exit: EventOutput;
}

interface Machine {
  readonly table: InstanceTable;
  readonly states: State[];
  /** Indices into `states`, or NONE. */
  readonly current: Column;
  readonly requested: Column;
}

export class States {
  private readonly machines = new Map<InstanceTable, Machine>();
  private readonly byNode = new Map<number, { machine: Machine; index: number }>();

  constructor(private readonly game: Game) {}

  /** The game's current state, if it has states. */
  get current(): State | undefined {
    const machine = this.machines.get(this.game.instances.game);
    return machine?.states[machine.current.data[0]];
  }

  add(state: State): void {
    const { table } = state.scope;
    const machine = this.machines.get(table) ?? {
      table,
      states: [],
      current: table.column('machine.current', NONE),
      requested: table.column('machine.requested', NONE),
    };
    this.machines.set(table, machine);
    this.byNode.set(state.node, { machine, index: machine.states.push(state) - 1 });
  }

  /** Has each new instance enter its first state, and returns the game's: the one with this id or name, if given. */
  chooseFirst(wanted: string | undefined): State | undefined {
    const { description, instances } = this.game;
    const ofGame = this.machines.get(instances.game)?.states;
    let gameState = ofGame?.find(({ node, name }) => description.nodes[node].id === wanted || name === wanted);
    if (wanted !== undefined && !gameState)
      throw new Error(`It begins in the state "${wanted}", which this game does not have.`);
    for (const machine of this.machines.values()) {
      const { states, table } = machine;
      const first = (states === ofGame && gameState) || (states.find((state) => state.first) ?? states[0]);
      table.starters.unshift((row) => this.become(machine, states.indexOf(first), row));
      table.starters.push((row) => first.enter.run(row));
      if (states === ofGame) gameState = first;
    }
    return gameState;
  }

  /** Asks for a change at the start of the next tick. The last request wins. Only an object's state needs `target`. */
  request(node: number, target: Handle): void {
    const found = this.byNode.get(node);
    if (!found) return;
    const { table, requested } = found.machine;
    const { instances } = this.game;
    if (table.kind !== 'object') requested.data[0] = found.index;
    else if (instances.tableOf(target) === table.index) requested.data[instances.rowOf(target)] = found.index;
  }

  /** The game goes first, since a change of scene takes the other machines with it. */
  change(): void {
    const gameMachine = this.machines.get(this.game.instances.game);
    if (gameMachine) this.changeRows(gameMachine);
    for (const machine of this.machines.values()) if (machine !== gameMachine) this.changeRows(machine);
  }

  update(): void {
    for (const { table, states, current } of this.machines.values()) {
      for (let row = 0, rows = table.started; row < rows; row++) {
        if (current.data[row] === NONE) continue;
        const state = states[current.data[row]];
        if (state.enabled.data[row] !== 0) state.update.run(row);
      }
    }
  }

  private changeRows(machine: Machine): void {
    const { table, states, current, requested } = machine;
    for (let row = 0, rows = table.started; row < rows; row++) {
      const next = requested.data[row];
      if (next === NONE) continue;
      requested.data[row] = NONE;
      const leaving = states[current.data[row]];
      leaving.exit.run(row);
      leaving.scope.end(row);
      leaving.active.data[row] = 0;
      const changesScene = table.kind === 'game' && states[next].scene !== NONE;
      if (changesScene) this.game.scenes.load(states[next].scene);
      this.become(machine, next, row);
      states[next].enter.run(row);
      if (changesScene) this.game.instances.startNew();
    }
  }

  private become({ states, current }: Machine, index: number, row: number): void {
    const state = states[index];
    current.data[row] = index;
    state.scope.status.data[row] = RUNNING;
    state.active.data[row] = 1;
  }
}
