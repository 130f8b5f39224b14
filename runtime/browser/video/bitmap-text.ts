// Makes a pooled container show a text in a bitmap font, with a sprite for each letter.
import { type Container, Rectangle, Sprite, Texture, type TextureSource } from 'pixi.js';
import type { BitmapFont } from '../../description.ts';
import type { Item } from './plane.ts';

const QUESTION_MARK = 63;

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

  /** In the font's own pixels, with the point of the text that the anchor names at the container's position. */
  write(item: Item<Container>, text: string, [across, down]: readonly [number, number]): void {
    const note = `${this.source.uid} ${across} ${down} ${text}`;
    if (item.note === note) return;
    item.note = note;
    for (const letter of item.shown.removeChildren()) letter.destroy();
    const lines = text.split('\n');
    const top = -Math.round(lines.length * this.font.lineHeight * down);
    lines.forEach((line, n) => {
      const [letters, width] = this.set(line);
      for (const letter of letters) {
        letter.x -= Math.round(width * across);
        letter.y += top + n * this.font.lineHeight;
        item.shown.addChild(letter);
      }
    });
  }

  /** A letter that the font lacks shows in the other case, or else as a question mark. */
  private glyphOf(letter: string): readonly number[] | undefined {
    const codes = [letter, letter.toUpperCase(), letter.toLowerCase()].map((form) => form.codePointAt(0) ?? 0);
    return this.glyphs.get(codes.find((code) => this.glyphs.has(code)) ?? (letter.trim() ? QUESTION_MARK : 0));
  }

  private set(line: string): [letters: Sprite[], width: number] {
    const letters: Sprite[] = [];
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
      if (width * height > 0) {
        const texture =
          this.textures.get(code) ?? new Texture({ source: this.source, frame: new Rectangle(x, y, width, height) });
        this.textures.set(code, texture);
        letters.push(new Sprite({ texture, x: pen + left, y: top }));
      }
      [pen, last] = [pen + advance, code];
    }
    return [letters, pen];
  }
}
