// A convex shape in the scene: a polygon, or a circle, which is one corner with a radius.
import { MAX_CORNERS } from './outline.ts';

/** Callers keep one and have it filled, so that collision allocates nothing. */
export class Hull {
  corners = 1;
  radius = 0.5;
  /** It is the same as its bounds. */
  isBox = false;
  readonly xs = new Float64Array(MAX_CORNERS);
  readonly ys = new Float64Array(MAX_CORNERS);
  /** Of the edge from each corner to the next: outward, and 1 long. */
  readonly normalXs = new Float64Array(MAX_CORNERS);
  readonly normalYs = new Float64Array(MAX_CORNERS);
  left = 0.5;
  top = 0.5;
  right = 0.5;
  bottom = 0.5;
  private shiftX = 0.5;
  private shiftY = 0.5;

  get x(): number {
    return (this.left + this.right) / 2;
  }

  get y(): number {
    return (this.top + this.bottom) / 2;
  }

  setBox(left: number, top: number, right: number, bottom: number): this {
    const { xs, ys, normalXs, normalYs } = this;
    this.left = xs[0] = xs[3] = left;
    this.top = ys[0] = ys[1] = top;
    this.right = xs[1] = xs[2] = right;
    this.bottom = ys[2] = ys[3] = bottom;
    if (this.isBox) return this;
    normalXs[0] = normalXs[2] = normalYs[1] = normalYs[3] = this.radius = 0;
    normalYs[0] = normalXs[3] = -1;
    normalXs[1] = normalYs[2] = 1;
    this.corners = 4;
    this.isBox = true;
    return this;
  }

  /** With a radius of 0 it is a point, which is what a ray sweeps. */
  setCircle(x: number, y: number, radius: number): this {
    this.corners = 1;
    this.isBox = false;
    this.radius = radius;
    this.xs[0] = x;
    this.ys[0] = y;
    return this.bound();
  }

  /** An outline that is scaled, which may mirror it, and then shifted. Neither scale may be 0. */
  setOutline(outline: readonly number[], scaleX: number, scaleY: number, x: number, y: number): this {
    const corners = (this.corners = outline.length / 2);
    const mirrored = scaleX < 0 !== scaleY < 0;
    this.isBox = false;
    this.radius = 0;
    for (let n = 0; n < corners; n++) {
      const at = 2 * (mirrored ? corners - 1 - n : n);
      this.xs[n] = x + outline[at] * scaleX;
      this.ys[n] = y + outline[at + 1] * scaleY;
    }
    for (let n = 0; n < corners; n++) {
      const alongX = this.xs[(n + 1) % corners] - this.xs[n];
      const alongY = this.ys[(n + 1) % corners] - this.ys[n];
      const length = Math.sqrt(alongX * alongX + alongY * alongY) || 1;
      this.normalXs[n] = alongY / length;
      this.normalYs[n] = 0 - alongX / length;
    }
    return this.bound();
  }

  /** Turns it clockwise about a point. */
  turn(x: number, y: number, cosine: number, sine: number): this {
    const { xs, ys, normalXs, normalYs } = this;
    this.isBox = false;
    for (let n = 0; n < this.corners; n++) {
      const across = xs[n] - x;
      const down = ys[n] - y;
      const normalX = normalXs[n];
      xs[n] = x + across * cosine - down * sine;
      ys[n] = y + across * sine + down * cosine;
      normalXs[n] = normalX * cosine - normalYs[n] * sine;
      normalYs[n] = normalX * sine + normalYs[n] * cosine;
    }
    return this.bound();
  }

  /** It is short, so that it is inlined and its numbers are not boxed. */
  shift(x: number, y: number): this {
    this.shiftX = x;
    this.shiftY = y;
    return this.applyShift();
  }

  private applyShift(): this {
    const { shiftX: x, shiftY: y } = this;
    for (let n = 0; n < this.corners; n++) {
      this.xs[n] += x;
      this.ys[n] += y;
    }
    this.left += x;
    this.right += x;
    this.top += y;
    this.bottom += y;
    return this;
  }

  /** The least of its corners' distances along a direction. */
  private lowest(x: number, y: number): number {
    let least = Infinity;
    for (let n = 0; n < this.corners; n++) least = Math.min(least, this.xs[n] * x + this.ys[n] * y);
    return least;
  }

  private bound(): this {
    this.left = this.lowest(1, 0) - this.radius;
    this.top = this.lowest(0, 1) - this.radius;
    this.right = this.radius - this.lowest(-1, 0);
    this.bottom = this.radius - this.lowest(0, -1);
    return this;
  }
}
