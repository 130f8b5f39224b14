// Finds where a dab of paint, which is aimed at a place of the scene, lands on its image.
import { type Game, intoSprite } from '../../../host.ts';
import { imageAt, shapeOf } from '../../../index.ts';
import type { PaintCue } from '../../../shown/pictures.ts';

/** In the image's pixels. `scale` is how many of those one of the scene's covers. */
export interface Landing {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly angle: number;
}

/** One for each Sprite and backdrop that shows the image. */
export function* landingsOf(
  { components, description, scenes }: Game,
  { on, x, y, angle }: Pick<PaintCue, 'on' | 'x' | 'y' | 'angle'>,
): Generator<Landing> {
  const { pivot } = shapeOf(imageAt(description, on), 0);
  const spot = { x: 0, y: 0, mirror: 1 };
  for (const sprite of components.sprites) {
    const { table, image, scale, rotation } = sprite;
    if (table.kind !== 'object' || (sprite.hasOneSize && image.initial !== on)) continue;
    for (let row = 0; row < table.count; row++) {
      if (image.data[row] !== on) continue;
      intoSprite(sprite, row, x, y, spot);
      yield {
        x: pivot.x + spot.x,
        y: pivot.y + spot.y,
        scale: Math.abs(1 / scale.x.data[row]),
        angle: angle - table.angle.data[row] - rotation.data[row] * spot.mirror,
      };
    }
  }
  for (const { backdrop, scene } of description.layers) {
    if (backdrop?.image === on && scenes.isLoaded(scene))
      yield {
        x: (x - backdrop.at.x) / backdrop.scale.x,
        y: (y - backdrop.at.y) / backdrop.scale.y,
        scale: Math.abs(1 / backdrop.scale.x),
        angle,
      };
  }
}
