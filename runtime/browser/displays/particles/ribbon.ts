// One instance's trail: where it has been, and the pieces that show that.
import { alongList, clamp } from '../../../index.ts';

/** Pixels between two points that are kept. */
const SPACING = 3;
const MAX_POINTS = 256;

interface RibbonLook {
  readonly seconds: number;
  readonly colours: readonly number[];
  readonly widths: readonly number[];
  readonly opacities: readonly number[];
}

/** A cut across it: its middle, the way from there to one edge, and its colour. */
export interface Rib {
  readonly x: number;
  readonly y: number;
  readonly outX: number;
  readonly outY: number;
  readonly colour: number;
  readonly opacity: number;
}

export class Ribbon {
  private readonly points: { x: number; y: number; time: number }[] = [];

  constructor(public look: RibbonLook) {}

  isOver(now: number): boolean {
    return !(now - (this.points.at(-1)?.time ?? now) < this.look.seconds);
  }

  /** Returns false, and stays as it is, if the way there is longer than `jump`. */
  reach(x: number, y: number, time: number, jump: number): boolean {
    const { points } = this;
    const [last, before] = [points.at(-1), points.at(-2)];
    const away = last ? Math.hypot(x - last.x, y - last.y) : 0;
    if (!(away <= jump)) return false;
    if (last && away === 0) return true;
    if (last && before && Math.hypot(last.x - before.x, last.y - before.y) < SPACING) points.pop();
    points.push({ x, y, time });
    while (points.length > MAX_POINTS || (points.length > 2 && time - points[1].time > this.look.seconds))
      points.shift();
    return true;
  }

  /** From its tail to its head. */
  ribs(now: number): Rib[] {
    const { points, look } = this;
    return points.map(({ x, y, time }, n) => {
      const [before, after] = [points[Math.max(0, n - 1)], points[Math.min(points.length - 1, n + 1)]];
      const share = (now - time) / look.seconds;
      const half =
        Math.max(0, alongList(look.widths, share, 4)) / 2 / (Math.hypot(after.x - before.x, after.y - before.y) || 1);
      const opacity = share < 1 ? clamp(alongList(look.opacities, share, 1), 0, 1) : 0;
      const colour = alongList(look.colours, share, 0xffffff, true);
      return { x, y, outX: (before.y - after.y) * half, outY: (after.x - before.x) * half, colour, opacity };
    });
  }
}
