// The Platformer part: running and jumping, set by how high and how long a jump should be.
import { AT_LEFT, AT_RIGHT, approach, clamp, type Game, IDLING, ON_FLOOR, type Steering } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { climbLadder, dropsThrough, FIRMLY, standsOnFloor } from './footing.ts';
import { haltWhenOff } from './halting.ts';
import { MIN_TIME_TO_PEAK, PLATFORMER, type Platformer } from './platformer-ports.ts';

/** Gravity is this many times stronger while rising with the jump let go. */
const SHORT_JUMP_GRAVITY = 3;
/** The share of the time to the peak for which a wall jump cannot be steered. */
const FLUNG = 0.45;

/** Sets out on an arc of this height. Less half a tick of gravity, which puts each tick on the true arc at any tick rate. */
function leap({ table, inputs, outputs, state }: Platformer, row: number, height: number, delta: number): void {
  const timeToPeak = Math.max(MIN_TIME_TO_PEAK, inputs.timeToPeak.data[row]);
  const gravity = (2 * inputs.jumpHeight.data[row]) / (timeToPeak * timeToPeak);
  table.velocity.y.data[row] = (gravity * delta) / 2 - Math.sqrt(Math.max(0, 2 * gravity * height));
  state.sinceAsked.data[row] = state.sinceFloor.data[row] = state.sinceWall.data[row] = Infinity;
  outputs.climbing.data[row] = state.dropping.data[row] = state.through.data[row] = 0;
}

function bounce(part: Platformer, row: number, delta: number): void {
  const { wired, inputs, state } = part;
  const isHeld = wired.includes('holdJump') && inputs.holdJump.data[row] !== 0;
  leap(part, row, Math.max(inputs.bounceHeight.data[row], isHeld ? inputs.jumpHeight.data[row] : 0), delta);
  state.jumping.data[row] = state.airJumpsUsed.data[row] = 0;
}

/** For a jump that has been asked for. Returns whether it took off. */
function tryToJump(part: Platformer, row: number, game: Game): boolean {
  const { table, inputs, outputs, state } = part;
  const coyoteTime = inputs.coyoteTime.data[row];
  if (inputs.climb.data[row] >= FIRMLY && outputs.grounded.data[row] !== 0 && !standsOnFloor(part, row, game, false)) {
    state.dropping.data[row] = 1;
    state.through.data[row] = game.components.bodiesOf(table)[0].floor.data[row];
    state.sinceAsked.data[row] = state.sinceFloor.data[row] = Infinity;
    return false;
  }
  if (state.sinceFloor.data[row] > coyoteTime) {
    if (state.sinceWall.data[row] <= coyoteTime) {
      table.velocity.x.data[row] = -state.wall.data[row] * inputs.speed.data[row];
      state.flung.data[row] = inputs.timeToPeak.data[row] * FLUNG;
    } else if (state.sinceAsked.data[row] === 0 && state.airJumpsUsed.data[row] + 1 <= inputs.airJumps.data[row]) {
      state.airJumpsUsed.data[row]++;
    } else return false;
  }
  leap(part, row, inputs.jumpHeight.data[row], game.delta);
  state.jumping.data[row] = 1;
  outputs.jumped.raise(row);
  return true;
}

/** The speed that gravity adds in a tick. */
function fallOf({ inputs }: Platformer, row: number, delta: number): number {
  const timeToPeak = Math.max(MIN_TIME_TO_PEAK, inputs.timeToPeak.data[row]);
  return (2 * inputs.jumpHeight.data[row] * delta) / (timeToPeak * timeToPeak);
}

function isSetOnce({ uniform }: Platformer, ...names: Platformer['uniform']): boolean {
  return names.every((name) => uniform.includes(name));
}

/** Jumps, bounces, climbs or falls. `move` is the way that it wants to run. */
function rise(part: Platformer, row: number, move: number, climbs: boolean, game: Game): void {
  const { table, inputs, outputs, state } = part;
  const { delta } = game;
  const steering = table.steering as Steering;
  const rank = steering.rank.data[row];
  const vy = table.velocity.y.data;
  let asked = inputs.jump.data[row] !== 0;
  if (rank > IDLING) {
    const blocked = game.components.bodiesOf(table)[0].blocked.data[row];
    const most = steering.left.data[row] / delta;
    table.velocity.x.data[row] = clamp(table.velocity.x.data[row], -most, most);
    // On its way somewhere, it hops over what is in the way.
    asked ||= move !== 0 && (blocked & ON_FLOOR) !== 0 && (blocked & (move < 0 ? AT_LEFT : AT_RIGHT)) !== 0;
  }
  const waited = asked ? 0 : state.sinceAsked.data[row] + delta;
  const wantsJump = waited <= inputs.jumpBuffer.data[row];
  state.sinceAsked.data[row] = wantsJump ? waited : Infinity;
  state.dropping.data[row] = outputs.climbing.data[row] = Number(climbs && climbLadder(part, row, game, move));
  if (dropsThrough(part, row, game)) state.dropping.data[row] = 1;
  if (inputs.bounce.data[row] !== 0) return bounce(part, row, delta);
  if ((wantsJump && tryToJump(part, row, game)) || outputs.climbing.data[row] !== 0) return;

  if (vy[row] >= 0) state.jumping.data[row] = 0;
  const cutShort = state.jumping.data[row] !== 0 && rank === 0 && inputs.holdJump.data[row] === 0;
  const fastest = outputs.onWall.data[row] === 0 ? inputs.maxFallSpeed.data[row] : inputs.wallSlideSpeed.data[row];
  vy[row] = Math.min(vy[row] + fallOf(part, row, delta) * (cutShort ? SHORT_JUMP_GRAVITY : 1), fastest);
}

/** `steer` for the rows from this one on that stand and stroll, where all have one speed and reach it at once. Returns where they end. */
function stroll({ table, inputs, outputs }: Platformer, from: number, fall: number): number {
  const { rank, way } = table.steering as Steering;
  const { data: ranks } = rank;
  const { data: wishes } = way.x;
  const { data: grounded } = outputs.grounded;
  const { data: vx } = table.velocity.x;
  const { data: vy } = table.velocity.y;
  const speed = inputs.speed.initial;
  let row = from;
  for (const rows = table.started; row < rows && ranks[row] === IDLING && grounded[row] !== 0; row++) {
    vx[row] = wishes[row] * speed;
    vy[row] += fall;
  }
  return row;
}

function steer(part: Platformer, game: Game): void {
  const { table, wired, inputs, outputs, state } = part;
  const { delta } = game;
  const steering = table.steering as Steering;
  const active = part.active.data;
  const rank = steering.rank.data;
  const wish = steering.way.x.data;
  const speeds = inputs.speed.data;
  const timesToSpeed = inputs.timeToSpeed.data;
  const vx = table.velocity.x.data;
  const vy = table.velocity.y.data;
  const grounded = outputs.grounded.data;
  const down = table.down?.data;
  const climbs = !isSetOnce(part, 'climb') || inputs.climb.initial !== 0;
  // One that stands and cannot be told to jump only has to press on the floor, as most of a crowd does.
  const isDeaf =
    !climbs && !wired.includes('jump') && !wired.includes('bounce') && isSetOnce(part, 'jumpHeight', 'timeToPeak');
  const fall = fallOf(part, table.first, delta);
  const isAlike = isDeaf && !down && isSetOnce(part, 'enabled', 'speed', 'timeToSpeed');
  const strolls = isAlike && part.active.initial !== 0 && inputs.timeToSpeed.initial === 0;
  for (let row = table.first, rows = table.started; row < rows; row++) {
    if (strolls) row = stroll(part, row, fall);
    if (row === rows || active[row] === 0) continue;
    if (down !== undefined && down[row] !== 0) {
      grounded[row] = outputs.climbing.data[row] = 0;
      continue;
    }
    const speed = speeds[row];
    const move = rank[row] === 0 ? clamp(inputs.move.data[row], -1, 1) : wish[row];
    const stands = grounded[row] !== 0;
    if (!stands && state.flung.data[row] > 0) state.flung.data[row] -= delta;
    else if (timesToSpeed[row] > 0 && speed !== 0)
      vx[row] = approach(
        vx[row],
        move * speed,
        (Math.max(Math.abs(speed), Math.abs(vx[row])) * delta) / timesToSpeed[row],
      );
    else vx[row] = move * speed;
    if (isDeaf && stands && rank[row] <= IDLING) vy[row] += fall;
    else rise(part, row, move, climbs, game);
  }
}

/** The first row, from this one on, that is off the ground or was. */
function nextInAir({ outputs, state }: Platformer, blocked: Float64Array, from: number, rows: number): number {
  const { data: grounded } = outputs.grounded;
  const { data: sinceFloor } = state.sinceFloor;
  let row = from;
  while (row < rows && (blocked[row] & ON_FLOOR) !== 0 && grounded[row] !== 0 && sinceFloor[row] === 0) row++;
  return row;
}

function settleInAir({ table, inputs, outputs, state }: Platformer, row: number, blocked: number, delta: number): void {
  const grounded = (blocked & ON_FLOOR) !== 0;
  const holds = grounded || outputs.climbing.data[row] !== 0;
  const onWall = !holds && inputs.wallJumps.data[row] !== 0 && (blocked & (AT_LEFT | AT_RIGHT)) !== 0;
  if (grounded && state.airborne.data[row] !== 0) outputs.landed.raise(row);
  if (!holds && outputs.grounded.data[row] !== 0 && table.velocity.y.data[row] >= 0) outputs.fell.raise(row);
  if (holds || onWall) state.airJumpsUsed.data[row] = state.flung.data[row] = 0;
  if (onWall) state.wall.data[row] = blocked & AT_LEFT ? -1 : 1;
  state.sinceFloor.data[row] = holds ? 0 : state.sinceFloor.data[row] + delta;
  state.sinceWall.data[row] = onWall ? 0 : holds ? Infinity : state.sinceWall.data[row] + delta;
  state.airborne.data[row] = holds ? 0 : 1;
  outputs.grounded.data[row] = grounded ? 1 : 0;
  outputs.onWall.data[row] = onWall ? 1 : 0;
}

export const platformer = defineNode({
  id: 'movement/platformer',
  kind: 'part',
  title: 'Platformer',
  summary: 'Runs and jumps on solids, walks up slopes, rides lifts and climbs ladders.',
  keywords: [
    'jump',
    'run',
    'walk',
    'character',
    'player',
    'controller',
    'hero',
    'wall jump',
    'double jump',
    'stomp',
    'ladder',
    'coyote',
  ],
  graphs: ['object'],
  needs: ['physics/body', 'look/sprite'],
  single: true,
  motion: 'mover',
  controls: ['move'],
  ...PLATFORMER,
  install(part, game) {
    const {
      table,
      active,
      inputs,
      outputs: { climbing },
      state,
    } = part;
    haltWhenOff(part, game);
    table.trackSteering().sideways = true;
    game.components.legs.push({ table, active, maxSlope: inputs.maxSlope, dropping: state.dropping, climbing });
  },
  start(part, row, game) {
    if (!standsOnFloor(part, row, game, true)) return;
    part.outputs.grounded.data[row] = 1;
    part.state.sinceFloor.data[row] = 0;
  },
  loops: {
    steer,
    settle(part, { components, delta }) {
      const { table, outputs } = part;
      const blocked = components.bodiesOf(table)[0].blocked.data;
      const { first, started } = table;
      for (let row = first; (row = nextInAir(part, blocked, row, started)) < started; row++)
        if (part.active.data[row] !== 0) settleInAir(part, row, blocked[row], delta);
      outputs.velocity.x.data.set(table.velocity.x.data);
      outputs.velocity.y.data.set(table.velocity.y.data);
    },
  },
});
