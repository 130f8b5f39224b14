// Finds the boxes that overlap a given one, through a hashed uniform grid. It is rebuilt whenever it is used.

/** Up to this many boxes, looking at each is quicker than building the grid. */
const FEW = 8;
/** A box over more cells than this is not entered in each; every query looks at it. */
const MAX_CELLS = 16;
const END = -1;

export class BoxGrid {
  /** The ids that the last query found, in no useful order. */
  readonly found: number[] = [];
  private count = 0;
  /** Left, top, right and bottom of each box. */
  private edges = new Float64Array(0);
  private ids = new Int32Array(0);
  private lastQuery = new Float64Array(0);
  private queries = 0;
  private cellSize = 1;
  /** Linked lists of entries: one for each bucket, and a last one for the oversized boxes. */
  private heads = new Int32Array(1);
  private readonly next: number[] = [];
  private readonly boxOfEntry: number[] = [];
  private foundCount = 0;

  reset(capacity: number): void {
    this.count = 0;
    if (capacity <= this.ids.length) return;
    this.edges = new Float64Array(capacity * 8);
    this.ids = new Int32Array(capacity * 2);
    this.lastQuery = new Float64Array(capacity * 2);
    this.heads = new Int32Array((1 << (34 - Math.clz32(capacity))) + 1);
  }

  add(id: number, left: number, top: number, right: number, bottom: number): void {
    const at = this.count * 4;
    this.ids[this.count++] = id;
    this.edges[at] = left;
    this.edges[at + 1] = top;
    this.edges[at + 2] = right;
    this.edges[at + 3] = bottom;
  }

  /** Call between the last `add` and the first `query`. */
  build(): void {
    const { count, edges, heads } = this;
    if (count <= FEW) return;
    let extent = 0;
    for (let at = 0; at < count * 4; at += 4) {
      extent += Math.max(edges[at + 2] - edges[at], edges[at + 3] - edges[at + 1]) || 0;
    }
    const size = (this.cellSize = Math.max(1, (2 * extent) / count));
    heads.fill(END);
    let entries = 0;
    for (let box = 0; box < count; box++) {
      const left = Math.floor(edges[box * 4] / size);
      const top = Math.floor(edges[box * 4 + 1] / size);
      const across = Math.floor(edges[box * 4 + 2] / size) - left + 1;
      const cells = across * (Math.floor(edges[box * 4 + 3] / size) - top + 1);
      const oversized = !(cells <= MAX_CELLS);
      for (let cell = 0; cell < (oversized ? 1 : cells); cell++) {
        const bucket = oversized
          ? heads.length - 1
          : this.bucket(left + (cell % across), top + Math.floor(cell / across));
        this.next[entries] = heads[bucket];
        this.boxOfEntry[entries] = box;
        heads[bucket] = entries++;
      }
    }
  }

  /** Fills `found` and returns how many there are. Boxes that only share an edge do not overlap. */
  query(left: number, top: number, right: number, bottom: number): number {
    const size = this.cellSize;
    const firstX = Math.floor(left / size);
    const firstY = Math.floor(top / size);
    const across = Math.floor(right / size) - firstX + 1;
    const cells = across * (Math.floor(bottom / size) - firstY + 1);
    this.foundCount = 0;
    this.queries++;
    if (this.count <= FEW || !(cells <= this.count)) {
      for (let box = 0; box < this.count; box++) this.test(box, left, top, right, bottom);
      return this.foundCount;
    }
    for (let cell = 0; cell <= cells; cell++) {
      const bucket =
        cell === cells
          ? this.heads.length - 1
          : this.bucket(firstX + (cell % across), firstY + Math.floor(cell / across));
      for (let entry = this.heads[bucket]; entry !== END; entry = this.next[entry]) {
        this.test(this.boxOfEntry[entry], left, top, right, bottom);
      }
    }
    return this.foundCount;
  }

  private bucket(x: number, y: number): number {
    return (Math.imul(x, 73_856_093) ^ Math.imul(y, 19_349_663)) & (this.heads.length - 2);
  }

  private test(box: number, left: number, top: number, right: number, bottom: number): void {
    if (this.lastQuery[box] === this.queries) return;
    this.lastQuery[box] = this.queries;
    const { edges } = this;
    const at = box * 4;
    if (left < edges[at + 2] && right > edges[at] && top < edges[at + 3] && bottom > edges[at + 1]) {
      this.found[this.foundCount++] = this.ids[box];
    }
  }
}
