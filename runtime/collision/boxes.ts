// A list of upright boxes, packed for the loops that walk thousands of them.
import type { Region } from './region.ts';

export class Boxes {
  count = 0;
  /** Left, top, right and bottom of each. */
  edges = new Float64Array(0);
  ids = new Int32Array(0);

  /** Empties it, and makes room for this many. */
  reset(capacity: number): void {
    this.count = 0;
    if (capacity <= this.ids.length) return;
    this.edges = new Float64Array(capacity * 8);
    this.ids = new Int32Array(capacity * 2);
  }

  /** Sets a region around them all. A box with NaN for an edge touches nothing, and is passed over. */
  measure(region: Region): Region {
    const { edges } = this;
    region.set(Infinity, Infinity, -Infinity, -Infinity);
    for (let at = 0; at < this.count * 4; at += 4) {
      if (edges[at] < region.left) region.left = edges[at];
      if (edges[at + 1] < region.top) region.top = edges[at + 1];
      if (edges[at + 2] > region.right) region.right = edges[at + 2];
      if (edges[at + 3] > region.bottom) region.bottom = edges[at + 3];
    }
    return region;
  }

  add(id: number, { left, top, right, bottom }: Region): void {
    const { edges } = this;
    const at = this.count * 4;
    this.ids[this.count++] = id;
    edges[at] = left;
    edges[at + 1] = top;
    edges[at + 2] = right;
    edges[at + 3] = bottom;
  }
}
