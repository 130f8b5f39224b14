// The region that a search for what collides goes over.

/** A rectangle, and the way that it moves. A ray is one with no size. */
export class Region {
  left = 0.5;
  top = 0.5;
  right = 0.5;
  bottom = 0.5;
  x = 0.5;
  y = 0.5;

  set(left: number, top: number, right: number, bottom: number, x = 0, y = 0): this {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    this.x = x;
    this.y = y;
    return this;
  }

  /** Grows to hold a box, which is given by its middle and half of its size. */
  takeIn(x: number, y: number, across: number, down: number): void {
    const { left, top, right, bottom } = this;
    this.set(
      Math.min(left, x - across),
      Math.min(top, y - down),
      Math.max(right, x + across),
      Math.max(bottom, y + down),
    );
  }

  /** Whether it touches a rectangle anywhere on its way. */
  meets(left: number, top: number, right: number, bottom: number): boolean {
    const { x, y } = this;
    if (left > this.right + Math.max(0, x) || right < this.left + Math.min(0, x)) return false;
    if (top > this.bottom + Math.max(0, y) || bottom < this.top + Math.min(0, y)) return false;
    const across = left + right - this.left - this.right;
    const down = top + bottom - this.top - this.bottom;
    const reach =
      (right - left + this.right - this.left) * Math.abs(y) + (bottom - top + this.bottom - this.top) * Math.abs(x);
    return Math.abs(across * y - down * x) <= reach;
  }
}
