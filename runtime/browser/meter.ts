// Takes readings of a running game for the editor's meter.
import { type Game, optionsOf, variablesOf } from '../host.ts';
import type { Reading } from './protocol.ts';

const INTERVAL_MS = 200;

export class Meter {
  private since = performance.now();
  private frames = 0;
  private tick = 0;
  private spent: number[] = [];

  constructor(private readonly game: Game) {}

  /** Call after each frame. Now and then it returns a reading. */
  frame(paused: boolean, voices: number): Reading | undefined {
    this.frames++;
    const elapsed = performance.now() - this.since;
    if (elapsed < INTERVAL_MS) return undefined;
    const { game } = this;
    const { tasks } = game.kernel;
    const runs = { tick: game.tick - this.tick, frame: this.frames };
    const reading: Reading = {
      tick: game.tick,
      paused,
      state: game.states.current?.name ?? null,
      scene: game.scenes.current?.name ?? null,
      objects: game.instances.objects.reduce((sum, { count }) => sum + count, 0),
      voices,
      memory: game.kernel.accounts,
      fps: (this.frames * 1000) / elapsed,
      budget: 1000 / game.description.tickRate,
      tasks: tasks.map(({ name, spent, rate }, index) => ({
        name,
        ms: (spent - (this.spent[index] ?? 0)) / Math.max(1, runs[rate]),
      })),
      variables: variablesOf(game),
      options: optionsOf(game),
    };
    this.since += elapsed;
    this.frames = 0;
    this.tick = game.tick;
    this.spent = tasks.map(({ spent }) => spent);
    return reading;
  }
}
