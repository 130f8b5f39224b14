// Makes pooled display objects show a curve. The editor's scene view does so too.
import type { Graphics } from 'pixi.js';
import { piecesOf, type Vector } from '../../../index.ts';
import { fine, redraw } from '../../kit.ts';
import type { Item } from '../../video/plane.ts';

const MAX_POINTS = 1024;

interface Curve {
  readonly points: readonly Vector[];
  readonly curved: boolean;
  readonly closed: boolean;
}

/** In white, from the item's position. With no `width` it is filled. */
export function paintCurve(item: Item<Graphics>, { points, curved, closed }: Curve, width?: number): void {
  const shown = points.slice(0, MAX_POINTS);
  redraw(item, `curve ${curved} ${closed} ${width} ${shown.map(({ x, y }) => `${x} ${y}`).join()}`, (graphics) => {
    const corners = piecesOf(shown, curved, closed)
      .slice(0, closed ? -1 : undefined)
      .flatMap(({ x, y }) => [fine(x), fine(y)]);
    if (corners.length < 4) return;
    graphics.poly(corners, closed || width === undefined);
    if (width === undefined) graphics.fill(0xffffff);
    else graphics.stroke({ color: 0xffffff, width: fine(width), join: 'round', cap: 'round' });
  });
}
