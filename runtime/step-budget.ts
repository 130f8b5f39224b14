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
  /** For each loop or script in progress: the steps that were left when it began. */
  private readonly leftAtEntry = [MAX_STEPS];
  private depth = 0;
  private suspect = NONE;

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
    if (this.depth === 0) this.left = MAX_STEPS;
    this.leftAtEntry[this.depth++] = this.left;
    return true;
  }

  /** Counts work that grows with its data, such as copying a list, so that a loop of it cannot run for hours. */
  charge(items: number, itemsPerStep: number): void {
    if (this.depth > 0) this.left -= Math.floor(items / itemsPerStep);
  }

  /**
   * Whether the node finished within the budget. When the budget runs out, every loop in progress ends, and the
   * innermost one whose present run took most of it is switched off.
   */
  leave(node: number): boolean {
    this.depth--;
    if (this.left > 0) return true;
    if (this.suspect === NONE && this.leftAtEntry[this.depth] > MAX_STEPS / 2) this.suspect = node;
    if (this.depth === 0) {
      const limit = MAX_STEPS / 1_000_000;
      this.stop(
        this.suspect,
        `was still looping after ${limit} million steps, so it is switched off. Give the loop an end.`,
      );
      this.suspect = NONE;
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
    this.depth = 0;
    this.suspect = NONE;
  }
}
