// Where a Body is in the scene: its bounds, and its exact shape.
import { imageAt } from '../assets.ts';
import { type BodyComponent } from '../components.ts';
import { NONE, type SceneDescription } from '../description.ts';
import { Box, frameOf, measureShape, measureSprite, mirrorOf } from '../figure.ts';
import type { Game } from '../game.ts';
import type { InstanceTable } from '../instance-table.ts';
import { cos, RADIANS_PER_DEGREE, sin } from '../maths.ts';
import { Hull } from './hull.ts';
import { outlineOf } from './outline.ts';

/** Half of the least width and height, in pixels. A Body with no size would slip between tiles. */
const LEAST_HALF = 0.05;
const LEAST_SCALE = 0.01;

const upright = new Box();
const exact = new Hull();

/** It is short, so that it is inlined into the loops over Bodies. */
function measureUpright(description: SceneDescription, body: BodyComponent, row: number, box: Box): void {
  const { table, fixedBox } = body;
  if (!fixedBox) return measureVarying(description, body, row, box);
  box.x = table.position.x.data[row] + fixedBox.x;
  box.y = table.position.y.data[row] + fixedBox.y;
  box.halfWidth = fixedBox.halfWidth;
  box.halfHeight = fixedBox.halfHeight;
}

/** Along an axis where its size is 0, that is its Sprite's hit box, or else its Shape's. */
function measureVarying(description: SceneDescription, body: BodyComponent, row: number, box: Box): void {
  const { table, size, offset, sprite, drawnShape } = body;
  const width = size.x.data[row];
  const height = size.y.data[row];
  if (width === 0 || height === 0) {
    if (drawnShape) measureShape(drawnShape, row, box);
    else measureSprite(description, table, sprite, row, box);
  }
  if (width !== 0) box.x = table.position.x.data[row];
  if (height !== 0) box.y = table.position.y.data[row];
  box.halfWidth = Math.max(LEAST_HALF, width === 0 ? box.halfWidth : Math.abs(width) / 2);
  box.halfHeight = Math.max(LEAST_HALF, height === 0 ? box.halfHeight : Math.abs(height) / 2);
  // The Body that moves does not swap sides when its instance turns round, which would push it into walls.
  box.x += sprite && !body.moves ? offset.x.data[row] * mirrorOf(sprite, row) : offset.x.data[row];
  box.y += offset.y.data[row];
}

/** Gives each Body that can have one its `fixedBox`. Call before there is any instance, when row 0 has the defaults. */
export function fixBoxes({ components, description }: Game): void {
  for (const body of components.bodies) {
    const { sprite, drawnShape, size, offset } = body;
    const usesLook = size.x.initial === 0 || size.y.initial === 0;
    const { shape, shapes } = imageAt(description, sprite?.image.initial ?? NONE);
    const isCentred = shape.hitBox.x + shape.hitBox.width / 2 === shape.pivot.x && !sprite?.offset.x.initial;
    const lookVaries = sprite
      ? !(sprite.hasOneSize && isCentred && Object.keys(shapes).length === 0)
      : drawnShape?.hasOneSize === false;
    if (!body.hasOneSize || (usesLook && lookVaries) || (!body.moves && offset.x.initial !== 0)) continue;
    const box = new Box();
    measureUpright(description, body, 0, box);
    body.fixedBox = box;
  }
}

function notZero(scale: number): number {
  return Math.abs(scale) < LEAST_SCALE ? LEAST_SCALE : scale;
}

/** Its own points, which mirror with its Sprite, or else the outline of that Sprite's frame. */
function fillPolygon(description: SceneDescription, body: BodyComponent, row: number, hull: Hull): boolean {
  const { table, sprite, offset, moves } = body;
  const own = outlineOf(body.points.data[row]);
  const frame = frameOf(description, sprite, row);
  const outline = own.length > 0 ? own : frame.outline;
  if (!outline) return false;
  const mirror = !sprite ? 1 : moves ? 1 - 2 * sprite.flipX.data[row] : mirrorOf(sprite, row);
  const x = table.position.x.data[row] + offset.x.data[row] * (moves ? 1 : mirror);
  const y = table.position.y.data[row] + offset.y.data[row];
  if (outline === own || !sprite) {
    hull.setOutline(outline, mirror, 1, x, y);
  } else {
    const scaleX = notZero(sprite.scale.x.data[row] * mirror);
    const scaleY = notZero(sprite.scale.y.data[row] * (1 - 2 * sprite.flipY.data[row]));
    const left = x + sprite.offset.x.data[row] * mirror - frame.pivot.x * scaleX;
    hull.setOutline(outline, scaleX, scaleY, left, y + sprite.offset.y.data[row] - frame.pivot.y * scaleY);
  }
  return true;
}

/** The shape as it is before its instance is turned. Returns whether it turns with it. */
export function unturnedHullOf(description: SceneDescription, body: BodyComponent, row: number, hull: Hull): boolean {
  const shape = body.isAlwaysBox ? 'box' : body.shape.data[row];
  if (shape === 'polygon' && fillPolygon(description, body, row, hull)) return true;
  measureUpright(description, body, row, upright);
  const { x, y, halfWidth, halfHeight } = upright;
  if (shape === 'circle') hull.setCircle(x, y, Math.min(halfWidth, halfHeight));
  else hull.setBox(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
  return body.isRigid || (!body.isAlwaysBox && body.turns.data[row] !== 0);
}

export function hullOf(description: SceneDescription, body: BodyComponent, row: number, hull: Hull): Hull {
  const { position, angle } = body.table;
  const turn = unturnedHullOf(description, body, row, hull) ? angle.data[row] * RADIANS_PER_DEGREE : 0;
  return turn === 0 ? hull : hull.turn(position.x.data[row], position.y.data[row], cos(turn), sin(turn));
}

/** The upright box around a Body. */
export function measureBody(description: SceneDescription, body: BodyComponent, row: number, box: Box): void {
  if (body.isAlwaysBox) return measureUpright(description, body, row, box);
  hullOf(description, body, row, exact);
  box.x = exact.x;
  box.y = exact.y;
  box.halfWidth = (exact.right - exact.left) / 2;
  box.halfHeight = (exact.bottom - exact.top) / 2;
}

/** The box of an instance's Body, or else of its Sprite or its Shape. */
export function measureInstance({ components, description }: Game, table: InstanceTable, row: number, box: Box): void {
  const bodies = components.bodiesOf(table);
  if (bodies.length > 0) return measureBody(description, bodies[0], row, box);
  const sprite = components.spritesOf(table).at(0);
  const shape = sprite ? undefined : components.mainShapeOf(table);
  if (shape) measureShape(shape, row, box);
  else measureSprite(description, table, sprite, row, box);
}
