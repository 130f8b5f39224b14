// Reads which of a PNG's pixels are opaque, with a decoder that gives the same answer in a browser and in Node.
import { type DecodedPng, decode } from 'fast-png';

/** The share of full opacity from which a pixel counts. */
const OPAQUE = 0.25;

function opacityIn({
  width,
  depth,
  channels,
  data,
  palette,
  transparency,
}: DecodedPng): (x: number, y: number) => number {
  const stride = Math.ceil((width * depth) / 8);
  const sample = (x: number, y: number, channel: number): number =>
    depth >= 8
      ? data[(y * width + x) * channels + channel]
      : (data[y * stride + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & ((1 << depth) - 1);
  if (channels % 2 === 0) return (x, y) => sample(x, y, channels - 1) / ((1 << depth) - 1);
  if (palette && channels === 1) return (x, y) => (palette[sample(x, y, 0)]?.[3] ?? 255) / 255;
  return (x, y) => (transparency?.every((clear, channel) => sample(x, y, channel) === clear) ? 0 : 1);
}

function read(bytes: Uint8Array): number[][] | undefined {
  let png: DecodedPng;
  try {
    png = decode(bytes);
  } catch {
    // The player names an image that it cannot decode, and shows an opaque placeholder.
    return undefined;
  }
  const opacityAt = opacityIn(png);
  return Array.from({ length: png.height }, (_, y) => {
    const edges: number[] = [];
    for (let x = 0; x < png.width; x++) if (opacityAt(x, y) >= OPAQUE === (edges.length % 2 === 0)) edges.push(x);
    return edges;
  });
}

const known = new WeakMap<Uint8Array, number[][] | undefined>();

/** For each row of pixels: the columns at which they turn opaque and clear in turn. */
export function opaqueRuns(bytes: Uint8Array): number[][] | undefined {
  if (!known.has(bytes)) known.set(bytes, read(bytes));
  return known.get(bytes);
}
