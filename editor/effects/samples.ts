// The pictures on which an effect is previewed, until the designer picks one of their own.
import { contextOf } from '../../runtime/browser/canvas.ts';
import { placeholderSprite, placeholderTiles } from '../../runtime/browser/placeholders.ts';

export type Sample = 'sprite' | 'scene';

const [WIDTH, HEIGHT, TILE] = [160, 100, 16];

export function sampleOf(sample: Sample): HTMLCanvasElement {
  if (sample === 'sprite') return placeholderSprite('sample');
  const context = contextOf(WIDTH, HEIGHT);
  const sky = context.createLinearGradient(0, 0, 0, HEIGHT);
  sky.addColorStop(0, '#1d2a5c');
  sky.addColorStop(0.8, '#d9788a');
  Object.assign(context, { fillStyle: sky }).fillRect(0, 0, WIDTH, HEIGHT);
  for (const [fillStyle, x, y, radius] of [
    ['#fff3c4', 118, 30, 11],
    ['#56457c', 40, 112, 62],
    ['#3b3560', 130, 122, 60],
  ] as const) {
    Object.assign(context, { fillStyle }).beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  }
  const tiles = placeholderTiles();
  for (let x = 0; x < WIDTH; x += TILE) context.drawImage(tiles, 0, 0, TILE, TILE, x, HEIGHT - TILE, TILE, TILE);
  ['sample', 'other', 'third'].forEach((name, n) =>
    context.drawImage(placeholderSprite(name), 30 + 40 * n, HEIGHT - 2 * TILE),
  );
  return context.canvas;
}
