// The art and the sound that stand in until a designer brings their own.
import { BURIED, PLAIN_TILES, type PlainTile } from '../host.ts';
import { contextOf } from './canvas.ts';

const SIZE = 16;
const WOOD = '#d9a05b';
const DARK_WOOD = '#96622f';
/** Degrees of hue. They leave out the blue of the usual sky. */
const HUES = { first: 230, count: 300 };

type Fill = (colour: string, x: number, y: number, width: number, height: number) => void;

function paint(width: number, draw: (fill: Fill) => void): HTMLCanvasElement {
  const context = contextOf(width, SIZE);
  draw((colour, ...box) => {
    context.fillStyle = colour;
    context.fillRect(...box);
  });
  return context.canvas;
}

/**
 * A small creature. Its colour and shape come from its object's id, so that objects without art can be told apart. One
 * that is to be tinted is white, so that it comes out in the tint's colour.
 */
export function placeholderSprite(objectId: string, isTinted = false): HTMLCanvasElement {
  let hash = 0;
  for (let at = 0; at < objectId.length; at++) hash = Math.imul(hash ^ objectId.charCodeAt(at), 0x9e3779b1) >>> 4;
  const colour = isTinted ? '#ffffff' : `hsl(${HUES.first + (hash % HUES.count)} 80% 58%)`;
  const rounding = [1, 3, 5][(hash >> 12) % 3];
  return paint(SIZE, (fill) => {
    for (const [ink, edge] of [
      ['#232638', 0],
      [colour, 1],
    ] as const) {
      for (let step = 0; step <= rounding; step++) {
        const [x, y] = [edge + step, edge + rounding - step];
        fill(ink, x, y, SIZE - 2 * x, SIZE - 2 * y);
      }
    }
    for (const x of [5, 10]) {
      fill('#ffffff', x, 5, 3, 4);
      fill('#232638', x + 1, 6, 2, 3);
    }
  });
}

/** Grass, and the earth below it, from the height that `topAt` gives for each column of pixels. */
function paintGround(fill: Fill, topAt: (x: number) => number): void {
  for (let x = 0; x < SIZE; x++) {
    const top = topAt(x);
    fill('#7d5537', x, top, 1, 2 * SIZE);
    if (x >= 3 && x < 6 && top <= 8) fill('#6c482e', x, 8, 1, 2);
    if (x >= 10 && x < 12 && top <= 12) fill('#8e6443', x, 12, 1, 2);
    fill('#4f9a44', x, top, 1, 5);
    fill('#6cc157', x, top, 1, 3);
  }
}

function paintTile(fill: Fill, { tile, slope: [left, right] = [1, 1] }: PlainTile): void {
  if (tile === 'one-way') {
    fill(DARK_WOOD, 0, 0, SIZE, 5);
    fill(WOOD, 0, 0, SIZE - 1, 3);
  } else if (tile === 'ladder') {
    for (const y of [2, 10]) fill(DARK_WOOD, 2, y, 12, 3);
    for (const y of [2, 10]) fill(WOOD, 2, y, 12, 2);
    for (const x of [2, 12]) fill(DARK_WOOD, x, 0, 2, SIZE);
  } else paintGround(fill, (x) => Math.floor(SIZE * (1 - left) - (right - left) * (x + 0.5)));
}

/** The plain tiles side by side, and then buried ground. */
export function placeholderTiles(): HTMLCanvasElement {
  return paint(SIZE * (BURIED + 1), (fill) => {
    const inFrame =
      (frame: number): Fill =>
      (colour, x, ...rest) =>
        fill(colour, frame * SIZE + x, ...rest);
    PLAIN_TILES.forEach((tile, frame) => paintTile(inFrame(frame), tile));
    paintGround(inFrame(BURIED), () => -SIZE);
  });
}

/** A rising blip. */
export function placeholderSound(context: BaseAudioContext, seconds: number): AudioBuffer {
  const buffer = context.createBuffer(1, Math.round(seconds * context.sampleRate), context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let n = 0; n < samples.length; n++) {
    const progress = n / samples.length;
    samples[n] = Math.sin(2 * Math.PI * (440 + 220 * progress) * progress * seconds) * 0.25 * (1 - progress);
  }
  return buffer;
}
