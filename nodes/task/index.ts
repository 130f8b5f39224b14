// A designer's own task in the kernel's list.
import { PAUSED, RUNNING, STOPPED } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { fixed } from '../engine-ports.ts';
import { boolean, flow, number, text } from '../ports.ts';

const COMMANDS = ['start', 'pause', 'resume', 'finish'] as const;
type Command = (typeof COMMANDS)[number];

export const task = defineNode({
  id: 'task/task',
  kind: 'part',
  title: 'Task',
  summary: 'Runs a flow every tick at its own place in the order, with its own row in the meter.',
  keywords: ['process', 'priority', 'system', 'update'],
  subtitle: 'name',
  scope: 'task',
  inputs: {
    name: fixed(text('Task')),
    start: flow({ summary: 'Starts it, or starts it again.' }),
    pause: flow({ summary: 'Its waits stand still too.' }),
    resume: flow(),
    finish: flow({ summary: 'Its waits are cancelled.' }),
    priority: fixed(
      number(350, { min: 101, max: 899, summary: 'Lower runs first. Logic is 300, movement 600, collision 700.' }),
    ),
    autostart: boolean(true, { advanced: true, summary: 'Starts when its owner does.' }),
  },
  outputs: {
    tick: { ...flow(), owned: true },
    started: { ...flow(), owned: true },
    paused: flow({ advanced: true }),
    resumed: { ...flow({ advanced: true }), owned: true },
    finished: flow(),
    running: boolean(),
  },
  start({ inputs }, row) {
    // The smallest command there is, so that any which On Start gives comes after it.
    if (inputs.autostart.data[row] !== 0) inputs.start.data[row] = Number.MIN_VALUE;
  },
  install({ index, table, active, config, inputs, outputs }, game) {
    const scope = game.scopeOf(index);
    scope.active = active;
    const given = (row: number): Command[] => COMMANDS.filter((name) => inputs[name].data[row] !== 0);

    function obey(command: Command, row: number): void {
      const status = scope.status.data[row];
      const [allowed, next, event] = {
        start: [true, RUNNING, outputs.started] as const,
        pause: [status === RUNNING, PAUSED, outputs.paused] as const,
        resume: [status === PAUSED, RUNNING, outputs.resumed] as const,
        finish: [status !== STOPPED, STOPPED, outputs.finished] as const,
      }[command];
      inputs[command].data[row] = 0;
      if (!allowed) return;
      if (command === 'start' || command === 'finish') scope.end(row);
      scope.status.data[row] = next;
      outputs.running.data[row] = next === RUNNING ? 1 : 0;
      event.run(row);
    }

    const name = table.kind === 'game' ? config.name : `${table.graph.name} › ${config.name}`;
    game.kernel.add(name, config.priority, 'tick', () => {
      const { start, pause, resume, finish } = inputs;
      for (let row = 0, rows = table.started; row < rows; row++) {
        // Commands wait until it is switched on.
        if (active.data[row] === 0) continue;
        if (start.data[row] + pause.data[row] + resume.data[row] + finish.data[row] !== 0) {
          for (const command of given(row).sort((a, b) => inputs[a].data[row] - inputs[b].data[row]))
            obey(command, row);
        }
        if (scope.status.data[row] === RUNNING) outputs.tick.run(row);
      }
    });
  },
});
