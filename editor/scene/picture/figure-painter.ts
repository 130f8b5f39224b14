// Puts the pieces of figures on the stage's planes, for one frame, with the brushes that the game uses.
import type { Project } from '../../../compiler/project/project.ts';
import { paintNineSlice, paintTiling } from '../../../runtime/browser/displays/patchwork.ts';
import { paintCurve } from '../../../runtime/browser/displays/pictures/curves.ts';
import { WidgetPainter } from '../../../runtime/browser/displays/ui/widget-painter.ts';
import type { Media } from '../../../runtime/browser/media.ts';
import {
  anchorOf,
  colour,
  paintFrame,
  paintLine,
  paintShape,
  paintText,
  SCREEN_MARGIN,
  sizeToFit,
  takesRim,
} from '../../../runtime/browser/video/brushes.ts';
import type { Item, Plane } from '../../../runtime/browser/video/plane.ts';
import { RADIANS_PER_DEGREE, shapeOf } from '../../../runtime/index.ts';
import { colourNumberOf } from '../../../runtime/maths.ts';
import type { Point } from '../../graph/geometry.ts';
import { shelf } from '../asset-shelf.ts';
import type { Figure, Piece } from '../figures.ts';
import { minus, plus, turned } from '../points.ts';
import type { SketchedSpread } from './widgets.ts';

/** Where `order` is equal, the later kind is in front. An instance is drawn whole, as the kind that it is based on. */
const RANKS: Readonly<Record<Piece['kind'], number>> = {
  shape: 0,
  line: 0,
  patch: 0,
  curve: 0,
  picture: 1,
  caption: 2,
};
const WHITE = 0xffffff;
const MAX_SERIAL = 2 ** 32;

interface Manner {
  readonly opacity?: number;
  /** For a scene's own figure: the size of the camera's frame, which its texts and shapes are pinned to, and of the game's screen. */
  readonly screen?: Point;
  readonly resolution?: Point;
}

export class FigurePainter {
  /** The numbers of the assets that this frame shows. */
  readonly used = new Set<number>();
  private serial = 0;

  constructor(
    private readonly project: Project,
    private readonly media: Media,
  ) {}

  paint(
    plane: Plane,
    { pieces, size, centre }: Figure,
    at: Point,
    angle: number,
    { opacity = 1, screen, resolution }: Manner = {},
  ): void {
    const zoom = screen && resolution ? screen[0] / resolution[0] : 1;
    const isSeen =
      plane.container.visible &&
      (screen || pieces.length > 1 || plane.sees(...at, Math.hypot(...size) + Math.hypot(...centre)));
    const ranks = pieces.flatMap(({ kind, isGuide }) => (isGuide || kind === 'caption' ? [] : [RANKS[kind]]));
    const base = screen || ranks.length === 0 ? undefined : Math.max(...ranks);
    for (const piece of pieces) {
      const asset = shelf.numberOf(
        this.project,
        'image' in piece ? piece.image : piece.kind === 'caption' ? piece.font : null,
      );
      this.used.add(asset);
      const item =
        isSeen ||
        (plane.container.visible && (piece.kind === 'line' || piece.kind === 'curve' || piece.kind === 'shape'))
          ? this.itemFor(plane, piece, asset)
          : undefined;
      if (!item) continue;
      const turn = piece.kind === 'caption' ? 0 : angle;
      const margin = piece.kind === 'caption' ? SCREEN_MARGIN : 0;
      const pin = (axis: number): number =>
        resolution && 'anchor' in piece ? (anchorOf(piece.anchor)[axis] - 0.5) * (resolution[axis] - 2 * margin) : 0;
      const [x, y] = plus(turned(piece.offset, turn), [pin(0), pin(1)]);
      const { shown } = item;
      shown.position.set(at[0] + x * zoom, at[1] + y * zoom);
      shown.scale.set(shown.scale.x * zoom, shown.scale.y * zoom);
      shown.rotation = (turn + (piece.kind === 'picture' ? piece.rotation : 0)) * RADIANS_PER_DEGREE;
      colour(shown, colourNumberOf(piece.colour), piece.opacity * opacity, piece.blend);
      plane.place(item, at[1], piece.order, (base ?? RANKS[piece.kind]) * MAX_SERIAL + this.serial++);
    }
  }

  /** `corner` is where the spreads' places are measured from, and `zoom` how large they are shown. */
  paintWidgets(plane: Plane, spreads: readonly SketchedSpread[], corner: Point, zoom = 1): void {
    for (const { style, scale, widgets } of plane.container.visible ? spreads : []) {
      const pictures = widgets.flatMap(({ face }) => (face.kind === 'picture' ? [face.image] : []));
      for (const asset of [style.font, style.panelImage, style.buttonImage, ...pictures]) this.used.add(asset);
      const painter = new WidgetPainter(plane, this.media, style, scale * zoom, (item) => {
        item.shown.position.set(item.shown.x + corner[0], item.shown.y + corner[1]);
        plane.place(item, Number.MAX_VALUE, Number.MAX_VALUE, this.serial++);
      });
      for (const { x, y, width, height, ...widget } of widgets)
        painter.paint({ ...widget, x: x * zoom, y: y * zoom, width: width * zoom, height: height * zoom });
    }
  }

  private itemFor(plane: Plane, piece: Piece, asset: number): Item | undefined {
    if (piece.kind === 'caption') {
      const manner = {
        font: this.media.fontOf(asset),
        hasRim: piece.rim && takesRim(colourNumberOf(piece.colour)),
        width: piece.wrap,
      };
      const [width, height] = piece.fit.map((length) => length || Infinity);
      return paintText(
        plane,
        piece.text,
        sizeToFit(piece.text, piece.size, manner, width, height),
        piece.anchor,
        manner,
      );
    }
    const isTinted = colourNumberOf(piece.colour) !== WHITE;
    if (piece.kind === 'picture') {
      const texture = this.media.spriteOf(asset, piece.frame, piece.object, isTinted);
      const sprite = texture && plane.sprites.next();
      if (sprite) paintFrame(plane, sprite.shown, texture, shapeOf(piece.sheet, piece.frame), ...piece.scale);
      return sprite;
    }
    if (piece.kind === 'patch') {
      const [texture, [width, height]] = [this.media.spriteOf(asset, piece.frame, piece.object, isTinted), piece.size];
      const box = { x: -width * anchorOf(piece.anchor)[0], y: -height * anchorOf(piece.anchor)[1], width, height };
      const scale = Math.max(0.05, piece.scale);
      return (
        texture &&
        (piece.border === undefined
          ? paintTiling(plane, texture, box, box, { x: 0, y: 0 }, scale)
          : paintNineSlice(plane, texture, box, piece.border, scale))
      );
    }
    const item = plane.shapes.next();
    if (piece.kind === 'curve')
      paintCurve(item, { ...piece, points: piece.points.map(([x, y]) => ({ x, y })) }, piece.width);
    else if (piece.kind === 'line') paintLine(item, ...minus(piece.to, piece.offset), piece.width);
    else paintShape(item, piece.form, piece.anchor, ...piece.size, piece.outline, piece.rounding);
    return item;
  }
}
