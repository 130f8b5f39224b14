// The Platformer part: running and jumping, set by how high and how long a jump should be.
import { approach, clamp } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { boolean, flow, number, vector } from '../ports.ts';

/** Gravity is this many times stronger while rising with the jump let go. */
const SHORT_JUMP_GRAVITY = 3;
const MIN_TIME_TO_PEAK = 0.05;

export const platformer = defineNode({
  id: 'movement/platformer',
  kind: 'part',
  title: 'Platformer',
  summary: 'Runs and jumps on solid tiles.',
  keywords: ['jump', 'run', 'walk', 'character', 'player', 'controller', 'hero'],
  graphs: ['object'],
  needs: ['physics/body', 'look/sprite'],
  single: true,
  inputs: {
    move: number(0, { min: -1, max: 1, summary: '-1 runs left and 1 runs right.' }),
    jump: flow(),
    holdJump: boolean(true, { summary: 'Letting go early makes a lower jump.' }),
    speed: number(160, { unit: 'px/s', min: 0 }),
    jumpHeight: number(56, { unit: 'px', min: 1 }),
    timeToPeak: number(0.35, { unit: 's', min: MIN_TIME_TO_PEAK, advanced: true }),
    timeToSpeed: number(0.08, {
      unit: 's',
      min: 0,
      advanced: true,
      summary: 'How long it takes to reach full speed, or to stop.',
    }),
    maxFallSpeed: number(480, { unit: 'px/s', min: 0, advanced: true }),
    coyoteTime: number(0.1, {
      unit: 's',
      min: 0,
      advanced: true,
      summary: 'How long after a ledge a jump still works.',
    }),
    jumpBuffer: number(0.1, {
      unit: 's',
      min: 0,
      advanced: true,
      summary: 'How long before landing a jump still counts.',
    }),
    airJumps: number(0, { min: 0, advanced: true }),
  },
  outputs: { jumped: flow(), landed: flow(), grounded: boolean(), velocity: vector() },
  state: { sinceFloor: Infinity, sinceAsked: Infinity, airJumpsUsed: 0, jumping: false, airborne: false },
  loops: {
    steer({ table, active, inputs, outputs, state }, { delta }) {
      const vx = table.velocity.x.data;
      const vy = table.velocity.y.data;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (active.data[row] === 0) continue;
        const speed = inputs.speed.data[row];
        const goal = clamp(inputs.move.data[row], -1, 1) * speed;
        const timeToSpeed = inputs.timeToSpeed.data[row];
        const change = (Math.max(Math.abs(speed), Math.abs(vx[row])) * delta) / timeToSpeed;
        vx[row] = timeToSpeed > 0 && speed !== 0 ? approach(vx[row], goal, change) : goal;

        const timeToPeak = Math.max(MIN_TIME_TO_PEAK, inputs.timeToPeak.data[row]);
        const takeOff = (2 * inputs.jumpHeight.data[row]) / timeToPeak;
        const fall = (takeOff / timeToPeak) * delta;
        const asked = inputs.jump.data[row] !== 0;
        const sinceAsked = asked ? 0 : state.sinceAsked.data[row] + delta;
        const fromFloor =
          state.sinceFloor.data[row] <= inputs.coyoteTime.data[row] && sinceAsked <= inputs.jumpBuffer.data[row];
        if (fromFloor || (asked && state.airJumpsUsed.data[row] + 1 <= inputs.airJumps.data[row])) {
          // Less half a tick of gravity, which puts each tick on the true arc whatever the tick rate.
          vy[row] = -takeOff + fall / 2;
          if (!fromFloor) state.airJumpsUsed.data[row]++;
          state.sinceAsked.data[row] = state.sinceFloor.data[row] = Infinity;
          state.jumping.data[row] = 1;
          outputs.jumped.raise(row);
          continue;
        }
        if (vy[row] >= 0) state.jumping.data[row] = 0;
        const cutShort = state.jumping.data[row] !== 0 && inputs.holdJump.data[row] === 0;
        vy[row] = Math.min(vy[row] + fall * (cutShort ? SHORT_JUMP_GRAVITY : 1), inputs.maxFallSpeed.data[row]);
        state.sinceAsked.data[row] = sinceAsked;
      }
    },
    settle({ table, active, outputs, state }, { components, delta }) {
      const onFloor = components.bodiesOf(table)[0].onFloor.data;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (active.data[row] === 0) continue;
        const grounded = onFloor[row] !== 0;
        if (grounded && state.airborne.data[row] !== 0) outputs.landed.raise(row);
        if (grounded) state.airJumpsUsed.data[row] = 0;
        state.sinceFloor.data[row] = grounded ? 0 : state.sinceFloor.data[row] + delta;
        state.airborne.data[row] = grounded ? 0 : 1;
        outputs.grounded.data[row] = onFloor[row];
        outputs.velocity.x.data[row] = table.velocity.x.data[row];
        outputs.velocity.y.data[row] = table.velocity.y.data[row];
      }
    },
  },
});
