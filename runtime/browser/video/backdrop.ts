// Shows a layer's backdrop, as many times over as it takes to fill the view along the axes on which it repeats.
import type { BackdropDescription } from '../../description.ts';
import type { Media } from '../media.ts';
import type { Plane } from './plane.ts';

/** Along one axis. A picture that is too small on the screen for that is drawn larger, by doubling. */
const MAX_COPIES = 128;

/** The edges of the copies that lie between two places. */
function edgesOf(start: number, length: number, repeats: boolean, from: number, to: number): number[] {
  if (!repeats) return [start, start + length];
  const step =
    Math.abs(length) * Math.pow(2, Math.max(0, Math.ceil(Math.log2((to - from) / Math.abs(length) / MAX_COPIES))));
  const first = Math.floor((from - start) / step);
  const edges = Array.from(
    { length: Math.ceil((to - start) / step) - first + 1 },
    (_, n) => start + (first + n) * step,
  );
  return length < 0 ? edges.reverse() : edges;
}

export function drawBackdrop(
  plane: Plane,
  { image, at, scale, repeatX, repeatY }: BackdropDescription,
  media: Media,
): void {
  const texture = media.frameOf(image, 0);
  if (!texture || scale.x * scale.y === 0) return;
  const xs = edgesOf(at.x, texture.width * scale.x, repeatX, plane.left, plane.right);
  const ys = edgesOf(at.y, texture.height * scale.y, repeatY, plane.top, plane.bottom);
  for (let row = 1; row < ys.length; row++)
    for (let column = 1; column < xs.length; column++)
      plane.lay(texture, xs[column - 1], ys[row - 1], xs[column], ys[row], plane.opacity);
}
