// Shows a split screen: the level once for each camera, with a line between them.
import type { Game } from '../../../host.ts';
import type { Handle } from '../../../index.ts';
import { Pool, Sprite, Texture } from '../../kit.ts';
import type { Display, Stagehands, View } from '../../video/display.ts';
import type { Video } from '../../video/video.ts';
import { Targets } from '../targets.ts';

/** Pixels. */
const LINE = 2;

interface Aim {
  readonly owner: Handle;
  readonly x: number;
  readonly y: number;
}

function aimsOf({ scenes: { views } }: Game): Aim[] {
  if (!views) return [];
  return Array.from({ length: views.table.count }, (_, row) => ({
    owner: views.owner.data[row],
    x: views.x.data[row],
    y: views.y.data[row],
  }));
}

export class Shown implements Display {
  readonly counts = { views: 0 };
  private readonly video: Video;
  private readonly targets = new Targets();
  private readonly sprites: Pool<Sprite>;
  /** As they were after the last two ticks. */
  private aims: [before: Aim[], now: Aim[]] = [[], []];
  private parts: { texture: Texture; x: number; y: number }[] = [];

  constructor({ video }: Stagehands) {
    this.video = video;
    this.sprites = new Pool(video.stage, () => new Sprite());
  }

  get bytes(): number {
    return this.targets.bytes;
  }

  begin(game: Game): void {
    this.aims = [[], aimsOf(game)];
  }

  advance(game: Game): void {
    this.aims = [this.aims[1], aimsOf(game)];
  }

  prepare(game: Game, main: View): void {
    const { video } = this;
    const { scenes, description, director } = game;
    const { views } = scenes;
    this.parts = (director.ended ? [] : aimsOf(game)).flatMap((now, row) => {
      if (!views) return [];
      const before = this.aims[0].find(({ owner }) => owner === now.owner) ?? now;
      const [x, y] = (['x', 'y'] as const).map(
        (lane) => now[lane] + (before[lane] - now[lane]) * (1 - video.smoothing.between),
      );
      // Where the window shows more than the game's resolution, the outer parts grow with it.
      const [[left, right], [top, bottom]] = (
        [
          ['x', 'width'],
          ['y', 'height'],
        ] as const
      ).map(([lane, extent]) => {
        const [start, spare] = [views.corner[lane].data[row], (main[extent] - description[extent]) / 2];
        const end = start + views.size[lane].data[row];
        return [start === 0 ? 0 : start + spare, end >= description[extent] ? main[extent] : end + spare].map(
          Math.round,
        );
      });
      const [width, height, zoom, { resolution }] = [right - left, bottom - top, views.zoom.data[row], main];
      const shift = (start: number, end: number, whole: number, lane: 'x' | 'y', extent: 'width' | 'height'): number =>
        ((start + end - whole + description[extent]) / 2 -
          views.corner[lane].data[row] -
          views.size[lane].data[row] / 2) /
        zoom;
      const aim = {
        x: x + shift(left, right, main.width, 'x', 'width'),
        y: y + shift(top, bottom, main.height, 'y', 'height'),
        zoom,
      };
      const target = this.targets.lend(width, height, resolution);
      video.drawView(game, { ...aim, width, height, resolution, target });
      return [{ texture: target, x: left, y: top }];
    });
    this.counts.views = this.parts.length;
    video.isSplit = this.parts.length > 0;
  }

  paint(_: Game, view: View): void {
    const put = (texture: Texture, tint: number, zIndex: number, ...[x, y, width, height]: number[]): void => {
      Object.assign(this.sprites.next().shown, { texture, tint, zIndex, x, y }).setSize(width, height);
    };
    for (const { texture, x, y } of view.target ? [] : this.parts) {
      put(texture, 0xffffff, 1, x, y, texture.width, texture.height);
      if (x > 0) put(Texture.WHITE, 0, 1.1, x - LINE / 2, y, LINE, texture.height);
      if (y > 0) put(Texture.WHITE, 0, 1.1, x, y - LINE / 2, texture.width, LINE);
    }
    this.sprites.finish();
  }

  finish(): void {
    this.targets.finish();
  }
}
