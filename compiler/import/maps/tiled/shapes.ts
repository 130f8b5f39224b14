// The outlines of Tiled's objects.
import type { Pair } from '../../../project/schema-terms.ts';
import type { TiledObject } from './schema.ts';

const ELLIPSE_CORNERS = 16;
/** Pixels. A line has to have some area to stop anything. */
const LINE_WIDTH = 1;

export function turned([x, y]: Readonly<Pair>, degrees: number): Pair {
  const [cosine, sine] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cosine - y * sine, x * sine + y * cosine];
}

export function plus(a: Readonly<Pair>, b: Readonly<Pair>): Pair {
  return [a[0] + b[0], a[1] + b[1]];
}

function rounded(width: number, height: number, across: number, down: number): Pair[] {
  return Array.from({ length: ELLIPSE_CORNERS }, (_, n) => {
    const [x, y] = turned([1, 0], ((n + 0.5) * 360) / ELLIPSE_CORNERS);
    return [(x > 0 ? width - across : across) + x * across, (y > 0 ? height - down : down) + y * down];
  });
}

/** From the object's own place, before it is turned. A point has none. */
export function cornersOf({ width = 0, height = 0, polygon, polyline, ellipse, capsule }: TiledObject): Pair[] {
  const points = polygon ?? polyline;
  const radius = Math.min(width, height) / 2;
  if (points) return points.map(({ x, y }) => [x, y]);
  if (radius === 0 && Math.max(width, height) > 0)
    return cornersOf({ width: width || LINE_WIDTH, height: height || LINE_WIDTH });
  if (radius <= 0) return [];
  if (ellipse || capsule)
    return ellipse ? rounded(width, height, width / 2, height / 2) : rounded(width, height, radius, radius);
  return [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
}

/** A polyline gives a thin polygon for each of its lines. */
export function polygonsOf({ polyline }: TiledObject, corners: readonly Pair[]): Pair[][] {
  if (!polyline) return corners.length > 2 ? [[...corners]] : [];
  return corners.slice(1).flatMap((to, n) => {
    const from = corners[n];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]) * (to[0] < from[0] ? -1 : 1);
    const below: Pair = [((from[1] - to[1]) * LINE_WIDTH) / length, ((to[0] - from[0]) * LINE_WIDTH) / length];
    return length === 0 ? [] : [[from, to, plus(to, below), plus(from, below)]];
  });
}
