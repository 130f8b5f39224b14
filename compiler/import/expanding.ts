// Expands compressed data whose size is known, and gives up as soon as it grows past that.
import { Gunzip, Inflate, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { joined } from '../bytes.ts';
import { InputError } from '../input-error.ts';
import { ByteReader } from './byte-reader.ts';
import { refuse } from './job.ts';

type Compression = 'zlib' | 'gzip' | 'deflate' | 'zstd';

/** Bytes. Deflate makes at most about a thousand times as many of them. */
const SLICE = 16_384;
/** Zstandard's decoder takes this much memory before it reads a byte. */
const MAX_WINDOW = 1 << 27;

const STREAMS = { zlib: Unzlib, gzip: Gunzip, deflate: Inflate, zstd: Decompress };

/** Leaves out whatever follows the first frame, whose header is the only one that is looked at. */
function firstZstdFrame(bytes: Uint8Array, size: number): Uint8Array {
  const reader = new ByteReader(bytes);
  reader.skip(4);
  const flags = reader.byte();
  const isSingle = (flags & 32) !== 0;
  if (!isSingle && 2 ** (10 + (reader.byte() >> 3)) > MAX_WINDOW)
    refuse('its compressed data asks for too much memory');
  reader.skip([0, 1, 2, 4][flags & 3]);
  const stated = reader.take([Number(isSingle), 2, 4, 8][flags >> 6]).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (stated > size) refuse('its compressed data expands to more than it should');
  for (let isLast = false; !isLast; ) {
    const block = reader.word() | (reader.byte() << 16);
    reader.skip((block & 6) === 2 ? 1 : block >> 3);
    isLast = (block & 1) === 1;
  }
  reader.skip(flags & 4);
  return bytes.subarray(0, reader.at);
}

/** Hands over each part as it comes. With no `take`, it only checks the data. */
export function stream(
  packed: Uint8Array,
  compression: Compression,
  size: number,
  take?: (part: Uint8Array) => void,
): void {
  let length = 0;
  const bytes = compression === 'zstd' ? firstZstdFrame(packed, size) : packed;
  const decoder = new STREAMS[compression]((part: Uint8Array) => {
    length += part.length;
    if (length > size) refuse('its compressed data expands to more than it should');
    take?.(part);
  });
  try {
    for (let at = 0; at < bytes.length; at += SLICE)
      decoder.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('its compressed data is damaged or cut short');
  }
  if (length < size) refuse('its compressed data is cut short');
}

export function expand(packed: Uint8Array, compression: Compression, size: number): Uint8Array {
  const parts: Uint8Array[] = [];
  stream(packed, compression, size, (part) => parts.push(part.slice()));
  return joined(parts);
}
