// Imports a TrueType, OpenType or WOFF font as it is, once it is known to be whole. The browser draws it.
import type { Format } from '../../assets/measure.ts';
import { ByteReader } from '../byte-reader.ts';
import { type Facts, type Job, MAX_FILE_MEGABYTES, refuse, type SourceFile } from '../job.ts';
import { withoutExtension } from '../sources.ts';
import { storeAsset } from '../assets.ts';

const NEEDED = ['cmap', 'head', 'maxp'];

function bigWord(bytes: Uint8Array, at: number): number {
  const reader = new ByteReader(bytes);
  reader.skip(at);
  return (reader.byte() << 8) | reader.byte();
}

function measureSfnt(bytes: Uint8Array): Facts {
  const reader = new ByteReader(bytes);
  const tables = new Map<string, Uint8Array>();
  reader.skip(12);
  for (let left = bigWord(bytes, 4); left > 0; left--) {
    const [name, , at, length] = [reader.text(4), reader.dword(), reader.dword(false), reader.dword(false)];
    if (at + length > bytes.length) refuse('it is cut short');
    tables.set(name, bytes.subarray(at, at + length));
  }
  const [, head, maxp] = NEEDED.map((name) => tables.get(name) ?? refuse(`it has no ${name} table, so it is damaged`));
  return { container: 'sfnt', tables: tables.size, glyphs: bigWord(maxp, 4), unitsPerEm: bigWord(head, 18) };
}

async function measureWoff(bytes: Uint8Array, container: string): Promise<Facts> {
  const reader = new ByteReader(bytes);
  reader.skip(8);
  const [length, , expanded] = [reader.dword(false), reader.dword(), reader.dword(false)];
  if (length > bytes.length) refuse('it is cut short');
  if (expanded > MAX_FILE_MEGABYTES * 1e6) refuse(`it expands to over ${MAX_FILE_MEGABYTES} MB`);
  const { create } = await import('fontkit');
  try {
    const font = create(bytes as Buffer);
    if ('numGlyphs' in font)
      return { container, tables: bigWord(bytes, 12), glyphs: font.numGlyphs, unitsPerEm: font.unitsPerEm };
  } catch {
    // Its errors name its own insides.
  }
  return refuse('it is damaged');
}

export async function importFont(job: Job, { path, bytes }: SourceFile, { extension }: Format): Promise<Facts> {
  const facts = extension.startsWith('woff') ? await measureWoff(bytes, extension) : measureSfnt(bytes);
  storeAsset(job, { kind: 'font', name: withoutExtension(path), source: job.sourceAt(path), bitmap: undefined }, bytes);
  return facts;
}
