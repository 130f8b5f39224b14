// Reads the chunks of an Aseprite file. Cels stay compressed until they are drawn.
import type { Pair } from '../../project/schema-terms.ts';
import { ByteReader } from '../byte-reader.ts';
import { type Job, refuse } from '../job.ts';
import { DIRECTIONS, type Tag } from '../sheets/animations.ts';
import type { Slice } from '../sheets/slices.ts';

const [FILE_MARK, FRAME_MARK] = [0xa5e0, 0xf1fa];

export interface AseLayer {
  readonly name: string;
  readonly isVisible: boolean;
  readonly isBackground: boolean;
  readonly isReference: boolean;
  readonly isGroup: boolean;
  readonly depth: number;
  readonly blend: number;
  /** From 0 to 1. */
  readonly opacity: number;
  readonly tileset?: number;
}

/** The bits of a tile that are its number, and those that flip it. */
interface TileBits {
  readonly size: number;
  readonly id: number;
  readonly across: number;
  readonly down: number;
  readonly diagonal: number;
}

export interface Cel {
  readonly layer: number;
  readonly at: Pair;
  readonly opacity: number;
  /** Moves it in front of or behind other layers, in this frame. */
  readonly lift: number;
  /** The frame whose cel it shares. */
  readonly link?: number;
  readonly content?: { size: Pair; data: Uint8Array; isCompressed: boolean; tiles?: TileBits };
}

interface AseTileset {
  readonly count: number;
  readonly size: Pair;
  readonly data: Uint8Array;
}

export interface AseFrame {
  readonly duration: number;
  readonly cels: Cel[];
  /** Red, green, blue and opacity of each entry. */
  palette: Uint8Array;
}

export interface AseFile {
  readonly size: Pair;
  /** Bits for each pixel. */
  readonly depth: number;
  /** The palette entry that is clear, except on the background. */
  readonly clear: number;
  readonly flags: number;
  readonly frames: AseFrame[];
  readonly layers: AseLayer[];
  readonly tags: Tag[];
  readonly slices: Slice[];
  readonly tilesets: Map<number, AseTileset>;
  hasNewPalette?: boolean;
}

type ChunkReader = (chunk: ByteReader, file: AseFile, frame: AseFrame, job: Job) => void;

const nameIn = (chunk: ByteReader): string => chunk.text(chunk.word());

const readLayer: ChunkReader = (chunk, file) => {
  const [flags, type, depth] = [chunk.word(), chunk.word(), chunk.word()];
  chunk.skip(4);
  const [blend, opacity] = [chunk.word(), chunk.byte()];
  chunk.skip(3);
  const isGroup = type === 1;
  const hasOpacity = (file.flags & (isGroup ? 2 : 1)) !== 0;
  file.layers.push({
    name: nameIn(chunk),
    depth,
    isGroup,
    blend: isGroup && !hasOpacity ? 0 : blend,
    isVisible: (flags & 1) !== 0,
    isBackground: (flags & 8) !== 0,
    isReference: (flags & 64) !== 0,
    opacity: hasOpacity ? opacity / 255 : 1,
    tileset: type === 2 ? chunk.dword() : undefined,
  });
};

const readCel: ChunkReader = (chunk, _, frame, job) => {
  const [layer, x, y, opacity, type, lift] = [
    chunk.word(),
    chunk.short(),
    chunk.short(),
    chunk.byte(),
    chunk.word(),
    chunk.short(),
  ];
  chunk.skip(5);
  const cel = { layer, at: [x, y] as Pair, opacity: opacity / 255, lift };
  if (type === 1) return void frame.cels.push({ ...cel, link: chunk.word() });
  if (type > 3) return job.warn('Cels of these unknown types are left out', String(type));
  const size: Pair = [chunk.word(), chunk.word()];
  const tiles =
    type === 3
      ? {
          size: chunk.word() / 8,
          id: chunk.dword(),
          across: chunk.dword(),
          down: chunk.dword(),
          diagonal: chunk.dword(),
        }
      : undefined;
  if (tiles) chunk.skip(10);
  frame.cels.push({ ...cel, content: { size, tiles, isCompressed: type !== 0, data: chunk.take() } });
};

const readTags: ChunkReader = (chunk, { tags }) => {
  const count = chunk.word();
  chunk.skip(8);
  for (let n = 0; n < count; n++) {
    const [from, to, direction, repeat] = [chunk.word(), chunk.word(), chunk.byte(), chunk.word()];
    chunk.skip(10);
    tags.push({ name: nameIn(chunk), from, to, direction: DIRECTIONS[direction] ?? 'forward', repeat });
  }
};

const readPalette: ChunkReader = (chunk, file, frame) => {
  const [, first, last] = [chunk.dword(), chunk.dword(), chunk.dword()];
  chunk.skip(8);
  file.hasNewPalette = true;
  frame.palette = frame.palette.slice();
  for (let entry = first; entry <= Math.min(last, 255); entry++) {
    const isNamed = chunk.word() & 1;
    frame.palette.set(chunk.take(4), entry * 4);
    if (isNamed) nameIn(chunk);
  }
};

/** `most` is the value of a full channel. */
const oldPaletteReader =
  (most: number): ChunkReader =>
  (chunk, file, frame) => {
    if (file.hasNewPalette) return;
    frame.palette = frame.palette.slice();
    for (let packets = chunk.word(), entry = 0; packets > 0; packets--) {
      entry += chunk.byte();
      for (let colours = chunk.byte() || 256; colours > 0 && entry < 256; colours--, entry++)
        frame.palette.set([...Array.from(chunk.take(3), (value) => Math.round((value * 255) / most)), 255], entry * 4);
    }
  };

const readSlice: ChunkReader = (chunk, { slices }) => {
  const [count, flags] = [chunk.dword(), chunk.dword(), chunk.dword()];
  const name = nameIn(chunk);
  const keys: Slice['keys'][number][] = [];
  for (let n = 0; n < count; n++) {
    const [frame, x, y, width, height] = [chunk.dword(), chunk.long(), chunk.long(), chunk.dword(), chunk.dword()];
    if (flags & 1) chunk.skip(16);
    keys.push({
      frame,
      box: [x, y, width, height],
      hasMiddle: (flags & 1) !== 0,
      pivot: flags & 2 ? [chunk.long(), chunk.long()] : undefined,
    });
  }
  slices.push({ name, keys });
};

const readTileset: ChunkReader = (chunk, { tilesets }, _, job) => {
  const [id, flags, count, width, height] = [chunk.dword(), chunk.dword(), chunk.dword(), chunk.word(), chunk.word()];
  chunk.skip(16);
  const name = nameIn(chunk);
  if (flags & 1) chunk.skip(8);
  if (flags & 2) tilesets.set(id, { count, size: [width, height], data: chunk.take(chunk.dword()) });
  else job.warn('These tilesets are in other files, so their tiles are left out', name);
};

const readProfile: ChunkReader = (chunk, _, __, job) => {
  if (chunk.word() === 2) job.warn('Its colour profile is not applied.');
};

const readUserData: ChunkReader = (chunk, _, __, job) => {
  const flags = chunk.dword();
  if (flags & 5) job.warn('Its user data is not kept', flags & 1 ? nameIn(chunk).slice(0, 40) : 'properties');
};

/** Those that are passed over say nothing about the picture: a cel's exact bounds, masks, paths, and other files' names. */
const CHUNKS = new Map<number, ChunkReader | undefined>([
  [0x0004, oldPaletteReader(255)],
  [0x0011, oldPaletteReader(63)],
  [0x2004, readLayer],
  [0x2005, readCel],
  [0x2007, readProfile],
  [0x2018, readTags],
  [0x2019, readPalette],
  [0x2020, readUserData],
  [0x2022, readSlice],
  [0x2023, readTileset],
  ...[0x2006, 0x2008, 0x2016, 0x2017].map((type): [number, undefined] => [type, undefined]),
]);

function readFrame(reader: ByteReader, file: AseFile, usualDuration: number, job: Job): void {
  const body = new ByteReader(reader.take(reader.dword() - 4));
  if (body.word() !== FRAME_MARK) refuse(`its frame ${file.frames.length + 1} is damaged`);
  const [few, duration, , many] = [body.word(), body.word(), body.word(), body.dword()];
  const frame: AseFrame = {
    duration: duration || usualDuration,
    cels: [],
    palette: file.frames.at(-1)?.palette ?? new Uint8Array(1024),
  };
  file.frames.push(frame);
  for (let chunks = many || few; chunks > 0; chunks--) {
    const chunk = new ByteReader(body.take(body.dword() - 4));
    const type = chunk.word();
    if (!CHUNKS.has(type)) job.warn('Chunks of these unknown types are left out', `0x${type.toString(16)}`);
    CHUNKS.get(type)?.(chunk, file, frame, job);
  }
}

export function isAseprite(bytes: Uint8Array): boolean {
  return (bytes[4] | (bytes[5] << 8)) === FILE_MARK;
}

export function readAseprite(job: Job, bytes: Uint8Array): AseFile {
  if (!isAseprite(bytes)) refuse('it is not an Aseprite file');
  const reader = new ByteReader(bytes);
  const header = new ByteReader(reader.take(128));
  header.skip(6);
  const [count, width, height, depth, flags, speed] = [
    header.word(),
    header.word(),
    header.word(),
    header.word(),
    header.dword(),
    header.word(),
  ];
  if (![8, 16, 32].includes(depth) || count * width * height === 0) refuse('its header is damaged');
  const [clear, pixelWidth, pixelHeight] = [bytes[28], bytes[34], bytes[35]];
  if (pixelWidth * pixelHeight > 0 && pixelWidth !== pixelHeight)
    job.warn(`Its pixels are ${pixelWidth}:${pixelHeight}, and are shown square. Give its Sprite that scale.`);
  const file: AseFile = {
    size: [width, height],
    depth,
    clear,
    flags,
    frames: [],
    layers: [],
    tags: [],
    slices: [],
    tilesets: new Map(),
  };
  for (let frame = 0; frame < count; frame++) readFrame(reader, file, speed, job);
  return file;
}
