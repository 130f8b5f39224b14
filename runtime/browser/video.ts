// Draws a game's tiles, sprites and texts with PixiJS. It only reads the world.
import 'pixi.js/unsafe-eval';
import { CanvasRenderer, Container, isWebGLSupported, type Renderer, type Texture, WebGLRenderer } from 'pixi.js';
import type { SpriteComponent, TextComponent } from '../components.ts';
import type { TileLayer } from '../description.ts';
import type { Game } from '../host.ts';
import { ANCHORS, clamp, type InstanceTable, NONE, RADIANS_PER_DEGREE } from '../index.ts';
import { cut, type Media, sourceOf } from './media.ts';
import { placeholderSprite, placeholderTiles } from './placeholders.ts';
import { Plane } from './plane.ts';
import { Smoothing } from './smoothing.ts';

/** Screen pixels drawn for one of the game's, at most. It is a whole number, so that pixel art stays even. */
const MAX_SCALE = 4;
const MAX_CANVAS_WIDTH = 4096;
const NO_SCENE_COLOUR = 0x161922;
/** Game pixels between the screen's edge and a text that is pinned to it. */
const MARGIN = 8;
const MAX_TEXT_SIZE = 512;
/** Characters. A text is drawn into one texture, which cannot be of any size. */
const MAX_TEXT_SHOWN = 1000;
const CELL = { frameWidth: 16, frameHeight: 16 };

export class Video {
  readonly smoothing = new Smoothing();
  private readonly layers: Plane[] = [];
  private readonly screen = new Plane();
  private readonly world = new Container();
  private readonly stage = new Container({ children: [this.world, this.screen.container] });
  private readonly plainTiles = cut(sourceOf(placeholderTiles()), { ...CELL, frames: 2, columns: 2 });
  private readonly plainSprites = new Map<string, Texture[]>();

  private constructor(private readonly renderer: Renderer) {}

  static async create(canvas: HTMLCanvasElement): Promise<Video> {
    const renderer = isWebGLSupported() ? new WebGLRenderer() : new CanvasRenderer();
    await renderer.init({ canvas, roundPixels: true, skipExtensionImports: true });
    return new Video(renderer);
  }

  draw(game: Game, { frames }: Media): void {
    const { scenes, components, description } = game;
    const { width, height } = description;
    this.fit(width, height);
    const x = this.smoothing.at(scenes.handle, 0, scenes.camera.x.data[0]);
    const y = this.smoothing.at(scenes.handle, 1, scenes.camera.y.data[0]);
    const layers = scenes.current?.layers ?? [];
    for (let index = 0; index < Math.max(1, layers.length); index++) {
      const { parallax, tiles } = layers[index] ?? { parallax: 1 };
      const plane = this.layer(index);
      plane.look(
        width / 2 + (x - width / 2) * parallax,
        height / 2 + (y - height / 2) * parallax,
        scenes.camera.zoom.data[0],
        width,
        height,
      );
      if (tiles) this.drawTiles(plane, tiles, frames[tiles.image]);
    }
    // The screen's origin is its middle, which is where the game's and the scene's own instances are.
    this.screen.look(0, 0, 1, width, height);
    for (const sprite of components.sprites) this.drawSprites(sprite, frames);
    for (const text of components.texts) this.drawTexts(text, width, height);
    for (const plane of this.layers) plane.finish();
    this.screen.finish();
    this.renderer.background.color = scenes.current?.background ?? NO_SCENE_COLOUR;
    this.renderer.render(this.stage);
  }

  private fit(width: number, height: number): void {
    const { renderer } = this;
    const shown = Math.min(innerWidth / width, innerHeight / height) * devicePixelRatio;
    const scale = Math.max(
      1,
      Math.min(Math.ceil(shown - 0.05), MAX_SCALE, Math.floor(MAX_CANVAS_WIDTH / Math.max(width, height))),
    );
    if (renderer.width !== width || renderer.height !== height || renderer.resolution !== scale)
      renderer.resize(width, height, scale);
  }

  private layer(index: number): Plane {
    while (this.layers.length <= index) {
      this.layers.push(new Plane());
      this.world.addChild(this.layers[this.layers.length - 1].container);
    }
    return this.layers[index];
  }

  private planeOf(table: InstanceTable, row: number): Plane {
    return table.kind === 'object' ? this.layer(table.layer.data[row]) : this.screen;
  }

  private drawTiles(
    plane: Plane,
    { size, columns, rows, cells }: TileLayer,
    frames: readonly Texture[] | undefined,
  ): void {
    for (let row = Math.max(0, Math.floor(plane.top / size)); row < Math.min(rows, plane.bottom / size); row++) {
      for (
        let column = Math.max(0, Math.floor(plane.left / size));
        column < Math.min(columns, plane.right / size);
        column++
      ) {
        const cell = cells[row * columns + column];
        if (cell === NONE) continue;
        const open = row > 0 && cells[(row - 1) * columns + column] === NONE;
        const texture = frames?.[cell] ?? this.plainTiles[open ? 1 : 0];
        const sprite = plane.sprites.next();
        sprite.texture = texture;
        sprite.position.set((column + 0.5) * size, (row + 0.5) * size);
        sprite.scale.set(size / texture.width, size / texture.height);
        sprite.rotation = 0;
        sprite.tint = 0xffffff;
        sprite.alpha = 1;
      }
    }
  }

  private plainSprite({ graph: { id } }: InstanceTable): Texture[] {
    const frames =
      this.plainSprites.get(id) ?? cut(sourceOf(placeholderSprite(id)), { ...CELL, frames: 1, columns: 1 });
    this.plainSprites.set(id, frames);
    return frames;
  }

  private drawSprites(
    { table, active, image, frame, offset, scale, facing, tint, opacity }: SpriteComponent,
    images: Media['frames'],
  ): void {
    const plain = this.plainSprite(table);
    for (let row = 0; row < table.count; row++) {
      if (active.data[row] === 0) continue;
      const frames = images[image.data[row]] ?? plain;
      const texture = frames[frame.data[row]] ?? frames[0];
      const x =
        this.smoothing.at(table.id.data[row], 0, table.position.x.data[row]) + offset.x.data[row] * facing.data[row];
      const y = this.smoothing.at(table.id.data[row], 1, table.position.y.data[row]) + offset.y.data[row];
      const plane = this.planeOf(table, row);
      if (
        !plane.sees(
          x,
          y,
          (texture.width * Math.abs(scale.x.data[row]) + texture.height * Math.abs(scale.y.data[row])) / 2,
        )
      )
        continue;
      const sprite = plane.sprites.next();
      sprite.texture = texture;
      sprite.position.set(x, y);
      sprite.scale.set(scale.x.data[row] * facing.data[row], scale.y.data[row]);
      sprite.rotation = table.angle.data[row] * RADIANS_PER_DEGREE;
      sprite.tint = tint.data[row] & 0xffffff;
      sprite.alpha = clamp(opacity.data[row], 0, 1);
    }
  }

  private drawTexts(
    { table, active, text, anchor, offset, size, colour }: TextComponent,
    width: number,
    height: number,
  ): void {
    const pinned = table.kind !== 'object';
    for (let row = 0; row < table.count; row++) {
      if (active.data[row] === 0 || text.data[row] === '') continue;
      const [across, down] = ANCHORS[anchor.data[row]] ?? ANCHORS.centre;
      const x = this.smoothing.at(table.id.data[row], 0, table.position.x.data[row]) + offset.x.data[row];
      const y = this.smoothing.at(table.id.data[row], 1, table.position.y.data[row]) + offset.y.data[row];
      const label = this.planeOf(table, row).texts.next();
      const fontSize = clamp(size.data[row], 1, MAX_TEXT_SIZE) || 1;
      if (label.style.fontSize !== fontSize || !label.style.stroke) {
        label.style.fontSize = fontSize;
        label.style.stroke = { color: 0x1b2033, width: Math.max(2, fontSize / 5), join: 'round' };
      }
      const align = across === 0 ? 'left' : across === 1 ? 'right' : 'center';
      if (label.style.align !== align) label.style.align = align;
      label.text = text.data[row].slice(0, MAX_TEXT_SHOWN);
      label.anchor.set(across, down);
      label.position.set(
        x + (pinned ? (across - 0.5) * (width - 2 * MARGIN) : 0),
        y + (pinned ? (down - 0.5) * (height - 2 * MARGIN) : 0),
      );
      label.tint = colour.data[row] & 0xffffff;
    }
  }
}
