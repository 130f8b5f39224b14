// The images that a Camera To Image draws the level into.
import type { Game } from '../../../host.ts';
import { clamp, type Handle, imageAt, NOBODY, NONE } from '../../../index.ts';
import type { FilmComponent } from '../../../shown/pictures.ts';
import { bytesIn, charged, RenderTexture } from '../../kit.ts';
import type { View } from '../../video/display.ts';
import type { Video } from '../../video/video.ts';
import { canDrawInto } from './canvases.ts';

/** Texels along its longer side, up to which it is finer than its image. */
const FINEST = 1024;

export class Films {
  private readonly reels = new Map<number, { readonly texture: RenderTexture; time: number; level: Handle }>();

  constructor(private readonly video: Video) {}

  get bytes(): number {
    return [...this.reels.values()].reduce((sum, { texture }) => sum + bytesIn(texture.source), 0);
  }

  begin(): void {
    for (const { texture } of this.reels.values()) texture.destroy(true);
    this.reels.clear();
  }

  /** Draws those that are due, and has each stand in for its image. One that is switched off keeps its last picture. */
  shoot(game: Game, main: View): void {
    const { standIns } = this.video.media;
    const done = new Set([NONE]);
    for (const [image, { texture }] of this.reels) standIns.set(image, texture);
    for (const part of game.components.films) {
      for (let row = 0; row < part.table.count; row++) {
        if (part.active.data[row] === 0 || done.has(part.image.data[row])) continue;
        done.add(part.image.data[row]);
        if (!canDrawInto(game, part.node, part.image.data[row])) continue;
        charged(game, part.node, () => this.shootOne(game, main, part, row));
      }
    }
  }

  private shootOne(
    game: Game,
    main: View,
    { table, image: images, shows, zoom, every, plain }: FilmComponent,
    row: number,
  ): void {
    const { video, reels } = this;
    const { scenes, clock, description } = game;
    const image = images.data[row];
    const { frameWidth: width, frameHeight: height } = imageAt(description, image);
    const resolution = clamp(Math.floor(FINEST / Math.max(width, height)), 1, main.resolution);
    let reel = reels.get(image);
    if (reel?.texture.source.resolution !== resolution) {
      reel?.texture.destroy(true);
      const texture = RenderTexture.create({ width, height, resolution, scaleMode: 'linear', dynamic: true });
      reels.set(image, (reel = { texture, time: -Infinity, level: NOBODY }));
    }
    if (reel.level === scenes.handle && Math.abs(clock.uiTime - reel.time) < every.data[row]) return;
    Object.assign(reel, { time: clock.uiTime, level: scenes.handle });
    const level = scenes.current ?? description;
    const [x, y] = ([0, 1] as const).map((axis) => video.painter.along(table, row, axis));
    const around = shows.data[row] === 'around it' && table.kind === 'object' ? { x, y } : { x: main.x, y: main.y };
    const aim =
      shows.data[row] === 'whole level'
        ? { x: level.width / 2, y: level.height / 2, zoom: Math.min(width / level.width, height / level.height) }
        : { ...around, zoom: clamp(zoom.data[row], 0.001, 100) || 1 };
    // Nothing can be read while it is drawn into, so in its own picture it shows as its file has it.
    video.media.standIns.delete(image);
    video.drawView(game, { ...aim, width, height, resolution, target: reel.texture, isPlain: plain.data[row] !== 0 });
    video.media.standIns.set(image, reel.texture);
  }
}
