// Shows nine-slice and tiling sprites and curves, and has images drawn into.
import type { Game } from '../../../host.ts';
import type { Cue } from '../../../outbox.ts';
import type { CurveComponent, PatchComponent } from '../../../shown/pictures.ts';
import { anchorOf, charged, colour, SHAPES, WHITE } from '../../kit.ts';
import type { Display, Stagehands, View } from '../../video/display.ts';
import type { Video } from '../../video/video.ts';
import { paintNineSlice, paintTiling } from '../patchwork.ts';
import { Canvases } from './canvases.ts';
import { paintCurve } from './curves.ts';
import { Films } from './films.ts';

export class Shown implements Display {
  private readonly video: Video;
  /** Those of the player's own game, and of an attract mode's. */
  private readonly painted: readonly Canvases[];
  private readonly films: Films;

  constructor({ video }: Stagehands) {
    this.video = video;
    this.painted = [new Canvases(video.media), new Canvases(video.media)];
    this.films = new Films(video);
  }

  private get canvases(): Canvases {
    return this.painted[Number(this.video.showsDemo)];
  }

  get bytes(): number {
    return this.painted.reduce((sum, { bytes }) => sum + bytes, this.films.bytes);
  }

  get counts(): Record<string, number> {
    return { 'images drawn into': this.video.media.standIns.size };
  }

  begin(_: Game, isNew: boolean): void {
    this.video.media.standIns.clear();
    this.painted.forEach((canvases, place) => canvases.begin(isNew || place > 0));
    this.films.begin();
  }

  advance(game: Game): void {
    this.canvases.advance(game);
  }

  hear(cue: Cue, game: Game): void {
    if (cue.form === 'paint') this.canvases.add(cue, game);
  }

  prepare(game: Game, main: View): void {
    const { standIns } = this.video.media;
    standIns.clear();
    for (const [image, texture] of this.canvases.paint(game)) standIns.set(image, texture);
    this.films.shoot(game, main);
  }

  paint(game: Game): void {
    for (const part of game.components.patches) charged(game, part.node, () => this.paintPatches(game, part));
    for (const part of game.components.curves) charged(game, part.node, () => this.paintCurves(game, part));
  }

  private paintPatches(game: Game, part: PatchComponent): void {
    const { painter, media } = this.video;
    const { table, size, anchor, offset, border, scroll } = part;
    for (let n = 0, count = painter.visible.choose(table); n < count; n++) {
      const row = painter.visible.rowAt(n);
      const [plane, width, height] = [painter.planeFor(part, row), size.x.data[row], size.y.data[row]];
      if (!plane || !painter.sees(plane, part, row, width + height)) continue;
      const isTinted = part.tint.data[row] !== WHITE;
      const texture = media.spriteOf(part.image.data[row], part.frame.data[row], table.graph.id, isTinted);
      if (!texture) continue;
      const [across, down] = anchorOf(anchor.data[row]);
      const [box, scale] = [
        { x: -width * across, y: -height * down, width, height },
        Math.max(0.05, part.scale.data[row]),
      ];
      const isUpright = table.kind === 'object' && table.angle.data[row] === 0;
      const [x, y] = [
        plane.left - painter.along(table, row, 0) - offset.x.data[row],
        plane.top - painter.along(table, row, 1) - offset.y.data[row],
      ];
      const seen = isUpright ? { x, y, width: plane.right - plane.left, height: plane.bottom - plane.top } : box;
      const item = scroll
        ? paintTiling(plane, texture, box, seen, { x: scroll.x.data[row], y: scroll.y.data[row] }, scale)
        : paintNineSlice(plane, texture, box, border?.data[row] ?? 0, scale);
      painter.place(game, plane, item, SHAPES, part, row);
      painter.pin(item, part, plane, anchor.data[row], 0);
      colour(item.shown, part.tint.data[row], part.opacity.data[row], part.blend.data[row]);
    }
  }

  private paintCurves(game: Game, part: CurveComponent): void {
    const { painter } = this.video;
    for (let row = 0; row < part.table.count; row++) {
      const [plane, points, width] = [painter.planeFor(part, row), part.points.data[row], part.width.data[row]];
      // A bend can swing a little wider than its points.
      const reach = 1.5 * points.reduce((most, { x, y }) => Math.max(most, Math.abs(x) + Math.abs(y)), 0) + width;
      if (!plane || !painter.sees(plane, part, row, reach)) continue;
      const curve = { points, curved: part.curved.data[row] !== 0, closed: part.closed.data[row] !== 0 };
      for (const isStroke of [false, true]) {
        if (isStroke ? !(width > 0) : part.filled.data[row] === 0) continue;
        const item = plane.shapes.next();
        paintCurve(item, curve, isStroke ? width : undefined);
        painter.place(game, plane, item, SHAPES, part, row);
        item.rank += isStroke ? 0.5 : 0;
        colour(
          item.shown,
          (isStroke ? part.colour : part.fill).data[row],
          part.opacity.data[row],
          part.blend.data[row],
        );
      }
    }
  }
}
