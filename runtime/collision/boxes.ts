// A list of upright boxes, packed for the loops that walk thousands of them.
import type { Region } from './scenery.ts';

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
