// The Doze part, by which distant instances think less often.
import { type Game, REACTING, slotOf } from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { boolean, number } from '../ports.ts';

const DOZE = {
  inputs: {
    beyond: number(64, { unit: 'px', min: 0, summary: 'How far outside the view it begins to doze.' }),
    every: number(0.25, {
      unit: 's',
      min: 0,
      summary: 'How often it thinks then. Delta is the time since it last did.',
    }),
  },
  outputs: {
    dozing: boolean(),
    ticks: number(1, { advanced: true, summary: 'How many ticks it thinks for in this one.' }),
  },
  /** `owed` counts the ticks since it thought, and `turn` all ticks. The rest is its last wish. */
  state: { owed: 0, turn: 0, hasWish: false, x: 0, y: 0, left: 0 },
};

/** Says who thinks among the rows from this one on, for as long as they are on its layer. Returns where that ends. */
function settleThought(
  { table, active: { data: active }, inputs, outputs, state }: PartOf<typeof DOZE>,
  from: number,
  game: Game,
): number {
  const { scenes, description, clock, delta } = game;
  const { data: layers } = table.layer;
  const { data: xs } = table.position.x;
  const { data: ys } = table.position.y;
  const { data: beyond } = inputs.beyond;
  const { data: every } = inputs.every;
  const { data: dozing } = outputs.dozing;
  const { data: ticks } = outputs.ticks;
  const { data: turns } = state.turn;
  const { data: owed } = state.owed;
  const isInLevel = scenes.isInLevel(table, from);
  const left = scenes.fromView(layers[from], 0, 0);
  const right = scenes.fromView(layers[from], 0, description.width);
  const top = scenes.fromView(layers[from], 1, 0);
  const bottom = scenes.fromView(layers[from], 1, description.height);
  const usualPeriod = clock.ticksIn(every[from]);
  let row = from;
  for (const rows = table.started; row < rows && layers[row] === layers[from]; row++) {
    // These are sums and not branches, which could not be guessed for a crowd.
    const isAside = Number(left - xs[row] > beyond[row]) | Number(xs[row] - right > beyond[row]);
    const isAway = isAside | Number(top - ys[row] > beyond[row]) | Number(ys[row] - bottom > beyond[row]);
    const dozes = isInLevel && active[row] !== 0 ? isAway : 0;
    const period = every[row] === every[from] ? usualPeriod : clock.ticksIn(every[row]);
    const turn = (turns[row] += dozes);
    const rests = dozes & Number(Math.floor(turn / period) * period !== turn);
    dozing[row] = dozes;
    // A tick in which time stands still neither adds to what is owed nor pays it.
    ticks[row] = (1 - rests) * (delta === 0 ? 1 : owed[row] + 1);
    if (delta !== 0) owed[row] = rests * (owed[row] + 1);
  }
  return row;
}

export const doze = defineNode({
  id: 'ai/doze',
  kind: 'part',
  title: 'Doze When Far',
  summary:
    'Far from the view, its On Tick, its states, Chase, Flee, Can See and Aim At run only now and then. It still moves and collides.',
  keywords: ['level of detail', 'lod', 'think less', 'sleep', 'off screen', 'distant', 'performance', 'throttle'],
  graphs: ['object'],
  single: true,
  pacesThought: 'ticks',
  // After Chase and Flee, whose wish it keeps up, and before the drivers that those outrank.
  order: 0.5,
  ...DOZE,
  install({ table, outputs }) {
    table.thought = outputs.ticks;
  },
  start({ table, state }, row) {
    // So that a crowd's thinking is spread over the ticks.
    state.turn.data[row] = slotOf(table.id.data[row]);
  },
  loops: {
    think(part, game) {
      for (let row = part.table.first; row < part.table.started; ) row = settleThought(part, row, game);
    },
    decide({ table, outputs, state }) {
      const { steering } = table;
      for (let row = table.first, rows = table.started; steering && row < rows; row++) {
        if (outputs.ticks.data[row] > 0) {
          const hasWish = steering.rank.data[row] === REACTING;
          state.hasWish.data[row] = Number(hasWish);
          state.x.data[row] = hasWish ? steering.way.x.data[row] : 0;
          state.y.data[row] = hasWish ? steering.way.y.data[row] : 0;
          state.left.data[row] = hasWish ? steering.left.data[row] : 0;
        } else if (state.hasWish.data[row] !== 0)
          steering.wish(row, REACTING, state.x.data[row], state.y.data[row], state.left.data[row]);
      }
    },
  },
});
