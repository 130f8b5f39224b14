// Writes whole numbers and texts into as few bytes as they need, and reads them back.
import { strFromU8, strToU8 } from 'fflate';

const MORE = 128;
/** The bytes of the longest number, which is below 2 to the 49th. */
const LONGEST = 7;

/** What was read is not what the protocol allows. */
export class Malformed extends Error {}

export class Writer {
  private readonly written: number[] = [];

  /** With `tail` after all that was written. */
  finish(tail: ArrayLike<number> = []): Uint8Array {
    const bytes = new Uint8Array(this.written.length + tail.length);
    bytes.set(this.written);
    bytes.set(tail, this.written.length);
    return bytes;
  }

  count(value: number): this {
    for (; value >= MORE; value = Math.floor(value / MORE)) this.written.push((value % MORE) + MORE);
    this.written.push(value);
    return this;
  }

  signed(value: number): this {
    return this.count(value < 0 ? -2 * value - 1 : 2 * Math.abs(value));
  }

  /** As JSON, which keeps what UTF-8 would lose: half of a surrogate pair, or a byte order mark. */
  json(value: unknown): this {
    const bytes = strToU8(JSON.stringify(value));
    this.count(bytes.length);
    for (const byte of bytes) this.written.push(byte);
    return this;
  }
}

export function sizeAsJson(value: unknown): number {
  return strToU8(JSON.stringify(value)).length;
}

export class Reader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at === this.bytes.length;
  }

  count(most = Infinity): number {
    for (let n = 0, value = 0, scale = 1; n < LONGEST && !this.isDone; n++, scale *= MORE) {
      const byte = this.bytes[this.at++];
      value += (byte % MORE) * scale;
      if (value > most) break;
      if (byte < MORE) return value;
    }
    throw new Malformed();
  }

  signed(most: number): number {
    const folded = this.count(2 * most);
    return folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
  }

  json(mostBytes = Infinity): unknown {
    const length = this.count(mostBytes);
    if (this.at + length > this.bytes.length) throw new Malformed();
    try {
      return JSON.parse(strFromU8(this.bytes.subarray(this.at, (this.at += length))));
    } catch {
      throw new Malformed();
    }
  }

  text(mostBytes?: number): string {
    const text = this.json(mostBytes);
    if (typeof text !== 'string') throw new Malformed();
    return text;
  }

  rest(): Uint8Array {
    return this.bytes.subarray(this.at, (this.at = this.bytes.length));
  }
}
