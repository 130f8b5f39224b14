// How two convex shapes meet: how far apart they are, and when one that moves first touches the other.
import type { Hull } from './hull.ts';

/** Pixels. A shape that is flush with another, give or take rounding, is beside it and not in it. */
export const SKIN = 1e-4;
/** Pixels a sweep. What closes in more slowly is sliding along. */
const PARALLEL = 1e-9;

/** Numbers go in and out by its fields, because an engine boxes each fraction that passes through a call. */
export class Meeting {
  /** The way that the first shape is swept. */
  wayX = 0.5;
  wayY = 0.5;
  /** Between the shapes, or as a negative number how deep they overlap. Between polygons' corners it is too low. */
  gap = 0.5;
  /** From 0 at the start of a sweep to 1 at its end. */
  time = 0.5;
  /** It is 1 long, and points from the second shape towards the first. */
  normalX = 0.5;
  normalY = 0.5;
  /** Only two corners meet. That is also so at the seam of a flat wall, where the neighbour's face is what counts. */
  atCorner = false;
}

/** The gap from a circle's centre to a polygon, or to another's centre. */
function measureFromCentre(circle: Hull, hull: Hull, out: Meeting): void {
  const x = circle.xs[0];
  const y = circle.ys[0];
  const { xs, ys, normalXs, normalYs, corners } = hull;
  let most = corners === 1 ? Infinity : -Infinity;
  for (let n = 0; corners > 1 && n < corners; n++) {
    const gap = (x - xs[n]) * normalXs[n] + (y - ys[n]) * normalYs[n];
    if (gap <= most) continue;
    most = gap;
    out.normalX = normalXs[n];
    out.normalY = normalYs[n];
  }
  out.gap = most;
  if (most <= 0) return;
  let least = Infinity;
  for (let n = 0; n < corners; n++) {
    const alongX = xs[(n + 1) % corners] - xs[n];
    const alongY = ys[(n + 1) % corners] - ys[n];
    const share = ((x - xs[n]) * alongX + (y - ys[n]) * alongY) / (alongX * alongX + alongY * alongY) || 0;
    const nearest = Math.max(0, Math.min(1, share));
    const across = x - xs[n] - alongX * nearest;
    const down = y - ys[n] - alongY * nearest;
    const distance = Math.sqrt(across * across + down * down);
    if (distance >= least) continue;
    least = distance;
    out.normalX = distance > 0 ? across / distance : 0;
    out.normalY = distance > 0 ? down / distance : -1;
  }
  out.gap = least;
}

function reverse(out: Meeting): void {
  out.normalX = 0 - out.normalX;
  out.normalY = 0 - out.normalY;
}

/** Gives `out` its gap and its normal. */
export function measureGap(a: Hull, b: Hull, out: Meeting): void {
  if (a.corners === 1 || b.corners === 1) {
    const circle = a.corners === 1 ? a : b;
    const other = circle === a ? b : a;
    measureFromCentre(circle, other, out);
    out.gap = out.gap - circle.radius - other.radius;
    if (circle !== a) reverse(out);
    return;
  }
  out.gap = -Infinity;
  for (let face = 0, faces = a.isBox && b.isBox ? 4 : a.corners + b.corners; face < faces; face++) {
    measureFace(face, a, b);
    if (axis.gap <= out.gap) continue;
    out.gap = axis.gap;
    out.normalX = axis.x;
    out.normalY = axis.y;
  }
}

export function gapBetween(a: Hull, b: Hull, out: Meeting): number {
  measureGap(a, b, out);
  return out.gap;
}

/** The normal of the face that was last measured, and the gap along it. */
const axis = { gap: 0.5, x: 0.5, y: 0.5 };

/** The faces are those of b, and then those of a. */
function measureFace(face: number, a: Hull, b: Hull): void {
  const ofB = face < b.corners;
  const own = ofB ? b : a;
  const { xs, ys, corners } = ofB ? a : b;
  const n = ofB ? face : face - b.corners;
  const x = own.normalXs[n];
  const y = own.normalYs[n];
  // `Hull.lowest`, in line, since a call that is not inlined would allocate its three numbers.
  let lowest = Infinity;
  for (let corner = 0; corner < corners; corner++) lowest = Math.min(lowest, xs[corner] * x + ys[corner] * y);
  axis.x = ofB ? x : 0 - x;
  axis.y = ofB ? y : 0 - y;
  axis.gap = lowest - own.xs[n] * x - own.ys[n] * y;
}

function sweepPolygon(a: Hull, b: Hull, out: Meeting): boolean {
  const { wayX: x, wayY: y } = out;
  let enter = -1;
  let leave = Infinity;
  for (let face = 0, faces = a.isBox && b.isBox ? 4 : a.corners + b.corners; face < faces; face++) {
    measureFace(face, a, b);
    const { gap } = axis;
    const rate = x * axis.x + y * axis.y;
    if (gap < -SKIN) {
      if (rate > 0) leave = Math.min(leave, (-SKIN - gap) / rate);
      continue;
    }
    if (rate > -PARALLEL || gap + rate >= 0) return false;
    const time = Math.max(0, gap) / -rate;
    const isLevel = enter >= 0 && Math.abs(time - enter) * -rate <= SKIN;
    if (!isLevel && time < enter) continue;
    if (isLevel && axis.x * out.normalX + axis.y * out.normalY > 1 - PARALLEL) continue;
    out.atCorner = isLevel;
    enter = Math.max(enter, time);
    // Of a floor and a wall that are reached at once, the floor counts.
    if (isLevel && Math.abs(axis.y) <= Math.abs(out.normalY)) continue;
    out.normalX = axis.x;
    out.normalY = axis.y;
  }
  out.time = enter;
  return enter >= 0 && enter < leave;
}

/** Sweeps a circle's centre against the other shape, grown by both radii. With a `sign` of -1 it goes the opposite way. */
function sweepCircle(a: Hull, b: Hull, sign: number, out: Meeting): boolean {
  const x = out.wayX * sign;
  const y = out.wayY * sign;
  const { xs, ys, normalXs, normalYs, corners } = b;
  const radius = a.radius + b.radius;
  measureFromCentre(a, b, out);
  if (out.gap < radius - SKIN) return false;
  out.time = Infinity;
  out.atCorner = false;
  for (let n = 0; corners > 1 && n < corners; n++) {
    const across = a.xs[0] - xs[n];
    const down = a.ys[0] - ys[n];
    const gap = across * normalXs[n] + down * normalYs[n] - radius;
    const rate = x * normalXs[n] + y * normalYs[n];
    if (gap < -SKIN || rate > -PARALLEL || gap + rate >= 0) continue;
    const time = Math.max(0, gap) / -rate;
    const along = (down + y * time) * normalXs[n] - (across + x * time) * normalYs[n];
    const length = (ys[(n + 1) % corners] - ys[n]) * normalXs[n] - (xs[(n + 1) % corners] - xs[n]) * normalYs[n];
    if (along < -SKIN || along > length + SKIN || time >= out.time) continue;
    out.time = time;
    out.normalX = normalXs[n];
    out.normalY = normalYs[n];
  }
  if (out.time <= 1 || radius <= SKIN) return out.time <= 1;

  const squared = x * x + y * y;
  for (let n = 0; n < corners; n++) {
    const across = a.xs[0] - xs[n];
    const down = a.ys[0] - ys[n];
    const closing = -(across * x + down * y);
    const aside = across * y - down * x;
    const missed = (aside * aside) / squared;
    if (closing <= 0 || !(missed < (radius - SKIN) * (radius - SKIN))) continue;
    const time = Math.max(0, closing / squared - Math.sqrt((radius * radius - missed) / squared));
    if (time >= 1 || time >= out.time) continue;
    const normalX = across + x * time;
    const normalY = down + y * time;
    const length = Math.sqrt(normalX * normalX + normalY * normalY);
    out.time = time;
    out.normalX = normalX / length;
    out.normalY = normalY / length;
    out.atCorner = true;
  }
  return out.time <= 1;
}

/** Whether `a` runs into `b` on the way that `out` gives. It does not if it grazes it, or is in it from the start. */
export function sweepAlong(a: Hull, b: Hull, out: Meeting): boolean {
  if (a.corners === 1) return sweepCircle(a, b, 1, out);
  if (b.corners > 1) return sweepPolygon(a, b, out);
  const hits = sweepCircle(b, a, -1, out);
  reverse(out);
  return hits;
}

export function sweep(a: Hull, x: number, y: number, b: Hull, out: Meeting): boolean {
  out.wayX = x;
  out.wayY = y;
  return sweepAlong(a, b, out);
}
