// Describes Bodies and tiles to Rapier.
import type { ColliderDesc } from '@dimforge/rapier2d-deterministic-compat';
import { type Game, Hull, SHAPED, SQUARE } from '../../runtime/index.ts';
import { rapier } from './engine.ts';

/** Shapes that differ by less than one part in this of a pixel are the same. */
const FINENESS = 64;

const tile = new Hull();

/** A number that changes when any of those mixed into it do. */
export function mix(stamp: number, value: number): number {
  const mixed = Math.imul(stamp ^ Math.round(value * FINENESS), 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) + 1;
}

export function stampOf(stamp: number, hull: Hull): number {
  let mixed = mix(stamp, hull.radius);
  for (let n = 0; n < hull.corners; n++) mixed = mix(mix(mixed, hull.xs[n]), hull.ys[n]);
  return mixed;
}

export function colliderOf(hull: Hull): ColliderDesc {
  const { ColliderDesc: shapes } = rapier();
  if (hull.corners === 1) return shapes.ball(hull.radius).setTranslation(hull.x, hull.y);
  const corners = Float32Array.from({ length: 2 * hull.corners }, (_, n) => (n % 2 === 0 ? hull.xs : hull.ys)[n >> 1]);
  const polygon = hull.isBox ? null : shapes.convexHull(corners);
  return (
    polygon ?? shapes.cuboid((hull.right - hull.left) / 2, (hull.bottom - hull.top) / 2).setTranslation(hull.x, hull.y)
  );
}

/** Shows `take` the level's firm tiles. Squares in a row are one box, so that nothing catches on their joints. */
export function eachTileShape({ tiles, scenes }: Game, take: (hull: Hull, oneWay: boolean) => void): void {
  for (const map of tiles.firmIn(scenes.level)) {
    const { kinds, columns } = map;
    for (let cell = 0; cell < kinds.length; cell++) {
      if (kinds[cell] === SQUARE) {
        const { left, top, bottom } = map.hullIn(cell, 0, tile);
        while ((cell + 1) % columns !== 0 && kinds[cell + 1] === SQUARE) cell++;
        take(tile.setBox(left, top, map.hullIn(cell, 0, tile).right, bottom), false);
      } else if (kinds[cell] === SHAPED || map.isOneWay(cell)) {
        for (let piece = 0; piece < map.piecesIn(cell); piece++)
          take(map.hullIn(cell, piece, tile), kinds[cell] !== SHAPED);
      }
    }
  }
}
