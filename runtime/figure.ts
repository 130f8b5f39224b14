// Where an instance's picture lies in the scene: the named points and the hit boxes of its Sprites.
import { imageAt, shapeOf } from './assets.ts';
import { ANCHORS, type SizedComponent, type SpriteComponent } from './components.ts';
import { type FrameShape, NONE, type SceneDescription } from './description.ts';
import type { Game } from './game.ts';
import type { InstanceTable } from './instance-table.ts';
import { cos, RADIANS_PER_DEGREE, sin } from './maths.ts';

/** An upright box. Callers keep one and have it filled, so that measuring allocates nothing. */
export class Box {
  x = 0.5;
  y = 0.5;
  halfWidth = 0.5;
  halfHeight = 0.5;

  contains(x: number, y: number): boolean {
    return Math.abs(x - this.x) <= this.halfWidth && Math.abs(y - this.y) <= this.halfHeight;
  }
}

interface Spot {
  x: number;
  y: number;
  /** -1 if the Sprite that it lies on is mirrored, and otherwise 1. */
  mirror: number;
}

export function mirrorOf({ facing, flipX }: SpriteComponent, row: number): number {
  return flipX.data[row] === 0 ? facing.data[row] : -facing.data[row];
}

export function frameOf(description: SceneDescription, sprite: SpriteComponent | undefined, row: number): FrameShape {
  return shapeOf(imageAt(description, sprite ? sprite.image.data[row] : NONE), sprite ? sprite.frame.data[row] : 0);
}

function turn(spot: Spot, degrees: number): void {
  if (degrees === 0) return;
  const { x, y } = spot;
  const cosine = cos(degrees * RADIANS_PER_DEGREE);
  const sine = sin(degrees * RADIANS_PER_DEGREE);
  spot.x = x * cosine - y * sine;
  spot.y = x * sine + y * cosine;
}

/** Finds a named point in the frames that an instance shows. Without such a point, it gives the instance's position. */
export function pointOn(game: Game, table: InstanceTable, row: number, name: string, spot: Spot): void {
  const sprites = game.components.spritesOf(table);
  spot.x = spot.y = 0;
  spot.mirror = sprites.length > 0 ? mirrorOf(sprites[0], row) : 1;
  search: for (const sprite of sprites) {
    const { pivot, points } = frameOf(game.description, sprite, row);
    for (const point of points) {
      if (point.name !== name) continue;
      spot.mirror = mirrorOf(sprite, row);
      spot.x = (point.x - pivot.x) * sprite.scale.x.data[row] * spot.mirror;
      spot.y = (point.y - pivot.y) * sprite.scale.y.data[row] * (sprite.flipY.data[row] === 0 ? 1 : -1);
      turn(spot, sprite.rotation.data[row] * spot.mirror);
      spot.x += sprite.offset.x.data[row] * spot.mirror;
      spot.y += sprite.offset.y.data[row];
      turn(spot, table.angle.data[row]);
      break search;
    }
  }
  spot.x += table.position.x.data[row];
  spot.y += table.position.y.data[row];
}

/** Puts `spot` where a point of the scene is to a part that is drawn: measured from its offset, and turned with its instance. */
export function intoPart(
  { table, offset }: SpriteComponent | SizedComponent,
  row: number,
  mirror: number,
  x: number,
  y: number,
  spot: Spot,
): void {
  spot.x = x - table.position.x.data[row];
  spot.y = y - table.position.y.data[row];
  turn(spot, -table.angle.data[row]);
  spot.x -= offset.x.data[row] * mirror;
  spot.y -= offset.y.data[row];
  spot.mirror = mirror;
}

/** Puts `spot` where a point of the scene is on a Sprite's frame, in the frame's pixels from its pivot. */
export function intoSprite(sprite: SpriteComponent, row: number, x: number, y: number, spot: Spot): void {
  intoPart(sprite, row, mirrorOf(sprite, row), x, y, spot);
  turn(spot, -sprite.rotation.data[row] * spot.mirror);
  spot.x /= sprite.scale.x.data[row] * spot.mirror;
  spot.y /= sprite.scale.y.data[row] * (1 - 2 * sprite.flipY.data[row]);
}

/** Measures the hit box of the frame that a Sprite shows. It stays upright. */
export function measureSprite(
  description: SceneDescription,
  { position }: InstanceTable,
  sprite: SpriteComponent | undefined,
  row: number,
  box: Box,
): void {
  const { pivot, hitBox } = frameOf(description, sprite, row);
  const mirror = sprite ? mirrorOf(sprite, row) : 1;
  const scaleX = sprite ? sprite.scale.x.data[row] * mirror : 1;
  const scaleY = sprite ? sprite.scale.y.data[row] * (sprite.flipY.data[row] === 0 ? 1 : -1) : 1;
  const offsetX = sprite ? sprite.offset.x.data[row] * mirror : 0;
  const offsetY = sprite ? sprite.offset.y.data[row] : 0;
  box.x = position.x.data[row] + offsetX + (hitBox.x + hitBox.width / 2 - pivot.x) * scaleX;
  box.y = position.y.data[row] + offsetY + (hitBox.y + hitBox.height / 2 - pivot.y) * scaleY;
  box.halfWidth = Math.abs(hitBox.width * scaleX) / 2;
  box.halfHeight = Math.abs(hitBox.height * scaleY) / 2;
}

/** Measures the box around a Shape. It stays upright. */
export function measureShape({ table, size, anchor, offset }: SizedComponent, row: number, box: Box): void {
  // It may be measured before there is any instance.
  const shares = ANCHORS[anchor.data.at(row) ?? anchor.initial];
  box.halfWidth = Math.max(0, size.x.data[row]) / 2;
  box.halfHeight = Math.max(0, size.y.data[row]) / 2;
  box.x = table.position.x.data[row] + offset.x.data[row] + (1 - 2 * shares[0]) * box.halfWidth;
  box.y = table.position.y.data[row] + offset.y.data[row] + (1 - 2 * shares[1]) * box.halfHeight;
}
