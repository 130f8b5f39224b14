// Sums with the points of a scene.
import { RADIANS_PER_DEGREE } from '../../runtime/index.ts';
import { clamp } from '../../runtime/maths.ts';
import type { Point } from '../graph/geometry.ts';

export function plus(a: Readonly<Point>, b: Readonly<Point>): Point {
  return [a[0] + b[0], a[1] + b[1]];
}

export function minus(a: Readonly<Point>, b: Readonly<Point>): Point {
  return [a[0] - b[0], a[1] - b[1]];
}

/** Clockwise. */
export function turned([x, y]: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos(degrees * RADIANS_PER_DEGREE), Math.sin(degrees * RADIANS_PER_DEGREE)];
  return [x * cos - y * sin, x * sin + y * cos];
}

export function degreesTo(from: Point, to: Point): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]) / RADIANS_PER_DEGREE;
}

export function snapped(point: Readonly<Point>, grid: number): Point {
  return point.map((place) => Math.round(place / grid) * grid + 0) as Point;
}

/** From a point to the nearest of those between two others. */
export function distanceToStretch(point: Point, from: Point, to: Point): number {
  const [[x, y], [across, down]] = [minus(point, from), minus(to, from)];
  const along = clamp((x * across + y * down) / (across * across + down * down) || 0, 0, 1);
  return Math.hypot(x - along * across, y - along * down);
}
