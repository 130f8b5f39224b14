// The parts that count time: Every, Timer and Oscillate.
import {
  type Column,
  cos,
  type DataColumn,
  type Game,
  hasLeft,
  type InstanceTable,
  isIn,
  PAUSED,
  RUNNING,
  type Scope,
  TICK_SLACK,
} from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { uiClock } from '../engine-ports.ts';
import { boolean, choice, flow, number } from '../ports.ts';

const MAX_FIRINGS_A_TICK = 64;

interface Counting {
  readonly table: InstanceTable;
  readonly limits: readonly Scope[];
  readonly config: { readonly uiClock: boolean };
}

/** How many ticks of a part's own time pass in this tick. In the game's graph, a pushed state's parts run in its pause. */
function rateOf({ table, limits, config }: Counting, row: number, { clock, scenes, states }: Game): number {
  if (config.uiClock) return 1;
  if (row < table.first || (limits.length > 0 && !isIn(RUNNING, limits, row))) return 0;
  if (table.kind !== 'game') return scenes.heightOf(table.layer.data[row]) === 0 ? clock.rate : 1;
  return clock.paused && states.current && limits.includes(states.current.scope) ? 1 : clock.rate;
}

export const every = defineNode({
  id: 'time/every',
  kind: 'part',
  title: 'Every',
  summary: 'Fires again and again, with a time in between. It counts afresh whenever it is switched on.',
  keywords: ['interval', 'repeat', 'periodic', 'timer', 'seconds', 'spawner', 'loop'],
  lastsThroughPause: true,
  inputs: {
    seconds: number(1, { unit: 's', min: 0 }),
    atOnce: boolean(false, { advanced: true, summary: 'Also fires as soon as it is switched on.' }),
    uiClock: uiClock(),
  },
  outputs: { fired: flow(), count: number(0, { advanced: true, summary: 'How many times it has fired.' }) },
  state: { ticks: 0, visit: 0 },
  loops: {
    think(part, game) {
      const { table, active, limits, inputs, outputs, state } = part;
      const { first, started } = table;
      // Without limits, the running rows of one layer have one rate.
      let layer = NaN;
      let rate = 0;
      for (let row = 0; row < started; row++) {
        if (active.data[row] === 0 && isIn(PAUSED, limits, row)) continue;
        if (hasLeft(limits, state.visit, row) || active.data[row] === 0)
          state.ticks.data[row] = outputs.count.data[row] = 0;
        if (active.data[row] === 0) continue;
        if (table.layer.data[row] !== layer) rate = rateOf(part, row, game);
        if (limits.length === 0 && row >= first) layer = table.layer.data[row];
        if (rate === 0) continue;
        const period = inputs.seconds.data[row] > 0 ? inputs.seconds.data[row] * game.description.tickRate : rate;
        const isFirst = outputs.count.data[row] === 0 && inputs.atOnce.data[row] !== 0;
        const ticks = isFirst ? period : state.ticks.data[row] + rate;
        const due = Math.floor((ticks + TICK_SLACK) / period);
        state.ticks.data[row] = ticks - due * period;
        for (let n = Math.min(due, MAX_FIRINGS_A_TICK); n > 0; n--) {
          outputs.count.data[row]++;
          outputs.fired.raise(row);
        }
      }
    },
  },
});

export const timer = defineNode({
  id: 'time/timer',
  kind: 'part',
  title: 'Timer',
  summary: 'Counts down, and fires when the time is up. Unless start is wired, it starts by itself.',
  keywords: ['countdown', 'alarm', 'timeout', 'lifetime', 'stopwatch', 'delay'],
  lastsThroughPause: true,
  inputs: {
    start: flow({ summary: 'Starts it from the full time, even if it is running.' }),
    seconds: number(3, { unit: 's', min: 0 }),
    stop: flow({ advanced: true, summary: 'It keeps the time that is left.' }),
    resume: flow({ advanced: true, summary: 'Goes on after a stop.' }),
    uiClock: uiClock(),
  },
  outputs: {
    done: flow(),
    left: number(0, { unit: 's' }),
    running: boolean(false, { advanced: true }),
    progress: number(0, { advanced: true, summary: 'From 0 at the start to 1 when it is done.' }),
  },
  state: { ticks: 0, length: 1, wasOn: false, visit: 0 },
  start({ inputs, outputs }, row) {
    outputs.left.data[row] = inputs.seconds.data[row];
  },
  loops: {
    think(part, game) {
      const { table, active, limits, wired, inputs, outputs, state } = part;
      const { running } = outputs;
      for (let row = 0; row < table.started; row++) {
        const on = active.data[row] !== 0;
        if (!on && isIn(PAUSED, limits, row)) continue;
        if (hasLeft(limits, state.visit, row)) state.wasOn.data[row] = running.data[row] = 0;
        const [start, stop, resume] = [inputs.start.data[row], inputs.stop.data[row], inputs.resume.data[row]];
        inputs.start.data[row] = inputs.stop.data[row] = inputs.resume.data[row] = 0;
        const starts = on && (start !== 0 || (state.wasOn.data[row] === 0 && !wired.includes('start')));
        state.wasOn.data[row] = on ? 1 : 0;
        if (starts) state.ticks.data[row] = state.length.data[row] = game.clock.ticksIn(inputs.seconds.data[row]);
        if (starts || (resume !== 0 && state.ticks.data[row] > 0)) running.data[row] = 1;
        if (stop > Math.max(start, resume)) running.data[row] = 0;
        if (!on || (running.data[row] === 0 && !starts)) continue;
        if (running.data[row] !== 0) state.ticks.data[row] -= rateOf(part, row, game);
        if (state.ticks.data[row] <= TICK_SLACK) {
          state.ticks.data[row] = running.data[row] = 0;
          outputs.done.raise(row);
        }
        outputs.left.data[row] = state.ticks.data[row] / game.description.tickRate;
        outputs.progress.data[row] = 1 - state.ticks.data[row] / state.length.data[row];
      }
    },
  },
});

/** Each goes from 0 to 1 and back in one turn. All but the saw begin in the middle, or high, so that a bob begins at rest. */
const WAVES = {
  sine: (turn: number) => (1 - cos((turn + 0.25) * 2 * Math.PI)) / 2,
  triangle: (turn: number) => 1 - Math.abs(2 * ((turn + 0.25) % 1) - 1),
  square: (turn: number) => (turn < 0.5 ? 1 : 0),
  saw: (turn: number) => turn,
};

export const oscillate = defineNode({
  id: 'time/oscillate',
  kind: 'part',
  title: 'Oscillate',
  summary: 'A number that swings between min and max, from when its instance begins.',
  keywords: ['sine', 'wave', 'bob', 'wobble', 'pulse', 'blink', 'lfo', 'swing', 'scroll'],
  lastsThroughPause: true,
  inputs: {
    min: number(-1),
    max: number(1),
    period: number(1, { unit: 's', min: 0, summary: 'How long one swing there and back takes.' }),
    wave: choice(Object.keys(WAVES) as (keyof typeof WAVES)[], { advanced: true }),
    phase: number(0, { advanced: true, summary: 'How far through a swing it begins, from 0 to 1.' }),
    uiClock: uiClock(),
  },
  outputs: { value: number() },
  state: { turn: 0 },
  start: swing,
  loops: {
    think(part, game) {
      const { table, active, inputs, state } = part;
      for (let row = 0; row < table.started; row++) {
        if (active.data[row] === 0) continue;
        const ticks = inputs.period.data[row] * game.description.tickRate;
        if (ticks > 0) state.turn.data[row] = (state.turn.data[row] + rateOf(part, row, game) / ticks) % 1;
        swing(part, row);
      }
    },
  },
});

interface Swinging {
  readonly inputs: Record<'min' | 'max' | 'phase', Column> & { readonly wave: DataColumn<keyof typeof WAVES> };
  readonly outputs: { readonly value: Column };
  readonly state: { readonly turn: Column };
}

function swing({ inputs: { min, max, phase, wave }, outputs, state }: Swinging, row: number): void {
  const turn = state.turn.data[row] + phase.data[row];
  const share = WAVES[wave.data[row]](turn - Math.floor(turn));
  outputs.value.data[row] = min.data[row] + (max.data[row] - min.data[row]) * share;
}
