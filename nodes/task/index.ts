// A designer's own task in the kernel's list.
import { PAUSED, RUNNING, STOPPED } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { fixed } from '../engine-ports.ts';
import { boolean, choice, flow, number, text } from '../ports.ts';

const COMMANDS = ['start', 'pause', 'resume', 'finish'] as const;
type Command = (typeof COMMANDS)[number];

export const task = defineNode({
  id: 'task/task',
  kind: 'part',
  title: 'Task',
  summary: 'Runs a flow again and again, at its own place in the order and with its own row in the meter.',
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
    rate: fixed(
      choice(['every tick', 'every N ticks', 'every frame'], {
        summary: 'A flow that runs every frame may only draw.',
      }),
    ),
    ticks: { ...number(2, { min: 1, advanced: true, summary: 'For the rate "every N ticks".' }), label: 'N' },
    autostart: boolean(true, { advanced: true, summary: 'Starts when its owner does.' }),
  },
  outputs: {
    tick: { ...flow(), owned: true },
    started: { ...flow(), owned: true },
    paused: flow({ advanced: true }),
    resumed: { ...flow({ advanced: true }), owned: true },
    finished: flow(),
    running: boolean(),
    delta: number(0, { unit: 's', advanced: true, summary: 'The time since tick last fired.' }),
  },
  state: { skipped: 0, waited: 0 },
  start({ inputs }, row) {
    // The smallest command there is, so that any which On Start gives comes after it.
    if (inputs.autostart.data[row] !== 0) inputs.start.data[row] = Number.MIN_VALUE;
  },
  install({ index, table, active, config, inputs, outputs, state }, game) {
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
      if (command === 'start') state.skipped.data[row] = state.waited.data[row] = 0;
      scope.status.data[row] = next;
      outputs.running.data[row] = next === RUNNING ? 1 : 0;
      event.run(row);
    }

    function tickIfDue(row: number, delta: number): void {
      state.waited.data[row] += delta;
      if (config.rate === 'every N ticks' && ++state.skipped.data[row] < inputs.ticks.data[row]) return;
      outputs.delta.data[row] = state.waited.data[row];
      state.skipped.data[row] = state.waited.data[row] = 0;
      outputs.tick.run(row);
    }

    const name = table.kind === 'game' ? config.name : `${table.graph.name} › ${config.name}`;
    const draws = config.rate === 'every frame';
    // What a paused instance draws must stay on the screen, so its drawing goes on.
    const draw = (): void => {
      for (let row = 0; row < table.count; row++)
        if (active.data[row] !== 0 && scope.status.data[row] === RUNNING) outputs.tick.run(row);
    };
    const tick = (): void => {
      const { start, pause, resume, finish } = inputs;
      const { delta } = game;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        // Commands wait until it is switched on.
        if (active.data[row] === 0) continue;
        if (start.data[row] + pause.data[row] + resume.data[row] + finish.data[row] !== 0) {
          for (const command of given(row).sort((a, b) => inputs[a].data[row] - inputs[b].data[row]))
            obey(command, row);
        }
        if (!draws && scope.status.data[row] === RUNNING) tickIfDue(row, delta);
      }
    };
    // A task that draws takes its commands with the tick, where they are too cheap to be worth a row.
    if (draws) game.kernel.add(name, config.priority, 'frame', draw);
    game.kernel.add(draws ? '' : name, config.priority, 'tick', tick);
  },
});
