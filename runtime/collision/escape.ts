// Frees a Body that is in a wall, as one is when it is placed there, teleported, or given a larger picture.
import type { Game } from '../game.ts';
import type { Vector } from '../world/plain-data.ts';
import { Meeting, sweep } from './meeting.ts';
import { type Probe, Strike } from './solids.ts';

/** Pixels that it may be moved, beyond its own size. */
const MAX_DEPTH = 512;
const MAX_HOPS = 256;
const SLANT = Math.sqrt(0.5);
/** Of two ways that are as short, the earlier is taken. */
const WAYS = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
  [-SLANT, -SLANT],
  [SLANT, -SLANT],
  [-SLANT, SLANT],
  [SLANT, SLANT],
];

const meeting = new Meeting();
const strike = new Strike();

/** Takes the probe along a way, from one solid to the next, until it is free or has gone `limit`. Returns how far it went. */
function march({ solids }: Game, probe: Probe, x: number, y: number, limit: number): number {
  const { hull } = probe;
  let gone = 0;
  for (let hops = 0, solid; gone < limit && hops < MAX_HOPS && (solid = solids.overlap(probe)); hops++) {
    // Sweeping back from beyond the solid finds where it ends.
    const far = hull.right - hull.left + hull.bottom - hull.top + solid.right - solid.left + solid.bottom - solid.top;
    hull.shift(x * far, y * far);
    const back = sweep(hull, -x * far, -y * far, solid, meeting) ? far * meeting.time : 0;
    hull.shift(-x * back, -y * back);
    gone += far - back;
  }
  return gone;
}

/** The shortest shift that frees a probe, by preference not out of the scene. There is none if it is buried too deep. */
export function wayOut(game: Game, probe: Probe): Vector | undefined {
  const { hull } = probe;
  const { width, height } = game.description.scenes[probe.scene] ?? game.description;
  const limit = MAX_DEPTH + hull.right - hull.left + hull.bottom - hull.top;
  const isInside = (): boolean => hull.x >= 0 && hull.y >= 0 && hull.x <= width && hull.y <= height;
  const wasInside = isInside();
  let best: Vector | undefined;
  let least = Infinity;
  for (const [wayX, wayY] of WAYS) {
    const gone = march(game, probe, wayX, wayY, Math.min(limit, 2 * least));
    const shift = { x: wayX * gone, y: wayY * gone };
    const isFree = !game.solids.overlap(probe);
    // Out of a corner, it need not go as far along one axis as along the other.
    for (const axis of isFree && wayX * wayY !== 0 ? (['x', 'y'] as const) : []) {
      const [x, y] = axis === 'x' ? [-shift.x, 0] : [0, -shift.y];
      const share = game.solids.sweep(probe, x, y, strike) ? strike.time : 1;
      hull.shift(x * share, y * share);
      shift[axis] *= 1 - share;
    }
    const cost = Math.sqrt(shift.x * shift.x + shift.y * shift.y) + (wasInside && !isInside() ? limit : 0);
    hull.shift(-shift.x, -shift.y);
    if (!isFree || cost >= least - 1e-6) continue;
    least = cost;
    best = shift;
  }
  return best;
}
