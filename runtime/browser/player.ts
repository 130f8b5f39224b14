// Runs a game in a page: the frame loop that joins keyboard, ticks, video and sound. Preview and export both use it.
import type { SceneDescription } from '../description.ts';
import { DEFAULT_SEED, FrameClock, Game, type GameOptions, playReplay, ReplayInput } from '../host.ts';
import { NONE } from '../index.ts';
import type { InputRecord } from '../input.ts';
import type { Library } from '../program.ts';
import type { Replay } from '../replay.ts';
import { Keyboard } from './keyboard.ts';
import { type Media, MediaCache } from './media.ts';
import { Speaker } from './speaker.ts';
import { Video } from './video.ts';

type Start = Pick<GameOptions, 'seed' | 'state'>;

export interface PlayerEvents {
  log(level: 'info' | 'error', text: string, node: number): void;
  started?(game: Game, start: Start & { seed: number }): void;
  /** Before each tick. */
  ticking?(record: InputRecord): void;
  /** After each frame. */
  drawn?(game: Game): void;
}

interface Loaded {
  readonly description: SceneDescription;
  readonly library: Library;
  readonly media: Media;
}

export class Player {
  private readonly keyboard = new Keyboard();
  private readonly speaker = new Speaker();
  private readonly cache = new MediaCache(this.speaker.context);
  private running?: Loaded & { readonly game: Game; readonly clock: FrameClock };
  /** A replay that is being watched takes the keyboard's place. */
  private watching?: { readonly input: ReplayInput; readonly ticks: number };
  private stopped = false;
  private lastFrame?: number;

  private constructor(
    private readonly video: Video,
    private readonly events: PlayerEvents,
  ) {
    const frame = (time: number): void => {
      requestAnimationFrame(frame);
      this.advance(time - (this.lastFrame ?? time));
      this.lastFrame = time;
    };
    requestAnimationFrame(frame);
    // A hidden page gets no frames, so its game stands still and its loops should too.
    document.addEventListener('visibilitychange', () => document.hidden && this.speaker.stop());
  }

  static async create(canvas: HTMLCanvasElement, events: PlayerEvents): Promise<Player> {
    return new Player(await Video.create(canvas), events);
  }

  get game(): Game {
    return this.current.game;
  }

  get paused(): boolean {
    return this.stopped;
  }

  /** Starts a game in place of the running one, which goes on if this throws. */
  async load(
    description: SceneDescription,
    files: readonly Uint8Array[],
    library: Library,
    start: Start = {},
  ): Promise<void> {
    const media = await this.cache.load(description.assets, files);
    this.start({ description, library, media }, start);
    this.cache.keepOnly(files);
    for (const fault of media.faults) this.events.log('error', fault, NONE);
  }

  restart(start: Start = {}): void {
    this.start(this.current, start);
  }

  pause(): void {
    this.stopped = true;
    this.speaker.stop();
  }

  resume(): void {
    this.stopped = false;
    this.keyboard.catchUp();
  }

  step(): void {
    const { game } = this;
    const record = this.watching?.input.at(game.tick + 1) ?? this.keyboard.next();
    this.video.smoothing.remember(game);
    this.tick(record);
    if (this.watching && game.tick >= this.watching.ticks) {
      this.watching = undefined;
      this.pause();
    }
  }

  /** Restarts and plays a replay at the game's own speed. It pauses at the end. */
  watch(replay: Replay): void {
    const input = new ReplayInput(this.current.description, replay);
    this.restart(replay);
    this.watching = { input, ticks: replay.ticks };
    this.resume();
  }

  /** Restarts and plays a replay at full speed, in silence. It pauses at the end. Returns the unmet expectations. */
  rush(replay: Replay): string[] {
    this.restart(replay);
    this.pause();
    const { game } = this;
    game.outbox.muted = true;
    try {
      return playReplay(game, replay, (record) => this.tick(record));
    } finally {
      game.outbox.muted = false;
    }
  }

  private get current(): NonNullable<Player['running']> {
    if (!this.running) throw new Error('No game has been loaded yet.');
    return this.running;
  }

  private tick(record: InputRecord): void {
    this.events.ticking?.(record);
    this.game.step(record);
  }

  private start({ description, library, media }: Loaded, { seed = DEFAULT_SEED, state }: Start): void {
    const game = new Game(description, library, { seed, state, now: () => performance.now() });
    game.kernel.add('video', 0, 'frame', () => this.video.draw(game, media));
    game.kernel.add('sound', 100, 'frame', () => this.deliver(game, media));
    this.running = { description, library, media, game, clock: new FrameClock(description.tickRate) };
    this.watching = undefined;
    this.speaker.stop();
    this.video.smoothing.forget();
    this.keyboard.listenFor(description.actions);
    this.keyboard.catchUp();
    this.events.started?.(game, { seed, state });
  }

  private deliver(game: Game, media: Media): void {
    for (const message of game.outbox.take()) {
      if (message.kind === 'log') this.events.log(message.level, message.text, message.node);
      else if (!this.stopped) this.speaker.take(message, game, media);
    }
    if (!this.stopped) this.speaker.followLoops(game, media);
  }

  private advance(milliseconds: number): void {
    if (!this.running) return;
    const { game, clock } = this.running;
    for (let due = this.stopped ? 0 : clock.advance(milliseconds); due > 0 && !this.stopped; due--) this.step();
    this.video.smoothing.between = this.stopped ? 1 : clock.between;
    game.kernel.run('frame');
    this.events.drawn?.(game);
  }
}
