// The Patrol part.
import { IDLING, ON_FLOOR, type Steering } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { boolean, choice, flow, number } from '../ports.ts';
import { blockedSides, DRIVER, pace, sidesAhead } from './driver.ts';
import { isAtLedge } from './ledges.ts';

export const patrol = defineNode({
  ...DRIVER,
  id: 'ai/patrol',
  title: 'Patrol',
  summary: 'Walks to and fro, and turns at walls. With a Platformer it falls, and turns at ledges too.',
  keywords: ['enemy', 'guard', 'back and forth', 'pace', 'walk', 'ledge', 'turn round', 'sentry'],
  inputs: {
    direction: choice(['left', 'right', 'up', 'down'], { summary: 'The way that it sets out.' }),
    pace: pace(0.4),
    distance: number(0, {
      unit: 'px',
      min: 0,
      summary: 'How far it goes from where it began, either way. 0 has no limit.',
    }),
    turnsAtLedges: boolean(true),
    pause: number(0, { unit: 's', min: 0, advanced: true, summary: 'How long it waits before it walks back.' }),
    turn: flow({ advanced: true, summary: 'Turns it round now.' }),
  },
  outputs: {
    turned: flow(),
    heading: number(0, { advanced: true, summary: '-1 for left or up, and 1 for right or down.' }),
  },
  state: { isUpright: false, home: 0, waiting: 0 },
  loops: {
    decide({ table, active, inputs, outputs, state }, game) {
      const steering = table.steering as Steering;
      const blocked = blockedSides(table, game);
      const heading = outputs.heading.data;
      const waiting = state.waiting.data;
      const rank = steering.rank.data;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (active.data[row] === 0 || rank[row] > IDLING) continue;
        if (heading[row] === 0) {
          const direction = inputs.direction.data[row];
          const isUpright = !steering.sideways && (direction === 'up' || direction === 'down');
          heading[row] = direction === 'left' || direction === 'up' ? -1 : 1;
          state.isUpright.data[row] = Number(isUpright);
          state.home.data[row] = (isUpright ? table.position.y : table.position.x).data[row];
        }
        const isUpright = state.isUpright.data[row] !== 0;
        const distance = inputs.distance.data[row];
        if (waiting[row] > 0) waiting[row] -= game.delta;
        else if (
          inputs.turn.data[row] !== 0 ||
          blocked[row] & (isUpright ? sidesAhead(0, heading[row]) : sidesAhead(heading[row], 0)) ||
          (distance > 0 &&
            ((isUpright ? table.position.y : table.position.x).data[row] - state.home.data[row]) * heading[row] >=
              distance) ||
          (inputs.turnsAtLedges.data[row] !== 0 &&
            steering.sideways &&
            blocked[row] & ON_FLOOR &&
            isAtLedge(table, row, heading[row], game))
        ) {
          heading[row] = -heading[row];
          waiting[row] = inputs.pause.data[row];
          outputs.turned.raise(row);
        }
        const effort = waiting[row] > 0 ? 0 : heading[row] * inputs.pace.data[row];
        steering.wish(row, IDLING, isUpright ? 0 : effort, isUpright ? effort : 0);
      }
    },
  },
  // After the drivers that outrank it.
  order: 1,
});
