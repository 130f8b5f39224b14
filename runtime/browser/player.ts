// Runs a game in a page: the frame loop that joins devices, ticks, video and sound. Preview and export both use it.
import type { SceneDescription } from '../description.ts';
import { FrameClock, Game, playReplay, ReplayInput, reasonOf, type Start } from '../host.ts';
import { NONE } from '../index.ts';
import type { InputRecord } from '../input/input.ts';
import type { LogMessage, Stamped, StoreMessage } from '../outbox.ts';
import type { Library } from '../program.ts';
import type { Replay } from '../replay.ts';
import { Devices } from './devices/devices.ts';
import { switchFullScreen } from './full-screen.ts';
import { Overlays } from './overlays.ts';
import { Presenter } from './presenter.ts';
import { afterStoring, CANNOT_STORE, type Remembered } from './storage.ts';

export interface Host {
  log(line: Stamped<LogMessage>): void;
  /** Returns false if it could not be kept. */
  store(message: StoreMessage): boolean;
  saveLog(text: string): void;
  /** The seed for a game that the player begins. */
  seed(): number;
  started?(game: Game, start: Start): void;
  /** Before each tick. */
  ticking?(record: InputRecord): void;
  /** After each frame. */
  drawn?(game: Game): void;
}

export interface Build {
  readonly description: SceneDescription;
  readonly files: readonly Uint8Array[];
  readonly library: Library;
}

interface Run {
  readonly game: Game;
  /** A replay that takes the devices' place. */
  feed?: { readonly input: ReplayInput; readonly ticks: number };
  /** A game that began as a replay is not the player's own, and stores nothing. */
  readonly stores: boolean;
}

export class Player {
  /** What the next game begins with. It is kept here too, for where the host cannot keep it. */
  remembered: Remembered = {};
  readonly devices: Devices;
  readonly overlays = new Overlays(() => this.restart());
  private running?: { readonly build: Build; readonly own: Run; readonly clock: FrameClock };
  /** An attract mode's replay. The player's own game stands still meanwhile. */
  private demo?: Run & { readonly caption: string };
  private stopped = false;
  /** The ticks that are still to be run. */
  private due = 0;
  private lastFrame?: number;
  private readonly warned = new Set<string>();

  private constructor(
    readonly presenter: Presenter,
    private readonly host: Host,
  ) {
    this.devices = new Devices(
      (x, y) => presenter.video.viewport.locate(x, y),
      () => presenter.speaker.wake(),
    );
    const frame = (time: number): void => {
      requestAnimationFrame(frame);
      if (!document.hidden) this.advance(time - (this.lastFrame ?? time));
      this.lastFrame = document.hidden ? undefined : time;
    };
    requestAnimationFrame(frame);
    document.addEventListener('visibilitychange', () => {
      this.lastFrame = undefined;
      this.setStopped(this.stopped);
    });
    addEventListener('keydown', ({ altKey, key, repeat }) => {
      if (altKey && key === 'Enter' && !repeat) switchFullScreen('toggle', (why) => this.warn(why));
    });
  }

  static async create(canvas: HTMLCanvasElement, host: Host): Promise<Player> {
    const player: Player = new Player(await Presenter.create(canvas, (text) => player.warn(text)), host);
    return player;
  }

  get game(): Game {
    return this.current.own.game;
  }

  get paused(): boolean {
    return this.stopped;
  }

  /** Starts a game in place of the running one, which goes on if this throws. */
  async load(build: Build, where: Pick<Start, 'state' | 'scene'> = {}): Promise<void> {
    this.start(build, { ...this.remembered, ...where, seed: this.host.seed() }, true);
    await this.presenter.prepare(this.game);
  }

  restart(where: Pick<Start, 'state' | 'scene'> = {}): void {
    this.presenter.speaker.stop();
    void this.load(this.current.build, where).catch((error: unknown) => this.warn(reasonOf(error)));
  }

  pause(): void {
    this.setStopped(true);
  }

  resume(): void {
    this.setStopped(false);
    this.devices.catchUp();
  }

  step(): void {
    if (this.demo && this.devices.intercept() !== undefined) this.demo = undefined;
    const run = this.demo ?? this.current.own;
    const { game, feed } = run;
    this.presenter.video.smoothing.remember(game);
    this.tick(run, feed ? feed.input.at(game.tick + 1) : this.devices.next(game));
    if (!feed || game.tick < feed.ticks) return;
    run.feed = undefined;
    if (run === this.demo) this.demo = undefined;
    else this.pause();
  }

  /** Restarts and plays a replay at the game's own speed. It pauses at the end. */
  watch(replay: Replay): void {
    const input = new ReplayInput(this.game.description, replay);
    this.presenter.speaker.stop();
    this.start(this.current.build, replay, false);
    this.current.own.feed = { input, ticks: replay.ticks };
    this.resume();
  }

  /** Restarts and plays a replay at full speed, in silence. It pauses at the end. Returns the unmet expectations. */
  rush(replay: Replay): string[] {
    this.start(this.current.build, replay, false);
    this.pause();
    const { own } = this.current;
    own.game.outbox.muted = true;
    try {
      return playReplay(own.game, replay, (record) => this.tick(own, record));
    } finally {
      own.game.outbox.muted = false;
    }
  }

  private get current(): NonNullable<Player['running']> {
    if (!this.running) throw new Error('No game has been loaded yet.');
    return this.running;
  }

  /** A hidden page gets no frames, so its game stands still, and its sound must too. */
  private setStopped(stopped: boolean): void {
    this.stopped = stopped;
    this.presenter.speaker.setPaused(stopped || document.hidden);
  }

  private make({ description, library }: Build, start: Start): Game {
    return new Game(description, library, { ...start, now: () => performance.now() });
  }

  private start(build: Build, start: Start, stores: boolean): void {
    const own = { game: this.make(build, start), stores };
    this.running = { build, own, clock: new FrameClock(build.description.tickRate) };
    this.demo = undefined;
    this.due = 0;
    this.warned.clear();
    this.presenter.sounds.length = 0;
    this.presenter.video.effects.begin(own.game);
    this.presenter.use(build.description.assets, build.files);
    this.presenter.equip(own.game, own.game);
    this.overlays.begin(build.description.log.overlay);
    this.devices.serve(own.game);
    this.host.started?.(own.game, start);
    this.deliver(own);
  }

  private beginDemo(replay: Replay, caption: string): void {
    try {
      const game = this.make(this.current.build, replay);
      this.presenter.equip(game, this.game);
      this.demo = {
        game,
        caption,
        stores: false,
        feed: { input: new ReplayInput(game.description, replay), ticks: replay.ticks },
      };
      this.devices.ignoreHeld();
    } catch (error) {
      this.warn(`The attract mode's replay cannot be shown. ${reasonOf(error)}`);
    }
  }

  private tick(run: Run, record: InputRecord): void {
    if (run !== this.demo) this.host.ticking?.(record);
    run.game.step(record);
    this.presenter.video.effects.advance(run.game);
    this.deliver(run);
  }

  private log(line: Stamped<LogMessage>): void {
    this.overlays.addLine(line);
    this.host.log(line);
  }

  private warn(text: string): void {
    if (this.warned.has(text)) return;
    this.warned.add(text);
    this.log({ kind: 'log', level: 'warning', channel: '', text, node: NONE, tick: this.running?.own.game.tick ?? 0 });
  }

  private deliver(run: Run): void {
    for (const message of run.game.outbox.take()) {
      if (message.kind === 'play' || message.kind === 'stop') this.presenter.sounds.push(message);
      else if (message.kind === 'effect') this.presenter.video.effects.add(message, run.game);
      else if (run === this.demo) continue;
      else if (message.kind === 'log') this.log(message);
      else if (message.kind === 'showLog') this.overlays.switchLog(message.how);
      else if (run.feed) continue;
      else if (message.kind === 'fullScreen') switchFullScreen(message.how, (why) => this.warn(why));
      else if (message.kind === 'saveLog') this.host.saveLog(this.overlays.logText);
      else if (message.kind === 'attract')
        this.beginDemo(run.game.description.replays[message.replay], message.caption);
      else if (run.stores && (message.kind === 'remember' || message.kind === 'slot')) this.store(message);
    }
  }

  private store(message: StoreMessage): void {
    this.remembered = afterStoring(this.remembered, message);
    if (!this.host.store(message)) this.warn(CANNOT_STORE);
  }

  private advance(milliseconds: number): void {
    if (!this.running) return;
    const { presenter } = this;
    const { clock } = this.running;
    const shown = (): Game => this.demo?.game ?? this.game;
    // Time stands still while a new scene's images and sounds are decoded.
    if (!this.stopped && !presenter.prepare(shown())) this.due += clock.advance(milliseconds);
    for (; this.due > 0 && !this.stopped && !presenter.prepare(shown()); this.due--) this.step();
    presenter.video.smoothing.between = this.stopped ? 1 : clock.between;
    presenter.present(shown());
    this.deliver(this.demo ?? this.running.own);
    this.devices.touch.showFor(this.demo || this.game.director.ended ? undefined : this.game);
    this.overlays.refresh(this.demo?.caption ?? '', this.game.director.ended);
    this.host.drawn?.(this.game);
  }
}
