// Lays widgets out in rows and columns. It goes by their own sizes and never by their texts, so it is the same everywhere.
import { ANCHORS, type Anchor, type Face, type Rect, type Vector } from '../../runtime/index.ts';

export interface Cell<Owner = unknown> {
  readonly face?: Face;
  /** The least room that it needs. One with children needs at least theirs. */
  readonly width?: number;
  readonly height?: number;
  /** It is not widened to fill its panel. */
  readonly isRigid?: boolean;
  readonly children?: readonly Cell<Owner>[];
  readonly isRow?: boolean;
  readonly gap?: number;
  readonly padding?: number;
  /** For one that can be pressed: which of its node's items it is. */
  readonly item?: number;
  readonly isOff?: boolean;
  readonly owner?: Owner;
}

export interface Placed<Owner> extends Rect {
  readonly cell: Cell<Owner>;
}

/** Pixels between the screen's edge and what is anchored to it. */
const EDGE = 8;

function sizeOf({ width = 0, height = 0, children = [], isRow, gap = 0, padding = 0 }: Cell): Vector {
  const sizes = children.map(sizeOf);
  const extent = (axis: 'x' | 'y'): number =>
    (axis === 'x') === Boolean(isRow)
      ? sizes.reduce((sum, size) => sum + size[axis], gap * Math.max(0, sizes.length - 1))
      : sizes.reduce((most, size) => Math.max(most, size[axis]), 0);
  return { x: Math.max(width, extent('x') + 2 * padding), y: Math.max(height, extent('y') + 2 * padding) };
}

function place<Owner>(cell: Cell<Owner>, rect: Rect, placed: Placed<Owner>[]): void {
  const { children = [], isRow, gap = 0, padding = 0 } = cell;
  const sizes = children.map(sizeOf);
  const [width, height] = [rect.width - 2 * padding, rect.height - 2 * padding];
  const spare = sizes.reduce((left, { x }) => left - x - gap, width + gap);
  const loose = children.filter(({ isRigid }) => !isRigid).length;
  let along = isRow && loose === 0 ? spare / 2 : 0;
  placed.push({ ...rect, cell });
  children.forEach((child, n) => {
    const wide = child.isRigid ? sizes[n].x : isRow ? sizes[n].x + spare / loose : width;
    const high = isRow && child.children ? height : sizes[n].y;
    const [x, y] = isRow ? [along, (height - high) / 2] : [(width - wide) / 2, along];
    place(child, { x: rect.x + padding + x, y: rect.y + padding + y, width: wide, height: high }, placed);
    along += (isRow ? wide : high) + gap;
  });
}

/**
 * On a `screen` it is pinned to the anchor, and shrunk by `scale` if it would not fit. Without one, that point of it lies
 * at the offset.
 */
export function layOut<Owner>(
  root: Cell<Owner>,
  anchor: Anchor,
  offset: Vector,
  screen?: Vector,
): { readonly placed: Placed<Owner>[]; readonly scale: number } {
  const [size, [across, down]] = [sizeOf(root), ANCHORS[anchor] ?? ANCHORS.centre];
  const [roomX, roomY, edge] = screen ? [screen.x - 2 * EDGE, screen.y - 2 * EDGE, EDGE] : [0, 0, 0];
  const scale = roomX > 0 && roomY > 0 ? Math.min(1, roomX / size.x, roomY / size.y) : 1;
  const x = Math.round(edge + (roomX - size.x * scale) * across + offset.x);
  const y = Math.round(edge + (roomY - size.y * scale) * down + offset.y);
  const placed: Placed<Owner>[] = [];
  place(root, { x: 0, y: 0, width: size.x, height: size.y }, placed);
  for (const one of placed)
    Object.assign(one, {
      x: x + one.x * scale,
      y: y + one.y * scale,
      width: one.width * scale,
      height: one.height * scale,
    });
  return { placed, scale };
}

export function contains({ x, y, width, height }: Rect, point: Vector): boolean {
  return point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
}

/** The place of the nearest that lies this way from one of them. Past the last, it comes round to the farthest behind. */
export function neighbourOf(all: readonly Rect[], from: number, axis: 'x' | 'y', way: number): number {
  const middle = (rect: Rect, lane: 'x' | 'y'): number => rect[lane] + (lane === 'x' ? rect.width : rect.height) / 2;
  const [side, extent] = axis === 'x' ? (['y', 'height'] as const) : (['x', 'width'] as const);
  const own = all[from];
  const ways = all.flatMap((other, n) => {
    const ahead = (middle(other, axis) - middle(own, axis)) * way;
    const aside = Math.max(0, other[side] + 1 - own[side] - own[extent], own[side] + 1 - other[side] - other[extent]);
    return Math.abs(ahead) < 1 || (axis === 'x' && aside > 0)
      ? []
      : [{ n, isBehind: ahead < 0, cost: ahead + (aside > 0 ? 1e4 + aside : 0) }];
  });
  return ways.sort((a, b) => Number(a.isBehind) - Number(b.isBehind) || a.cost - b.cost)[0]?.n ?? from;
}
