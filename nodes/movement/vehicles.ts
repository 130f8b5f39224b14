// The Thrust and Car parts, which turn and then go the way that they face. At an angle of 0 that is to the right.
import {
  angleOf,
  approach,
  clamp,
  type Column,
  cos,
  exp,
  type Game,
  type InstanceTable,
  lengthOf,
  RADIANS_PER_DEGREE,
  type Steering,
  sin,
  TRAVELLING,
  turnBetween,
  type VectorColumns,
} from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { boolean, flow, number, vector } from '../ports.ts';
import { haltWhenOff, type Switched } from './halting.ts';

/** Pixels. Neither can be sure to come nearer to a point. */
const SLACK = 24;
/** Seconds before a point of a path at which it heads for the next. */
const FORESIGHT = 0.3;
/** Degrees off its way at which a driver still gives a ship full thrust, and steers a car as hard as it can. */
const NEARLY = 30;
/** The share of its top speed from which a car steers fully, and from which sliding sideways is a skid. */
const ROLLING = 0.3;
/** Pixels a second by which a ship's velocity may differ from what its driver wants. */
const TRUE_ENOUGH = 4;

/** Each from -1 to 1. `off` is the turn that a driver wants, in degrees. */
const controls = { turn: 0.5, power: 0.5, off: 0.5 };

function readHands(move: VectorColumns, row: number): void {
  // A diagonal of two keys is full turn and full power together.
  const most = Math.max(Math.abs(move.x.data[row]), Math.abs(move.y.data[row]));
  const stretch = most > 0 ? Math.min(1, lengthOf(move.x.data[row], move.y.data[row])) / most : 0;
  controls.off = 0;
  controls.turn = move.x.data[row] * stretch;
  controls.power = -move.y.data[row] * stretch;
}

function steerTowards(table: InstanceTable, row: number, x: number, y: number, fullTurn: number): void {
  controls.off = x === 0 && y === 0 ? 0 : turnBetween(table.angle.data[row], angleOf(x, y));
  controls.turn = clamp(controls.off / fullTurn, -1, 1) || 0;
}

/** The pixels in which it must come to rest. */
function roomToStop({ halts, left }: Steering, row: number): number {
  return halts.data[row] === 0 ? Infinity : Math.max(0, left.data[row] - SLACK / 2);
}

/** Burns towards the velocity that its driver wants, which is one that leaves time to turn round and brake. */
function pilot(
  table: InstanceTable,
  inputs: Readonly<Record<'acceleration' | 'maxSpeed' | 'turnSpeed', Column>>,
  row: number,
  isLit: boolean,
  delta: number,
): void {
  const steering = table.steering as Steering;
  const acceleration = inputs.acceleration.data[row];
  const turning = (acceleration * 180) / inputs.turnSpeed.data[row];
  const safe = Math.sqrt(turning * turning + 2 * acceleration * roomToStop(steering, row)) - turning;
  // A point of a journey stands still, and a ship that came too fast would swing round it.
  const cornering =
    steering.rank.data[row] === TRAVELLING ? Math.sqrt(acceleration * steering.left.data[row]) : Infinity;
  const speed = Math.min(inputs.maxSpeed.data[row], cornering || 0, Number.isNaN(safe) ? Infinity : safe);
  const x = steering.way.x.data[row] * speed - table.velocity.x.data[row];
  const y = steering.way.y.data[row] * speed - table.velocity.y.data[row];
  // An engine that is lit is throttled down, and not switched off and on again.
  const burns = Number(lengthOf(x, y) > (isLit ? TRUE_ENOUGH / 100 : TRUE_ENOUGH));
  controls.power = burns * Math.min(1, lengthOf(x, y) / (acceleration * delta)) || 0;
  steerTowards(table, row, x * burns, y * burns, inputs.turnSpeed.data[row] * delta);
}

/** Goes no faster than lets it turn on to the point that its driver heads for, and stop there if it must. */
function chauffeur(
  table: InstanceTable,
  inputs: Readonly<Record<'maxSpeed' | 'turnSpeed' | 'braking' | 'coasting', Column>>,
  row: number,
): void {
  const steering = table.steering as Steering;
  const maxSpeed = inputs.maxSpeed.data[row];
  steerTowards(table, row, steering.way.x.data[row], steering.way.y.data[row], NEARLY);
  const left = steering.left.data[row];
  const aside = left * sin(Math.min(90, Math.abs(controls.off)) * RADIANS_PER_DEGREE);
  const rate = inputs.turnSpeed.data[row] * RADIANS_PER_DEGREE;
  const cornering = Math.max(maxSpeed * ROLLING, left === Infinity ? left : (rate * left * left) / (2 * aside) || 0);
  // Going slower turns it no tighter. It would circle a point that is deep inside its turn, so it first drives clear.
  const tightest = (maxSpeed * ROLLING) / rate;
  if (Math.sqrt(tightest * tightest + left * left - 2 * tightest * aside) < tightest - SLACK / 2) controls.turn = 0;
  // Its driver lets go on arriving, and it coasts the rest of the way.
  const braked = Math.max(0, roomToStop(steering, row) - SLACK / 2);
  const stopping = Math.sqrt(2 * (inputs.braking.data[row] * braked + inputs.coasting.data[row] * SLACK));
  const effort = lengthOf(steering.way.x.data[row], steering.way.y.data[row]);
  controls.power = Math.min(effort, cornering / maxSpeed, Math.max(ROLLING, stopping / maxSpeed || 0)) || 0;
}

const VEHICLE = {
  kind: 'part',
  graphs: ['object'],
  needs: ['physics/body'],
  single: true,
  motion: 'mover',
  controls: ['move'],
  install(part: Switched, game: Game): void {
    haltWhenOff(part, game);
    part.table.trackSteering().slack = SLACK;
    part.table.trackSteering().foresight = FORESIGHT;
    part.table.turners.push([part.active]);
  },
} as const;

export const thrust = defineNode({
  ...VEHICLE,
  id: 'movement/thrust',
  title: 'Thrust',
  summary: 'Turns on the spot and speeds up the way that it faces, and then drifts, as a spaceship does.',
  keywords: ['asteroids', 'spaceship', 'rocket', 'lander', 'inertia', 'engine', 'boat'],
  inputs: {
    move: vector(0, 0, { summary: "Up fires the engine, and left and right turn. Wire an Input's direction here." }),
    acceleration: number(260, { unit: 'px/s²', min: 0 }),
    maxSpeed: number(240, { unit: 'px/s', min: 0 }),
    turnSpeed: number(240, { unit: '°/s', min: 0 }),
    drag: number(0.4, {
      unit: '/s',
      min: 0,
      advanced: true,
      summary: 'How quickly it loses speed. With 0 it drifts for ever.',
    }),
    reverse: number(0, { min: 0, max: 1, advanced: true, summary: 'The share of its power that it has backwards.' }),
  },
  outputs: {
    ignited: flow({ summary: 'Fires when the engine comes on.' }),
    cutOff: flow({ advanced: true, summary: 'Fires when the engine goes off.' }),
    thrusting: boolean(),
    speed: number(0, { unit: 'px/s', advanced: true }),
  },
  loops: {
    steer({ table, active, inputs, outputs }, { delta }) {
      const vx = table.velocity.x.data;
      const vy = table.velocity.y.data;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (active.data[row] === 0) continue;
        const fullTurn = inputs.turnSpeed.data[row] * delta;
        if (table.steering?.rank.data[row]) pilot(table, inputs, row, outputs.thrusting.data[row] !== 0, delta);
        else readHands(inputs.move, row);
        const angle = (table.angle.data[row] += controls.turn * fullTurn) * RADIANS_PER_DEGREE;
        const power =
          Math.abs(controls.off) > NEARLY ? 0 : controls.power * (controls.power < 0 ? inputs.reverse.data[row] : 1);
        const push = power * inputs.acceleration.data[row] * delta;
        const kept = exp(-Math.max(0, inputs.drag.data[row]) * delta);
        const x = vx[row] * kept + cos(angle) * push;
        const y = vy[row] * kept + sin(angle) * push;
        const speed = lengthOf(x, y);
        const share = speed > inputs.maxSpeed.data[row] ? inputs.maxSpeed.data[row] / speed : 1;
        vx[row] = x * share;
        vy[row] = y * share;
        outputs.speed.data[row] = speed * share;
        if ((power !== 0) !== (outputs.thrusting.data[row] !== 0))
          (power === 0 ? outputs.cutOff : outputs.ignited).raise(row);
        outputs.thrusting.data[row] = Number(power !== 0);
      }
    },
  },
});

export const car = defineNode({
  ...VEHICLE,
  id: 'movement/car',
  title: 'Car',
  summary: 'Drives as a car seen from above: it steers only while it rolls, brakes, reverses and skids.',
  keywords: ['drive', 'race', 'racing', 'vehicle', 'tank', 'steer', 'drift', 'kart'],
  inputs: {
    move: vector(0, 0, {
      summary: "Up speeds up, down brakes and reverses, and left and right steer. Wire an Input's direction here.",
    }),
    maxSpeed: number(220, { unit: 'px/s', min: 0 }),
    acceleration: number(220, { unit: 'px/s²', min: 0 }),
    turnSpeed: number(170, { unit: '°/s', min: 0 }),
    grip: number(8, { unit: '/s', min: 0, summary: 'How quickly it stops sliding sideways. A low one drifts.' }),
    braking: number(480, { unit: 'px/s²', min: 0, advanced: true }),
    coasting: number(120, { unit: 'px/s²', min: 0, advanced: true, summary: 'How quickly it slows by itself.' }),
    reverse: number(0.4, {
      min: 0,
      max: 1,
      advanced: true,
      summary: 'The share of its top speed that it has backwards.',
    }),
  },
  outputs: {
    skidded: flow({ summary: 'Fires when it begins to slide sideways.' }),
    speed: number(0, { unit: 'px/s', summary: 'Negative in reverse.' }),
    skidding: boolean(false, { advanced: true }),
  },
  loops: {
    steer({ table, active, inputs, outputs }, { delta }) {
      const vx = table.velocity.x.data;
      const vy = table.velocity.y.data;
      for (let row = table.first, rows = table.started; row < rows; row++) {
        if (active.data[row] === 0) continue;
        const isDriven = table.steering?.rank.data[row] !== 0;
        if (isDriven) chauffeur(table, inputs, row);
        else readHands(inputs.move, row);
        const maxSpeed = inputs.maxSpeed.data[row];
        const rolling = clamp(outputs.speed.data[row] / (maxSpeed * ROLLING), -1, 1) || 0;
        const angle =
          (table.angle.data[row] += controls.turn * rolling * inputs.turnSpeed.data[row] * delta) * RADIANS_PER_DEGREE;
        const aheadX = cos(angle);
        const aheadY = sin(angle);
        const before = vx[row] * aheadX + vy[row] * aheadY;
        const { power } = controls;
        const brakes = isDriven ? before < 0 || before > power * maxSpeed : power * before < 0;
        const rate = brakes ? inputs.braking : power === 0 ? inputs.coasting : inputs.acceleration;
        const ahead = approach(
          before,
          power * maxSpeed * (power < 0 ? inputs.reverse.data[row] : 1),
          rate.data[row] * delta,
        );
        const aside = (vy[row] * aheadX - vx[row] * aheadY) * exp(-Math.max(0, inputs.grip.data[row]) * delta);
        vx[row] = aheadX * ahead - aheadY * aside;
        vy[row] = aheadY * ahead + aheadX * aside;
        const skids = Math.abs(aside) > maxSpeed * ROLLING;
        if (skids && outputs.skidding.data[row] === 0) outputs.skidded.raise(row);
        outputs.skidding.data[row] = Number(skids);
        outputs.speed.data[row] = ahead;
      }
    },
  },
});
