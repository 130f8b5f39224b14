// Finds the boxes that overlap others, through a uniform grid that wraps round at its edges. It is rebuilt for each use.
import { Boxes } from './boxes.ts';
import { Region } from './scenery.ts';

/** Up to this many boxes, looking at each is quicker than building the grid. */
const FEW = 4;
const FEW_TO_QUERY = 8;
/** A box over more cells than this is not entered in each; every search looks at it. */
const MAX_CELLS = 25;
/** Cells for each box, so that few that are far apart share one. */
const SPARSENESS = 16;
const END = -1;

/** The mean of the boxes' longer sides. */
function meanSide({ count, edges }: Boxes): number {
  let sum = 0;
  for (let at = 0; at < count * 4; at += 4)
    sum += Math.max(edges[at + 2] - edges[at], edges[at + 3] - edges[at + 1]) || 0;
  return sum / count;
}

export class BoxGrid {
  /** Fill this before `build`. */
  readonly boxes = new Boxes();
  /** What the last search found. Where a Body meets two solids at once, this order says which it has hit. */
  readonly found: number[] = [];
  private foundCount = 0;
  private readonly region = new Region();
  private cellsPerPixel = 0.5;
  /** Each box is entered this much further up and left, so a box of up to this size is sought in its first cell alone. */
  private reach = 0.5;
  private isForJoining = false;
  /** The grid is 2 to this power cells each way. */
  private bits = 0;
  /** Linked lists of entries: one for each cell, and a last one for the oversized boxes. */
  private heads = new Int32Array(0);
  /** For each entry: the next, and its box. */
  private entries = new Int32Array(0);
  /** For each box, the last query that looked at it. */
  private seen = new Float64Array(0);
  private queries = 0.5;

  /** Call between the last box and the first search. For `join`, give it some of the others, to see how large they are. */
  build(others?: Boxes): void {
    // Boxes on the move differ in size with their way, and most of them should be within the reach.
    this.reach = others?.count && this.boxes.count > FEW ? 1.5 * meanSide(others) : 0;
    this.isForJoining = others !== undefined;
    this.enterAll();
  }

  /** Puts the id of each box that a region overlaps in `found`, and returns how many. Sharing an edge is no overlap. */
  query(region: Region): number {
    this.foundCount = 0;
    this.search(region);
    return this.foundCount;
  }

  /**
   * Puts two numbers in `found` for each overlap of one of its boxes with one of some others: their ids. Returns how
   * many overlaps there are, but stops soon after `most`.
   */
  join(others: Boxes, most: number): number {
    const { edges, ids, count } = others;
    const { found, region } = this;
    const hasGrid = this.boxes.count > FEW;
    const { heads, entries, cellsPerPixel, reach, bits } = this;
    const own = this.boxes.edges;
    const ownIds = this.boxes.ids;
    const mask = (1 << bits) - 1;
    const oversized = heads[1 << (2 * bits)];
    let length = 0;
    for (let other = 0; other < count && length <= 2 * most; other++) {
      const left = edges[4 * other];
      const top = edges[4 * other + 1];
      const right = edges[4 * other + 2];
      const bottom = edges[4 * other + 3];
      if (hasGrid && !(left >= right - reach && top >= bottom - reach)) {
        this.foundCount = length;
        this.search(region.set(left, top, right, bottom), ids[other]);
        length = this.foundCount;
        continue;
      }
      const cell = ((Math.floor(top * cellsPerPixel) & mask) << bits) | (Math.floor(left * cellsPerPixel) & mask);
      for (let entry = heads[cell], next = oversized; entry !== END || next !== END; entry = entries[entry]) {
        if (entry === END) {
          entry = next;
          next = END;
        }
        const box = entries[entry + 1];
        // One test of the least overlap is guessed right far more often than four of the edges would be.
        const across = Math.min(own[4 * box + 2] - left, right - own[4 * box]);
        if (!(Math.min(across, Math.min(own[4 * box + 3] - top, bottom - own[4 * box + 1])) > 0)) continue;
        found[length++] = ownIds[box];
        found[length++] = ids[other];
      }
    }
    return length / 2;
  }

  private enterAll(): void {
    const { count, edges } = this.boxes;
    const { reach } = this;
    const bits = (this.bits = count > FEW ? (33 - Math.clz32(count * SPARSENESS)) >> 1 : 0);
    const cells = 1 << (2 * bits);
    const mask = (1 << bits) - 1;
    const side = this.isForJoining ? meanSide(this.boxes) + reach : 2 * meanSide(this.boxes);
    const scale = (this.cellsPerPixel = count > FEW ? 1 / Math.max(1, side) : 0);
    if (this.heads.length <= cells) this.heads = new Int32Array(cells + 1);
    if (this.seen.length < count) this.seen = new Float64Array(2 * count);
    const heads = this.heads.fill(END, 0, cells + 1);
    for (let box = 0, entry = 0; box < count; box++) {
      const left = Math.floor((edges[4 * box] - reach) * scale);
      const top = Math.floor((edges[4 * box + 1] - reach) * scale);
      const across = Math.floor(edges[4 * box + 2] * scale) - left + 1;
      const down = Math.floor(edges[4 * box + 3] * scale) - top + 1;
      // One that reached right round the grid would be in a cell twice.
      const fits = across * down <= MAX_CELLS && across <= mask && down <= mask;
      const entries = this.roomAfter(entry);
      for (let y = 0; y < (fits ? down : 1); y++) {
        for (let x = 0; x < (fits ? across : 1); x++, entry += 2) {
          const cell = fits ? (((top + y) & mask) << bits) | ((left + x) & mask) : cells;
          entries[entry] = heads[cell];
          entries[entry + 1] = box;
          heads[cell] = entry;
        }
      }
    }
  }

  private roomAfter(entry: number): Int32Array {
    if (entry + 2 * MAX_CELLS > this.entries.length) {
      const grown = new Int32Array(2 * (entry + 2 * MAX_CELLS));
      grown.set(this.entries);
      this.entries = grown;
    }
    return this.entries;
  }

  /** Adds to `found`, with `partner` after each id if there is one. */
  private search(region: Region, partner = END): void {
    const { heads, entries, cellsPerPixel, bits, boxes } = this;
    const mask = (1 << bits) - 1;
    const left = Math.floor(region.left * cellsPerPixel);
    const top = Math.floor(region.top * cellsPerPixel);
    const across = Math.floor(region.right * cellsPerPixel) - left + 1;
    const cells = across * (Math.floor(region.bottom * cellsPerPixel) - top + 1);
    this.queries++;
    if (boxes.count <= FEW_TO_QUERY || !(cells <= boxes.count)) {
      for (let box = 0; box < boxes.count; box++) this.test(box, region, partner);
      return;
    }
    for (let n = 0; n <= cells; n++) {
      const cell = (((top + Math.floor(n / across)) & mask) << bits) | ((left + (n % across)) & mask);
      for (let entry = heads[n === cells ? 1 << (2 * bits) : cell]; entry !== END; entry = entries[entry])
        this.test(entries[entry + 1], region, partner);
    }
  }

  private test(box: number, { left, top, right, bottom }: Region, partner: number): void {
    if (this.seen[box] === this.queries) return;
    this.seen[box] = this.queries;
    const { edges, ids } = this.boxes;
    const at = box * 4;
    if (!(left < edges[at + 2] && right > edges[at] && top < edges[at + 3] && bottom > edges[at + 1])) return;
    this.found[this.foundCount++] = ids[box];
    if (partner !== END) this.found[this.foundCount++] = partner;
  }
}
