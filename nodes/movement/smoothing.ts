// Smooth Follow and Smooth Value. Each closes the same share of what is left in equal times, so it never overshoots.
import { exp, lengthOf, type Motion, Sighting } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { SEEKING } from '../engine-ports.ts';
import { boolean, choice, flow, number, vector } from '../ports.ts';

/** Pixels, and for a value the share of its last change of target. */
const NEAR = 0.5;
const NEAR_SHARE = 0.001;

const rate = number(8, {
  unit: '/s',
  min: 0,
  summary: 'Higher catches up sooner. At 8, it has gone 95% of the way in 0.4 s.',
});

function smoothed(value: number, target: number, perSecond: number, delta: number): number {
  const next = value + (target - value) * (1 - exp(-Math.max(0, perSecond) * delta));
  // Rounding alone could take it past.
  return value < target ? Math.min(next, target) : Math.max(next, target);
}

const leader = new Sighting();

export const smoothFollow = defineNode({
  id: 'movement/smooth-follow',
  kind: 'part',
  title: 'Smooth Follow',
  summary: 'Glides after another instance, or after a point that is wired in, and never overshoots.',
  keywords: ['lerp', 'ease', 'pet', 'trail', 'damp', 'stick to', 'pin', 'cursor'],
  subtitle: 'nearest',
  graphs: ['object'],
  motion: 'driver',
  inputs: {
    ...SEEKING,
    point: vector(0, 0, { unit: 'px', advanced: true, summary: 'If this is wired, it follows this and no instance.' }),
    offset: vector(0, 0, { unit: 'px' }),
    rate,
    along: choice(['x and y', 'x', 'y'], { advanced: true }),
  },
  outputs: {
    arrived: flow({ summary: 'Fires each time that it has caught up.' }),
    velocity: vector(0, 0, { advanced: true }),
  },
  state: { isNear: true },
  install: ({ table }) => void table.trackMotion(),
  loops: {
    steer(part, game) {
      const { table, active, inputs, outputs, state } = part;
      const followsPoint = part.wired.includes('point');
      for (let row = table.first, rows = table.started; row < rows; row++) {
        outputs.velocity.x.data[row] = outputs.velocity.y.data[row] = 0;
        if (active.data[row] === 0 || (!followsPoint && !leader.find(game, part, row))) continue;
        const fromX = table.position.x.data[row];
        const fromY = table.position.y.data[row];
        const along = inputs.along.data[row];
        const toX =
          along === 'y' ? fromX : (followsPoint ? inputs.point.x.data[row] : leader.x) + inputs.offset.x.data[row];
        const toY =
          along === 'x' ? fromY : (followsPoint ? inputs.point.y.data[row] : leader.y) + inputs.offset.y.data[row];
        const x = smoothed(fromX, toX, inputs.rate.data[row], game.delta);
        const y = smoothed(fromY, toY, inputs.rate.data[row], game.delta);
        (table.motion as Motion).guide(row, x, y);
        outputs.velocity.x.data[row] = (x - fromX) / game.delta;
        outputs.velocity.y.data[row] = (y - fromY) / game.delta;
        const isNear = lengthOf(toX - x, toY - y) <= NEAR;
        if (isNear && state.isNear.data[row] === 0) outputs.arrived.raise(row);
        state.isNear.data[row] = Number(isNear);
      }
    },
  },
});

export const smoothValue = defineNode({
  id: 'movement/smooth-value',
  kind: 'part',
  title: 'Smooth Value',
  summary: 'A number that glides after another, and never overshoots: for a health bar, a zoom or a volume.',
  keywords: ['lerp', 'ease', 'damp', 'lag', 'approach', 'count up', 'low pass'],
  lastsThroughPause: true,
  inputs: {
    target: number(0, { summary: 'The number to glide after.' }),
    rate,
    startsThere: boolean(true, { advanced: true, summary: 'Otherwise it begins at 0.' }),
  },
  outputs: { value: number(), arrived: flow({ advanced: true, summary: 'Fires each time that it has caught up.' }) },
  /** `widest` is the greatest gap since it last caught up. */
  state: { widest: 0 },
  start({ inputs, outputs }, row) {
    if (inputs.startsThere.data[row] !== 0) outputs.value.data[row] = inputs.target.data[row];
  },
  loops: {
    think({ table, active, inputs, outputs: { value, arrived }, state: { widest } }, { delta }) {
      for (let row = table.first, rows = table.started; row < rows; row++) {
        const target = inputs.target.data[row];
        if (active.data[row] === 0 || value.data[row] === target) continue;
        widest.data[row] = Math.max(widest.data[row], Math.abs(target - value.data[row]));
        value.data[row] = smoothed(value.data[row], target, inputs.rate.data[row], delta);
        if (Math.abs(target - value.data[row]) > widest.data[row] * NEAR_SHARE) continue;
        value.data[row] = target;
        widest.data[row] = 0;
        arrived.raise(row);
      }
    },
  },
});
