// Sorts thousands of items by keys of 32 bits, in a time that grows only with their number, and allocates nothing.

const DIGITS = 256;

export class Ordering {
  /** The items, which are numbered from 0, in their order so far. */
  items = new Int32Array(0);
  private spare = new Int32Array(0);
  private keys = new Int32Array(0);
  private count = 0;
  private readonly starts = new Int32Array(DIGITS);

  begin(count: number): void {
    this.count = count;
    if (this.items.length < count) [this.items, this.spare, this.keys] = [0, 1, 2].map(() => new Int32Array(2 * count));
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
    for (let shift = 0; falls !== 0 && shift < 32; shift += 8)
      if ((differing >>> shift) % DIGITS !== 0) this.byDigit(words, stride, offset, shift);
  }

  /** Sorts by a number for each item. */
  byNumber(numbers: Float32Array): void {
    const { keys, count } = this;
    const bits = new Int32Array(numbers.buffer);
    // Read with no sign, these rise with the numbers. -0 counts as 0.
    for (let item = 0; item < count; item++) keys[item] = numbers[item] < 0 ? ~bits[item] : bits[item] | (1 << 31);
    this.by(keys, 1, 0);
  }

  private byDigit(words: Int32Array, stride: number, offset: number, shift: number): void {
    const { items, spare, starts, count } = this;
    starts.fill(0);
    for (let item = 0; item < count; item++) starts[(words[item * stride + offset] >> shift) & (DIGITS - 1)]++;
    for (let digit = 1; digit < DIGITS; digit++) starts[digit] += starts[digit - 1];
    for (let n = count - 1; n >= 0; n--) {
      const item = items[n];
      spare[--starts[(words[item * stride + offset] >> shift) & (DIGITS - 1)]] = item;
    }
    this.items = spare;
    this.spare = items;
  }
}
