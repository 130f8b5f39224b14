// The sprites that a plane shows in one frame, as columns of numbers and not as display objects, so that thousands are cheap.
import type { Sprite } from 'pixi.js';
import { Ordering, SLOTS } from '../../host.ts';
import type { Look } from './look.ts';
import { Style } from './style.ts';

function grown<Numbers extends Int32Array | Float32Array | Float64Array>(old: Numbers, room: Numbers): Numbers {
  room.set(old);
  return room;
}

export class SpriteList {
  // Whoever adds a sprite reserves room, and fills the next row of these.
  count = 0;
  /** The x and the y at which each one's instance is shown. */
  places = new Float64Array(0);
  styleNumbers = new Int32Array(0);
  sortYs = new Float32Array(0);
  /** Twice its instance's slot, and one more for what lies over that instance's other sprites. */
  slots = new Int32Array(0);

  readonly styles: Style[] = [];
  styleCount = 0;
  /** Whether any style has a lift. */
  hasLifted = false;
  /** After `sort`, its items are the sprites from back to front. */
  readonly ordering = new Ordering();
  private keys = new Float32Array(0);

  constructor(private readonly ySort: boolean) {}

  /** Returns the number of a style for the caller to fill. It lasts for this frame. */
  addStyle(look: Look): number {
    (this.styles[this.styleCount] ??= new Style(look)).look = look;
    return this.styleCount++;
  }

  copyStyle(style: number): number {
    const copy = this.addStyle(this.styles[style].look);
    Object.assign(this.styles[copy], this.styles[style]);
    return copy;
  }

  reserve(more: number): void {
    if (this.count + more <= this.slots.length) return;
    const room = 2 * (this.count + more);
    this.places = grown(this.places, new Float64Array(2 * room));
    this.styleNumbers = grown(this.styleNumbers, new Int32Array(room));
    this.sortYs = grown(this.sortYs, new Float32Array(room));
    this.slots = grown(this.slots, new Int32Array(room));
    this.keys = new Float32Array(room);
  }

  sort(): void {
    const { ordering } = this;
    ordering.begin(this.count);
    ordering.by(this.slots, 1, 0);
    this.sortByStyle(({ group }) => group);
    this.sortByStyle(({ order }) => order);
    if (this.ySort) ordering.byNumber(this.sortYs);
    if (this.hasLifted) this.sortByStyle(({ lift }) => lift);
  }

  /** The first place in the order, from this one on, whose sprite does not lie behind an item. */
  endBehind({ lift, y, order, rank }: Record<'lift' | 'y' | 'order' | 'rank', number>, place: number): number {
    for (; place < this.count; place++) {
      const sprite = this.ordering.items[place];
      const style = this.styles[this.styleNumbers[sprite]];
      const ahead =
        style.lift - lift ||
        (this.ySort ? this.sortYs[sprite] - Math.fround(y) : 0) ||
        style.order - order ||
        style.group * SLOTS + this.slots[sprite] / 2 - rank;
      if (ahead >= 0) break;
    }
    return place;
  }

  /** Has a display object show the sprite at a place in the order. */
  show(place: number, shown: Sprite): void {
    const sprite = this.ordering.items[place];
    this.styles[this.styleNumbers[sprite]].dress(shown, this.places[2 * sprite], this.places[2 * sprite + 1]);
  }

  private sortByStyle(keyOf: (style: Style) => number): void {
    const { styles, styleNumbers, keys } = this;
    let differs = false;
    for (let style = 1; style < this.styleCount; style++) differs ||= keyOf(styles[style]) !== keyOf(styles[0]);
    if (!differs) return;
    for (let sprite = 0; sprite < this.count; sprite++) keys[sprite] = keyOf(styles[styleNumbers[sprite]]);
    this.ordering.byNumber(keys);
  }
}
