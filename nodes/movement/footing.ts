// What a Platformer feels for around its feet: a floor, and ladders.
import {
  approach,
  clamp,
  Box,
  FLUSH,
  type Game,
  hullOf,
  measureInstance,
  NOBODY,
  NONE,
  ON_FLOOR,
  Probe,
  Strike,
} from '../../runtime/index.ts';
import type { Platformer } from './platformer-ports.ts';

/** How far a stick must be pushed to take hold of a ladder, or to drop through a platform. */
export const FIRMLY = 0.5;

const probe = new Probe();
const strike = new Strike();
const lift = new Box();

function feel({ table }: Platformer, row: number, game: Game): Probe {
  const [body] = game.components.bodiesOf(table);
  probe.aim(game, table.id.data[row]).passesThrough = body.passesThrough;
  hullOf(game.description, body, row, probe.hull);
  return probe;
}

export function standsOnFloor(part: Platformer, row: number, game: Game, oneWayCounts: boolean): boolean {
  feel(part, row, game).standsOnOneWay = oneWayCounts;
  return game.solids.sweep(probe, 0, FLUSH, strike);
}

/** Whether it has yet to pass the top of the platform that it drops through, which may be going down as well. */
export function dropsThrough(part: Platformer, row: number, game: Game): boolean {
  const { through } = part.state;
  const at = game.instances.rowOf(through.data[row]);
  if (at === NONE) return false;
  measureInstance(game, game.instances.runningTable(through.data[row]), at, lift);
  const isAbove = feel(part, row, game).hull.bottom <= lift.y - lift.halfHeight + FLUSH;
  if (!isAbove || part.outputs.grounded.data[row] !== 0) through.data[row] = NOBODY;
  return through.data[row] !== NOBODY;
}

/** Takes hold of a ladder, climbs it or lets go. Returns whether it is on one. */
export function climbLadder(part: Platformer, row: number, game: Game, move: number): boolean {
  const { table, inputs, outputs, state } = part;
  const { velocity } = table;
  const climb = clamp(inputs.climb.data[row], -1, 1);
  const was = outputs.climbing.data[row] !== 0;
  if (!was && (Math.abs(climb) < FIRMLY || state.jumping.data[row] !== 0)) return false;
  if (climb > 0 && standsOnFloor(part, row, game, false)) return false;

  const { x, top, bottom, left, right } = feel(part, row, game).hull;
  const grip = (right - left) / 4;
  // From the top of a ladder, it is beneath its feet.
  probe.hull.setBox(x - grip, climb > 0 && !was ? bottom : top, x + grip, climb > 0 ? bottom + 1 : bottom);
  const ladder = game.solids.ladderAt(probe);
  if (!ladder) {
    if (!was) return false;
    // Off the top, it steps down on to it as it would on to a slope.
    velocity.y.data[row] = 0;
    game.components.bodiesOf(table)[0].blocked.data[row] |= ON_FLOOR;
    return false;
  }
  const speed = inputs.climbSpeed.data[row];
  const isNarrow = ladder.right - ladder.left <= 2 * (right - left);
  const toMiddle = isNarrow && climb !== 0 ? approach(0, (ladder.x - x) / game.delta, speed) : 0;
  velocity.x.data[row] = Math.abs(move) > Math.abs(climb) ? move * speed : toMiddle;
  velocity.y.data[row] = climb * speed;
  return true;
}
