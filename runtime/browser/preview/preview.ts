// The inside of the editor's preview frame: obeys the editor's messages, and tells it what the game does.
import { check, checkAside, record } from '../../debug/replays.ts';
import { Rig, type Workshop } from '../../debug/rig.ts';
import { Session, type Shown } from '../../debug/session.ts';
import { setting } from '../../debug/setting.ts';
import { Trail } from '../../debug/trail.ts';
import { NO_WISHES, Watch } from '../../debug/watch.ts';
import type { Work } from '../../debug/work.ts';
import { type Build, DEFAULT_SEED, type Family, type Game, type Start } from '../../host.ts';
import { type Errand, NOBODY, NONE } from '../../index.ts';
import { refOf } from '../../meter/costs.ts';
import { calibrate } from '../../meter/stopwatch.ts';
import type { LogMessage, Stamped, StoreMessage } from '../../outbox.ts';
import type { Replay } from '../../replay.ts';
import { DISPLAYS } from '../displays/index.ts';
import { type Course, type Escort, type Host, Player, plainCourse } from '../player.ts';
import { Builds } from './builds.ts';
import { Checks } from './checks.ts';
import { Meter } from './meter.ts';
import { Moments } from './moments.ts';
import type { DebugOptions, LoadMessage, RoomMessage, Send, Signal, ToPreview } from './protocol.ts';
import { Rehearsal } from './rehearsal.ts';
import { Sketcher } from './sketcher.ts';
import { inSlices, within } from './slices.ts';

/** Of a frame, for working out the trail. */
const TRAIL_MS = { paused: 25, running: 4 };
const MAX_REST_MS = 60;
const TRAFFIC_MS = 1000;
/** A room's game has no timeline, and is not halted. */
const IN_A_ROOM: readonly Command['kind'][] = ['pause', 'resume', 'restart', 'letGo'];
const STAYS_OFFLINE =
  'The preview is set to one device, so it stays offline. Choose a number of online players above it.';

type Command = Exclude<ToPreview, Signal | { kind: 'load' | 'recall' | 'debug' | 'room' | 'weather' | 'cut' }>;

/** Where to begin so as to play the present level again. */
function placeOf({ states, scenes, director, description }: Game): Pick<Start, 'state' | 'scene'> {
  const state = !director.ended && states.bottom?.scene !== NONE ? states.bottom : undefined;
  const hasMovedOn = states.main ? state && state.scene !== scenes.level : description.firstScene !== scenes.level;
  return { state: state?.id, scene: hasMovedOn ? scenes.current?.id : undefined };
}

/** For a preview with no room. It says so when the game asks for one, but not for a lobby that would open by itself. */
function homebody(tell: () => void): Escort {
  const hear = (errand: Errand): void => {
    if (errand.how !== 'leave' && !(errand.how === 'lobby' && errand.isUnasked)) tell();
  };
  return { holds: false, reset() {}, hear, amend: (record) => record, frame: () => undefined };
}

export class Preview implements Host {
  player!: Player;
  private meter!: Meter;
  private sketcher!: Sketcher;
  private play?: { readonly session: Session; readonly trail: Trail };
  private rehearsal?: Rehearsal;
  private options: DebugOptions = { ...NO_WISHES, overlays: [], speed: 1, picking: false, outlines: false };
  private readonly workshop: Workshop;
  private readonly moments: Moments;
  readonly checks: Checks;
  private luck = DEFAULT_SEED;

  private constructor(
    private readonly builds: Builds,
    private readonly send: Send,
  ) {
    this.workshop = { clock: calibrate(() => performance.now()), watch: new Watch(), unitOf: builds.unitOf };
    this.moments = new Moments(send);
    this.checks = new Checks(send);
  }

  static async create(canvas: HTMLCanvasElement, link: (chunk: string) => Family, send: Send): Promise<Preview> {
    const preview = new Preview(new Builds(link), send);
    // Before the player's own listeners, which must not hear of a click that picks.
    addEventListener('pointerdown', (event) => preview.press(event), true);
    const { presenter } = (preview.player = await Player.create(canvas, preview, DISPLAYS));
    preview.player.escort = homebody(() =>
      preview.log({ kind: 'log', level: 'info', channel: '', text: STAYS_OFFLINE, node: NONE, tick: 0 }),
    );
    preview.meter = new Meter(canvas, presenter);
    preview.sketcher = new Sketcher(canvas, presenter.video);
    return preview;
  }

  log({ node: index, ...line }: Stamped<LogMessage>): void {
    this.send({ ...line, node: index === NONE ? undefined : this.play && refOf(this.play.session.game, index) });
  }

  store(message: StoreMessage): boolean {
    this.send({ kind: 'store', message });
    return true;
  }

  saveLog(): void {
    this.send({ kind: 'saveLog' });
  }

  save(name: string, file: Blob): void {
    this.send({ kind: 'save', name, file });
  }

  seed(): number {
    return this.luck;
  }

  open(build: Build, start: Start, isDemo: boolean): Course {
    if (isDemo) {
      const { game } = new Rig(build, start, this.workshop, true);
      game.begin(start);
      return plainCourse(build, game);
    }
    const session = new Session(build, start, this.workshop);
    this.play = { session, trail: new Trail(session) };
    this.send({ kind: 'started' });
    return session;
  }

  ticked(): void {
    this.meter.ticked();
    this.pauseIfHalted();
  }

  drawn(): void {
    const { play, player, options } = this;
    if (!play || player.held) return;
    this.rehearsal?.beat();
    const { session, trail } = play;
    const { watch } = this.workshop;
    const shown = this.shown(session);
    if (!session.halt) watch.settle(shown.game);
    if (!this.rehearsal) trail.extend(within(player.paused ? TRAIL_MS.paused : TRAIL_MS.running));
    if (!this.rehearsal) this.sketcher.draw(session.game, options, watch.handle, trail, session.loop);
    if ((this.rehearsal?.seat ?? 1) > 1) return;
    if (this.rehearsal) this.meter.ticked(this.rehearsal.ticksSince());
    const reading = this.meter.frame(shown);
    if (reading) this.send({ kind: 'reading', reading });
    this.moments.tell(shown, player.paused);
  }

  /** In a room, the meter and the editor's live values are about the game that it shares. */
  private shown(session: Session): Shown {
    const rig = this.rehearsal?.rig;
    const { timeline, growth, workshop } = session;
    return rig ? { rig, game: rig.game, timeline, growth, workshop, isOutdated: false, isUntouched: false } : session;
  }

  private rehearse(message: RoomMessage): void {
    const rehearsal = (this.rehearsal = new Rehearsal(this.player, this.workshop, message));
    setInterval(() => this.send({ kind: 'traffic', traffic: rehearsal.traffic() }), TRAFFIC_MS);
  }

  /** A frame that is begun now would hold the build up, and show the game without it. */
  awaitBuild(ms: number): void {
    this.player.restsUntil = performance.now() + Math.min(ms * 2, MAX_REST_MS);
  }

  async obey(message: Exclude<ToPreview, Signal>): Promise<void> {
    if (message.kind === 'recall') this.player.remembered = message.remembered;
    else if (message.kind === 'debug') this.setOptions(message.options);
    else if (message.kind === 'room') this.rehearse(message);
    else if (message.kind === 'weather') Object.assign(this.rehearsal?.lag ?? {}, { weather: message.weather });
    else if (message.kind === 'cut') this.rehearsal?.lag.cut(message.ms);
    else if (message.kind === 'load') await this.load(message);
    else if (this.play && (!this.rehearsal || IN_A_ROOM.includes(message.kind)))
      await this.command(message, this.play.session);
    if (!this.play) return;
    this.pauseIfHalted();
    this.player.deliver();
    this.moments.tell(this.shown(this.play.session), this.player.paused, true);
  }

  private pauseIfHalted(): void {
    if (this.play?.session.halt) this.player.pause();
  }

  private resume(session: Session): void {
    this.player.resume();
    // At once, or the next message would find it halted and pause it again.
    if (session.halt) this.player.step();
  }

  private setOptions(options: DebugOptions): void {
    const { watch } = this.workshop;
    this.options = options;
    this.player.speed = this.rehearsal ? 1 : options.speed;
    document.body.style.cursor = options.picking ? 'crosshair' : '';
    watch.wish(this.rehearsal ? { ...options, breakpoints: [] } : options);
    if (this.play && !this.play.session.halt) watch.settle(this.shown(this.play.session).game);
  }

  private press(event: PointerEvent): void {
    const { play, player } = this;
    if (!play) return;
    if (!this.options.picking && !event.altKey) {
      // The other frames of an online preview follow the first.
      if (player.paused && !player.held && (this.rehearsal?.seat ?? 1) === 1) this.resume(play.session);
      return;
    }
    event.stopImmediatePropagation();
    const { picker, instances } = this.shown(play.session).game;
    const among = instances.objects.map((table) => ({ table, by: 'body' as const }));
    const at = player.presenter.video.viewport.locate(event.clientX, event.clientY);
    const handle =
      picker.onScreen(
        among.map((one) => ({ ...one, by: 'picture' })),
        ...at,
        true,
      ) || picker.onScreen(among, ...at, true);
    this.send({ kind: 'picked', ...(handle !== NOBODY && { handle, graph: instances.runningTable(handle).graph.id }) });
  }

  /** The game stands still meanwhile. */
  private async hold<T>(work: Work<T>): Promise<T> {
    this.player.held = true;
    try {
      return await inSlices(work);
    } finally {
      this.player.held = false;
    }
  }

  private async travel(work: Work): Promise<void> {
    this.player.pause();
    await this.hold(work);
    this.player.jumped();
  }

  private async load(message: LoadMessage): Promise<void> {
    this.send({ kind: 'loading' });
    this.player.restsUntil = 0;
    const build = await this.builds.take(message);
    if (!this.play) {
      await this.player.load(build);
      return this.rehearsal?.restart(build);
    }
    const { session } = this.play;
    if (this.rehearsal) {
      await this.hold(session.edit(build));
      this.rehearsal.edit(build);
      return this.send({ kind: 'edited', notes: [], beganAgain: false });
    }
    // Before its first tick, an edit begins the game afresh.
    if (session.timeline.end === 0) this.send({ kind: 'started' });
    const notes = await this.hold(session.edit(build));
    const beginsAgain = notes.some(({ needsRestart }) => needsRestart) && session.isUntouched && !this.player.paused;
    if (beginsAgain) this.player.restart((session.start.state ?? session.start.scene) ? placeOf(session.game) : {});
    this.send({ kind: 'edited', notes: beginsAgain ? [] : notes, beganAgain: beginsAgain });
  }

  private async check(path: string, replay: Replay): Promise<void> {
    const { player, workshop } = this;
    const { wishes } = workshop.watch;
    // A breakpoint must not end the check.
    workshop.watch.wishes = { ...wishes, breakpoints: [] };
    try {
      player.beginReplay(replay);
      const work = check(player.game, replay, (input) => player.rushOne(input));
      await this.hold(this.checks.follow(path, replay.ticks, work));
      if (this.checks.isStopped) player.pause();
    } finally {
      workshop.watch.wishes = { ...workshop.watch.wishes, breakpoints: wishes.breakpoints };
    }
  }

  private async command(message: Command, session: Session): Promise<void> {
    const { player } = this;
    switch (message.kind) {
      case 'pause':
        return player.pause();
      case 'resume':
        return this.resume(session);
      case 'step':
        return player.step((input) => session.stepOnce(input));
      case 'stepNode':
        return player.step((input) => session.stepNode(input, () => player.deliver()));
      case 'stepBack':
        return this.travel(session.seek(session.game.tick - 1));
      case 'seek':
        return this.travel(session.seek(message.tick));
      case 'rerun':
        await this.hold(session.edit(session.build));
        return;
      case 'loop':
        await this.travel(session.setLoop(message.stretch));
        if (session.loop) player.resume();
        return;
      case 'pauseTasks':
        return session.pauseTasks(message.names);
      case 'set': {
        const change = setting(session.game, this.workshop.watch, message.graph, message.key, message.value);
        return change && session.poke(change);
      }
      case 'letGo':
        return void dispatchEvent(new PointerEvent('pointercancel'));
      case 'restart':
        this.luck = message.seed ?? this.luck;
        player.restart(message.here ? placeOf(session.game) : { state: message.state, scene: message.scene });
        this.rehearsal?.restart(player.build);
        if (message.resumes) player.resume();
        return;
      case 'record':
        return this.send({ kind: 'recorded', ...(await this.hold(record(session))) });
      case 'watch':
        return player.watch(message.replay);
      case 'check':
        return this.check(message.path, message.replay);
      case 'checkAside':
        return this.hold(this.checks.follow(message.path, message.replay.ticks, checkAside(session, message.replay)));
    }
  }
}
