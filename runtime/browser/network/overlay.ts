// Draws a player's own scene over the game that their room shares.
import type { Game } from '../../host.ts';
import type { Taker } from '../devices/devices.ts';
import type { Player } from '../player.ts';
import type { Video } from '../video/video.ts';

export class Overlay {
  readonly video: Video;
  /** That of its UI, if the game has any. */
  readonly taker?: Taker;
  private scenes = '';

  constructor({ presenter, devices, displays }: Player) {
    const video = (this.video = presenter.video.overlay());
    const { taker } = devices;
    devices.taker = undefined;
    for (const Shown of displays) if (Shown.suitsOverlay) video.displays.push(new Shown({ video, devices, save() {} }));
    this.taker = devices.taker;
    devices.taker = taker;
  }

  /** Has a game's frames drawn here. */
  equip(game: Game): void {
    this.scenes = '';
    this.video.begin(game, true);
    game.kernel.add('video', Infinity, 'frame', () => {
      const scenes = game.scenes.loaded.join();
      if (scenes !== this.scenes) this.video.clear();
      this.scenes = scenes;
      this.video.draw(game, game);
    });
  }

  /** Takes away all that it showed, and any text field. */
  clear(game: Game): void {
    this.video.clear();
    for (const display of this.video.displays) {
      display.prepare?.(game, { x: 0, y: 0, zoom: 1, width: 0, height: 0, resolution: 1 });
      display.finish?.(game);
    }
  }
}
