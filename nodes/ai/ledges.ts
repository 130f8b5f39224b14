// Feels for the floor ahead of a walker.
import { Box, type Game, hullOf, type InstanceTable, measureBody, NOBODY, Probe, Strike } from '../../runtime/index.ts';

/** Pixels that it will step down, beyond what a slope under its width explains. */
const STEP = 4;
const STEEPEST = 1.2;

const box = new Box();
const probe = new Probe();
const strike = new Strike();

/** `way` is -1 for left and 1 for right. */
export function isAtLedge(table: InstanceTable, row: number, way: number, game: Game): boolean {
  const [body] = game.components.bodiesOf(table);
  measureBody(game.description, body, row, box);
  probe.aim(game, table.id.data[row]).hull.setCircle(box.x + way * box.halfWidth, box.y, 0);
  probe.standsOnOneWay = true;
  probe.passesThrough = body.passesThrough;
  if (game.solids.sweep(probe, 0, box.halfHeight + 2 * box.halfWidth * STEEPEST + STEP, strike)) return false;
  // A lift has made its move by now, and may have risen into its feet.
  if (body.floor.data[row] !== NOBODY) return true;
  // With no solid beneath it, it stands on an edge that it is kept within, and that has no ledges.
  hullOf(game.description, body, row, probe.hull);
  return game.solids.sweep(probe, 0, STEP, strike);
}
