// One play of a game in the editor. It can be rewound, edited, halted at a node, and played on from anywhere.
import type { Build, Start } from '../host.ts';
import { clamp, type Game, NOBODY } from '../index.ts';
import type { InputRecord } from '../input/input.ts';
import { Growth } from '../meter/growth.ts';
import { type Halt, runTurn, type Turn } from './halting.ts';
import { carryOver, type Note } from './live-edit.ts';
import type { Search } from './probes.ts';
import { Reader } from './reader.ts';
import { Rig, VITAL_TASKS, type Workshop } from './rig.ts';
import { Timeline } from './timeline.ts';
import { finish, type Work } from './work.ts';

export type Stretch = readonly [from: number, to: number];

/** What the meter and the editor are told of. */
export type Shown = Pick<
  Session,
  'rig' | 'game' | 'timeline' | 'growth' | 'workshop' | 'halt' | 'loop' | 'isOutdated' | 'isUntouched'
>;

/** Play that began in a state or a scene which is gone now begins where the game does. */
function possibleIn({ description: { scenes, states, nodes } }: Build, start: Start): Start {
  const hasScene = scenes.some(({ id, name }) => start.scene === id || start.scene === name);
  const hasState = states.some(({ node, name }) => start.state === nodes[node].id || start.state === name);
  return { ...start, scene: hasScene ? start.scene : undefined, state: hasState ? start.state : undefined };
}

/**
 * The past is what was played, by whichever build played it, and is carried into the latest build to be shown. An edit
 * takes hold at the tick that is shown or, until the game plays on, at that of an earlier edit before it.
 */
export class Session {
  readonly growth = new Growth();
  /** It has the latest build, and holds the world that is shown. */
  rig: Rig;
  halt?: Halt;
  /** While this is set, the recorded input of these ticks is played again and again. */
  loop?: Stretch;
  /** The tick from which the recorded input is being run again with edits. */
  tunedFrom?: number;
  private readonly reader: Reader;
  /** For the ticks that an earlier build played. */
  private spare?: Rig;

  constructor(
    build: Build,
    public start: Start,
    readonly workshop: Workshop,
    readonly timeline = new Timeline(),
  ) {
    this.reader = new Reader(timeline, (wanted) => this.rigFor(wanted));
    this.rig = new Rig(build, start, workshop);
    workshop.watch.begin();
    this.attempt({ tick: 0, pokes: [], told: 0 }, { after: 0 });
  }

  get game(): Game {
    return this.rig.game;
  }

  get build(): Build {
    return this.rig.build;
  }

  get isRewound(): boolean {
    return this.game.tick < this.timeline.end;
  }

  /** Whether the designer has only looked on, so that beginning again would lose nothing of theirs. */
  get isUntouched(): boolean {
    const { timeline, halt, loop, isRewound } = this;
    return timeline.inputs.isIdle && !timeline.hasChanges && !halt && !loop && !isRewound;
  }

  /** Whether what follows is still as an earlier build played it. */
  get isOutdated(): boolean {
    return this.isRewound && !this.halt && !this.timeline.isAllOf(this.build, this.game.tick);
  }

  /** Plays a tick with new input, so that whatever followed it is forgotten. In a loop, the recorded input goes on. */
  step(input: () => InputRecord): void {
    const { loop, halt } = this;
    if (halt) return this.goOn(halt);
    if (!loop) return this.playOn(input);
    if (this.game.tick < loop[0] || this.game.tick >= loop[1]) finish(this.seek(loop[0]));
    this.stepAsRecorded();
  }

  /** Runs a tick, or the rest of one, by the recorded input if there is any. It halts at `next` too. */
  stepOnce(input: () => InputRecord, next?: Search['next']): void {
    if (this.halt) this.goOn(this.halt, next);
    else if (this.isRewound) this.stepAsRecorded(next);
    else this.playOn(input, next);
  }

  /** Runs up to the watched instance's next node, in this tick or the next. `deliver` empties the outbox between the two. */
  stepNode(input: () => InputRecord, deliver: () => void): void {
    const { handle } = this.workshop.watch;
    const wasHalted = this.halt !== undefined;
    this.stepOnce(input, handle === NOBODY ? 'any' : handle);
    if (!wasHalted || this.halt) return;
    deliver();
    this.stepNode(input, deliver);
  }

  *seek(wanted: number): Work {
    if (this.halt?.tick === 0) return;
    const tick = clamp(Math.round(wanted), this.timeline.first, this.timeline.end);
    this.halt = undefined;
    this.growth.forget();
    if (tick !== this.game.tick) this.workshop.watch.seen.clear();
    yield* this.show(tick);
  }

  /** Returns what had to be reset. */
  *edit(build: Build): Work<Note[]> {
    const { halt } = this;
    const tick = Math.max(0, this.game.tick - Number(halt !== undefined));
    this.start = possibleIn(build, this.start);
    const from = Math.min(tick, this.tunedFrom ?? tick, this.loop?.[0] ?? tick);
    const notes = yield* this.tune(build, Math.max(from, this.timeline.first));
    if (this.isRewound) yield* this.show(tick);
    if (halt) this.haltAgain(halt);
    return notes;
  }

  *setLoop(stretch: Stretch | undefined): Work {
    const [from, to] = (stretch ?? []).map((tick) => clamp(tick, this.timeline.first, this.timeline.end));
    this.loop = from < to ? [from, to] : undefined;
    if (!this.loop) return;
    yield* this.seek(from);
    if (this.isOutdated) yield* this.edit(this.build);
  }

  /** Changes the world as it is shown: between two ticks, or at the node where it is halted. */
  poke(apply: (game: Game) => void): void {
    const { halt } = this;
    apply(this.game);
    if (halt) this.halt = { ...halt, pokes: [...halt.pokes, { probe: halt.probe, apply }] };
    else this.change(({ game }) => apply(game));
  }

  /** In the middle of a tick, that tick begins again. */
  pauseTasks(names: readonly string[]): void {
    if (this.halt?.tick === 0) this.goOn(this.halt);
    if (this.halt) finish(this.seek(this.halt.tick - 1));
    const paused = (this.rig.paused = names.filter((name) => !VITAL_TASKS.includes(name)));
    if (!this.halt) this.change((rig) => (rig.paused = paused));
  }

  present(): void {
    const { stopwatch, game, probes } = this.rig;
    // What Tasks draw for a halted tick is no part of it.
    const seen = this.halt && new Map(probes.watch.seen);
    stopwatch.start('frame');
    game.present();
    stopwatch.stop('frame');
    for (const [key, value] of seen ?? []) probes.watch.seen.set(key, value);
  }

  private rigFor(build: Build): Rig {
    if (build === this.build) return this.rig;
    return this.spare?.build === build ? this.spare : (this.spare = new Rig(build, this.start, this.workshop));
  }

  private pin(): void {
    this.timeline.pin(this.rig, 'edit');
    this.reader.place = this.rig;
  }

  private change(apply: (rig: Rig) => void): void {
    this.timeline.change(this.rig, apply);
    this.reader.place = this.rig;
  }

  private playOn(input: () => InputRecord, next?: Search['next']): void {
    const { timeline, game } = this;
    if (this.isRewound) timeline.cut(game.tick);
    if (this.reader.place !== this.rig) this.pin();
    this.tunedFrom = undefined;
    timeline.inputs.note(game.tick + 1, input(), game.description);
    this.attempt({ tick: game.tick + 1, pokes: [], told: 0 }, { after: 0, next });
  }

  private stepAsRecorded(next?: Search['next']): void {
    const tick = this.game.tick + 1;
    const isPlain = this.reader.place === this.rig && this.timeline.keyframeFor(tick).tick < tick;
    // Only the latest build can be halted, so it takes over from whichever played this tick.
    if (!isPlain && next !== undefined) finish(this.tune(this.build, tick - 1));
    if (isPlain || next !== undefined) this.attempt({ tick, pokes: [], told: 0 }, { after: 0, next });
    else finish(this.seek(tick));
  }

  private goOn(halt: Halt, next?: Search['next']): void {
    this.returnToStart(halt);
    this.attempt(halt, { after: halt.probe, next });
  }

  /** After an edit, the tick runs to the same node again, or to its end if it no longer comes there. */
  private haltAgain({ tick, told, pokes, node, handle }: Halt): void {
    const turn = { tick, pokes: [], told: tick === 0 ? 0 : told };
    this.returnToStart(turn);
    this.attempt(turn, { after: 0, only: { node, handle } });
    for (const { apply } of pokes) this.poke(apply);
  }

  private returnToStart({ tick }: Turn): void {
    this.reader.place = undefined;
    if (tick > 0) finish(this.show(tick - 1));
    else this.rig = new Rig(this.build, this.start, this.workshop);
  }

  private attempt(turn: Turn, search: Omit<Search, 'pokes'>): void {
    const { timeline, workshop } = this;
    const run = (rig: Rig): void => {
      if (turn.tick === 0) return rig.game.begin(this.start);
      rig.stopwatch.start('tick');
      rig.step(timeline.inputs.at(turn.tick, rig.game.description));
      rig.stopwatch.stop('tick');
    };
    this.halt = runTurn(this.rig, turn, search, run);
    if (this.halt && this.halt.handle !== workshop.watch.handle) {
      // Once more, now that it is known whose wires to watch.
      const { handle, probe, node } = this.halt;
      workshop.watch.wish({ ...workshop.watch.wishes, graph: node.graph, picked: handle });
      workshop.watch.turnTo(handle);
      this.rig.hush();
      this.returnToStart(turn);
      this.halt = runTurn(this.rig, turn, { after: probe - 1, next: 'probe' }, run);
    }
    // What it takes to halt, and to run a tick again, is no cost of the game's.
    if (this.halt || search.after > 0) this.rig.stopwatch.take();
    this.reader.place = this.halt ? undefined : this.rig;
    if (this.halt) return;
    timeline.passed(this.rig);
    if (turn.pokes.length > 0) this.change(({ game }) => turn.pokes.forEach(({ apply }) => apply(game)));
    this.growth.follow(this.game, this.rig.stopwatch);
  }

  private *show(tick: number): Work {
    const source = yield* this.reader.reach(tick);
    if (source !== this.rig) this.takeOver(source, this.rig);
  }

  private takeOver(source: Rig, rig: Rig): Note[] {
    rig.paused = source.paused;
    return carryOver(source.game, rig.game);
  }

  /** Has a build take over after a tick, from the world as it was played. At the very start, it begins afresh. */
  private *tune(build: Build, tick: number): Work<Note[]> {
    const { timeline, reader, start, workshop } = this;
    if (tick > 0 && timeline.unpin(tick)) reader.place = undefined;
    const source = tick > 0 ? yield* reader.reach(tick) : undefined;
    const isFree = build === this.build && source !== undefined;
    const rig = isFree ? this.rig : new Rig(build, start, workshop);
    const notes = !source || source === rig ? [] : this.takeOver(source, rig);
    if (!source) {
      rig.game.begin(start);
      timeline.changeAgain(rig);
      timeline.forget(() => true);
    }
    if (source && source !== rig) this.spare = source;
    Object.assign(this, { rig, halt: undefined, tunedFrom: tick });
    this.pin();
    return notes;
  }
}
