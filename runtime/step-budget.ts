// Stops endless loops, in graphs and in scripts, by counting steps. Counting keeps it the same on every machine.
import { NONE } from './description.ts';
import type { Log } from './log.ts';
import { type Column, Table } from './world/table.ts';
import type { World } from './world/world.ts';

/** For one run of an outermost loop or script, with all that it runs in turn. */
export const MAX_STEPS = 10_000_000;

export class StepBudget {
  left = MAX_STEPS;
  private readonly stopped: Column;
  private depth = 0;
  private suspect = NONE;
  private suspectSteps = 0;

  constructor(
    world: World,
    nodes: number,
    private readonly log: Log,
  ) {
    const table = world.addTable('nodes', new Table());
    this.stopped = table.column('stopped');
    for (let node = 0; node < nodes; node++) table.add();
  }

  /** Whether the node may run. If so, `leave` must follow. */
  enter(node: number): boolean {
    if (this.stopped.data[node] !== 0) return false;
    if (this.depth++ === 0) this.left = MAX_STEPS;
    return true;
  }

  /**
   * Whether the node finished within the budget. When the budget runs out, every loop in progress ends, and the one
   * that took the most steps of its own is switched off.
   */
  leave(node: number, steps: number): boolean {
    this.depth--;
    if (this.left > 0) return true;
    if (steps >= this.suspectSteps) {
      this.suspect = node;
      this.suspectSteps = steps;
    }
    if (this.depth === 0) {
      const limit = MAX_STEPS / 1_000_000;
      this.stop(
        this.suspect,
        `was still looping after ${limit} million steps, so it is switched off. Give the loop an end, or a Wait.`,
      );
      this.suspectSteps = 0;
    }
    return false;
  }

  /** Switches a node off for the rest of the game. */
  stop(node: number, why: string): void {
    this.stopped.data[node] = 1;
    this.log.fault(node, why);
  }

  /** Forgets the loops in progress, after something was thrown through them. */
  unwind(): void {
    this.depth = this.suspectSteps = 0;
  }
}
