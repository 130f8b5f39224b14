// Finds the boxes that overlap others, through a uniform grid whose rows lie end to end in a ring. It is rebuilt for each use.
import { Boxes } from './boxes.ts';
import { Region } from './region.ts';

/** Up to this many boxes, looking at each is quicker than building the grid. */
const FEW = 4;
const FEW_TO_QUERY = 8;
/** A box over more cells than this is not entered in each; every search looks at it. */
const MAX_CELLS = 25;
/** The most cells for each box, so that few that are far apart share one. */
const SPARSENESS = 16;
const END = -1;

/** The mean of the boxes' longer sides. */
function meanSide({ count, edges }: Boxes): number {
  let sum = 0;
  for (let at = 0; at < count * 4; at += 4)
    sum += Math.max(edges[at + 2] - edges[at], edges[at + 3] - edges[at + 1]) || 0;
  return sum / count;
}

function withRoom(numbers: Int32Array, length: number): Int32Array {
  if (length <= numbers.length) return numbers;
  const grown = new Int32Array(2 * length);
  grown.set(numbers);
  return grown;
}

export class BoxGrid {
  /** Fill this before `build`. */
  readonly boxes = new Boxes();
  /** What the last search found. Where a Body meets two solids at once, this order says which it has hit. */
  found: Int32Array = new Int32Array(0);
  private foundCount = 0;
  private readonly region = new Region();
  private cellsPerPixel = 0.5;
  /** Each box is entered this much further up and left, so a box of up to this size is sought in its first cell alone. */
  private reach = 0.5;
  private isForJoining = false;
  /** Cell (x, y) is at `(y * width + (x & wrap)) & mask` in the ring. */
  private width = 0;
  private wrap = 0;
  private mask = 0;
  /** Linked lists of entries: one for each cell, and a last one for the oversized boxes. */
  private heads = new Int32Array(0);
  /** For each entry: the next, and its box. */
  private entries: Int32Array = new Int32Array(0);
  /** Scratch space for `join`: pairs of an entry and the one of the others that has come to it. */
  private walks = new Int32Array(0);
  /** For each box, the last query that looked at it. */
  private seen = new Float64Array(0);
  private queries = 0.5;

  /** Call between the last box and the first search. For `join`, give it some of the others, to see how large they are. */
  build(others?: Boxes): void {
    // Boxes on the move differ in size with their way, and most of them should be within the reach.
    this.reach = others?.count && this.boxes.count > FEW ? 1.5 * meanSide(others) : 0;
    this.isForJoining = others !== undefined;
    this.layOut();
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
    this.foundCount = 0;
    let walking = this.setOut(others, most);
    while (walking > 0 && this.foundCount <= 2 * most) walking = this.walkOn(others, walking);
    return this.foundCount / 2;
  }

  /** Starts a walk down each list in which one of the others may find a box. Returns how many numbers those take. */
  private setOut({ edges, ids, count }: Boxes, most: number): number {
    if (this.walks.length < 4 * count) this.walks = new Int32Array(8 * count);
    const { heads, walks, cellsPerPixel, reach, width, wrap, mask } = this;
    const oversized = heads[mask + 1];
    let walking = 0;
    for (let other = 0; other < count; other++) {
      const left = edges[4 * other];
      const top = edges[4 * other + 1];
      const right = edges[4 * other + 2];
      const bottom = edges[4 * other + 3];
      if (mask > 0 && !(left >= right - reach && top >= bottom - reach)) {
        if (this.foundCount <= 2 * most) this.search(this.region.set(left, top, right, bottom), ids[other]);
        continue;
      }
      const row = Math.imul(Math.floor(top * cellsPerPixel), width);
      const first = heads[(row + (Math.floor(left * cellsPerPixel) & wrap)) & mask];
      walks[walking] = first;
      walks[walking + 1] = other;
      walking += 2 * Number(first !== END);
      if (oversized === END) continue;
      walks[walking++] = oversized;
      walks[walking++] = other;
    }
    return walking;
  }

  /**
   * Takes each walk one entry further, and drops those that end. Whatever might be kept is written, and then counted or
   * not. So there is no branch to guess wrong, and the processor can wait for the memory of many walks at once.
   */
  private walkOn({ edges, ids }: Boxes, walking: number): number {
    const { walks, entries } = this;
    const found = this.roomToFind(walking);
    const own = this.boxes.edges;
    const ownIds = this.boxes.ids;
    let length = this.foundCount;
    let left = 0;
    for (let at = 0; at < walking; at += 2) {
      const next = entries[walks[at]];
      const box = entries[walks[at] + 1];
      const other = walks[at + 1];
      const across = Number(edges[4 * other] < own[4 * box + 2]) & Number(edges[4 * other + 2] > own[4 * box]);
      const down = Number(edges[4 * other + 1] < own[4 * box + 3]) & Number(edges[4 * other + 3] > own[4 * box + 1]);
      found[length] = ownIds[box];
      found[length + 1] = ids[other];
      length += 2 * (across & down);
      walks[left] = next;
      walks[left + 1] = other;
      left += 2 * Number(next !== END);
    }
    this.foundCount = length;
    return left;
  }

  private roomToFind(more: number): Int32Array {
    return (this.found = withRoom(this.found, this.foundCount + more));
  }

  private layOut(): void {
    const { boxes, reach, isForJoining } = this;
    this.cellsPerPixel = this.width = this.mask = 0;
    if (boxes.count <= FEW) return;
    const side = Math.max(1, isForJoining ? meanSide(boxes) + reach : 2 * meanSide(boxes));
    this.cellsPerPixel = 1 / side;
    this.width = 1 << ((33 - Math.clz32(boxes.count * SPARSENESS)) >> 1);
    this.wrap = this.width - 1;
    this.mask = this.width * this.width - 1;
    if (!isForJoining) return;
    // A join reads the ring all over, so it is made no longer than the boxes' bounds need, to stay in the cache.
    const { left, top, right, bottom } = boxes.measure(this.region);
    const across = Math.ceil((right - left + reach) / side) + 2;
    const down = Math.ceil((bottom - top + reach) / side) + 1;
    if (!(across > 0 && down > 0 && across * down <= this.mask)) return;
    this.width = across;
    this.wrap = ~0;
    this.mask = -1 >>> Math.clz32(across * down);
  }

  private enterAll(): void {
    const { count, edges } = this.boxes;
    const { reach, width, wrap, mask, cellsPerPixel: scale } = this;
    if (this.heads.length < mask + 2) this.heads = new Int32Array(mask + 2);
    if (this.seen.length < count) this.seen = new Float64Array(2 * count);
    const heads = this.heads.fill(END, 0, mask + 2);
    for (let box = 0, entry = 0; box < count; box++) {
      const left = Math.floor((edges[4 * box] - reach) * scale);
      const top = Math.floor((edges[4 * box + 1] - reach) * scale);
      const across = Math.floor(edges[4 * box + 2] * scale) - left + 1;
      const down = Math.floor(edges[4 * box + 3] * scale) - top + 1;
      // One that reached right round the grid would be in a cell twice.
      const fits = across * down <= MAX_CELLS && across < width && down * width <= mask;
      const entries = (this.entries = withRoom(this.entries, entry + 2 * MAX_CELLS));
      for (let y = 0; y < (fits ? down : 1); y++) {
        for (let x = 0; x < (fits ? across : 1); x++, entry += 2) {
          const cell = fits ? (Math.imul(top + y, width) + ((left + x) & wrap)) & mask : mask + 1;
          entries[entry] = heads[cell];
          entries[entry + 1] = box;
          heads[cell] = entry;
        }
      }
    }
  }

  /** Adds to `found`, with `partner` after each id if there is one. */
  private search(region: Region, partner = END): void {
    const { heads, entries, cellsPerPixel, width, wrap, mask, boxes } = this;
    const left = Math.floor(region.left * cellsPerPixel);
    const top = Math.floor(region.top * cellsPerPixel);
    const across = Math.floor(region.right * cellsPerPixel) - left + 1;
    const cells = across * (Math.floor(region.bottom * cellsPerPixel) - top + 1);
    this.queries++;
    this.roomToFind(2 * boxes.count);
    if (boxes.count <= FEW_TO_QUERY || !(cells <= boxes.count)) {
      for (let box = 0; box < boxes.count; box++) this.test(box, region, partner);
      return;
    }
    for (let n = 0; n <= cells; n++) {
      const cell = (Math.imul(top + Math.floor(n / across), width) + ((left + (n % across)) & wrap)) & mask;
      for (let entry = heads[n === cells ? mask + 1 : cell]; entry !== END; entry = entries[entry])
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
