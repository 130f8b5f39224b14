// Packs a game, as one page or as a zip. The same project gives the same bytes, in the editor and on the command line.
import { writeArchive } from '../../runtime/archive/archive.ts';
import { bytesOf, formatBytes, type SizeRow, sizeRow } from '../../runtime/meter/figures.ts';
import { termsOf } from '../../runtime/net/terms.ts';
import type { Build } from '../compile.ts';
import { joined, toBase64 } from '../bytes.ts';
import { InputError } from '../input-error.ts';
import type { Project } from '../project/project.ts';
import { zipOf } from '../project/zipping.ts';
import { withAtlases } from './atlases.ts';
import { cargoOf, inBase64, sizeOfAssets } from './cargo.ts';
import type { Chunks } from './chunks.ts';
import { editionIdOf } from './edition.ts';
import { bytesIn, engineFor } from './engine.ts';
import { iconOf } from './icon.ts';
import { checkForItch } from './itch.ts';
import { librariesIn, licenceText } from './licences.ts';
import { minifyProgram } from './minify.ts';
import { gamePage, partCode } from './pages.ts';
import { companyOf } from './reach.ts';

export type ExportFormat = 'html' | 'zip';

/** Bytes of the archive. The loading bar moves on with each part. */
const LEAST_PART = 196_608;
const MAX_PARTS = 200;
/** A browser cannot be relied on to open a larger page. */
const MAX_PAGE_BYTES = 500e6;

export interface Shipment {
  /** It adds up to the bytes of the one page. */
  readonly size: readonly SizeRow[];
  /** A data URL. */
  readonly icon: string;
  readonly libraries: readonly string[];
  /** The names of the assets that it leaves out, and of those that placeholders stand in for. */
  readonly unused: readonly string[];
  readonly lost: readonly string[];
  /** Throws if the game is too large for that. */
  file(format: ExportFormat): Uint8Array;
}

function partsOf(archive: Uint8Array): Uint8Array[] {
  const length = Math.max(LEAST_PART, 3 * Math.ceil(archive.length / MAX_PARTS / 3));
  return Array.from({ length: Math.ceil(archive.length / length) }, (_, n) =>
    archive.subarray(n * length, (n + 1) * length),
  );
}

export async function ship(project: Project, build: Build, chunks: Chunks): Promise<Shipment> {
  const { title, program, assets } = build.description;
  const [engine, company] = [await engineFor(build.description, chunks), companyOf(build.description)];
  const { description, files } = withAtlases(cargoOf(build), company);
  const contents = { description: { ...description, program: minifyProgram(program) }, files };
  const archive = writeArchive(contents);
  const [parts, icon, licences] = [partsOf(archive.bytes), iconOf(project), licenceText(engine.notices)];
  const edition = termsOf(description) && (await editionIdOf(build.description, chunks));
  const page = (hasOwnFiles: boolean): [string, string] =>
    gamePage({ title, icon, engine: engine.code, licences, parts: parts.length, hasOwnFiles, edition });
  const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
  const inline = (place: number, base64: string): string => `<script>${partCode(place, base64)}</script>\n`;
  const base64Length = ({ length }: Uint8Array): number => 4 * Math.ceil(length / 3);
  const total = parts.reduce(
    (sum, part, n) => sum + inline(n, '').length + base64Length(part),
    bytesIn(page(false).join('')),
  );

  function html(): Uint8Array {
    if (total > MAX_PAGE_BYTES)
      throw new InputError(
        `The page would be ${formatBytes(total)}, and the most is ${formatBytes(MAX_PAGE_BYTES)}. Make its largest assets smaller.`,
      );
    const [before, after] = page(false).map(encode);
    return joined([before, ...parts.map((part, n) => encode(inline(n, toBase64(part)))), after]);
  }

  function zip(): Uint8Array {
    const paths = parts.map((_, n) => `data/${n}.js`);
    const index = page(true).join(paths.map((path) => `<script src="${path}"></script>\n`).join(''));
    const own = new Map([
      ['index.html', encode(index)],
      ['licences.txt', encode(licences)],
    ]);
    const sizes = new Map(parts.map((part, n) => [paths[n], partCode(n, '').length + base64Length(part)]));
    for (const [path, { length }] of own) sizes.set(path, length);
    checkForItch(sizes);
    return zipOf(
      new Map([...own, ...parts.map((part, n) => [paths[n], encode(partCode(n, toBase64(part)))] as const)]),
    );
  }

  const ofFiles = [...archive.sizes.values()].reduce((sum, bytes) => sum + bytes, 0);
  const rows = [
    engine.size,
    sizeOfAssets(contents, (file) => archive.sizes.get(file) ?? 0, build.assets),
    sizeRow('graphs and scenes', [], inBase64(archive.bytes.length - ofFiles)),
  ];
  const needed = assets.filter((_, n) => company[n]);
  const shipped = new Set([project.settings.icon, ...needed.map(({ id }) => id)]);
  return {
    size: [...rows, sizeRow('page and icon', [], total - bytesOf(rows))],
    icon,
    libraries: librariesIn(engine.notices),
    unused: Object.entries(project.settings.assets).flatMap(([id, { name }]) => (shipped.has(id) ? [] : [name])),
    lost: needed.flatMap(({ name, mime }) => (mime ? [] : [name])),
    file: (format) => (format === 'zip' ? zip() : html()),
  };
}
