// Steps through a binary file whose numbers are little-endian, and refuses to read past its end.
import { refuse } from './job.ts';

export class ByteReader {
  at = 0;
  private readonly view: DataView;

  constructor(readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get left(): number {
    return this.bytes.length - this.at;
  }

  /** Returns where the skipped bytes begin. */
  skip(length: number): number {
    if (!(length >= 0 && length <= this.left)) refuse('it is cut short or damaged');
    this.at += length;
    return this.at - length;
  }

  take(length = this.left): Uint8Array {
    return this.bytes.subarray(this.skip(length), this.at);
  }

  byte(): number {
    return this.bytes[this.skip(1)];
  }

  word(): number {
    return this.view.getUint16(this.skip(2), true);
  }

  short(): number {
    return this.view.getInt16(this.skip(2), true);
  }

  dword(isLittle = true): number {
    return this.view.getUint32(this.skip(4), isLittle);
  }

  long(): number {
    return this.view.getInt32(this.skip(4), true);
  }

  text(length: number): string {
    return new TextDecoder().decode(this.take(length));
  }
}
