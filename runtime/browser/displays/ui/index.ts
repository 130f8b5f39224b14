// Shows the game's UI, and gives it the keys, the pad and the typing.
import type { Game } from '../../../host.ts';
import { type InstanceTable, type Rect, type Spread, type Widget, WIDGET_REACH } from '../../../index.ts';
import { charged, element, fontOf, OVER_ALL } from '../../kit.ts';
import type { Display, Stagehands, View } from '../../video/display.ts';
import type { Plane } from '../../video/plane.ts';
import type { Video } from '../../video/video.ts';
import { MenuKeys } from './menu-keys.ts';
import { type Field, Typing } from './typing.ts';
import { WidgetPainter } from './widget-painter.ts';

/** In front of all else on its plane. */
const FRONT = Number.MAX_VALUE / 2;

/** What a screen reader is to say of a widget. */
function wordsOf({ face }: Widget): string {
  if (face.kind === 'slider') return `${face.text} ${Math.round(100 * face.share)}%`;
  if (face.kind === 'toggle') return `${face.text} ${face.isOn ? '✓' : '✗'}`;
  return 'text' in face ? `${face.text} ${('value' in face && face.value) || ''}`.trim() : '';
}

export class Shown implements Display {
  static readonly suitsOverlay = true;
  readonly counts = { widgets: 0 };
  private readonly video: Video;
  private readonly typing: Typing;
  private readonly reader = element(
    'div',
    'position:fixed;left:0;top:0;width:1px;height:1px;overflow:hidden;opacity:0;pointer-events:none;',
  );
  /** Of the last frame: the Text Inputs, and what is said or chosen. */
  private fields: (Field & { readonly isEdited: boolean })[] = [];
  private words: string[] = [];

  constructor({ video, devices }: Stagehands) {
    const keys = (devices.taker = new MenuKeys());
    const isOn = (x: number, y: number, field: Rect): boolean =>
      x >= field.x && y >= field.y && x < field.x + field.width && y < field.y + field.height;
    this.video = video;
    this.typing = new Typing(keys, (x, y) => this.fields.some((field) => isOn(x, y, field)));
    document.body.append(
      Object.assign(this.reader, { ariaLive: 'polite', id: video.isOverlay ? 'own-chosen' : 'chosen' }),
    );
  }

  prepare(): void {
    this.counts.widgets = 0;
    this.fields = [];
    this.words = [];
  }

  paint(game: Game, view: View): void {
    const { video } = this;
    const isNear = (table: InstanceTable, row: number): boolean => {
      const plane = video.layers.get(table.layer.data[row]);
      return Boolean(
        plane?.container.visible && plane.sees(table.position.x.data[row], table.position.y.data[row], WIDGET_REACH),
      );
    };
    let serial = 0;
    for (const spread of view.isPlain || game.director.ended ? [] : (game.components.ui?.spreads(isNear) ?? [])) {
      const { node, table, row, isOnScreen, shade, style, scale, widgets } = spread;
      const plane = video.planeOf(
        isOnScreen && table.kind === 'object' ? game.instances.game : table,
        table.layer.data[row],
        isOnScreen,
      );
      if (!plane?.container.visible) continue;
      const { width, height } = game.description;
      const [x, y] = isOnScreen
        ? [-width / 2, -height / 2]
        : [video.painter.along(table, row, 0), video.painter.along(table, row, 1)];
      const painter = new WidgetPainter(plane, video.media, style, scale, (item) => {
        item.shown.position.set(item.shown.x + x, item.shown.y + y);
        plane.place(item, FRONT, FRONT, serial++, OVER_ALL);
      });
      charged(game, node, () => {
        if (shade > 0)
          painter.box(
            { x: plane.left - x, y: plane.top - y, width: view.width, height: view.height },
            0x05060f,
            0,
            shade,
          );
        for (const widget of widgets) painter.paint(widget, widget.mood === 'edited' && this.typing.isAtWork);
      });
      this.counts.widgets += widgets.length;
      if (!view.target) this.note(spread, plane, view, x, y);
    }
  }

  finish(): void {
    const words = this.words.join('. ');
    if (this.reader.textContent !== words) this.reader.textContent = words;
    this.typing.follow(this.fields.find(({ isEdited }) => isEdited));
  }

  private note(
    { node, table, row, style, scale, widgets }: Spread,
    plane: Plane,
    view: View,
    left: number,
    top: number,
  ): void {
    widgets.forEach((widget, place) => {
      const { face, mood } = widget;
      if (mood === 'chosen' || (face.kind === 'label' && face.letters !== undefined)) this.words.push(wordsOf(widget));
      if (face.kind !== 'field' || mood === 'off') return;
      const canvas = this.video.canvas.getBoundingClientRect();
      const [zoom, family] = [(plane.zoom * canvas.width) / view.width, this.video.media.fontOf(style.font)];
      this.fields.push({
        ...face,
        x: canvas.left + (left + widget.x - plane.left) * zoom,
        y: canvas.top + (top + widget.y - plane.top) * zoom,
        width: widget.width * zoom,
        height: widget.height * zoom,
        font: fontOf(typeof family === 'string' ? family : undefined, style.size * scale * zoom),
        colour: style.text,
        key: `${node} ${table.id.data[row]} ${place}`,
        isEdited: mood === 'edited',
      });
    });
  }
}
