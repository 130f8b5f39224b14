// The sheet of colour that is drawn over everything while the game fades out or in.
import { approach, clamp } from '../maths.ts';
import type { Column } from '../world/table.ts';
import type { World } from '../world/world.ts';

export class Fade {
  readonly opacity: Column;
  readonly colour: Column;
  private readonly goal: Column;
  private readonly step: Column;

  constructor(world: World) {
    this.opacity = world.single('fade.opacity');
    this.colour = world.single('fade.colour');
    this.goal = world.single('fade.goal');
    this.step = world.single('fade.step');
  }

  to(opacity: number, ticks: number, colour = this.colour.data[0]): void {
    this.goal.data[0] = clamp(opacity, 0, 1) || 0;
    // A little more, so that rounding cannot leave it short on the last tick.
    this.step.data[0] = Math.abs(this.goal.data[0] - this.opacity.data[0]) / ticks + 1e-9;
    this.colour.data[0] = colour;
  }

  clear(): void {
    this.opacity.data[0] = this.goal.data[0] = 0;
  }

  advance(): void {
    this.opacity.data[0] = approach(this.opacity.data[0], this.goal.data[0], this.step.data[0]);
  }
}
