// Turns, scales and mirrors the selected instances, as one, and places the grips by which that is done.
import type { Point } from '../graph/geometry.ts';
import type { Edit } from '../project/edit.ts';
import { type Area, areaAround } from './lens.ts';
import { cornersOfPlaced, type Placed } from './placed.ts';
import { minus, plus, turned } from './points.ts';
import { editInstances } from './scene-edits.ts';

/** CSS pixels: from the box to its grips, from its top to the grip that turns it, and the least side that has a grip. */
const GRIP_GAP = 5;
const STALK = 22;
const LEAST_SIDE = 40;

interface Frame extends Area {
  readonly angle: number;
}

export interface Grip {
  readonly at: Point;
  /** Which side it is on along each axis: -1, 0 or 1. The grip that turns has none. */
  readonly side?: Point;
}

export function frameAround(selected: readonly Placed[]): Frame {
  const [{ at, angle, figure }] = selected;
  if (selected.length > 1) return { ...areaAround(selected.flatMap(cornersOfPlaced)), angle: 0 };
  return { middle: plus(at, turned(figure.centre, angle)), size: figure.size, angle };
}

export function onFrame({ middle, size, angle }: Frame, side: Readonly<Point>, beyond = 0): Point {
  return plus(middle, turned([side[0] * (size[0] / 2 + beyond), side[1] * (size[1] / 2 + beyond)], angle));
}

/** Several that are turned differently cannot be stretched along one axis, so they have only corners. */
export function gripsOf(selected: readonly Placed[], zoom: number): Grip[] {
  if (selected.length === 0 || selected.some(({ isFree }) => !isFree)) return [];
  const frame = frameAround(selected);
  const hasSize = selected.some(
    ({ figure, guides }) => figure.pieces.length > 0 || guides.some(({ kind }) => kind === 'outline'),
  );
  const sides = [-1, 0, 1]
    .flatMap((x) => [-1, 0, 1].map((y): Point => [x, y]))
    .filter(([x, y]) => {
      const isLong = frame.size[x === 0 ? 0 : 1] * zoom >= LEAST_SIDE;
      return hasSize && (x * y !== 0 || (x + y !== 0 && isLong && selected.length === 1));
    });
  return [
    ...sides.map((side) => ({ side, at: onFrame(frame, side, GRIP_GAP / zoom) })),
    { at: onFrame(frame, [0, -1], STALK / zoom) },
  ];
}

const tidy = (value: number): number => Number(value.toFixed(3)) + 0;

interface Change {
  /** Where it is to be shown. */
  readonly at: Point;
  readonly angle?: number;
  readonly scale?: Point;
}

function changing(scene: string, selected: readonly Placed[], change: (one: Placed) => Change): Edit {
  const byId = new Map(selected.map((one) => [one.id, one]));
  return editInstances(scene, byId.keys(), (draft, id) => {
    const one = byId.get(id) as Placed;
    const [x, y] = one.instance.scale ?? [1, 1];
    const { at, angle = one.angle, scale: by = [1, 1] } = change(one);
    const scale: Point = [tidy(x * by[0]), tidy(y * by[1])];
    Object.assign(draft.at, plus(one.instance.at, minus(at, one.at)).map(tidy));
    draft.angle = tidy(angle - 360 * Math.ceil((angle - 180) / 360)) || undefined;
    draft.scale = String(scale) === '1,1' ? undefined : scale;
  });
}

/** One turns around its own position, as it will in the game, and several around their middle. */
export function pivotOf(selected: readonly Placed[]): Point {
  return selected.length === 1 ? selected[0].at : frameAround(selected).middle;
}

export function turning(scene: string, selected: readonly Placed[], degrees: number): Edit {
  const pivot = pivotOf(selected);
  return changing(scene, selected, ({ at, angle }) => ({
    at: plus(pivot, turned(minus(at, pivot), degrees)),
    angle: angle + degrees,
  }));
}

/** Along the axes of their frame. `anchor` stays where it is. */
export function scaling(scene: string, selected: readonly Placed[], anchor: Point, by: Point): Edit {
  const { angle } = frameAround(selected);
  return changing(scene, selected, ({ at }) => {
    const [x, y] = turned(minus(at, anchor), -angle);
    return { at: plus(anchor, turned([x * by[0], y * by[1]], angle)), scale: by };
  });
}

/** Left for right (0), or top for bottom (1). */
export function mirroring(scene: string, selected: readonly Placed[], axis: 0 | 1): Edit {
  const { middle } = frameAround(selected);
  const scale: Point = axis === 0 ? [-1, 1] : [1, -1];
  return changing(scene, selected, ({ at, angle }) => ({
    at: at.with(axis, 2 * middle[axis] - at[axis]) as Point,
    angle: -angle,
    scale,
  }));
}
