// A game of one build, with the meter's and the debugger's instruments on it.
import { type Build, Game, type Start } from '../host.ts';
import type { InputRecord } from '../input/input.ts';
import type { Linking } from '../linking.ts';
import { type Clock, Stopwatch } from '../meter/stopwatch.ts';
import type { Stamped } from '../outbox.ts';
import { Probes } from './probes.ts';
import { Watch } from './watch.ts';

/** Without these a tick would not be counted, or would leave instances half made. */
export const VITAL_TASKS: readonly string[] = ['clock', 'spawns', 'removals'];

/** What all the rigs of a preview share. */
export interface Workshop extends Pick<Linking, 'unitOf'> {
  readonly clock: Clock;
  readonly watch: Watch;
}

export class Rig {
  readonly game: Game;
  readonly stopwatch: Stopwatch;
  readonly probes: Probes;
  /** The names of the tasks that the designer has paused. */
  paused: readonly string[] = [];

  /** Its world is empty. One that runs `aside`, such as to look ahead, tells the watch nothing. */
  constructor(
    readonly build: Build,
    start: Start,
    { clock, watch, unitOf }: Workshop,
    aside = false,
  ) {
    const { description, library } = build;
    this.stopwatch = new Stopwatch(clock);
    this.probes = new Probes(() => this.game, description.probes ?? [], aside ? new Watch() : watch);
    const instruments = { gauge: this.stopwatch, probeOf: this.probes.probeOf, unitOf };
    this.game = new Game(description, library, { ...start, ...instruments, blank: true });
    this.game.kernel.onTask = (task) => {
      if (task) task.paused = this.paused.length > 0 && this.paused.includes(task.name);
      this.probes.aim();
      this.stopwatch.turnTo(task);
    };
  }

  step(record: InputRecord): void {
    this.game.step(record);
    this.probes.watch.sample(this.game);
  }

  isFault(message: Stamped): boolean {
    return message.kind === 'log' && this.game.log.faults.has(message.text);
  }

  /** Drops what has left the game, but for its faults, since each of those is told only once. */
  hush(): void {
    const { outbox } = this.game;
    for (const message of outbox.take()) if (this.isFault(message)) outbox.send(message);
  }
}
