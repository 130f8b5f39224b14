// The one archive that holds an export's description and assets. It keeps them from idle eyes, and is no lock.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { SceneDescription } from '../description.ts';

export interface Contents {
  readonly description: SceneDescription;
  /** In the order of the description's assets. Images in one atlas have the same array. */
  readonly files: readonly Uint8Array[];
}

/** It follows its own length, in four bytes, and is deflated. The files come after it. */
interface Index {
  readonly description: SceneDescription;
  readonly stored: readonly (readonly [length: number, isDeflated: boolean])[];
  /** For each asset, its place in `stored`. */
  readonly places: readonly number[];
}

const LENGTH_BYTES = 4;

/** The other formats are compressed already. */
export function isWorthDeflating(mime: string): boolean {
  return /wav|svg|ttf|otf/.test(mime);
}

/** In place, and its own inverse. No file can be found in the result by its signature. */
function scramble(bytes: Uint8Array): Uint8Array {
  for (let at = 0, key = 0x77697265; at < bytes.length; at++) {
    key ^= key << 13;
    key ^= key >>> 17;
    key ^= key << 5;
    bytes[at] ^= key;
  }
  return bytes;
}

/** Also gives the bytes that each of the distinct files takes in it. */
export function writeArchive({ description, files }: Contents): { bytes: Uint8Array; sizes: Map<Uint8Array, number> } {
  const distinct = [...new Set(files)];
  const packed = distinct.map((file) =>
    isWorthDeflating(description.assets[files.indexOf(file)].mime) ? deflateSync(file) : file,
  );
  const index: Index = {
    description,
    stored: packed.map((file, n) => [file.length, file !== distinct[n]]),
    places: files.map((file) => distinct.indexOf(file)),
  };
  const parts = [deflateSync(strToU8(JSON.stringify(index))), ...packed];
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, LENGTH_BYTES));
  new DataView(bytes.buffer).setUint32(0, parts[0].length);
  let at = LENGTH_BYTES;
  for (const part of parts) bytes.set(part, (at += part.length) - part.length);
  return { bytes: scramble(bytes), sizes: new Map(distinct.map((file, n) => [file, packed[n].length])) };
}

/** The files are views of `bytes`, which is changed. */
export function readArchive(bytes: Uint8Array): Contents {
  let at = LENGTH_BYTES;
  const take = (length: number): Uint8Array => bytes.subarray(at, (at += length));
  const indexLength = new DataView(scramble(bytes).buffer, bytes.byteOffset).getUint32(0);
  const { description, stored, places } = JSON.parse(strFromU8(inflateSync(take(indexLength)))) as Index;
  const distinct = stored.map(([length, isDeflated]) => (isDeflated ? inflateSync(take(length)) : take(length)));
  return { description, files: places.map((place) => distinct[place]) };
}
