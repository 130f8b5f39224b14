// Lets a walker that is seen from above slip round a corner that it only just catches, as into a doorway.
import {
  AT_CEILING,
  AT_LEFT,
  AT_RIGHT,
  type Game,
  Hull,
  hullOf,
  type InstanceTable,
  ON_FLOOR,
  Probe,
  Strike,
} from '../../runtime/index.ts';

/** Pixels that it looks ahead. */
const AHEAD = 0.5;

const probe = new Probe();
const strike = new Strike();
const solid = new Hull();

/** (x, y) is the way that it wants to go, `most` the pixels by which it may be caught, and `stride` how far it may slip now. */
export function slipRoundCorner(
  table: InstanceTable,
  row: number,
  x: number,
  y: number,
  most: number,
  stride: number,
  game: Game,
): void {
  const [body] = game.components.bodiesOf(table);
  const across = Math.abs(x) > Math.abs(y);
  const side = across ? (x < 0 ? AT_LEFT : AT_RIGHT) : y < 0 ? AT_CEILING : ON_FLOOR;
  if (!(body.blocked.data[row] & side)) return;
  const aheadX = across ? Math.sign(x) * AHEAD : 0;
  const aheadY = across ? 0 : Math.sign(y) * AHEAD;
  probe.aim(game, table.id.data[row]).passesThrough = body.passesThrough;
  const hull = hullOf(game.description, body, row, probe.hull);
  if (!game.solids.sweep(probe, aheadX, aheadY, strike)) return;
  if (strike.body) hullOf(game.description, strike.body, strike.row, solid);
  else strike.map?.hullIn(strike.cell, strike.piece, solid);

  const back = across ? solid.top - hull.bottom : solid.left - hull.right;
  const on = across ? solid.bottom - hull.top : solid.right - hull.left;
  const slip = -back < on ? back : on;
  const slipX = across ? 0 : slip;
  const slipY = across ? slip : 0;
  // It does not slip against the way that it is steered.
  if (Math.abs(slip) > most || slip * (across ? y : x) < 0 || game.solids.sweep(probe, slipX, slipY, strike)) return;
  hull.shift(slipX, slipY);
  if (game.solids.sweep(probe, aheadX, aheadY, strike)) return;
  const share = Math.min(1, stride / Math.abs(slip));
  table.position.x.data[row] += slipX * share;
  table.position.y.data[row] += slipY * share;
  (across ? table.velocity.y : table.velocity.x).data[row] = 0;
}
