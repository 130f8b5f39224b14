// Makes a pooled container show a text in a bitmap font, with a sprite for each letter.
import { type Container, Rectangle, Sprite, Texture, type TextureSource } from 'pixi.js';
import type { BitmapFont } from '../../description.ts';
import type { Writing } from './lettering.ts';
import type { Item } from './plane.ts';
import { typed, wrap } from './wrapping.ts';

const QUESTION_MARK = 63;
const BEYOND_LATIN = /(?!\p{sc=Latin})\p{L}/gu;

export class Typeface {
  private readonly glyphs: ReadonlyMap<number, readonly number[]>;
  private readonly kernings: ReadonlyMap<string, number>;
  private readonly textures = new Map<number, Texture>();

  constructor(
    readonly font: BitmapFont,
    private readonly source: TextureSource,
  ) {
    this.glyphs = new Map(font.glyphs.map((glyph) => [glyph[0], glyph]));
    this.kernings = new Map(font.kernings?.map(([first, second, amount]) => [`${first} ${second}`, amount]));
  }

  /** Tells it from every other typeface. */
  get uid(): number {
    return this.source.uid;
  }

  /** Whether it has the script that a text is in. */
  covers(text: string): boolean {
    return (text.match(BEYOND_LATIN) ?? []).every((letter) => this.glyphs.has(letter.codePointAt(0) ?? 0));
  }

  /** In the font's own pixels. */
  widthOf(line: string): number {
    return this.set(line);
  }

  /** In the font's own pixels, with the point of the text that `align` and `down` name at the container's position. */
  write(item: Item<Container>, { text, size, align, width, letters }: Writing, down: number): void {
    const room = (width * this.font.size) / size;
    const note = `${this.source.uid} ${align} ${down} ${room} ${letters} ${text}`;
    if (item.note === note) return;
    item.note = note;
    for (const letter of item.shown.removeChildren()) letter.destroy();
    const lines = wrap(text, room, (line) => this.widthOf(line));
    const top = -Math.round(lines.length * this.font.lineHeight * down);
    typed(lines, letters).forEach((line, n) => {
      const left = -Math.round(this.widthOf(lines[n].trimEnd()) * align);
      this.set(line, (texture, x, y) =>
        item.shown.addChild(new Sprite({ texture, x: left + x, y: top + n * this.font.lineHeight + y })),
      );
    });
  }

  /** A letter that the font lacks shows in the other case, or else as a question mark. */
  private glyphOf(letter: string): readonly number[] | undefined {
    const codes = [letter, letter.toUpperCase(), letter.toLowerCase()].map((form) => form.codePointAt(0) ?? 0);
    return this.glyphs.get(codes.find((code) => this.glyphs.has(code)) ?? (letter.trim() ? QUESTION_MARK : 0));
  }

  /** Returns the line's width. */
  private set(line: string, put?: (texture: Texture, x: number, y: number) => void): number {
    let [pen, last] = [0, 0];
    for (const letter of line) {
      const [code, x, y, width, height, left, top, advance] = this.glyphOf(letter) ?? [
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        this.font.size / 3,
      ];
      pen += this.kernings.get(`${last} ${code}`) ?? 0;
      if (put && width * height > 0) {
        const texture =
          this.textures.get(code) ?? new Texture({ source: this.source, frame: new Rectangle(x, y, width, height) });
        this.textures.set(code, texture);
        put(texture, pen + left, top);
      }
      [pen, last] = [pen + advance, code];
    }
    return pen;
  }
}
