// One layer of the picture. Its display objects are handed out afresh each frame, and never made or destroyed per spawn.
import { Container, Sprite, Text } from 'pixi.js';

class Pool<Item extends Container> {
  readonly container = new Container<Item>();
  private used = 0;
  private shown = 0;

  constructor(private readonly make: () => Item) {}

  next(): Item {
    const item = this.container.children[this.used++] ?? this.container.addChild(this.make());
    item.visible = true;
    return item;
  }

  /** Hides what this frame did not use. */
  finish(): void {
    for (let n = this.used; n < this.shown; n++) this.container.children[n].visible = false;
    this.shown = this.used;
    this.used = 0;
  }
}

const FONT = 'system-ui, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif';

export class Plane {
  readonly sprites = new Pool(() => new Sprite({ anchor: 0.5 }));
  readonly texts = new Pool(() => new Text({ style: { fontFamily: FONT, fontWeight: '700', fill: 0xffffff } }));
  readonly container = new Container({ children: [this.sprites.container, this.texts.container] });
  /** The part of the plane that is in view. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  /** Puts the point (x, y) in the middle of a view of this size. */
  look(x: number, y: number, zoom: number, width: number, height: number): void {
    this.left = x - width / 2 / zoom;
    this.top = y - height / 2 / zoom;
    this.right = x + width / 2 / zoom;
    this.bottom = y + height / 2 / zoom;
    this.container.scale.set(zoom);
    this.container.position.set(-this.left * zoom, -this.top * zoom);
  }

  sees(x: number, y: number, reach: number): boolean {
    return x + reach > this.left && x - reach < this.right && y + reach > this.top && y - reach < this.bottom;
  }

  finish(): void {
    this.sprites.finish();
    this.texts.finish();
  }
}
