// One layer of the picture. Its display objects are handed out afresh each frame, and never made or destroyed per spawn.
import { Container, Graphics, RenderContainer, Sprite, type Texture } from 'pixi.js';
import type { LayerDescription } from '../../description.ts';
import type { InstanceTable } from '../../index.ts';
import type { SpriteBatcher } from './sprite-batcher.ts';
import { SpriteList } from './sprite-list.ts';

/** Fewer sprites in a row than this become display objects, which share a draw call with the shapes and texts around them. */
const SHORTEST_RUN = 32;

/** A lift above that of any instance. */
export const OVER_ALL = 0x3fffffff;

export interface Stage {
  /** `onScreen` is for what the game's or a scene's graph pins to the screen. Its origin is the middle. */
  planeOf(table: InstanceTable, layer: number, onScreen: boolean): Plane | undefined;
}

/** A display object, with what it is sorted by in this frame, and a note of what it last showed. */
export interface Item<Shown extends Container = Container> {
  readonly shown: Shown;
  lift: number;
  y: number;
  order: number;
  rank: number;
  note: string;
}

export class Pool<Shown extends Container> {
  private readonly items: Item<Shown>[] = [];
  private used = 0;
  private visible = 0;

  constructor(
    private readonly container: Container,
    private readonly make: () => Shown,
  ) {}

  next(): Item<Shown> {
    const item = (this.items[this.used++] ??= {
      shown: this.container.addChild(this.make()),
      lift: 0,
      y: 0.5,
      order: 0.5,
      rank: 0.5,
      note: '',
    });
    item.shown.visible = true;
    return item;
  }

  /** Hides what this frame did not use. */
  finish(): void {
    for (let n = this.used; n < this.visible; n++) this.items[n].shown.visible = false;
    this.visible = this.used;
    this.used = 0;
  }
}

/** Something that draws itself. */
export function customOf(): RenderContainer {
  return new RenderContainer({});
}

function backToFront(a: Item, b: Item): number {
  return a.lift - b.lift || a.y - b.y || a.order - b.order || a.rank - b.rank;
}

export class Plane {
  /** It is laid out in the view's pixels, and `things` in the scene's. */
  private readonly ground = new Container();
  private readonly things = new Container({ sortableChildren: true });
  readonly container = new Container({ children: [this.ground, this.things] });
  private readonly pools = new Map<unknown, Pool<Container>>();
  private readonly patches = new Pool(this.ground, () => new Sprite());
  readonly sprites = new Pool(this.things, () => new Sprite());
  readonly shapes = new Pool(this.things, () => new Graphics());
  /** Texts in bitmap fonts. */
  readonly labels = new Pool(this.things, () => new Container());
  /** The part of the plane that is in view. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  zoom = 1;
  /** The canvas's pixels for one of the view's. */
  resolution = 1;
  /** Of each thing and each tile by itself, so that where they overlap they add up, as in Tiled. */
  opacity = 1;
  isHidden = false;
  private readonly placed: Item[] = [];

  readonly list: SpriteList;
  private readonly runs = new Pool(this.things, customOf);
  private readonly all: Pool<Container>[] = [this.patches, this.sprites, this.shapes, this.labels, this.runs];
  private depth = 0;

  /** With no batcher, as where there is no WebGL 2, every sprite becomes a display object. */
  constructor(
    readonly ySort: boolean,
    private readonly batcher?: SpriteBatcher,
  ) {
    this.list = new SpriteList(ySort);
  }

  /** The pool of what `make` makes. */
  poolOf<Shown extends Container>(make: () => Shown): Pool<Shown> {
    const known = this.pools.get(make) as Pool<Shown> | undefined;
    if (known) return known;
    const pool = new Pool(this.things, make);
    this.pools.set(make, pool);
    this.all.push(pool);
    return pool;
  }

  /** Begins a picture, with the point (x, y) in the middle of a view of this size. */
  look(x: number, y: number, zoom: number, width: number, height: number, resolution: number): void {
    this.list.count = this.list.styleCount = 0;
    this.list.hasLifted = false;
    this.zoom = zoom;
    this.resolution = resolution;
    this.left = x - width / 2 / zoom;
    this.top = y - height / 2 / zoom;
    this.right = x + width / 2 / zoom;
    this.bottom = y + height / 2 / zoom;
    this.things.scale.set(zoom);
    this.things.position.set(-this.left * zoom, -this.top * zoom);
  }

  dress({ hidden, opacity, tint }: Pick<LayerDescription, 'hidden' | 'opacity' | 'tint'>): void {
    Object.assign(this.container, { visible: !hidden, tint: tint & 0xffffff });
    this.isHidden = hidden;
    this.opacity = this.things.alpha = opacity;
  }

  /** Stretches a texture behind all things. Its edges go to whole pixels of the canvas, so that neighbours meet exactly. */
  lay(texture: Texture, left: number, top: number, right: number, bottom: number, alpha = 1): void {
    const whole = (length: number): number => Math.round(length * this.zoom * this.resolution) / this.resolution;
    const sprite = this.patches.next().shown;
    sprite.texture = texture;
    sprite.alpha = alpha;
    sprite.position.set(whole(left - this.left), whole(top - this.top));
    sprite.scale.set(
      (whole(right - this.left) - sprite.x) / texture.width,
      (whole(bottom - this.top) - sprite.y) / texture.height,
    );
  }

  sees(x: number, y: number, reach: number): boolean {
    return x + reach > this.left && x - reach < this.right && y + reach > this.top && y - reach < this.bottom;
  }

  /** Gives an item its place from back to front: by `lift`, by `y` if the plane is sorted so, by `order`, then by `rank`. */
  place(item: Item, y: number, order: number, rank: number, lift = 0): void {
    item.lift = lift;
    item.y = this.ySort ? y : 0;
    item.order = order;
    item.rank = rank;
    this.placed.push(item);
  }

  finish(): void {
    const { list, placed } = this;
    let place = 0;
    this.depth = 0;
    if (list.count > 0) list.sort();
    for (const item of placed.sort(backToFront)) {
      this.stack(place, (place = list.endBehind(item, place)));
      item.shown.zIndex = this.depth++;
    }
    this.stack(place, list.count);
    placed.length = 0;
    for (const pool of this.all) pool.finish();
  }

  /** Puts the sprites between two places of the list's order in front of all that has its depth so far. */
  private stack(from: number, to: number): void {
    const { list, batcher } = this;
    if (batcher && to - from >= SHORTEST_RUN) {
      const { shown } = this.runs.next();
      shown.zIndex = this.depth++;
      shown.render = () => batcher.draw(list, from, to, shown);
      return;
    }
    for (let place = from; place < to; place++) {
      const { shown } = this.sprites.next();
      list.show(place, shown);
      shown.zIndex = this.depth++;
    }
  }
}
