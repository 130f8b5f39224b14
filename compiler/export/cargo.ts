// Which of a game's assets go into an export, and about how large that is, without the work of packing it.
import { deflateSync } from 'fflate';
import { type Contents, isWorthDeflating } from '../../runtime/archive/archive.ts';
import { type SizeRow, sizeRow } from '../../runtime/meter/figures.ts';
import type { Build } from '../compile.ts';
import { joined } from '../bytes.ts';
import { once } from '../once.ts';
import type { Chunks } from './chunks.ts';
import { engineFor } from './engine.ts';
import { companyOf } from './reach.ts';

const NO_BYTES = new Uint8Array();

export function inBase64(bytes: number): number {
  return Math.round((bytes * 4) / 3);
}

/** An asset that no scene can come to need keeps its place in the description, and has no file. */
export function cargoOf({ description, assets: files }: Build): Contents {
  const company = companyOf(description);
  const assets = description.assets.map((asset, n) => (company[n] ? asset : { ...asset, mime: '' }));
  return { description: { ...description, assets }, files: files.map((file, n) => (company[n] ? file : NO_BYTES)) };
}

/** Assets that share a file share its bytes, by the weight that `own` gives each. */
export function sizeOfAssets(
  { description, files }: Contents,
  sizeOf: (file: Uint8Array, mime: string) => number,
  own = files,
): SizeRow {
  const weights = new Map<Uint8Array, number>();
  files.forEach((file, n) => weights.set(file, (weights.get(file) ?? 0) + own[n].length));
  const rows = description.assets.map(({ id, name, mime }, n) => {
    const share = own[n].length / (weights.get(files[n]) || 1);
    return { id, name, bytes: inBase64(sizeOf(files[n], mime) * share), rows: [] };
  });
  return sizeRow('assets', rows);
}

const [SAMPLES, SAMPLE_BYTES] = [4, 32_768];

/** Of a long file, only some stretches are tried. */
const aboutDeflated = once((bytes: Uint8Array): number => {
  const step = Math.max(SAMPLE_BYTES, Math.ceil(bytes.length / SAMPLES));
  const sample = joined(Array.from({ length: SAMPLES }, (_, n) => bytes.subarray(n * step, n * step + SAMPLE_BYTES)));
  return (deflateSync(sample).length * bytes.length) / (sample.length || 1);
});

/** It is quick however large the game is. Atlases and minifying, which it leaves out, move the size by a little. */
export async function estimateExport(build: Build, chunks: Chunks): Promise<SizeRow[]> {
  const cargo = cargoOf(build);
  const data = aboutDeflated(new TextEncoder().encode(JSON.stringify(cargo.description)));
  return [
    (await engineFor(build.description, chunks)).size,
    sizeOfAssets(cargo, (file, mime) => (isWorthDeflating(mime) ? aboutDeflated(file) : file.length)),
    sizeRow('graphs and scenes', [], inBase64(data)),
  ];
}
