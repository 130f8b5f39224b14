// Sorts thousands of items by keys of 32 bits, in a time that grows only with their number, and allocates nothing.

/** The most bits that one pass sorts by. More items pay for a longer list of digits, and so take fewer passes. */
function widestDigit(count: number): number {
  return Math.min(16, Math.max(8, 32 - Math.clz32(count)));
}

export class Ordering {
  /** The items, which are numbered from 0, in their order so far. */
  items = new Int32Array(0);
  private spare = new Int32Array(0);
  private keys = new Int32Array(0);
  private count = 0;
  private starts = new Int32Array(0);

  begin(count: number): void {
    this.count = count;
    if (this.items.length < count) [this.items, this.spare, this.keys] = [0, 1, 2].map(() => new Int32Array(2 * count));
    if (this.starts.length < 1 << widestDigit(count)) this.starts = new Int32Array(1 << widestDigit(count));
    const { items } = this;
    for (let item = 0; item < count; item++) items[item] = item;
  }

  /**
   * Sorts by a key that is read with no sign. Each item has `stride` words, and this is the one at `offset`. Items with
   * equal keys keep their order, so sort by the key that counts most last.
   */
  by(words: Int32Array, stride: number, offset: number): void {
    const { items, count } = this;
    let differing = 0;
    let falls = 0;
    for (let n = 1, before = words[items[0] * stride + offset]; n < count; n++) {
      const key = words[items[n] * stride + offset];
      differing |= key ^ before;
      falls |= Number(key >>> 0 < before >>> 0);
      before = key;
    }
    if (falls === 0) return;
    // The passes share out the bits from the lowest in which keys differ to the highest.
    const lowest = 31 - Math.clz32(differing & -differing);
    const span = 32 - Math.clz32(differing) - lowest;
    const width = Math.ceil(span / Math.ceil(span / widestDigit(count)));
    const mask = (1 << width) - 1;
    for (let shift = lowest; shift < lowest + span; shift += width)
      if (((differing >>> shift) & mask) !== 0) this.byDigit(words, stride, offset, shift, mask);
  }

  /** Sorts by a number for each item. */
  byNumber(numbers: Float32Array): void {
    const { keys, count } = this;
    const bits = new Int32Array(numbers.buffer);
    // Read with no sign, these rise with the numbers. -0 counts as 0.
    for (let item = 0; item < count; item++) keys[item] = numbers[item] < 0 ? ~bits[item] : bits[item] | (1 << 31);
    this.by(keys, 1, 0);
  }

  private byDigit(words: Int32Array, stride: number, offset: number, shift: number, mask: number): void {
    const { items, spare, starts, count } = this;
    starts.fill(0, 0, mask + 1);
    for (let item = 0; item < count; item++) starts[(words[item * stride + offset] >>> shift) & mask]++;
    for (let digit = 1; digit <= mask; digit++) starts[digit] += starts[digit - 1];
    for (let n = count - 1; n >= 0; n--) {
      const item = items[n];
      spare[--starts[(words[item * stride + offset] >>> shift) & mask]] = item;
    }
    this.items = spare;
    this.spare = items;
  }
}
