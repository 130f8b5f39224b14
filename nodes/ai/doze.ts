// The Doze part, by which distant instances think less often.
import { REACTING, slotOf } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { boolean, number } from '../ports.ts';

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
  install({ table, outputs }) {
    table.thought = outputs.ticks;
  },
  start({ table, state }, row) {
    // So that a crowd's thinking is spread over the ticks.
    state.turn.data[row] = slotOf(table.id.data[row]);
  },
  loops: {
    think({ table, active, inputs, outputs, state }, { scenes, description, clock, delta }) {
      const { position } = table;
      let [layer, left, right, top, bottom] = [NaN, 0, 0, 0, 0];
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (table.layer.data[row] !== layer) {
          layer = table.layer.data[row];
          [left, right] = [scenes.fromView(layer, 0, 0), scenes.fromView(layer, 0, description.width)];
          [top, bottom] = [scenes.fromView(layer, 1, 0), scenes.fromView(layer, 1, description.height)];
        }
        const x = position.x.data[row];
        const y = position.y.data[row];
        const away = Math.max(left - x, x - right, top - y, y - bottom);
        const dozes = active.data[row] !== 0 && away > inputs.beyond.data[row] && scenes.isInLevel(table, row);
        const rests = dozes && ++state.turn.data[row] % clock.ticksIn(inputs.every.data[row]) !== 0;
        outputs.dozing.data[row] = Number(dozes);
        // A tick in which time stands still neither adds to what is owed nor pays it.
        if (delta === 0) outputs.ticks.data[row] = Number(!rests);
        else {
          outputs.ticks.data[row] = rests ? 0 : state.owed.data[row] + 1;
          state.owed.data[row] = rests ? state.owed.data[row] + 1 : 0;
        }
      }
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
