// Binds the parts and queued events of a description to their columns, and runs the parts' loops.
import type { NodeDescription } from './description.ts';
import { EventOutput } from './events.ts';
import type { Game } from './game.ts';
import type { FieldColumns } from './instance-table.ts';
import { type Library, type LiveNode, type NodeBehaviour, PHASES, type Phase, type Program } from './program.ts';
import type { Column } from './world/table.ts';

export class Parts {
  private readonly loops: Record<Phase, (() => void)[]> = { steer: [], move: [], settle: [], looks: [] };

  constructor(
    private readonly game: Game,
    library: Library,
    private readonly program: Program,
  ) {
    game.description.nodes.forEach((description, index) => {
      const behaviour = library.get(description.type);
      if (!behaviour?.install && !behaviour?.loops) return;
      const node = this.bind(description, index, behaviour);
      behaviour.install?.(node, game);
      if (behaviour.start) node.table.starters.push((row) => behaviour.start?.(node, row, game));
      this.addLoops(node, behaviour);
    });
  }

  run(phase: Phase): void {
    for (const loop of this.loops[phase]) loop();
  }

  private addLoops(node: LiveNode, behaviour: NodeBehaviour): void {
    // A part's first loop of the tick consumes its commands.
    let commands = commandsOf(node, behaviour);
    for (const phase of PHASES) {
      const loop = behaviour.loops?.[phase];
      if (!loop) continue;
      const consumed = commands;
      commands = [];
      this.loops[phase].push(() => {
        if (node.table.count === 0) return;
        loop(node, this.game);
        for (const command of consumed) command.data.fill(0, 0, node.table.started);
      });
    }
  }

  private bind(
    { id, table: tableIndex, config, wired, uniform }: NodeDescription,
    index: number,
    behaviour: NodeBehaviour,
  ): LiveNode {
    const table = this.game.instances.tables[tableIndex];
    const group = (name: string): Record<string, FieldColumns> => {
      const prefix = `${id}.${name}.`;
      const fields = [...table.fields].filter(([key]) => key.startsWith(prefix));
      return Object.fromEntries(fields.map(([key, columns]) => [key.slice(prefix.length), columns]));
    };
    const outputs: Record<string, FieldColumns | EventOutput> = group('outputs');
    for (const [name, port] of Object.entries(behaviour.outputs)) {
      if (port.type === 'flow')
        outputs[name] = new EventOutput(this.game.events, table, this.program.events[index]?.[name]);
    }
    const active = table.columns.get(`${id}.part.active`) ?? table.columns.get(`${id}.inputs.enabled`) ?? table.id;
    return { index, table, active, config, wired, uniform, inputs: group('inputs'), outputs, state: group('state') };
  }
}

function commandsOf(node: LiveNode, behaviour: NodeBehaviour): Column[] {
  return node.wired
    .filter((name) => behaviour.inputs[name]?.type === 'flow')
    .map((name) => node.inputs[name] as Column);
}
