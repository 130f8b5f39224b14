// Shows and sounds one game at a time, with the media of its loaded scenes in memory and no others.
import type { Game } from '../host.ts';
import type { PlayMessage, StopMessage } from '../outbox.ts';
import { assetsInUse, Media } from './media.ts';
import { Speaker } from './sound/speaker.ts';
import { Video } from './video/video.ts';

/** After any Task that draws. */
const VIDEO_PRIORITY = 1000;
const SOUND_PRIORITY = 1100;

export class Presenter {
  /** What the game has asked to be heard since the last frame. */
  readonly sounds: (PlayMessage | StopMessage)[] = [];
  /** The assets of another game, which is drawn over the one that is shown. */
  beside: ReadonlySet<number> = new Set();
  private shown?: Game;
  private scenes = '';
  private inUse?: ReadonlySet<number>;
  private loading?: Promise<unknown>;

  private constructor(
    readonly video: Video,
    readonly speaker: Speaker,
    readonly media: Media,
  ) {}

  static async create(canvas: HTMLCanvasElement, onFault: (text: string) => void): Promise<Presenter> {
    const audio = new AudioContext();
    const media = new Media(audio, onFault);
    return new Presenter(await Video.create(canvas, media), new Speaker(audio, media), media);
  }

  /** Adds video, sound and their memory to a game's kernel. `own` is the game whose options are the player's. */
  equip(game: Game, own: Game): void {
    const { kernel } = game;
    kernel.add('video', VIDEO_PRIORITY, 'frame', () => this.video.draw(game, own));
    kernel.add(
      'sound',
      SOUND_PRIORITY,
      'frame',
      () => this.speaker.follow(game, this.sounds.splice(0), own),
      () => this.silence(),
    );
    kernel.memory.set('textures', () => this.media.textureBytes + this.video.bytes);
    kernel.memory.set('audio', () => this.media.audioBytes + this.speaker.music.bytes);
  }

  /** Returns a promise while the game's scenes are still being decoded. The game should wait for it. */
  prepare(game: Game): Promise<unknown> | undefined {
    const scenes = game.director.ended ? 'ended' : game.scenes.loaded.join();
    if (game === this.shown && scenes === this.scenes) return this.loading;
    if (game !== this.shown) {
      this.speaker.voices.stop();
      this.video.smoothing.forget();
    }
    this.shown = game;
    this.scenes = scenes;
    this.inUse = new Set([...assetsInUse(game), ...this.beside]);
    this.video.clear();
    const loading = this.media.prepare(this.inUse)?.then(() => {
      if (this.loading === loading) this.loading = undefined;
    });
    return (this.loading = loading);
  }

  present(course: { readonly game: Game; present(): void }): void {
    if (this.prepare(course.game)) return;
    course.present();
    // Only now, so that the last sounds of a scene that was left have begun.
    if (this.inUse) this.media.keepOnly(this.inUse);
    this.inUse = undefined;
  }

  private silence(): void {
    this.sounds.length = 0;
    this.speaker.stop();
  }
}
