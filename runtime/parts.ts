// Binds the parts and queued events of a description to their columns, and runs the parts' loops.
import { keyOfNode, type NodeDescription, NONE } from './description.ts';
import { EventOutput } from './events.ts';
import type { Game } from './game.ts';
import type { FieldColumns, InstanceTable } from './instance-table.ts';
import { PHASES } from './phases.ts';
import type { Library, LiveNode, NodeBehaviour, Program } from './program.ts';
import type { Column } from './world/table.ts';

type Groups = ReadonlyMap<string, (readonly [name: string, FieldColumns])[]>;

/** A table's fields by "NODE.inputs", "NODE.outputs" and "NODE.state". */
function groupsOf({ fields }: InstanceTable): Groups {
  const groups = new Map<string, (readonly [string, FieldColumns])[]>();
  for (const [key, columns] of fields) {
    const end = key.indexOf('.', key.indexOf('.') + 1);
    const group = groups.get(key.slice(0, end)) ?? [];
    groups.set(key.slice(0, end), group);
    group.push([key.slice(end + 1), columns]);
  }
  return groups;
}

export class Parts {
  private readonly bound: [LiveNode, NodeBehaviour][] = [];
  private readonly groups = new Map<InstanceTable, Groups>();

  constructor(
    private readonly game: Game,
    library: Library,
    private readonly program: Program,
  ) {
    game.description.nodes.forEach((description, index) => {
      const behaviour = program.parts[index] ?? library.get(description.type);
      if (!behaviour?.install && !behaviour?.loops && !behaviour?.start) return;
      const node = this.bind(description, index, behaviour);
      behaviour.install?.(node, game);
      this.bound.push([node, behaviour]);
      if (behaviour.start) node.table.starters.push((row) => this.start(node, behaviour, row));
      this.addLoops(node, behaviour);
    });
    this.markUniform();
  }

  /** Starts the parts that were added to the game after its instances had begun. */
  startAdded(isAdded: (node: number) => boolean): void {
    for (const [node, behaviour] of this.bound.filter(([{ index }]) => isAdded(index)))
      for (let row = 0, rows = node.table.started; row < rows; row++) this.start(node, behaviour, row);
  }

  /** Has the parts that move an instance begin afresh from where it is now. */
  restartMotion(table: InstanceTable, row: number): void {
    for (const [node, behaviour] of this.bound.filter(([one, { motion }]) => one.table === table && motion)) {
      for (const name of Object.keys(node.state)) table.reset(`${node.id}.state.${name}`, row);
      this.start(node, behaviour, row);
    }
  }

  /** The settings that nothing changes, and the outputs that go with the events of a part whose flows are all unwired. */
  private markUniform(): void {
    const { description, instances } = this.game;
    const keys = instances.tables.map((): string[] => []);
    for (const { id, table, uniform } of description.nodes)
      keys[table].push(...uniform.map((name) => `${id}.inputs.${name}`));
    for (const [{ id, table }, { outputs }] of this.bound.filter(([{ index }]) => !this.program.events[index]))
      keys[table.index].push(
        ...Object.keys(outputs).flatMap((name) => (outputs[name].ofEvent ? [`${id}.outputs.${name}`] : [])),
      );
    for (const table of instances.tables)
      table.keepUniform(new Set(keys[table.index].flatMap((key) => table.lanes(key))));
  }

  private start(node: LiveNode, behaviour: NodeBehaviour, row: number): void {
    try {
      behaviour.start?.(node, row, this.game);
    } catch (error) {
      this.game.failed(node.index, error);
    }
  }

  private addLoops(node: LiveNode, behaviour: NodeBehaviour): void {
    // A part's first loop of the tick consumes its commands.
    let commands = commandsOf(node, behaviour);
    for (const phase of PHASES) {
      const loop = behaviour.loops?.[phase];
      if (!loop) continue;
      const consumed = commands;
      commands = [];
      const { game } = this;
      const run = (): void => {
        const { gauge } = game;
        const outer = gauge?.timing ? gauge.enter(node.index) : undefined;
        try {
          loop(node, game);
        } catch (error) {
          game.failed(node.index, error);
        }
        if (outer !== undefined) gauge?.leave(outer);
        for (let n = 0; n < consumed.length; n++) consumed[n].data.fill(0, node.table.first, node.table.started);
      };
      game.phases.add(phase, behaviour.order ?? 0, run, node.table);
    }
  }

  private bind(
    { id, table: tableIndex, config, wired, uniform, carries }: NodeDescription,
    index: number,
    behaviour: NodeBehaviour,
  ): LiveNode {
    const table = this.game.instances.tables[tableIndex];
    const groups = this.groups.get(table) ?? groupsOf(table);
    const group = (name: string): Record<string, FieldColumns> => Object.fromEntries(groups.get(`${id}.${name}`) ?? []);
    this.groups.set(table, groups);
    const outputs: Record<string, FieldColumns | EventOutput> = group('outputs');
    const declared = Object.keys(behaviour.outputs).filter((name) => behaviour.outputs[name].type === 'flow');
    // Those of its branches are known only by their wires.
    for (const name of new Set([...declared, ...Object.keys(this.program.events[index] ?? {})])) {
      const { events, description } = this.game;
      const flow = this.program.events[index]?.[name];
      const queued = flow ? events.register(`${keyOfNode(description, index)}.${name}`, flow, carries) : NONE;
      outputs[name] = new EventOutput(events, table, flow, queued);
    }
    const limits = ((config.states ?? []) as number[]).map((state) => this.game.scopeOf(state));
    const active = table.columns.get(`${id}.part.active`) ?? table.columns.get(`${id}.inputs.enabled`) ?? table.id;
    return {
      index,
      id,
      table,
      active,
      config,
      limits,
      wired,
      uniform,
      inputs: group('inputs'),
      outputs,
      state: group('state'),
    };
  }
}

function commandsOf(node: LiveNode, behaviour: NodeBehaviour): Column[] {
  return Object.keys(behaviour.inputs)
    .filter((name) => behaviour.inputs[name].type === 'flow' && node.wired.includes(name))
    .map((name) => node.inputs[name] as Column);
}
