// Finds the frontmost instance at a point: by the tree, then by its box, then by its exact shape or an opaque pixel.
import { hullOf } from './collision/body-shape.ts';
import { Hull } from './collision/hull.ts';
import { gapBetween, Meeting } from './collision/meeting.ts';
import { Region } from './collision/scenery.ts';
import { ANCHORS, imageAt, type SizedComponent, type SpriteComponent, shapeOf } from './components.ts';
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

export class Picker {
  private readonly point = new Hull();
  private readonly hull = new Hull();
  private readonly meeting = new Meeting();
  private readonly region = new Region();
  private readonly box = new Box();
  private readonly spot = { x: 0.5, y: 0.5, mirror: 1 };
  private best: Handle = NOBODY;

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
      if (this.covers(table, row, by, x, y) && this.isInFront(table.id.data[row], this.best))
        this.best = table.id.data[row];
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

  private covers(table: InstanceTable, row: number, by: PickBy, x: number, y: number): boolean {
    const { components, description } = this.game;
    const bodies = components.bodiesOf(table);
    const sprites = components.spritesOf(table);
    const shapes = components.shapesOf(table);
    if (bodies.length > 0 && (by === 'body' || sprites.length + shapes.length === 0)) {
      this.point.setCircle(x, y, 0);
      for (const body of bodies)
        if (
          body.active.data[row] !== 0 &&
          gapBetween(this.point, hullOf(description, body, row, this.hull), this.meeting) <= 0
        )
          return true;
      return false;
    }
    for (const sprite of sprites) {
      if (sprite.active.data[row] === 0) continue;
      if (by === 'body') measureSprite(description, table, sprite, row, this.box);
      if (by === 'body' ? this.box.contains(x, y) : this.isOnSprite(sprite, row, x, y)) return true;
    }
    for (const shape of shapes) if (shape.active.data[row] !== 0 && this.isOnShape(shape, row, x, y)) return true;
    return false;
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

  private isInFront(a: Handle, b: Handle): boolean {
    if (b === NOBODY) return true;
    const behind = this.depthOf(b);
    return (
      (this.depthOf(a)
        .map((part, n) => part - behind[n])
        .find(Boolean) ?? 0) > 0
    );
  }

  /** As the picture is ordered: by layer, by height on a layer that is sorted so, by order, and children over parents. */
  private depthOf(handle: Handle): number[] {
    const { instances, components, description, attachments } = this.game;
    const [table, row] = [instances.runningTable(handle), instances.rowOf(handle)];
    const layer = table.layer.data[row];
    const root = attachments.rootOf(handle);
    const height = description.layers[layer]?.ySort
      ? instances.runningTable(root).position.y.data[instances.rowOf(root)]
      : 0;
    const sprite = components.spritesOf(table).at(0);
    const order = (sprite ?? components.shapesOf(table).at(0))?.order.data[row] ?? 0;
    return [layer, height, order, Number(sprite !== undefined), Number(root !== handle), table.index, slotOf(handle)];
  }
}
