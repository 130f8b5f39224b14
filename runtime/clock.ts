// The game's clocks. Game time follows the time scale and stands still in a pause; UI time does neither.
import { clamp } from './maths.ts';
import { type Column, Table } from './world/table.ts';
import type { World } from './world/world.ts';

export const MAX_TIME_SCALE = 16;

/** What is left of a countdown in ticks may miss zero by this much, after many steps of a scaled clock. */
export const TICK_SLACK = 1e-6;

export class Clock {
  /** How many ticks a distant instance thinks for at once, while it does. */
  stride = 1;
  /** How many states are pushed over the game's first one. */
  readonly pauses: Column;
  /** It goes on counting through Load Game, so that a replay can be numbered by it. Nothing else may store it. */
  private readonly ticks: Column;
  private readonly gameTicks: Column;
  private readonly uiTicks: Column;
  private readonly wantedScale: Column;
  /** The scale as the tick began, so that all of a tick goes at one pace. */
  private readonly pace: Column;
  /** The ticks for which game time is still to stand still, whatever its scale. */
  private readonly held: Column;

  constructor(
    world: World,
    private readonly tickRate: number,
  ) {
    this.ticks = world.addLasting('clock', new Table(1)).column('tick');
    this.pauses = world.single('clock.pauses');
    this.gameTicks = world.single('clock.game');
    this.uiTicks = world.single('clock.ui');
    this.wantedScale = world.single('clock.scale', 1);
    this.pace = world.single('clock.pace', 1);
    this.held = world.single('clock.held');
  }

  get tick(): number {
    return this.ticks.data[0];
  }

  get paused(): boolean {
    return this.pauses.data[0] > 0;
  }

  /** The ticks of game time in this tick. */
  get rate(): number {
    return this.paused ? 0 : this.pace.data[0];
  }

  /** The seconds that this tick stands for. What runs in a pause runs at full speed. */
  get delta(): number {
    return ((this.paused ? 1 : this.pace.data[0]) * this.stride) / this.tickRate;
  }

  get gameTime(): number {
    return this.gameTicks.data[0] / this.tickRate;
  }

  get uiTime(): number {
    return this.uiTicks.data[0] / this.tickRate;
  }

  get scale(): number {
    return this.wantedScale.data[0];
  }

  set scale(scale: number) {
    this.wantedScale.data[0] = clamp(scale, 0, MAX_TIME_SCALE) || 0;
  }

  /** A duration as whole ticks, and at least one. */
  ticksIn(seconds: number): number {
    return Math.max(1, Math.round(seconds * this.tickRate)) || 1;
  }

  /** Stops game time for a moment. Stops do not add up, and none begins during another, so time always goes on. */
  hold(seconds: number): void {
    if (this.pace.data[0] === 0) return;
    this.held.data[0] = Math.max(this.held.data[0], this.ticksIn(seconds));
  }

  /** Game time stands still in the next tick. */
  freeze(): void {
    this.held.data[0] = Math.max(this.held.data[0], 1);
  }

  advance(): void {
    this.ticks.data[0]++;
    this.uiTicks.data[0]++;
    this.pace.data[0] = this.held.data[0] > 0 ? 0 : this.scale;
    if (this.held.data[0] > 0) this.held.data[0]--;
    this.gameTicks.data[0] += this.rate;
  }

  /** Sets both times back to zero. */
  restart(): void {
    this.gameTicks.data[0] = this.uiTicks.data[0] = this.held.data[0] = 0;
    this.scale = 1;
  }
}
