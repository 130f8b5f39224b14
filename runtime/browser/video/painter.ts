// Puts a game's sprites, shapes, lines and texts on their planes, for one frame. It only reads the world.
import type { Anchor, Drawn, LineComponent, ShapeComponent, TextComponent } from '../../components.ts';
import type { Mark } from '../../drawing.ts';
import { type Game, siteOf } from '../../host.ts';
import type { InstanceTable } from '../../index.ts';
import type { Media } from '../media.ts';
import {
  anchorOf,
  colour,
  FINE,
  paintLine,
  paintShape,
  paintText,
  SCREEN_MARGIN,
  sizeToFit,
  takesRim,
} from './brushes.ts';
import { type Effects, leftOf, type Showing } from './effects.ts';
import { baseKindOf, Placing, SHAPES, TEXTS } from './placing.ts';
import { type Item, OVER_ALL, type Plane, type Stage } from './plane.ts';
import type { Smoothing } from './smoothing.ts';
import { SpritePainter } from './sprite-painter.ts';
import { MARGIN, type Visible } from './visible.ts';

/** Has the meter charge some work to a node, or to one of `siteOf`. */
export function charged({ gauge }: Game, site: number, work: () => void): void {
  const outer = gauge?.timing ? gauge.enter(site) : undefined;
  work();
  if (outer !== undefined) gauge?.leave(outer);
}

export class Painter {
  readonly placing: Placing;
  readonly sprites: SpritePainter;

  constructor(
    private readonly stage: Stage,
    smoothing: Smoothing,
    private readonly media: Media,
    private readonly effects: Effects,
    readonly visible: Visible,
  ) {
    this.placing = new Placing(smoothing);
    this.sprites = new SpritePainter(stage, smoothing, this.placing, media, effects, visible);
  }

  paint(game: Game): void {
    const { components, drawing } = game;
    const each = <Part extends Drawn>(parts: readonly Part[], paint: (part: Part) => void): void => {
      for (const part of parts) if (part.table.count > 0) charged(game, siteOf(part.table.index), () => paint(part));
    };
    this.sprites.drawn = 0;
    each(components.shapes, (shape) => this.paintShapes(game, shape));
    each(components.lines, (line) => this.paintLines(game, line));
    each(components.sprites, (sprite) => this.sprites.paint(game, sprite));
    each(components.texts, (text) => this.paintTexts(game, text));
    [...drawing.marks.tick, ...drawing.marks.frame].forEach((mark, serial) => this.paintMark(game, mark, serial));
    this.effects.texts.forEach((text, serial) => this.paintFloating(game, text, serial));
  }

  planeFor({ table, active }: Drawn, row: number): Plane | undefined {
    const plane = this.stage.planeOf(table, table.layer.data[row], table.kind !== 'object');
    return active.data[row] !== 0 && plane?.container.visible ? plane : undefined;
  }

  along(table: InstanceTable, row: number, axis: 0 | 1): number {
    this.placing.locate(table, row);
    return axis === 0 ? this.placing.x : this.placing.y;
  }

  /** Whether anything within `reach` of a part's offset from its instance may be in view. */
  sees(plane: Plane, { table, offset }: Drawn, row: number, reach: number): boolean {
    const whole = reach + Math.abs(offset.x.data[row]) + Math.abs(offset.y.data[row]) + MARGIN;
    return table.kind !== 'object' || plane.sees(this.along(table, row, 0), this.along(table, row, 1), whole);
  }

  /** Places an item at its part's offset from the instance, turned with the instance. */
  place(game: Game, plane: Plane, item: Item, kind: number, { table, offset, order }: Drawn, row: number): void {
    const { placing } = this;
    placing.locate(table, row);
    placing.swing(table, offset, row, 1);
    placing.sort(game, baseKindOf(game, table, kind), table, row);
    item.shown.position.set(placing.x + placing.offsetX, placing.y + placing.offsetY);
    item.shown.rotation = placing.turn;
    plane.place(item, placing.sortY, order.data[row], placing.rankOf(kind), placing.lift);
  }

  /** Moves what the game's or a scene's graph shows to its part of the screen. */
  pin({ shown }: Item, { table }: Drawn, plane: Plane, anchor: Anchor, margin: number): void {
    if (table.kind === 'object') return;
    const [across, down] = anchorOf(anchor);
    shown.x += (across - 0.5) * (plane.right - plane.left - 2 * margin);
    shown.y += (down - 0.5) * (plane.bottom - plane.top - 2 * margin);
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
    const { table, text, size, anchor, offset, fit } = part;
    for (let row = 0; row < table.count; row++) {
      const plane = text.data[row] === '' ? undefined : this.planeFor(part, row);
      if (!plane) continue;
      const words = game.translator.of(text.data[row]);
      if (!this.sees(plane, part, row, 2 * words.length * size.data[row])) continue;
      const manner = {
        font: this.media.fontOf(part.font),
        hasRim: part.rim.data[row] !== 0 && takesRim(part.colour.data[row]),
        width: part.wrap.data[row],
      };
      const shown =
        fit.x.data[row] > 0 || fit.y.data[row] > 0
          ? sizeToFit(words, size.data[row], manner, fit.x.data[row] || Infinity, fit.y.data[row] || Infinity)
          : size.data[row];
      const item = paintText(plane, words, shown, anchor.data[row], manner);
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
    plane.place(item, Number.MAX_VALUE, Number.MAX_VALUE, serial, OVER_ALL);
  }
}
