// The Move To part.
import { isAgainst, isCalled, lengthOf, NOBODY, Sighting, TRAVELLING } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { flow, instance, number, vector } from '../ports.ts';
import { installTravel, rest, TRAVEL_INPUTS, TRAVEL_OUTPUTS, TRAVEL_STATE, travel } from './travel.ts';

/** Seconds without coming nearer, after which a mover is taken to be stuck. */
const PATIENCE = 2;

const goal = new Sighting();

export const moveTo = defineNode({
  id: 'movement/move-to',
  kind: 'part',
  title: 'Move To',
  summary:
    'Goes straight to a point or an instance. Unless go is wired, it sets out by itself, and again whenever the point changes.',
  keywords: ['walk to', 'go to', 'travel', 'point and click', 'towards', 'destination'],
  graphs: ['object'],
  motion: 'driver',
  controls: ['go'],
  inputs: {
    go: flow({ summary: 'Sets out for the point, or the target, as it is now.' }),
    to: vector(240, 135, { unit: 'px' }),
    target: instance({ advanced: true, summary: 'An instance to go to, in place of the point.' }),
    ...TRAVEL_INPUTS,
    within: number(0, { unit: 'px', min: 0, advanced: true, summary: 'How near counts as there.' }),
    stop: flow({ advanced: true }),
  },
  outputs: {
    arrived: flow(),
    failed: flow({ summary: 'Fires if its target is gone, or a wall holds its mover up.' }),
    ...TRAVEL_OUTPUTS,
  },
  state: { ...TRAVEL_STATE, x: 0, y: 0, target: 0, nearest: 0, stuck: 0, heldX: 0, heldY: 0 },
  install: installTravel,
  loops: {
    decide(part, game) {
      const { table, active, inputs, outputs, state } = part;
      const { position, steering } = table;
      const go = part.wired.includes('go') ? inputs.go : undefined;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        const hasChanged =
          inputs.to.x.data[row] !== state.x.data[row] ||
          inputs.to.y.data[row] !== state.y.data[row] ||
          inputs.target.data[row] !== state.target.data[row];
        rest(part, row);
        if (isCalled(part, row, go, outputs.moving) || (!go && hasChanged && active.data[row] !== 0)) {
          state.x.data[row] = inputs.to.x.data[row];
          state.y.data[row] = inputs.to.y.data[row];
          state.target.data[row] = inputs.target.data[row];
          state.nearest.data[row] = Infinity;
          outputs.moving.data[row] = 1;
        }
        if (inputs.stop.data[row] > inputs.go.data[row]) outputs.moving.data[row] = 0;
        if (active.data[row] === 0 || outputs.moving.data[row] === 0) continue;

        const follows = state.target.data[row] !== NOBODY || part.wired.includes('target');
        const isThere = goal.take(game, state.target.data[row], position.x.data[row], position.y.data[row]);
        const x = follows ? goal.x : state.x.data[row];
        const y = follows ? goal.y : state.y.data[row];
        const distance = steering
          ? steering.distanceTo(row, x, y)
          : lengthOf(x - position.x.data[row], y - position.y.data[row]);
        // A target may outrun it, so then any way that it makes counts.
        const gains = follows
          ? lengthOf(position.x.data[row] - state.heldX.data[row], position.y.data[row] - state.heldY.data[row]) >= 1
          : distance <= state.nearest.data[row] - 1;
        const isNew = state.nearest.data[row] === Infinity;
        state.stuck.data[row] = !steering || gains || isNew ? 0 : state.stuck.data[row] + game.delta;
        if (state.stuck.data[row] === 0) {
          state.nearest.data[row] = distance;
          state.heldX.data[row] = position.x.data[row];
          state.heldY.data[row] = position.y.data[row];
        }
        // A vehicle, which has more slack, may have to turn round first.
        const patience = PATIENCE * Math.max(1, (steering?.slack ?? 0) / 8);
        const fails = (follows && !isThere) || state.stuck.data[row] > patience;
        const isNear =
          distance <= inputs.within.data[row] || (steering && isThere && isAgainst(game, table, row, goal.handle, 1));
        if (!fails && !isNear && travel(part, row, x, y, game.delta) < 0) continue;
        steering?.wish(row, TRAVELLING, 0, 0, 0);
        outputs.moving.data[row] = 0;
        (fails ? outputs.failed : outputs.arrived).raise(row);
      }
    },
  },
});
