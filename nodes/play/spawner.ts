// The Spawner part.
import { defineNode } from '../define-node.ts';
import { flow, number, object } from '../ports.ts';
import { BROOD, BROOD_OUTPUTS, breed, countBrood, isAtWork, MAX_SPAWNS_A_TICK, PLACING, setsOut } from './brood.ts';

export const spawner = defineNode({
  id: 'play/spawner',
  kind: 'part',
  title: 'Spawner',
  summary: 'Makes instances of an object at intervals, up to a number at once and a number in all.',
  keywords: ['generator', 'factory', 'emitter', 'nest', 'enemies', 'create', 'populate', 'respawner', 'random height'],
  subtitle: 'object',
  inputs: {
    object: { ...object(), missing: 'warning' },
    every: number(1, { unit: 's', min: 0, summary: 'The first comes at once. With 0, they all do.' }),
    atOnce: number(10, { min: 1, summary: 'It waits while this many are alive.' }),
    total: number(0, { min: 0, summary: '0 is endless.' }),
    ...PLACING,
    start: flow({ advanced: true, summary: 'If this is wired, it waits for it. It then counts afresh.' }),
    stop: flow({ advanced: true }),
  },
  outputs: {
    ...BROOD_OUTPUTS,
    left: number(0, { advanced: true, summary: 'How many of the total are still to come.' }),
  },
  state: { ...BROOD, made: 0, wait: 0 },
  start({ inputs, outputs }, row) {
    outputs.left.data[row] = inputs.total.data[row];
  },
  loops: {
    decide(part, game) {
      const { table, inputs, outputs, state } = part;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (setsOut(part, row, game)) state.made.data[row] = state.wait.data[row] = 0;
        const alive = countBrood(part, row, game);
        if (!isAtWork(part, row, game)) continue;

        const total = Math.floor(inputs.total.data[row]);
        const left = total > 0 ? total - state.made.data[row] : Infinity;
        if (left <= 0 && alive === 0) {
          outputs.running.data[row] = 0;
          outputs.allCleared.raise(row);
        }
        const room = Math.min(left, Math.floor(inputs.atOnce.data[row]) - alive, MAX_SPAWNS_A_TICK);
        if (room <= 0) continue;
        const every = inputs.every.data[row];
        const wait = state.made.data[row] === 0 ? 0 : state.wait.data[row] - game.delta;
        const due = every > 0 ? Math.min(room, Math.floor(1e-9 - wait / every) + 1) : room;
        if (due > 0) state.made.data[row] += breed(part, row, inputs.object.data[row], due, game);
        state.wait.data[row] = Math.max(0, wait + Math.max(0, due) * every);
        outputs.left.data[row] = Math.max(0, total - state.made.data[row]);
      }
    },
  },
});
