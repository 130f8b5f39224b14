// Makes sure that an image is whole and of a size that a game can show, before anything decodes it.
import { type ImageFacts, MAX_IMAGE_SIZE, measureImage } from '../../assets/measure.ts';
import { joined } from '../../bytes.ts';
import { ByteReader } from '../byte-reader.ts';
import { stream } from '../expanding.ts';
import { type Job, NO_END, refuse, type SourceFile } from '../job.ts';
import { childrenOf, isXml, textOf, xmlOf } from '../reading.ts';
import { baseName } from '../sources.ts';
import { plainGif } from './gif-blocks.ts';

export type Picture = SourceFile & ImageFacts;

const PNG_CHANNELS = [1, 0, 3, 1, 2, 0, 4];
/** Of each pass of an interlaced PNG: its first column and row, and the steps between them. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

function checkPng(job: Job, { path, bytes, width, height }: Picture): void {
  const reader = new ByteReader(bytes);
  const data: Uint8Array[] = [];
  reader.skip(8);
  for (let type = ''; type !== 'IEND'; reader.skip(4)) {
    const length = reader.dword(false);
    type = reader.text(4);
    const body = reader.take(length);
    if (type === 'IDAT') data.push(body);
    if (type === 'acTL') job.warn('Of an animated PNG, only the first frame is shown', baseName(path));
  }
  const bits = bytes[24] * (PNG_CHANNELS[bytes[25]] || refuse('it is damaged'));
  const size = (bytes[28] ? PASSES : [[0, 0, 1, 1]]).reduce((sum, [x, y, across, down]) => {
    const [columns, rows] = [Math.ceil((width - x) / across), Math.ceil((height - y) / down)];
    return columns > 0 && rows > 0 ? sum + rows * (1 + Math.ceil((columns * bits) / 8)) : sum;
  }, 0);
  stream(joined(data), 'zlib', size);
}

function checkJpeg(_: Job, { bytes }: Picture): void {
  const reader = new ByteReader(bytes);
  reader.skip(2);
  // A thumbnail has an end of its own, so the search begins at the first scan.
  for (let marker = 0; marker !== 0xda; ) {
    do marker = reader.byte();
    while (marker === 0xff);
    reader.skip(((reader.byte() << 8) | reader.byte()) - 2);
  }
  for (let at = reader.at; at < bytes.length; at++) if (bytes[at] === 0xff && bytes[at + 1] === 0xd9) return;
  refuse('it is cut short');
}

function checkWebp(job: Job, { path, bytes }: Picture): void {
  const reader = new ByteReader(bytes);
  reader.skip(4);
  reader.skip(reader.dword());
  if (textOf(bytes.subarray(12, 16)) === 'VP8X' && bytes[20] & 2)
    job.warn('Of an animated WebP, only the first frame is shown', baseName(path));
}

function checkSvg(job: Job, { path, bytes }: Picture): void {
  const elements = [xmlOf(textOf(bytes))];
  for (const element of elements) {
    const link = element.attributes.href ?? element.attributes['xlink:href'] ?? '#';
    if (element.name === 'script' || /^(animate|set$)/.test(element.name))
      job.warn('The scripts and animations in an SVG do not run', baseName(path));
    else if (element.name !== 'a' && !/^(#|data:)/.test(link))
      job.warn(`${baseName(path)} is drawn without the files that it links to`, link.slice(0, 80));
    for (const child of childrenOf(element)) elements.push(child);
  }
}

const CHECKS: Readonly<Record<string, (job: Job, picture: Picture) => unknown>> = {
  png: checkPng,
  jpg: checkJpeg,
  webp: checkWebp,
  svg: checkSvg,
  gif: (job, { path, bytes }) => plainGif(bytes).hasEnd || job.warn(NO_END, baseName(path)),
};

/** A browser draws an SVG only if it begins at once and names its namespace. */
function drawableSvg(bytes: Uint8Array): Uint8Array {
  if (!isXml(textOf(bytes.subarray(0, 256)))) return bytes;
  const text = textOf(bytes)
    .trimStart()
    .replace(/^<\?xml[^>]*>\s*/, '');
  const root = xmlOf(text);
  if (root.name !== 'svg') refuse('it is XML, but not an SVG');
  const named = root.attributes.xmlns ? text : text.replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"');
  return new TextEncoder().encode(named);
}

export function checkSize(width: number, height: number): void {
  if (Math.max(width, height) > MAX_IMAGE_SIZE)
    refuse(`it is ${width}×${height}, and an image may be ${MAX_IMAGE_SIZE} pixels wide or tall at most`);
}

const checked = new WeakMap<Uint8Array, Picture>();

export function checkImage(job: Job, { path, bytes: given }: SourceFile): Promise<Picture> {
  return job.about(path, () => {
    const known = checked.get(given);
    if (known?.path === path) return known;
    const bytes = drawableSvg(given);
    const facts = measureImage(bytes) ?? refuse('it is cut short, or is not a PNG, JPEG, GIF, WebP or SVG image');
    const picture = { path, bytes, ...facts };
    checkSize(facts.width, facts.height);
    CHECKS[facts.extension](job, picture);
    checked.set(given, picture);
    return picture;
  });
}
