// The Orbit part.
import {
  angleOf,
  cos,
  lengthOf,
  type Motion,
  NOBODY,
  NONE,
  RADIANS_PER_DEGREE,
  Sighting,
  sin,
} from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { SEEKING } from '../engine-ports.ts';
import { boolean, flow, number } from '../ports.ts';

const centre = new Sighting();

export const orbit = defineNode({
  id: 'movement/orbit',
  kind: 'part',
  title: 'Orbit',
  summary: 'Circles another instance, or the place where it began.',
  keywords: ['circle', 'revolve', 'rotate around', 'satellite', 'shield', 'planet', 'ellipse'],
  subtitle: 'nearest',
  graphs: ['object'],
  motion: 'driver',
  inputs: {
    ...SEEKING,
    nearest: {
      ...SEEKING.nearest,
      none: 'its start',
      summary: 'It circles the nearest of this object or with this tag.',
    },
    radius: number(32, { unit: 'px', min: 0, summary: '0 keeps the distance and the angle at which it begins.' }),
    speed: number(90, { unit: '°/s', summary: 'Clockwise.' }),
    startAngle: number(0, { unit: '°', advanced: true, summary: '0 is to the right, and 90 below.' }),
    flatten: number(0, {
      min: 0,
      max: 1,
      advanced: true,
      summary: 'Makes an ellipse that is this much lower than it is wide.',
    }),
    turns: boolean(false, { advanced: true, summary: 'The instance turns to face the way that it goes.' }),
  },
  outputs: {
    lapped: flow({ summary: 'Fires after each full circle.' }),
    angle: number(0, { unit: '°', advanced: true }),
  },
  state: { isPlaced: false, x: 0, y: 0, distance: 0, first: 0, turned: 0 },
  install({ table, active, inputs }) {
    table.trackMotion();
    table.turners.push([active, inputs.turns]);
  },
  loops: {
    steer(part, game) {
      const { table, active, config, inputs, outputs, state } = part;
      const { position } = table;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (active.data[row] === 0) continue;
        const isNew = state.isPlaced.data[row] === 0;
        const seeks = config.nearest !== NONE || inputs.target.data[row] !== NOBODY;
        const found = seeks && centre.find(game, part, row);
        if (found || isNew) {
          state.x.data[row] = found ? centre.x : position.x.data[row];
          state.y.data[row] = found ? centre.y : position.y.data[row];
        }
        if (isNew) {
          const across = position.x.data[row] - state.x.data[row];
          const down = position.y.data[row] - state.y.data[row];
          state.distance.data[row] = lengthOf(across, down);
          state.first.data[row] = inputs.radius.data[row] > 0 ? 0 : angleOf(across, down);
        }
        const speed = inputs.speed.data[row];
        const turned = state.turned.data[row] + speed * game.delta;
        if (Math.abs(turned) >= 360 - 1e-9) outputs.lapped.raise(row);
        state.turned.data[row] = Math.abs(turned) >= 360 - 1e-9 ? turned - 360 * Math.round(turned / 360) : turned;
        const angle = (outputs.angle.data[row] =
          state.first.data[row] + inputs.startAngle.data[row] + state.turned.data[row]);
        const radius = inputs.radius.data[row] || state.distance.data[row];
        const x = state.x.data[row] + cos(angle * RADIANS_PER_DEGREE) * radius;
        const y = state.y.data[row] + sin(angle * RADIANS_PER_DEGREE) * radius * (1 - inputs.flatten.data[row]);
        // Taking its place on the circle is no journey.
        if (isNew) [position.x.data[row], position.y.data[row], state.isPlaced.data[row]] = [x, y, 1];
        (table.motion as Motion).guide(row, x, y);
        if (inputs.turns.data[row] !== 0) table.angle.data[row] = angle + (speed < 0 ? -90 : 90);
      }
    },
  },
});
