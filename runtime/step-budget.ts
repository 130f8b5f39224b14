// Stops endless loops, in graphs and in scripts, by counting steps. Counting keeps it the same on every machine.
import { NONE } from './description.ts';
import type { Log } from './log.ts';
import type { ScriptPlace } from './outbox.ts';
import { type Column, Table } from './world/table.ts';
import type { World } from './world/world.ts';

/** For one run of an outermost loop or script, with all that it runs in turn. */
const MAX_STEPS = 10_000_000;

export const MAX_LIST_LENGTH = 1_000_000;
const ITEMS_PER_STEP = 32;
/** For a search that looks at each instance. */
export const INSTANCES_PER_STEP = 4;

export class StepBudget {
  left = MAX_STEPS;
  /** Set while frame tasks run. What they use up must not reach the world. */
  drawing = false;
  /** Where a script was when the steps ran out. */
  stoppedAt: ScriptPlace | undefined = undefined;
  private readonly table = new Table();
  private readonly stopped: Column = this.table.column('node', NONE, 'node');
  private readonly stoppedDrawing = new Set<number>();
  /** The loops and scripts in progress. */
  private readonly running = [NONE];
  /** For each loop or script in progress: the steps that were left when it began. */
  private readonly leftAtEntry = [MAX_STEPS];
  private depth = 0;
  private suspect = NONE;
  /** The first to leave after the steps ran out. */
  private innermost = NONE;

  constructor(
    world: World,
    private readonly log: Log,
  ) {
    world.addTable('stopped', this.table);
  }

  isStopped(node: number): boolean {
    for (let row = 0; row < this.table.count; row++) if (this.stopped.data[row] === node) return true;
    return this.drawing && this.stoppedDrawing.has(node);
  }

  /** Whether the node may run. If so, `leave` must follow. */
  enter(node: number): boolean {
    if (this.isStopped(node)) return false;
    this.running[this.depth] = node;
    if (this.depth === 0) this.left = MAX_STEPS;
    this.leftAtEntry[this.depth++] = this.left;
    return true;
  }

  /** Counts work that grows with its data, such as copying a list, so that a loop of it cannot run for hours. */
  charge(items: number, itemsPerStep: number): void {
    if (this.depth > 0) this.left -= Math.floor(items / itemsPerStep);
  }

  /** Counts the making of a list, and throws if it is too long: one that doubles each tick would fill any memory. */
  grown<List extends readonly unknown[]>(list: List): List {
    if (list.length > MAX_LIST_LENGTH) throw new Error(`a list cannot have over ${MAX_LIST_LENGTH} items.`);
    this.charge(list.length, ITEMS_PER_STEP);
    return list;
  }

  /**
   * Whether the node finished within the budget. When the budget runs out, every loop in progress ends, and the
   * innermost one whose present run took most of it is switched off.
   */
  leave(node: number): boolean {
    this.depth--;
    if (this.left > 0) return true;
    if (this.innermost === NONE) this.innermost = node;
    if (this.suspect === NONE && this.leftAtEntry[this.depth] > MAX_STEPS / 2) this.suspect = node;
    if (this.depth === 0) {
      const limit = MAX_STEPS / 1_000_000;
      this.stop(
        this.suspect,
        `was still looping after ${limit} million steps, so it is switched off. Give the loop an end.`,
        this.suspect === this.innermost ? this.stoppedAt : undefined,
      );
      this.suspect = this.innermost = NONE;
      this.stoppedAt = undefined;
    }
    return false;
  }

  /** Switches a node off until the game is restarted or loaded. */
  stop(node: number, why: string, place?: ScriptPlace): void {
    if (this.drawing) {
      this.stoppedDrawing.add(node);
    } else {
      const row = this.table.add();
      this.stopped.data[row] = node;
    }
    this.log.fault(node, why, place);
  }

  /** Switches all nodes on again, for a game that begins afresh or is loaded, perhaps after they were mended. */
  forgive(): void {
    this.table.truncate(0);
  }

  /** Leaves a node that threw, if it is a loop that had not left yet. */
  abandon(node: number): void {
    if (this.depth > 0 && this.running[this.depth - 1] === node) this.leave(node);
  }

  /** Forgets the loops in progress, after something was thrown through them. */
  unwind(): void {
    this.depth = 0;
    this.suspect = this.innermost = NONE;
  }
}
