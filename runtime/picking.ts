// Finds the frontmost instance at a point: by the tree, then by its box, then by its exact shape or an opaque pixel.
import { imageAt, shapeOf } from './assets.ts';
import { hullOf } from './collision/body-shape.ts';
import { Hull } from './collision/hull.ts';
import { gapBetween, Meeting } from './collision/meeting.ts';
import { Region } from './collision/region.ts';
import { ANCHORS, type SizedComponent, type SpriteComponent } from './components.ts';
import { cutOf } from './cuts.ts';
import { NONE } from './description.ts';
import { Box, intoPart, intoSprite, measureSprite } from './figure.ts';
import type { Game } from './game.ts';
import type { Members } from './groups.ts';
import type { InstanceTable } from './instance-table.ts';
import { type Handle, NOBODY, slotOf } from './instances.ts';
import { INSTANCES_PER_STEP } from './step-budget.ts';

/** Where an instance lacks what is asked for, it goes by what it has. */
export const PICK_BY = ['picture', 'body'] as const;
type PickBy = (typeof PICK_BY)[number];

export interface Pickable extends Members {
  readonly by: PickBy;
}

/** In place of the order of the part that was hit. */
const MISSED = -Infinity;

function isSteady(part: SpriteComponent | SizedComponent): boolean {
  return part.isSteady && !('clickable' in part && part.clickable === 'never');
}

export class Picker {
  private readonly point = new Hull();
  private readonly hull = new Hull();
  private readonly meeting = new Meeting();
  private readonly region = new Region();
  private readonly box = new Box();
  private readonly spot = { x: 0.5, y: 0.5, mirror: 1 };
  private best: Handle = NOBODY;
  private bestOrder = 0.5;

  constructor(private readonly game: Game) {}

  /** At a point of a scene, or with `layer` of that layer alone. */
  inScene(among: readonly Pickable[], scene: number, x: number, y: number, layer?: number): Handle {
    const { scenery, instances, scenes, budget } = this.game;
    this.best = NOBODY;
    const consider = (pickable: Pickable, row: number): void => {
      const { table, tagged, by } = pickable;
      const own = table.layer.data[row];
      if (
        table.id.data[row] < 0 ||
        tagged?.data[row] === 0 ||
        (layer === undefined ? scenes.sceneOf(own) !== scene : own !== layer)
      )
        return;
      const order = this.orderAt(table, row, by, x, y);
      if (order === MISSED || !this.isInFront(table.id.data[row], order)) return;
      this.best = table.id.data[row];
      this.bestOrder = order;
    };
    for (let n = scenery.search(scene, this.region.set(x, y, x, y)) - 1; n >= 0; n--) {
      for (const pickable of among) {
        const row = instances.rowIn(pickable.table.index, scenery.found[n]);
        if (row !== NONE) consider(pickable, row);
      }
    }
    for (const pickable of among) {
      const { table } = pickable;
      if (table.isAllBaked) continue;
      budget.charge(table.count, INSTANCES_PER_STEP);
      for (let row = 0; row < table.count; row++) if (!table.isBaked(row)) consider(pickable, row);
    }
    return this.best;
  }

  /** At a point of the view, through each layer's own camera. */
  onScreen(among: readonly Pickable[], x: number, y: number, evenPaused = false): Handle {
    const { scenes, description } = this.game;
    for (const scene of scenes.loaded.toReversed()) {
      for (const layer of description.scenes[scene].layers.toReversed()) {
        if (scenes.isPaused(layer) && !evenPaused) break;
        if (description.layers[layer].hidden) continue;
        const found = this.inScene(
          among,
          scene,
          scenes.fromScreen(layer, 0, x, y),
          scenes.fromScreen(layer, 1, x, y),
          layer,
        );
        if (found !== NOBODY) return found;
      }
    }
    return NOBODY;
  }

  /** The order of the frontmost of an instance's parts at a point. A Body has that of the instance's picture. */
  private orderAt(table: InstanceTable, row: number, by: PickBy, x: number, y: number): number {
    const { components, description } = this.game;
    const bodies = components.bodiesOf(table);
    const sprites = components.spritesOf(table);
    const shapes = components.shapesOf(table);
    let order = MISSED;
    if (bodies.length > 0 && (by === 'body' || sprites.length + shapes.length === 0)) {
      this.point.setCircle(x, y, 0);
      for (const body of bodies)
        if (
          body.active.data[row] !== 0 &&
          gapBetween(this.point, hullOf(description, body, row, this.hull), this.meeting) <= 0
        )
          order = Math.max(order, (body.sprite ?? body.drawnShape)?.order.data[row] ?? 0);
      return order;
    }
    for (const sprite of sprites) {
      if (sprite.active.data[row] === 0) continue;
      if (by === 'body') measureSprite(description, table, sprite, row, this.box);
      if (by === 'body' ? this.box.contains(x, y) : this.isOnSprite(sprite, row, x, y))
        order = Math.max(order, sprite.order.data[row]);
    }
    for (const shape of shapes)
      if (shape.active.data[row] !== 0 && this.isOnShape(shape, row, x, y) && !this.isDecoration(shape, by))
        order = Math.max(order, shape.order.data[row]);
    return order;
  }

  /** A Shape that comes and goes beside a part that stays is a highlight or a range, which must not keep itself hovered. */
  private isDecoration(shape: SizedComponent, by: PickBy): boolean {
    if (shape.clickable === 'always' || shape.clickable === 'never') return shape.clickable === 'never';
    const { components } = this.game;
    const sprites = components.spritesOf(shape.table);
    if (by === 'body' && sprites.length > 0) return true;
    return !shape.isSteady && (sprites.some(isSteady) || components.shapesOf(shape.table).some(isSteady));
  }

  private isOnSprite(sprite: SpriteComponent, row: number, x: number, y: number): boolean {
    const { spot } = this;
    const image = imageAt(this.game.description, sprite.image.data[row]);
    const frame = sprite.frame.data[row] < image.frames ? sprite.frame.data[row] : 0;
    const { pivot, width, height } = shapeOf(image, frame);
    intoSprite(sprite, row, x, y, spot);
    const across = pivot.x + spot.x;
    const down = pivot.y + spot.y;
    if (!(across >= 0 && down >= 0 && across < width && down < height)) return false;
    if (!image.opaque) return true;
    const cut = cutOf(image, frame);
    const [right, below] = [Math.floor(across - cut.left), Math.floor(down - cut.top)];
    const [column, line] = cut.turned ? [cut.width - 1 - below, right] : [right, below];
    if (column < 0 || line < 0 || column >= cut.width || line >= cut.height) return false;
    return (image.opaque[cut.y + line] ?? []).findLastIndex((edge) => edge <= cut.x + column) % 2 === 0;
  }

  private isOnShape(shape: SizedComponent, row: number, x: number, y: number): boolean {
    const [anchorX, anchorY] = ANCHORS[shape.anchor.data[row]];
    intoPart(shape, row, 1, x, y, this.spot);
    // From -1 to 1 across and down it.
    const across = 2 * (this.spot.x / Math.max(0, shape.size.x.data[row]) + anchorX) - 1;
    const down = 2 * (this.spot.y / Math.max(0, shape.size.y.data[row]) + anchorY) - 1;
    if (shape.form?.data[row] === 'ellipse') return across * across + down * down <= 1;
    return Math.abs(across) <= 1 && Math.abs(down) <= (shape.form?.data[row] === 'triangle' ? (1 - across) / 2 : 1);
  }

  /** Of the best so far. */
  private isInFront(handle: Handle, order: number): boolean {
    if (this.best === NOBODY) return true;
    const behind = this.depthOf(this.best, this.bestOrder);
    return (
      (this.depthOf(handle, order)
        .map((part, n) => part - behind[n])
        .find(Boolean) ?? 0) > 0
    );
  }

  /** As the picture is ordered: by layer, by lift, by height on a layer that is sorted so, by order, and children over parents. */
  private depthOf(handle: Handle, order: number): number[] {
    const { instances, components, description, attachments } = this.game;
    const table = instances.runningTable(handle);
    const layer = table.layer.data[instances.rowOf(handle)];
    let [lift, height, generation] = [0, 0, 0];
    for (let one = handle; instances.rowOf(one) !== NONE; one = attachments.parentOf(one), generation++) {
      const [above, row] = [instances.runningTable(one), instances.rowOf(one)];
      lift = Math.max(lift, above.lift?.data[row] ?? 0);
      height = description.layers[layer]?.ySort ? above.position.y.data[row] : 0;
    }
    const hasSprite = Number(components.spritesOf(table).length > 0);
    return [layer, lift, height, order, hasSprite, generation, table.index, slotOf(handle)];
  }
}
