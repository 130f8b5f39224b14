// Puts the sprites that are in view on their planes' lists.
import type { Sprite } from 'pixi.js';
import type { SpriteComponent } from '../../components.ts';
import type { Game } from '../../host.ts';
import {
  imageAt,
  type InstanceTable,
  mirrorOf,
  NOBODY,
  NONE,
  RADIANS_PER_DEGREE,
  shapeOf,
  slotOf,
} from '../../index.ts';
import type { Media } from '../media.ts';
import { FAR, WHITE } from './brushes.ts';
import { type Effects, MARKS } from './effects.ts';
import { Look } from './look.ts';
import { type Placing, SPRITES } from './placing.ts';
import type { Item, Plane, Stage } from './plane.ts';
import type { Smoothing } from './smoothing.ts';
import type { SpriteList } from './sprite-list.ts';
import { MARGIN, type Visible } from './visible.ts';

type Dresser = (item: Item<Sprite>, plane: Plane, row: number) => void;

const SHARED = 256;

/** Whether its style rests on nothing but its frame and facing. */
function isPlain({ hasOneStyle, table }: SpriteComponent, row: number): boolean {
  return hasOneStyle && table.angle.data[row] === 0 && table.parent.data[row] === NOBODY && !table.lift?.data[row];
}

export class SpritePainter {
  /** In the last view. */
  drawn = 0;
  /** For a display that shows some objects' sprites in a way of its own. */
  dresserOf?: (table: InstanceTable) => Dresser | undefined;
  /** Of the part in hand, by image, frame, and whether it is tinted. */
  private readonly looks = new Map<number, Look | undefined>();
  /** The styles that its instances share on the plane in hand, by frame and facing. */
  private readonly shared = new Int32Array(SHARED);
  private sharedReach = 0.5;

  constructor(
    private readonly stage: Stage,
    private readonly smoothing: Smoothing,
    private readonly placing: Placing,
    private readonly media: Media,
    private readonly effects: Effects,
    private readonly visible: Visible,
  ) {}

  paint(game: Game, part: SpriteComponent): void {
    const { table } = part;
    const { visible } = this;
    const count = visible.choose(table);
    const dresser = this.dresserOf?.(table);
    // Asked once here, so that the loop for crowds need not look for them.
    const hasLifted = table.lift?.data.subarray(0, table.count).some(Boolean);
    let layer: number | undefined;
    let plane: Plane | undefined;
    this.looks.clear();
    for (let n = 0; n < count; ) {
      const row = visible.rowAt(n++);
      if (table.layer.data[row] !== layer) {
        layer = table.layer.data[row];
        plane = this.stage.planeOf(table, layer, table.kind !== 'object');
        this.shared.fill(NONE);
        this.sharedReach = 0;
      }
      if (!plane?.container.visible || part.active.data[row] === 0) continue;
      this.paintOne(game, part, row, plane, dresser);
      if (!dresser && !hasLifted && isPlain(part, row)) n = this.paintAlike(part, plane, n, count);
    }
  }

  private paintOne(game: Game, part: SpriteComponent, row: number, plane: Plane, dresser?: Dresser): void {
    const { table } = part;
    const { placing, effects, shared } = this;
    const { list } = plane;
    const key = 2 * part.frame.data[row] + Number(part.facing.data[row] < 0);
    const shares = isPlain(part, row) && key < SHARED;
    placing.locate(table, row);
    placing.sort(game, SPRITES, table, row);
    const style = shares && shared[key] !== NONE ? shared[key] : this.styleOf(game, part, plane, row);
    if (style === NONE) return;
    if (shares) shared[key] = style;
    if (shares) this.sharedReach = Math.max(this.sharedReach, list.styles[style].reach);
    if (table.kind === 'object' && !plane.sees(placing.x, placing.y, list.styles[style].reach)) {
      if (!shares) list.styleCount--;
      return;
    }
    this.drawn++;
    if (dresser || effects.marks[placing.slot % MARKS] !== 0) this.paintApart(table, row, plane, style, dresser);
    else this.put(list, style);
  }

  private put(list: SpriteList, style: number, above = 0): void {
    const { x, y, sortY, slot } = this.placing;
    list.reserve(1);
    list.places[2 * list.count] = x;
    list.places[2 * list.count + 1] = y;
    list.sortYs[list.count] = sortY;
    list.slots[list.count] = 2 * slot + above;
    list.styleNumbers[list.count++] = style;
  }

  /**
   * What `paintOne` does, for the chosen rows from this one on that need nothing but a style that is shared already.
   * Returns the first that needs more. A crowd spends its time here, so it calls nothing and has all at hand.
   */
  private paintAlike(part: SpriteComponent, plane: Plane, from: number, count: number): number {
    const { table } = part;
    const { shared, sharedReach } = this;
    const { rows } = this.visible;
    const { marks } = this.effects;
    const { list } = plane;
    list.reserve(count - from);
    const { places, sortYs, slots, styleNumbers } = list;
    const { x: shownXs, y: shownYs } = this.smoothing.of(table);
    const { data: ids } = table.id;
    const { data: ys } = table.position.y;
    const { data: layers } = table.layer;
    const { data: angles } = table.angle;
    const { data: parents } = table.parent;
    const { data: actives } = part.active;
    const { data: frames } = part.frame;
    const { data: facings } = part.facing;
    const layer = layers[rows ? rows[from - 1] : from - 1];
    const left = plane.left - sharedReach;
    const top = plane.top - sharedReach;
    const right = plane.right + sharedReach;
    const bottom = plane.bottom + sharedReach;
    let sprite = list.count;
    let n = from;
    for (; n < count; n++) {
      const row = rows ? rows[n] : n;
      const key = 2 * (frames[row] | 0) + (facings[row] < 0 ? 1 : 0);
      const style = key < SHARED ? shared[key] : NONE;
      const slot = slotOf(ids[row]);
      if (style === NONE || layers[row] !== layer || angles[row] !== 0 || parents[row] !== NOBODY) break;
      const x = shownXs[row];
      const y = shownYs[row];
      if (!(x > left && x < right && y > top && y < bottom) || actives[row] === 0) continue;
      if (marks[slot % MARKS] !== 0) break;
      places[2 * sprite] = x;
      places[2 * sprite + 1] = y;
      sortYs[sprite] = ys[row];
      slots[sprite] = 2 * slot;
      styleNumbers[sprite++] = style;
    }
    this.drawn += sprite - list.count;
    list.count = sprite;
    return n;
  }

  /** Returns NONE while its image is being decoded. */
  private styleOf(game: Game, part: SpriteComponent, { list, zoom, resolution }: Plane, row: number): number {
    const look = this.lookOf(game, part, row);
    if (!look) return NONE;
    const { placing } = this;
    const mirror = mirrorOf(part, row);
    const across = part.scale.x.data[row] * mirror;
    const down = part.flipY.data[row] === 0 ? part.scale.y.data[row] : -part.scale.y.data[row];
    const size = Math.max(Math.abs(across * look.unitX), Math.abs(down * look.unitY));
    const number = list.addStyle(size * zoom * resolution < FAR ? look.far : look);
    const style = list.styles[number];
    placing.swing(part.table, part.offset, row, mirror);
    style.blend = part.blend.data[row];
    style.tint = part.tint.data[row] & 0xffffff;
    style.opacity = part.opacity.data[row];
    style.order = part.order.data[row];
    style.group = placing.group;
    style.lift = placing.lift;
    if (placing.lift !== 0) list.hasLifted = true;
    style.scaleX = across * look.unitX;
    style.scaleY = down * look.unitY;
    style.rotation = placing.turn + part.rotation.data[row] * mirror * RADIANS_PER_DEGREE;
    style.offsetX = placing.offsetX;
    style.offsetY = placing.offsetY;
    style.reach =
      look.reachX * Math.abs(across) +
      look.reachY * Math.abs(down) +
      Math.abs(style.offsetX) +
      Math.abs(style.offsetY) +
      MARGIN;
    return number;
  }

  private lookOf(
    { description }: Game,
    { table, image, frame: frames, tint }: SpriteComponent,
    row: number,
  ): Look | undefined {
    const asset = image.data[row];
    const frame = frames.data[row];
    const isTinted = tint.data[row] !== WHITE;
    const key = 2 * (frame * (description.assets.length + 1) + asset) + Number(isTinted);
    let look = this.looks.get(key);
    if (look) return look;
    const texture = this.media.spriteOf(asset, frame, table.graph.id, isTinted);
    const sheet = imageAt(description, asset);
    look = texture && new Look(texture, shapeOf(sheet, frame < sheet.frames ? frame : 0));
    this.looks.set(key, look);
    return look;
  }

  /** For a sprite that has been placed, and may be squashed, flashing or dressed. */
  private paintApart({ id }: InstanceTable, row: number, plane: Plane, usual: number, dresser?: Dresser): void {
    const { placing, effects } = this;
    const { list } = plane;
    const own = list.copyStyle(usual);
    const style = list.styles[own];
    style.squash(effects.widthOf(id.data[row]));
    if (dresser) {
      const item = plane.sprites.next();
      style.dress(item.shown, placing.x, placing.y);
      plane.place(item, placing.sortY, style.order, placing.rankOf(SPRITES), placing.lift);
      dresser(item, plane, row);
    } else this.put(list, own);
    const flash = effects.flashes.get(id.data[row]);
    if (!flash) return;
    const over = list.copyStyle(own);
    list.styles[over].whiten(flash.effect.colour, effects.strengthOf(flash));
    // Over the instance's other Sprites too.
    this.put(list, over, 1);
  }
}
