// What an event can carry besides another instance: which way something met, how hard, and where.
import type { Column, Table } from './world/table.ts';

export const SIDES = ['top', 'bottom', 'left', 'right'] as const;
type Side = (typeof SIDES)[number];

/** What a node can be limited to. */
export const SIDE_FILTERS = ['any', ...SIDES, 'left or right', 'not top', 'not bottom'] as const;
export type SideFilter = (typeof SIDE_FILTERS)[number];

/** Which side of an instance was met by something that pushes it along this normal. */
function sideOf(normalX: number, normalY: number): Side {
  // A slope of 45° is a floor, whichever way it was rounded.
  if (Math.abs(normalY) + 1e-9 >= Math.abs(normalX)) return normalY > 0 ? 'top' : 'bottom';
  return normalX > 0 ? 'left' : 'right';
}

export function isOnSide(filter: SideFilter, normalX: number, normalY: number): boolean {
  if (filter === 'any') return true;
  const side = sideOf(normalX, normalY);
  if (filter === 'left or right') return side === 'left' || side === 'right';
  return filter === 'not top' ? side !== 'top' : filter === 'not bottom' ? side !== 'bottom' : side === filter;
}

/** Callers keep one and fill it. The queue copies it. */
export class Impact {
  /** 1 long, from the other towards the instance that hears of it. */
  normalX = 0.5;
  normalY = 0.5;
  /** The speed at which they closed in, or whatever else the event measures. */
  amount = 0.5;
  x = 0.5;
  y = 0.5;

  get side(): Side {
    return sideOf(this.normalX, this.normalY);
  }

  set(normalX: number, normalY: number, amount: number, x: number, y: number): this {
    this.normalX = normalX + 0;
    this.normalY = normalY + 0;
    this.amount = amount;
    this.x = x;
    this.y = y;
    return this;
  }
}

/** An impact for each row of a table. A `sign` of -1 gives it as the other side felt it. */
export class ImpactColumns {
  private readonly normalX: Column;
  private readonly normalY: Column;
  private readonly amount: Column;
  private readonly x: Column;
  private readonly y: Column;

  constructor(table: Table, key: string) {
    ({ x: this.normalX, y: this.normalY } = table.vectorColumns(`${key}.normal`));
    ({ x: this.x, y: this.y } = table.vectorColumns(`${key}.at`));
    this.amount = table.column(`${key}.amount`);
  }

  write(row: number, impact: Impact, sign = 1): void {
    this.normalX.data[row] = impact.normalX * sign;
    this.normalY.data[row] = impact.normalY * sign;
    this.amount.data[row] = impact.amount;
    this.x.data[row] = impact.x;
    this.y.data[row] = impact.y;
  }

  read(row: number, impact: Impact, sign = 1): Impact {
    const { normalX, normalY, amount, x, y } = this;
    return impact.set(normalX.data[row] * sign, normalY.data[row] * sign, amount.data[row], x.data[row], y.data[row]);
  }
}
