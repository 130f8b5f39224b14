// The Top-down part: walking in any direction.
import { angleOf, lengthOf, type Steering } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { boolean, choice, flow, number, vector } from '../ports.ts';
import { slipRoundCorner } from './corners.ts';
import { haltWhenOff } from './halting.ts';

/** Pixels a second below which it stands. */
const RESTING = 1;

export const topDown = defineNode({
  id: 'movement/top-down',
  kind: 'part',
  title: 'Top-down',
  summary: 'Walks in any direction, and slides along walls.',
  keywords: ['8 direction', 'walk', 'rpg', 'character', 'player', 'controller', 'paddle', 'fly', 'move'],
  graphs: ['object'],
  needs: ['physics/body'],
  single: true,
  motion: 'mover',
  controls: ['move'],
  inputs: {
    move: vector(0, 0, { summary: "The way to go. Wire an Input's direction here." }),
    speed: number(120, { unit: 'px/s', min: 0 }),
    directions: choice(['any', 'four', 'left and right', 'up and down']),
    timeToSpeed: number(0.08, {
      unit: 's',
      min: 0,
      advanced: true,
      summary: 'How long it takes to reach full speed, or to stop.',
    }),
    cornerSlip: number(4, {
      unit: 'px',
      min: 0,
      advanced: true,
      summary: 'If it catches a corner by no more than this, it slips round it.',
    }),
    turns: boolean(false, { advanced: true, summary: 'The instance turns to face the way that it goes.' }),
  },
  outputs: {
    velocity: vector(0, 0, { summary: "Wire it to a Sprite's animate by." }),
    started: flow({ advanced: true }),
    stopped: flow({ advanced: true }),
    moving: boolean(false, { advanced: true }),
    facing: vector(1, 0, { advanced: true, summary: 'The way that it last went, 1 long.' }),
  },
  install(part, game) {
    haltWhenOff(part, game);
    part.table.turners.push([part.active, part.inputs.turns]);
  },
  loops: {
    steer({ table, active, inputs, outputs }, game) {
      const { delta } = game;
      const steering = table.steering as Steering;
      const vx = table.velocity.x.data;
      const vy = table.velocity.y.data;
      const blocked = game.components.bodiesOf(table)[0].blocked.data;
      const { data: isOn } = active;
      const { data: ranks } = steering.rank;
      const { data: lefts } = steering.left;
      const { data: speeds } = inputs.speed;
      const { data: times } = inputs.timeToSpeed;
      const { data: allowed } = inputs.directions;
      const { data: turns } = inputs.turns;
      const { data: facingX } = outputs.facing.x;
      const { data: facingY } = outputs.facing.y;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (isOn[row] === 0) continue;
        const isDriven = ranks[row] !== 0;
        const way = isDriven ? steering.way : inputs.move;
        const directions = allowed[row];
        let x = way.x.data[row];
        let y = way.y.data[row];
        let length = lengthOf(x, y);
        // A driver's wish is 1 long but for rounding, so a branch on that could not be guessed.
        const effort = length < 2 ? Number(length < 1) * length + Number(length >= 1) : Math.min(1, length);
        if (directions !== 'any') {
          if (directions === 'up and down' || (directions === 'four' && Math.abs(y) > Math.abs(x))) x = 0;
          else y = 0;
          length = lengthOf(x, y);
        }
        if (length > 0) {
          x = facingX[row] = x / length;
          y = facingY[row] = y / length;
          if (turns[row] !== 0) table.angle.data[row] = angleOf(x, y);
        }

        const speed = speeds[row];
        const timeToSpeed = times[row];
        const most =
          timeToSpeed > 0 && speed > 0 ? (Math.max(speed, lengthOf(vx[row], vy[row])) * delta) / timeToSpeed : Infinity;
        const changeX = x * effort * speed - vx[row];
        const changeY = y * effort * speed - vy[row];
        const share = Math.min(1, most / lengthOf(changeX, changeY));
        vx[row] += changeX * share;
        vy[row] += changeY * share;
        const slips = blocked[row] !== 0 && length > 0 && (directions === 'any' || directions === 'four');
        if (slips) slipRoundCorner(table, row, x, y, inputs.cornerSlip.data[row], speed * delta, game);
        const overshoot = isDriven ? (lengthOf(vx[row], vy[row]) * delta) / lefts[row] : 0;
        if (!(overshoot > 1)) continue;
        vx[row] /= overshoot;
        vy[row] /= overshoot;
      }
    },
    settle({ table, active, outputs }) {
      const { velocity } = table;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        const x = (outputs.velocity.x.data[row] = velocity.x.data[row]);
        const y = (outputs.velocity.y.data[row] = velocity.y.data[row]);
        const moving = Number(lengthOf(x, y) >= RESTING);
        if (active.data[row] === 0 || moving === outputs.moving.data[row]) continue;
        outputs.moving.data[row] = moving;
        (moving ? outputs.started : outputs.stopped).raise(row);
      }
    },
  },
});
