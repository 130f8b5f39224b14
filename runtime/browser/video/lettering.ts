// Writes texts in outline fonts into white textures, and keeps each for as long as it is shown.
import { Texture } from 'pixi.js';
import { contextOf } from '../canvas.ts';
import { bytesIn, sourceOf } from '../textures.ts';
import { typed, wrap } from './wrapping.ts';

export interface Writing {
  readonly text: string;
  readonly size: number;
  /** 0 sets the lines flush left, and 1 flush right. */
  readonly align: number;
  readonly hasRim: boolean;
  /** Pixels at which lines break, or 0. */
  readonly width: number;
  /** How many of its code points show. */
  readonly letters: number;
}

const SYSTEM_FONT = 'system-ui, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif';
const RIM_COLOUR = '#1b2033';
/** Shares of a text's size: from line to line, from a line's top to its base, and the room for what sticks out. */
export const LINE_HEIGHT = 1.2;
const BASELINE = 0.94;
const OVERHANG = 0.3;
const MAX_SIDE = 4096;
/** Frames for which a text that is no longer shown is kept, as one that blinks needs. */
const GRACE = 2;
const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

interface Lettered {
  readonly texture: Texture;
  /** Of the text, in the game's pixels. It lies in the middle of its texture, with `margin` all round. */
  readonly width: number;
  readonly height: number;
  readonly margin: number;
  seen: number;
}

const kept = new Map<string, Lettered>();
let frame = 0;
let ruler: CanvasRenderingContext2D | undefined;

/** As CSS writes it. */
export function fontOf(family: string | undefined, size: number): string {
  return family ? `${size}px ${family}, ${SYSTEM_FONT}` : `700 ${size}px ${SYSTEM_FONT}`;
}

export function rulerFor(family: string | undefined, size: number): (text: string) => number {
  const context = (ruler ??= contextOf(1, 1));
  context.font = fontOf(family, size);
  return (text) => context.measureText(text).width;
}

function write(writing: Writing, family: string | undefined, sharpness: number): Lettered {
  const { text, size, hasRim, letters } = writing;
  const measure = rulerFor(family, size);
  const lines = wrap(text, writing.width, measure);
  const widths = lines.map((line) => measure(line.trimEnd()));
  const isReversed = RIGHT_TO_LEFT.test(text);
  const isMirrored = isReversed && writing.width > 0 && writing.align === 0;
  const rim = hasRim ? Math.max(2, size / 5) : 0;
  const inner = isMirrored ? writing.width : Math.max(...widths);
  const pitch = size * LINE_HEIGHT + rim;
  const [width, height, margin] = [inner + rim, lines.length * pitch, size * OVERHANG];
  const scale = Math.min(sharpness, MAX_SIDE / (Math.max(width, height) + 2 * margin));
  const context = contextOf(Math.ceil((width + 2 * margin) * scale), Math.ceil((height + 2 * margin) * scale));
  context.scale(scale, scale);
  Object.assign(context, { font: fontOf(family, size), fillStyle: '#fff', strokeStyle: RIM_COLOUR });
  Object.assign(context, { lineWidth: rim, lineJoin: 'round', direction: isReversed ? 'rtl' : 'ltr' });
  typed(lines, letters).forEach((line, n) => {
    const x = margin + rim / 2 + (inner - widths[n]) * (isMirrored ? 1 : writing.align) + (isReversed ? widths[n] : 0);
    const y = Math.round((margin + rim / 2 + n * pitch + size * BASELINE) * scale) / scale;
    if (hasRim) context.strokeText(line, x, y);
    context.fillText(line, x, y);
  });
  const source = sourceOf(context.canvas, { scaleMode: 'linear', resolution: scale });
  return { texture: new Texture({ source }), width, height, margin, seen: frame };
}

/** `sharpness` is the canvas's pixels for one of the text's. */
export function lettered(writing: Writing, family: string | undefined, sharpness: number): Lettered {
  const { text, size, align, hasRim, width, letters } = writing;
  const key = `${family} ${sharpness} ${size} ${align} ${hasRim} ${width} ${letters} ${text}`;
  let known = kept.get(key);
  if (!known) kept.set(key, (known = write(writing, family, sharpness)));
  known.seen = frame;
  return known;
}

/** Call after each frame. */
export function forgetUnshownTexts(): void {
  for (const [key, { texture, seen }] of kept) if (seen < frame - GRACE && kept.delete(key)) texture.destroy(true);
  frame++;
}

export function bytesOfTexts(): number {
  return [...kept.values()].reduce((sum, { texture }) => sum + bytesIn(texture.source), 0);
}
