// Lists the files in a zip. Each is expanded only when it is read, and never past the size that the zip states for it.
import { crcOf } from '../bytes.ts';
import { ByteReader } from './byte-reader.ts';
import { expand } from './expanding.ts';
import { refuse } from './job.ts';
import type { Offered } from './sources.ts';

const MAX_EXPANDED_MEGABYTES = 1000;
const [END, ENTRY, LOCAL] = [0x06054b50, 0x02014b50, 0x04034b50];
const [END_64, LOCATOR_64, IN_64] = [0x06064b50, 0x07064b50, 0xffffffff];
const [STORED, DEFLATED] = [0, 8];
/** The letters of code page 437 from 128 on, in which older programs write names. */
const OLD_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ';

interface ZipEntry extends Offered {
  /** Whether what was read has the checksum that the zip states. */
  readonly isSound: (file: Uint8Array) => boolean;
}

function nameOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) =>
      byte < 128 ? String.fromCharCode(byte) : (OLD_LETTERS[byte - 128] ?? '_'),
    ).join('');
  }
}

function readerAt(bytes: Uint8Array, at: number, mark: number): ByteReader {
  const reader = new ByteReader(bytes);
  reader.skip(at);
  return reader.dword() === mark ? reader : refuse('it is damaged');
}

const longOf = (reader: ByteReader): number => reader.dword() + reader.dword() * 2 ** 32;

/** A zip of the 64-bit kind has, among an entry's extra fields, each number that it has left out of the entry. */
function widened(extra: ByteReader, numbers: readonly number[]): readonly number[] {
  while (numbers.includes(IN_64)) {
    const [id, field] = [extra.word(), new ByteReader(extra.take(extra.word()))];
    if (id === 1) return numbers.map((number) => (number === IN_64 ? longOf(field) : number));
  }
  return numbers;
}

/** By the names that the zip gives them, which may be anything. */
export function entriesInZip(bytes: Uint8Array): Map<string, ZipEntry> {
  let last = bytes.length - 22;
  const first = Math.max(0, last - 0xffff);
  while (last >= first && new ByteReader(bytes.subarray(last)).dword() !== END) last--;
  if (last < first) refuse('it is cut short, or is not a zip');
  const end = readerAt(bytes, last, END);
  end.skip(6);
  let [count, , start] = [end.word(), end.dword(), end.dword()];
  if (count === 0xffff || start === IN_64) {
    const locator = readerAt(bytes, last - 20, LOCATOR_64);
    locator.skip(4);
    const end64 = readerAt(bytes, longOf(locator), END_64);
    end64.skip(28);
    [count, , start] = [longOf(end64), longOf(end64), longOf(end64)];
  }
  const files = new Map<string, ZipEntry>();
  let [at, total] = [start, 0];
  for (let n = 0; n < count; n++) {
    const entry = readerAt(bytes, at, ENTRY);
    entry.skip(4);
    const [flags, method, , crc, packed32, size32] = [
      entry.word(),
      entry.word(),
      entry.dword(),
      entry.dword(),
      entry.dword(),
      entry.dword(),
    ];
    const [nameLength, extra, comment, , , place32] = [
      entry.word(),
      entry.word(),
      entry.word(),
      entry.dword(),
      entry.dword(),
      entry.dword(),
    ];
    const name = nameOf(entry.take(nameLength)).replaceAll('\\', '/');
    const [size, packed, place] = widened(new ByteReader(entry.take(extra)), [size32, packed32, place32]);
    at = entry.at + comment;
    total += size;
    if (total > MAX_EXPANDED_MEGABYTES * 1e6) refuse(`it expands to over ${MAX_EXPANDED_MEGABYTES} MB`);
    const read = async (): Promise<Uint8Array> => {
      if (flags & 1) refuse('it has a password');
      if (method !== STORED && method !== DEFLATED)
        refuse('it is compressed in a way that Wirecade does not read. Unpack the zip first');
      const local = readerAt(bytes, place, LOCAL);
      local.skip(22);
      local.skip(local.word() + local.word());
      return method === STORED
        ? local.take(Math.min(packed, size)).slice()
        : expand(local.take(packed), 'deflate', size);
    };
    if (!name.endsWith('/')) files.set(name, { size, read, isSound: (file) => crcOf(file) === crc });
  }
  return files;
}

/** By their paths within it. No path leads out of it. */
export function filesInZip(bytes: Uint8Array): Map<string, Offered> {
  const within = (name: string): string[] => name.split('/').filter((step) => !/^\.*$/.test(step));
  return new Map(Array.from(entriesInZip(bytes), ([name, file]) => [within(name).join('/'), file]));
}
