// Draws a frame of an image on a 2D canvas, for the player's tiles and for the editor.
import type { Cut } from '../description.ts';

/** Upright and at its own size, with the frame's top left corner at the origin. */
export function drawCut(
  context: CanvasRenderingContext2D,
  picture: CanvasImageSource,
  { x, y, width, height, turned, left, top }: Cut,
): void {
  if (!turned) return context.drawImage(picture, x, y, width, height, left, top, width, height);
  context.save();
  context.transform(0, -1, 1, 0, left, top + width);
  context.drawImage(picture, x, y, width, height, 0, 0, width, height);
  context.restore();
}
