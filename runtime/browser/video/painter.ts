// Puts a game's sprites, shapes, lines and texts on their planes, for one frame. It only reads the world.
import type { Sprite, Texture } from 'pixi.js';
import type { Anchor, Drawn, LineComponent, ShapeComponent, SpriteComponent, TextComponent } from '../../components.ts';
import type { Mark } from '../../drawing.ts';
import { type Game, MAX_TABLES, SLOTS, siteOf } from '../../host.ts';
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
import { silhouetteOf } from '../textures.ts';
import { anchorOf, colour, FINE, paintFrame, paintLine, paintShape, paintText, SCREEN_MARGIN } from './brushes.ts';
import { type Effects, leftOf, type Showing } from './effects.ts';
import type { Item, Plane } from './plane.ts';
import type { Smoothing } from './smoothing.ts';
import { MARGIN, type Visible } from './visible.ts';

/** Where `order` is equal, these decide what is in front. */
export const SHAPES = 0;
export const SPRITES = 1;
export const TEXTS = 2;

export interface Stage {
  /** `onScreen` is for what the game's or a scene's graph pins to the screen. Its origin is the middle. */
  planeOf(table: InstanceTable, layer: number, onScreen: boolean): Plane | undefined;
}

/** Has the meter charge some work to a node, or to one of `siteOf`. */
export function charged({ gauge }: Game, site: number, work: () => void): void {
  const outer = gauge?.timing ? gauge.enter(site) : undefined;
  work();
  if (outer !== undefined) gauge?.leave(outer);
}

export class Painter {
  /** In the last view. */
  spritesDrawn = 0;
  /** For a display that shows some sprites in a way of its own. */
  onSprite?: (item: Item<Sprite>, plane: Plane, table: InstanceTable, row: number) => void;

  constructor(
    private readonly stage: Stage,
    private readonly smoothing: Smoothing,
    private readonly media: Media,
    private readonly effects: Effects,
    readonly visible: Visible,
  ) {}

  paint(game: Game): void {
    const { components, drawing } = game;
    const each = <Part extends Drawn>(parts: readonly Part[], paint: (part: Part) => void): void => {
      for (const part of parts) if (part.table.count > 0) charged(game, siteOf(part.table.index), () => paint(part));
    };
    this.spritesDrawn = 0;
    each(components.shapes, (shape) => this.paintShapes(game, shape));
    each(components.lines, (line) => this.paintLines(game, line));
    each(components.sprites, (sprite) => this.paintSprites(game, sprite));
    each(components.texts, (text) => this.paintTexts(game, text));
    [...drawing.marks.tick, ...drawing.marks.frame].forEach((mark, serial) => this.paintMark(game, mark, serial));
    this.effects.texts.forEach((text, serial) => this.paintFloating(game, text, serial));
  }

  planeFor({ table, active }: Drawn, row: number): Plane | undefined {
    const plane = this.stage.planeOf(table, table.layer.data[row], table.kind !== 'object');
    return active.data[row] !== 0 && plane?.container.visible ? plane : undefined;
  }

  along({ id, position }: InstanceTable, row: number, axis: 0 | 1): number {
    return this.smoothing.at(id.data[row], axis, (axis === 0 ? position.x : position.y).data[row]);
  }

  /** Whether anything within `reach` of a part's offset from its instance may be in view. */
  sees(plane: Plane, { table, offset }: Drawn, row: number, reach: number): boolean {
    const whole = reach + Math.abs(offset.x.data[row]) + Math.abs(offset.y.data[row]) + MARGIN;
    return table.kind !== 'object' || plane.sees(this.along(table, row, 0), this.along(table, row, 1), whole);
  }

  /** Places an item at its part's offset from the instance, turned with the instance. A child sorts with its parent. */
  place(game: Game, plane: Plane, item: Item, kind: number, part: Drawn, row: number, mirror = 1): void {
    const { table, offset, order } = part;
    const turn = table.angle.data[row] * RADIANS_PER_DEGREE;
    const [x, y] = [offset.x.data[row] * mirror, offset.y.data[row]];
    const [cosine, sine] = [Math.cos(turn), Math.sin(turn)];
    item.shown.position.set(
      this.along(table, row, 0) + x * cosine - y * sine,
      this.along(table, row, 1) + x * sine + y * cosine,
    );
    item.shown.rotation = turn;
    let [root, rootRow, depth] = [table, row, 0];
    for (let parent = table.parent.data[row]; parent !== NOBODY && game.instances.rowOf(parent) !== NONE; depth++) {
      [root, rootRow] = [game.instances.runningTable(parent), game.instances.rowOf(parent)];
      parent = root.parent.data[rootRow];
    }
    // A slot lasts as long as its instance, so things that overlap do not change places when another is destroyed.
    const rank = ((kind * 64 + depth) * MAX_TABLES + table.index) * SLOTS + slotOf(table.id.data[row]);
    plane.place(item, root.position.y.data[rootRow], order.data[row], rank);
  }

  /** Moves what the game's or a scene's graph shows to its part of the screen. */
  pin({ shown }: Item, { table }: Drawn, plane: Plane, anchor: Anchor, margin: number): void {
    if (table.kind === 'object') return;
    const [across, down] = anchorOf(anchor);
    shown.x += (across - 0.5) * (plane.right - plane.left - 2 * margin);
    shown.y += (down - 0.5) * (plane.bottom - plane.top - 2 * margin);
  }

  private paintSprites(game: Game, part: SpriteComponent): void {
    const { table, scale } = part;
    const { visible, effects } = this;
    for (let n = 0, count = visible.choose(table); n < count; n++) {
      const row = visible.rowAt(n);
      const plane = this.planeFor(part, row);
      if (!plane) continue;
      const asset = part.image.data[row];
      const image = imageAt(game.description, asset);
      const { frameWidth, frameHeight } = image;
      const { pivot } = shapeOf(image, part.frame.data[row]);
      const reach =
        (frameWidth / 2 + Math.abs(pivot.x - frameWidth / 2)) * Math.abs(scale.x.data[row]) +
        (frameHeight / 2 + Math.abs(pivot.y - frameHeight / 2)) * Math.abs(scale.y.data[row]);
      if (!this.sees(plane, part, row, reach)) continue;
      const texture = this.media.spriteOf(asset, part.frame.data[row], table.graph.id);
      if (!texture) continue;
      const item = this.paintFrame(game, plane, part, row, texture);
      this.spritesDrawn++;
      colour(item.shown, part.tint.data[row], part.opacity.data[row], part.blend.data[row]);
      this.onSprite?.(item, plane, table, row);
      const flash = effects.flashes.size > 0 ? effects.flashes.get(table.id.data[row]) : undefined;
      if (!flash) continue;
      const over = this.paintFrame(game, plane, part, row, silhouetteOf(texture));
      over.rank += 0.5;
      colour(over.shown, flash.effect.colour, part.opacity.data[row] * effects.strengthOf(flash), 'normal');
    }
  }

  private paintFrame(game: Game, plane: Plane, part: SpriteComponent, row: number, texture: Texture): Item<Sprite> {
    const image = imageAt(game.description, part.image.data[row]);
    const shape = shapeOf(image, part.frame.data[row] < image.frames ? part.frame.data[row] : 0);
    const item = plane.sprites.next();
    const sprite = item.shown;
    const mirror = mirrorOf(part, row);
    const squash = this.effects.widthOf(part.table.id.data[row]);
    const scaleY = part.scale.y.data[row] * (part.flipY.data[row] === 0 ? 1 : -1);
    this.place(game, plane, item, SPRITES, part, row, mirror);
    paintFrame(plane, sprite, texture, shape, part.scale.x.data[row] * mirror * squash, scaleY / squash);
    sprite.rotation += part.rotation.data[row] * mirror * RADIANS_PER_DEGREE;
    // Its feet stay on the ground.
    if (squash !== 1 && sprite.rotation === 0) sprite.y += (shape.height - shape.pivot.y) * scaleY * (1 - 1 / squash);
    return item;
  }

  private paintShapes(game: Game, part: ShapeComponent): void {
    const { table, form, anchor, size, outline, rounding } = part;
    const { visible, effects } = this;
    for (let n = 0, count = visible.choose(table); n < count; n++) {
      const row = visible.rowAt(n);
      const plane = this.planeFor(part, row);
      if (!plane || !this.sees(plane, part, row, size.x.data[row] + size.y.data[row])) continue;
      const item = plane.shapes.next();
      paintShape(
        item,
        form.data[row],
        anchor.data[row],
        size.x.data[row],
        size.y.data[row],
        outline.data[row],
        rounding.data[row],
      );
      this.place(game, plane, item, SHAPES, part, row);
      this.pin(item, part, plane, anchor.data[row], 0);
      const squash = effects.widthOf(table.id.data[row]);
      const flash = effects.flashes.get(table.id.data[row]);
      item.shown.scale.set(squash / FINE, 1 / squash / FINE);
      colour(
        item.shown,
        flash && effects.strengthOf(flash) > 0.5 ? flash.effect.colour : part.colour.data[row],
        part.opacity.data[row],
        part.blend.data[row],
      );
    }
  }

  private paintLines(game: Game, part: LineComponent): void {
    const { table, to, offset, width } = part;
    for (let row = 0; row < table.count; row++) {
      const plane = this.planeFor(part, row);
      const reach = Math.abs(to.x.data[row]) + Math.abs(to.y.data[row]) + width.data[row];
      if (!plane || !this.sees(plane, part, row, reach)) continue;
      const item = plane.shapes.next();
      paintLine(item, to.x.data[row] - offset.x.data[row], to.y.data[row] - offset.y.data[row], width.data[row]);
      this.place(game, plane, item, SHAPES, part, row);
      colour(item.shown, part.colour.data[row], part.opacity.data[row], part.blend.data[row]);
    }
  }

  private paintTexts(game: Game, part: TextComponent): void {
    const { table, text, size, anchor, offset } = part;
    for (let row = 0; row < table.count; row++) {
      const plane = text.data[row] === '' ? undefined : this.planeFor(part, row);
      if (!plane) continue;
      const words = game.translator.of(text.data[row]);
      if (!this.sees(plane, part, row, 2 * words.length * size.data[row])) continue;
      const manner = {
        font: this.media.fontOf(part.font),
        hasRim: part.rim.data[row] !== 0,
        width: part.wrap.data[row],
      };
      const item = paintText(plane, words, size.data[row], anchor.data[row], manner);
      this.place(game, plane, item, TEXTS, part, row);
      // A label stays upright, however its instance is turned.
      item.shown.rotation = 0;
      item.shown.position.set(
        this.along(table, row, 0) + offset.x.data[row],
        this.along(table, row, 1) + offset.y.data[row],
      );
      this.pin(item, part, plane, anchor.data[row], SCREEN_MARGIN);
      colour(item.shown, part.colour.data[row], part.opacity.data[row], 'normal');
    }
  }

  private paintFloating(game: Game, showing: Showing<'text'>, serial: number): void {
    const { text, size, colour: tint, layer, x, y, rise } = showing.effect;
    const left = leftOf(showing);
    const stroke = { kind: 'text', text, size, anchor: 'centre' } as const;
    const mark = {
      stroke,
      table: game.instances.game,
      layer,
      x,
      y: y - rise * (1 - left * left),
      colour: tint,
      opacity: 3 * left,
    };
    this.paintMark(game, mark, serial - this.effects.texts.length);
  }

  /** Marks lie over all else on their layer, in the order in which they were drawn. */
  private paintMark(game: Game, { stroke, table, layer, x, y, colour: tint, opacity }: Mark, serial: number): void {
    const plane = this.stage.planeOf(table, layer, false);
    if (!plane?.container.visible || !Number.isFinite(x + y)) return;
    let item: Item;
    if (stroke.kind === 'text') {
      item = paintText(plane, game.translator.of(stroke.text), stroke.size, stroke.anchor);
    } else {
      const shape = (item = plane.shapes.next());
      if (stroke.kind === 'line') paintLine(shape, stroke.toX, stroke.toY, stroke.width);
      else paintShape(shape, stroke.form, 'centre', stroke.width, stroke.height, stroke.outline, 0);
    }
    item.shown.position.set(x, y);
    item.shown.rotation = 0;
    colour(item.shown, tint, opacity, 'normal');
    plane.place(item, Number.MAX_VALUE, Number.MAX_VALUE, serial);
  }
}
