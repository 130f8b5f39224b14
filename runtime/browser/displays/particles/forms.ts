// The white pictures of the forms that a particle can have, and how a 2D canvas draws particles.
import type { Blend } from '../../../components.ts';
import type { Recipe } from '../../../index.ts';
import { contextOf, cssOf } from '../../canvas.ts';
import type { Dab } from './swarm.ts';

const SIDE = 32;
const MAX_TINTED = 512;
const OPERATIONS = { normal: 'source-over', add: 'lighter', multiply: 'multiply', screen: 'screen' } as const;

/** How opaque each is at a distance from its middle, where 1 is its edge. A ribbon goes only by how far down that is. */
const FORMS = {
  soft: (away: number) => Math.pow(Math.max(0, 1 - away * away), 2),
  disc: (away: number) => (1 - away) * (SIDE / 3),
  streak: (away: number) => (1 - away) * 3,
  square: () => 1,
  ribbon: (_: number, down: number) => (1 - down) * 3,
};

const pictures = new Map<string, HTMLCanvasElement>();

export function pictureOf(form: Recipe['form'] | 'ribbon'): HTMLCanvasElement {
  const known = pictures.get(form);
  if (known) return known;
  const [context, pixels] = [contextOf(SIDE, SIDE), new ImageData(SIDE, SIDE)];
  for (let n = 0; n < SIDE * SIDE; n++) {
    const [x, y] = [n % SIDE, Math.floor(n / SIDE)].map((place) => Math.abs((2 * place + 1) / SIDE - 1));
    pixels.data.set([255, 255, 255, 255 * (FORMS[form] ?? FORMS.soft)(Math.hypot(x, y), y)], 4 * n);
  }
  context.putImageData(pixels, 0, 0);
  pictures.set(form, context.canvas);
  return context.canvas;
}

const tinted = new Map<string, HTMLCanvasElement>();

/** In one of 4096 colours, so that few need be made. */
export function tintedPictureOf(form: Recipe['form'], colour: number): HTMLCanvasElement {
  const coarse = (colour & 0xf0f0f0) | ((colour & 0xf0f0f0) >> 4);
  const known = tinted.get(form + coarse);
  if (known) return known;
  if (tinted.size > MAX_TINTED) tinted.clear();
  const context = contextOf(SIDE, SIDE);
  context.drawImage(pictureOf(form), 0, 0);
  Object.assign(context, { globalCompositeOperation: 'source-in', fillStyle: cssOf(coarse) }).fillRect(
    0,
    0,
    SIDE,
    SIDE,
  );
  tinted.set(form + coarse, context.canvas);
  return context.canvas;
}

export function blendOn(context: CanvasRenderingContext2D, blend: Blend): void {
  context.globalCompositeOperation = OPERATIONS[blend] ?? OPERATIONS.normal;
}

/** `draw` is to fill the box of 1 by 1 around the origin. */
export function dabOn(
  context: CanvasRenderingContext2D,
  { x, y, width, height, turn, opacity }: Dab,
  draw: () => void,
): void {
  context.save();
  context.globalAlpha *= opacity;
  context.transform(
    width * Math.cos(turn),
    width * Math.sin(turn),
    -height * Math.sin(turn),
    height * Math.cos(turn),
    x,
    y,
  );
  draw();
  context.restore();
}
