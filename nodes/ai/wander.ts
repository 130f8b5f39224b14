// The Wander part.
import { CALLED, cos, IDLING, isCalled, ON_FLOOR, type Steering, sin } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { boolean, flow, number } from '../ports.ts';
import { blockedSides, DRIVER, pace, sidesAhead } from './driver.ts';
import { isAtLedge } from './ledges.ts';

/** Seconds after which it gives up a stroll, however it is held up. */
const LONGEST = 8;
/** Pixels: how far each stroll goes when it has no home. */
const STROLL = 96;

export const wander = defineNode({
  ...DRIVER,
  id: 'ai/wander',
  title: 'Wander',
  summary: 'Strolls to one random spot after another, with a rest between.',
  keywords: ['roam', 'random walk', 'idle', 'npc', 'animal', 'graze', 'mill about'],
  order: 1,
  inputs: {
    radius: number(64, {
      unit: 'px',
      min: 0,
      summary: 'How far it goes from where it was switched on. 0 has no limit.',
    }),
    pace: pace(0.4),
    rest: number(1, { unit: 's', min: 0, summary: 'About how long it stands between strolls.' }),
  },
  outputs: {
    setOut: flow({ advanced: true, summary: 'Fires as each stroll begins.' }),
    arrived: flow({ summary: 'Fires as each stroll ends, even if it was held up.' }),
    moving: boolean(false, { advanced: true }),
  },
  /** `time` is what is left of this stroll or this rest. */
  state: { ...CALLED, homeX: 0, homeY: 0, x: 0, y: 0, time: 0 },
  loops: {
    decide(part, game) {
      const { table, active, inputs, outputs, state } = part;
      const { random } = game;
      const { position } = table;
      const steering = table.steering as Steering;
      const blocked = blockedSides(table, game);
      for (let row = table.first, rows = table.started; row < rows; row++) {
        const isNew = isCalled(part, row, undefined, outputs.moving);
        if (active.data[row] === 0) continue;
        if (isNew || inputs.radius.data[row] <= 0) {
          state.homeX.data[row] = position.x.data[row];
          state.homeY.data[row] = position.y.data[row];
        }
        if (isNew) state.time.data[row] = outputs.moving.data[row] = 0;
        if (steering.rank.data[row] > IDLING) continue;

        const isUp = (state.time.data[row] -= game.delta) <= 0;
        if (outputs.moving.data[row] !== 0) {
          const across = state.x.data[row] - position.x.data[row];
          const down = steering.sideways ? 0 : state.y.data[row] - position.y.data[row];
          const isStopped =
            blocked[row] & (Math.abs(across) > Math.abs(down) ? sidesAhead(across, 0) : sidesAhead(0, down)) ||
            (steering.sideways && blocked[row] & ON_FLOOR && isAtLedge(table, row, Math.sign(across), game));
          if (
            isUp ||
            isStopped ||
            steering.distanceTo(row, state.x.data[row], state.y.data[row]) <= Math.max(2, steering.slack)
          ) {
            outputs.moving.data[row] = 0;
            state.time.data[row] = inputs.rest.data[row] * (0.5 + random.next());
            outputs.arrived.raise(row);
          }
        } else if (isUp) {
          const angle = 2 * Math.PI * random.next();
          const distance = (inputs.radius.data[row] || STROLL) * Math.sqrt(random.next());
          state.x.data[row] = state.homeX.data[row] + cos(angle) * distance;
          state.y.data[row] = state.homeY.data[row] + sin(angle) * distance;
          state.time.data[row] = LONGEST;
          outputs.moving.data[row] = 1;
          outputs.setOut.raise(row);
        }
        if (outputs.moving.data[row] === 0) steering.wish(row, IDLING, 0, 0);
        else steering.head(row, IDLING, state.x.data[row], state.y.data[row], inputs.pace.data[row]);
      }
    },
  },
});
