// The Waves part.
import { type Game, NONE } from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { flow, list, number, object } from '../ports.ts';
import { BROOD, BROOD_OUTPUTS, breed, countBrood, isAtWork, MAX_SPAWNS_A_TICK, PLACING, setsOut } from './brood.ts';

const WAVES = {
  inputs: {
    object: { ...object(), missing: 'warning' as const },
    sizes: { ...list(number(), { summary: 'How many come in each wave.' }), default: [3, 5, 8] },
    every: number(0.5, { unit: 's', min: 0, summary: 'Between two of one wave.' }),
    rest: number(2, { unit: 's', min: 0, summary: 'From when a wave is cleared until the next.' }),
    ...PLACING,
    objects: list(object(), { advanced: true, summary: 'One for each wave, in place of the object.' }),
    growth: number(0, {
      min: 0,
      advanced: true,
      summary: 'Above 0, the waves go on after the last, each this many larger.',
    }),
    start: flow({ advanced: true, summary: 'If this is wired, it waits for it. It then begins with the first wave.' }),
    stop: flow({ advanced: true }),
  },
  outputs: {
    waveBegan: flow(),
    waveCleared: flow(),
    wave: number(0, { summary: 'From 1.' }),
    ...BROOD_OUTPUTS,
  },
  /** `left` is how many of this wave are still to come, or NONE between waves. */
  state: { ...BROOD, left: NONE, wait: 0 },
};

function advance(part: PartOf<typeof WAVES>, row: number, alive: number, game: Game): void {
  const { inputs, outputs, state } = part;
  const sizes = inputs.sizes.data[row];
  const growth = inputs.growth.data[row];
  if (state.left.data[row] === 0) {
    if (alive > 0) return;
    outputs.waveCleared.raise(row);
    state.left.data[row] = NONE;
    state.wait.data[row] = inputs.rest.data[row] + game.delta;
  }
  if (state.left.data[row] === NONE && outputs.wave.data[row] >= sizes.length && !(growth > 0)) {
    outputs.running.data[row] = 0;
    return outputs.allCleared.raise(row);
  }
  if ((state.wait.data[row] -= game.delta) > 1e-9) return;
  if (state.left.data[row] === NONE) {
    const wave = ++outputs.wave.data[row];
    state.left.data[row] =
      Math.max(0, Math.floor(sizes[wave - 1] ?? (sizes.at(-1) ?? 0) + (wave - sizes.length) * growth)) || 0;
    outputs.waveBegan.raise(row);
  }
  const objects = inputs.objects.data[row];
  const own = objects[(outputs.wave.data[row] - 1) % Math.max(sizes.length, objects.length)] ?? NONE;
  const every = inputs.every.data[row];
  const due = Math.min(
    state.left.data[row],
    every > 0 ? Math.ceil(game.delta / every - 1e-9) : Infinity,
    MAX_SPAWNS_A_TICK,
  );
  state.left.data[row] -= breed(part, row, own === NONE ? inputs.object.data[row] : own, due, game);
  state.wait.data[row] = every;
}

export const waves = defineNode({
  id: 'play/waves',
  kind: 'part',
  title: 'Waves',
  summary: 'Spawns enemies in waves. Each comes when the one before has been cleared.',
  keywords: ['rounds', 'horde', 'survival', 'tower defence', 'enemies', 'arena', 'spawner', 'spawn on path'],
  subtitle: 'object',
  ...WAVES,
  loops: {
    decide(part, game) {
      const { table, outputs, state } = part;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (setsOut(part, row, game)) {
          outputs.wave.data[row] = state.wait.data[row] = 0;
          state.left.data[row] = NONE;
        }
        const alive = countBrood(part, row, game);
        if (isAtWork(part, row, game)) advance(part, row, alive, game);
      }
    },
  },
});
