// A 64-bit hash of numbers and plain data, for telling two runs apart. It is not proof against forgery.
import type { Plain } from './plain-data.ts';

const bits = new DataView(new ArrayBuffer(8));
const TAG = { number: 1, text: 2, list: 3, record: 4, other: 5 };

export class Hasher {
  private high = 0x3c6ef372;
  private low = 0x1b873593;

  number(value: number): void {
    // Engines disagree on the bits of NaN.
    if (Number.isNaN(value)) return this.word(0x7ff80000);
    bits.setFloat64(0, value);
    this.word(bits.getInt32(0));
    this.word(bits.getInt32(4));
  }

  plain(value: Plain): void {
    if (typeof value === 'number') {
      this.word(TAG.number);
      this.number(value);
    } else if (typeof value === 'string') {
      this.word(TAG.text);
      this.word(value.length);
      for (let i = 0; i < value.length; i++) this.word(value.charCodeAt(i));
    } else if (Array.isArray(value)) {
      this.word(TAG.list);
      this.word(value.length);
      for (const item of value) this.plain(item);
    } else if (typeof value === 'object' && value !== null) {
      this.word(TAG.record);
      this.plain(Object.entries(value));
    } else {
      this.word(TAG.other);
      this.plain(String(value));
    }
  }

  digest(): string {
    for (let round = 0; round < 3; round++) this.word(round);
    return [this.high, this.low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }

  private word(word: number): void {
    const high = Math.imul(this.high ^ word, 0x9e3779b1);
    const low = Math.imul(this.low + word, 0x85ebca6b);
    this.low = low ^ (low >>> 13) ^ high;
    this.high = ((high ^ (high >>> 16)) + this.low) | 0;
  }
}
