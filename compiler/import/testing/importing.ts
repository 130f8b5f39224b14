// Imports files that a test holds in memory, or that lie in the corpus.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { blankRaster, decodePng, encodePng } from '../../assets/raster.ts';
import { blankProject } from '../../project/blank.ts';
import { filesOf, readProject } from '../../project/files.ts';
import { importBatch } from '../batch.ts';
import { sourcesOf } from '../sources.ts';

export const CORPUS = process.env.WIRECADE_CORPUS;
export const CASES = CORPUS ? JSON.parse(readFileSync(join(CORPUS, 'expected.json'), 'utf8')) : [];

export const blank = () => readProject(blankProject('Test'));

export function bytesOf(content) {
  if (content instanceof Uint8Array) return content;
  return new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content));
}

/** The files of a case by their paths in the corpus. */
export function filesOfCase({ entry }) {
  const folder = entry.split('/').slice(0, 2).join('/');
  const found = readdirSync(join(CORPUS ?? '', folder), { recursive: true, withFileTypes: true });
  return Object.fromEntries(
    found
      .filter((one) => one.isFile())
      .map((one) => join(one.parentPath, one.name))
      .map((path) => [path.slice(path.lastIndexOf(folder)), new Uint8Array(readFileSync(path))]),
  );
}

export function sourcesFor(files) {
  const all = Object.entries(files).map(([path, content]) => [path, bytesOf(content)]);
  return sourcesOf(new Map(all.map(([path, bytes]) => [path, { size: bytes.length, read: async () => bytes }])));
}

/** Imports the first of the files, or `entry`. The project comes back as it is after saving and opening. */
export async function bring(files, { into = blank(), entry = Object.keys(files)[0], grid } = {}) {
  const { project, outcomes } = await importBatch(into, sourcesFor(files), [{ path: entry }], { grid });
  const saved = readProject(new Map(Array.from(filesOf(project), ([path, bytes]) => [path, bytes.slice()])));
  const assets = Object.values(saved.settings.assets);
  const scene = Object.values(saved.graphs).find(({ kind, source }) => kind === 'scene' && source);
  return { ...outcomes[0], outcomes, project: saved, isUnchanged: project === into, assets, asset: assets[0], scene };
}

/** `colourAt` gives red, green, blue and opacity. */
export function png(width, height, colourAt = () => [200, 40, 40, 255]) {
  const raster = blankRaster(width, height);
  for (let n = 0; n < width * height; n++) raster.data.set(colourAt(n % width, Math.floor(n / width)), n * 4);
  return encodePng(raster);
}

export function pixelOf(project, asset, x, y) {
  const { data, width } = decodePng(project.binaries[asset.file]);
  return [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
}
