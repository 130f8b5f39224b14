// Runs a game in a page: the frame loop that joins devices, ticks, video and sound. Preview and export both use it.
import { type Build, FrameClock, type Game, playReplay, ReplayInput, reasonOf, type Start } from '../host.ts';
import { NONE, samePlain } from '../index.ts';
import type { InputRecord } from '../input/input.ts';
import type { Cue, LogMessage, Stamped, StoreMessage } from '../outbox.ts';
import type { Errand } from '../party.ts';
import type { Replay } from '../replay.ts';
import { Devices } from './devices/devices.ts';
import { switchFullScreen } from './full-screen.ts';
import { Overlays } from './overlays.ts';
import { Presenter } from './presenter.ts';
import { SmallMeter } from './small-meter.ts';
import { afterStoring, CANNOT_STORE, type Remembered } from './storage.ts';
import type { DisplayClass } from './video/display.ts';

export interface Host {
  log(line: Stamped<LogMessage>): void;
  /** Returns false if it could not be kept. */
  store(message: StoreMessage): boolean;
  saveLog(text: string): void;
  /** Hands the player a file. */
  save(name: string, file: Blob): void;
  /** The seed for a game that the player begins. */
  seed(): number;
  /** Begins a game: the player's own, or an attract mode's. */
  open(build: Build, start: Start, isDemo: boolean): Course;
  /** After each tick of the player's own game. */
  ticked?(): void;
  /** After each frame. */
  drawn?(): void;
}

/** A game as it is played. In the editor, its build and its game are replaced as it goes. */
export interface Course {
  readonly build: Build;
  readonly game: Game;
  /** Runs a tick. It takes the input only if it has none of its own. */
  step(input: () => InputRecord): void;
  present(): void;
}

export function plainCourse(build: Build, game: Game): Course {
  return { build, game, step: (input) => game.step(input()), present: () => game.present() };
}

/** Takes the player of an online game into rooms. Their own game stands still while they are in one. */
export interface Escort {
  /** It waits for the player, and so must their game. */
  readonly holds: boolean;
  /** Another game has begun. */
  reset(): void;
  hear(errand: Errand): void;
  /** Adds what the player's own game has yet to be told. */
  amend(record: InputRecord): InputRecord;
  /** In a room, it runs and draws a frame, and returns the game that it shows. */
  frame(milliseconds: number): Game | undefined;
}

export interface Run {
  readonly course: Course;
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
  escort?: Escort;
  /** 1 is the game's own. */
  speed = 1;
  /** The host is at work on the game, which must be neither run nor drawn meanwhile. */
  held = false;
  /** No frame is run or drawn before this time. */
  restsUntil = 0;
  private readonly meter = new SmallMeter();
  private own?: Run;
  /** The game that the presenter and the devices were last given. */
  private served?: Game;
  private clock = new FrameClock(1);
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
    readonly displays: readonly DisplayClass[],
  ) {
    this.devices = new Devices((x, y) => presenter.video.viewport.locate(x, y));
    this.devices.onPadPress.push(() => presenter.speaker.wake());
    const frame = (time: number): void => {
      requestAnimationFrame(frame);
      if (!document.hidden && !this.held && time >= this.restsUntil)
        this.advance(time, time - (this.lastFrame ?? time));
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

  static async create(canvas: HTMLCanvasElement, host: Host, displays: readonly DisplayClass[]): Promise<Player> {
    const player: Player = new Player(await Presenter.create(canvas, (text) => player.warn(text)), host, displays);
    const { video } = player.presenter;
    const hands = { video, devices: player.devices, save: host.save.bind(host) };
    video.displays.push(...displays.map((Shown) => new Shown(hands)));
    return player;
  }

  get game(): Game {
    return this.current.course.game;
  }

  get build(): Build {
    return this.current.course.build;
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
    void this.load(this.current.course.build, where).catch((error: unknown) => this.warn(reasonOf(error)));
  }

  pause(): void {
    this.setStopped(true);
  }

  resume(): void {
    this.setStopped(false);
    this.devices.catchUp();
  }

  /** Runs one tick, or has `how` run it. */
  step(how?: Course['step']): void {
    if (this.demo && (how || this.devices.intercept() !== undefined)) this.demo = undefined;
    const run = this.demo ?? this.serve();
    const { course, feed } = run;
    const amend = (record: InputRecord): InputRecord => this.escort?.amend(record) ?? record;
    const input = (): InputRecord =>
      feed ? feed.input.at(course.game.tick + 1) : amend(this.devices.next(course.game));
    this.presenter.video.smoothing.remember(course.game);
    if (how) how(input);
    else course.step(input);
    this.afterTick(run);
    if (!feed || course.game.tick < feed.ticks) return;
    run.feed = undefined;
    if (run === this.demo) this.demo = undefined;
    else this.pause();
  }

  /** Restarts and plays a replay at the game's own speed. It pauses at the end. */
  watch(replay: Replay): void {
    const input = new ReplayInput(this.game.description, replay);
    this.beginReplay(replay);
    this.current.feed = { input, ticks: replay.ticks };
    this.resume();
  }

  /** Restarts under a replay's header, and pauses. */
  beginReplay(replay: Replay): void {
    this.presenter.speaker.stop();
    this.start(this.current.course.build, replay, false);
    this.pause();
  }

  /** Runs one tick in silence. */
  rushOne(input: InputRecord): void {
    const { course } = this.current;
    course.game.outbox.muted = true;
    course.step(() => input);
    course.game.outbox.muted = false;
    this.afterTick(this.current);
  }

  /** Restarts and plays a replay at full speed, in silence. It pauses at the end. */
  rush(replay: Replay): void {
    this.beginReplay(replay);
    playReplay(this.game, replay, (input) => this.rushOne(input));
  }

  /** Call after the game was taken to another tick. What was heard, shown or played from a replay does not go on. */
  jumped(): void {
    const { video, speaker } = this.presenter;
    this.demo = this.current.feed = undefined;
    speaker.voices.stop();
    video.smoothing.forget();
    video.begin(this.game, false);
  }

  /** Passes on what has left a game. */
  deliver(run = this.current, messages = run.course.game.outbox.take()): void {
    const { game } = run.course;
    for (const message of messages) {
      if (message.kind === 'play' || message.kind === 'stop') this.presenter.sounds.push(message);
      else if (message.kind === 'effect') this.presenter.video.effects.add(message, game);
      else if (message.kind === 'cue') this.cue(message.cue, run);
      else if (run === this.demo) continue;
      else if (message.kind === 'log') this.log(message);
      else if (message.kind === 'showLog') this.overlays.switchLog(message.how);
      else if (run.feed) continue;
      else if (message.kind === 'fullScreen') switchFullScreen(message.how, (why) => this.warn(why));
      else if (message.kind === 'saveLog') this.host.saveLog(this.overlays.logText);
      else if (message.kind === 'attract') this.beginDemo(game.description.replays[message.replay], message.caption);
      else if (run.stores && message.kind === 'online') this.escort?.hear(message.errand);
      else if (run.stores && (message.kind === 'remember' || message.kind === 'slot')) this.store(message);
    }
  }

  /** A replay shows all that its player saw, but shares nothing. */
  private cue(cue: Cue, { course, feed }: Run): void {
    if (feed && cue.form === 'share') return;
    for (const display of this.presenter.video.displays) display.hear?.(cue, course.game);
  }

  private get current(): Run {
    if (!this.own) throw new Error('No game has been loaded yet.');
    return this.own;
  }

  /** A hidden page gets no frames, so its game stands still, and its sound must too. */
  private setStopped(stopped: boolean): void {
    if (stopped) this.due = 0;
    this.stopped = stopped;
    this.presenter.speaker.setPaused(stopped || document.hidden);
  }

  private start(build: Build, start: Start, stores: boolean): void {
    this.own = { course: this.host.open(build, start, false), stores };
    this.escort?.reset();
    this.served = undefined;
    this.due = 0;
    this.presenter.video.begin(this.game, true);
    this.overlays.begin(build.description.log.overlay);
    this.deliver(this.serve());
    this.devices.catchUp();
  }

  /** Turns the presenter and the devices to the player's own game, if that is another than they have. */
  private serve(): Run {
    const { current, served, presenter } = this;
    const { game, build } = current.course;
    if (game === served) return current;
    const { tickRate, assets, log } = build.description;
    if (served?.description.tickRate !== tickRate) this.clock = new FrameClock(tickRate);
    if (served && served.description.log.overlay !== log.overlay) this.overlays.switchLog(log.overlay ? 'on' : 'off');
    // A replay's input is laid out for the actions that the game had.
    if (served && !samePlain(served.description.actions, build.description.actions)) current.feed = undefined;
    this.served = game;
    this.demo = undefined;
    this.warned.clear();
    presenter.sounds.length = 0;
    presenter.media.use(assets, build.files);
    presenter.equip(game, game);
    this.devices.serve(game);
    return current;
  }

  private beginDemo(replay: Replay, caption: string): void {
    try {
      const course = this.host.open(this.current.course.build, replay, true);
      const feed = { input: new ReplayInput(course.game.description, replay), ticks: replay.ticks };
      this.presenter.equip(course.game, this.game);
      this.demo = { course, caption, stores: false, feed };
      this.devices.ignoreHeld();
    } catch (error) {
      this.warn(`The attract mode's replay cannot be shown. ${reasonOf(error)}`);
    }
  }

  private afterTick(run: Run): void {
    if (run !== this.demo) this.host.ticked?.();
    this.presenter.video.showsDemo = run === this.demo;
    this.presenter.video.advance(run.course.game);
    this.deliver(run);
  }

  private log(line: Stamped<LogMessage>): void {
    this.overlays.addLine(line);
    this.host.log(line);
  }

  warn(text: string): void {
    if (this.warned.has(text)) return;
    this.warned.add(text);
    this.log({ kind: 'log', level: 'warning', channel: '', text, node: NONE, tick: this.own?.course.game.tick ?? 0 });
  }

  private store(message: StoreMessage): void {
    this.remembered = afterStoring(this.remembered, message);
    if (!this.host.store(message)) this.warn(CANNOT_STORE);
  }

  private advance(time: number, milliseconds: number): void {
    if (!this.own) return;
    const began = performance.now();
    this.serve();
    const shared = this.escort?.frame(milliseconds);
    if (shared) this.demo = undefined;
    else this.advanceOwn(milliseconds);
    const game = shared ?? this.game;
    this.devices.touch.showFor(this.demo || game.director.ended || this.escort?.holds ? undefined : game);
    this.overlays.refresh(this.demo?.caption ?? '', !shared && game.director.ended);
    this.meter.frame(game, time, performance.now() - began);
    this.host.drawn?.();
  }

  private advanceOwn(milliseconds: number): void {
    const { presenter } = this;
    const shown = (): Run => {
      const own = this.serve();
      return this.demo ?? own;
    };
    // Time stands still while a new scene's images and sounds are decoded.
    const mayRun = (): boolean => !this.stopped && !this.escort?.holds && !presenter.prepare(shown().course.game);
    if (mayRun()) this.due += this.clock.advance(milliseconds * this.speed);
    for (; this.due > 0 && mayRun(); this.step()) this.due--;
    presenter.video.smoothing.between = this.stopped ? 1 : this.clock.between;
    presenter.video.showsDemo = shown() === this.demo;
    presenter.present(shown().course);
    this.deliver(shown());
  }
}
