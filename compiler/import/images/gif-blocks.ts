// Checks a GIF's blocks and keeps those that draw. The decoder trusts what it is given, and would not end on bad codes.
import { joined } from '../../bytes.ts';
import { ByteReader } from '../byte-reader.ts';
import { refuse } from '../job.ts';

const [EXTENSION, IMAGE, TRAILER, CONTROL] = [0x21, 0x2c, 0x3b, 0xf9];
const MAX_CODES = 4096;

function subBlocks(reader: ByteReader): Uint8Array[] {
  const blocks: Uint8Array[] = [];
  for (let length = reader.byte(); length > 0; length = reader.byte()) blocks.push(reader.take(length));
  return blocks;
}

function skipColours(reader: ByteReader, flags: number): boolean {
  if (flags & 128) reader.skip(6 << (flags & 7));
  return (flags & 128) !== 0;
}

/** Follows the LZW codes far enough to know that each is in the table and that they make `pixels` pixels. */
function checkCodes(data: Uint8Array, least: number, pixels: number): void {
  if (least < 1 || least > 11) refuse('it is damaged');
  const clear = 1 << least;
  const lengths = new Uint16Array(MAX_CODES).fill(1);
  let [bits, next, last] = [least + 1, clear + 2, -1];
  for (let at = 0, made = 0; made < pixels; ) {
    const byte = at >> 3;
    const code = ((data[byte] | (data[byte + 1] << 8) | (data[byte + 2] << 16)) >> (at & 7)) & ((1 << bits) - 1);
    at += bits;
    if (at > data.length * 8 || code === clear + 1 || code > (last < 0 ? clear : next)) refuse('it is damaged');
    if (code === clear) {
      [bits, next, last] = [least + 1, clear + 2, -1];
      continue;
    }
    if (last >= 0 && next < MAX_CODES) {
      lengths[next++] = lengths[last] + 1;
      if (next === 1 << bits && next < MAX_CODES) bits++;
    }
    made += lengths[code];
    last = code;
  }
}

interface PlainGif {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly frames: number;
  /** How many of them draw only a part of the picture. */
  readonly partial: number;
  readonly hasEnd: boolean;
}

export function plainGif(bytes: Uint8Array): PlainGif {
  const reader = new ByteReader(bytes);
  reader.skip(6);
  const [width, height, flags] = [reader.word(), reader.word(), reader.byte()];
  reader.skip(2);
  const hasColours = skipColours(reader, flags);
  const kept = [bytes.subarray(0, reader.at)];
  let [frames, partial] = [0, 0];
  const next = (): number | undefined => (reader.left > 0 ? reader.byte() : undefined);
  let kind = next();
  for (; kind !== TRAILER && kind !== undefined; kind = next()) {
    const start = reader.at - 1;
    if (kind === EXTENSION) {
      const [label, blocks] = [reader.byte(), subBlocks(reader)];
      if (label !== CONTROL || blocks.length !== 1 || blocks[0].length !== 4) continue;
    } else if (kind === IMAGE) {
      const [x, y, across, down] = [reader.word(), reader.word(), reader.word(), reader.word()];
      if (x + across > width || y + down > height) refuse('one of its frames lies outside it');
      if (!skipColours(reader, reader.byte()) && !hasColours) refuse('it has no colours');
      const least = reader.byte();
      checkCodes(joined(subBlocks(reader)), least, across * down);
      frames++;
      if (across < width || down < height) partial++;
    } else if (kind === 0) continue;
    else refuse('it is damaged');
    kept.push(bytes.subarray(start, reader.at));
  }
  if (frames === 0) refuse('it has no frames');
  return { bytes: joined([...kept, Uint8Array.of(TRAILER)]), frames, partial, hasEnd: kind === TRAILER };
}
