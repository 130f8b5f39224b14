// The kernel: runs tasks in order of priority, meters the time that each takes, and keeps the memory accounts.

/** Logic runs once a tick. Presentation runs once a drawn frame and only reads the world. */
export type TaskRate = 'tick' | 'frame';

export interface Task {
  /** A task with no name is not listed. */
  readonly name: string;
  /** Lower runs first. Equal priorities run in the order in which they were added. */
  readonly priority: number;
  readonly rate: TaskRate;
  readonly run: () => void;
  /** What must still be done while it is paused, so that nothing piles up. */
  readonly idle?: () => void;
  paused: boolean;
  /** Milliseconds spent in this task since the game began. */
  spent: number;
}

export class Kernel {
  /** For each account: a function that gives the bytes that it holds now. */
  readonly memory = new Map<string, () => number>();
  /** For a meter: hears of each task before it runs, and of none after the last. */
  onTask?: (task: Task | undefined) => void;
  private queues: Readonly<Record<TaskRate, readonly Task[]>> = { tick: [], frame: [] };

  /** `now` is a clock in milliseconds. It feeds the meter and nothing else. */
  constructor(
    private readonly now: () => number,
    private readonly onFailure: (task: Task, error: unknown) => void,
  ) {}

  get tasks(): Task[] {
    return [...this.queues.tick, ...this.queues.frame].filter(({ name }) => name !== '');
  }

  get accounts(): Record<string, number> {
    return Object.fromEntries(Array.from(this.memory, ([name, bytes]) => [name, bytes()]));
  }

  add(name: string, priority: number, rate: TaskRate, run: () => void, idle?: () => void): Task {
    const task: Task = { name: this.unusedName(name), priority, rate, run, idle, paused: false, spent: 0 };
    this.queues = { ...this.queues, [rate]: [...this.queues[rate], task].sort((a, b) => a.priority - b.priority) };
    return task;
  }

  finish(task: Task): void {
    this.queues = { ...this.queues, [task.rate]: this.queues[task.rate].filter((other) => other !== task) };
  }

  run(rate: TaskRate): void {
    let before = this.now();
    for (let n = 0, tasks = this.queues[rate]; n < tasks.length; n++) {
      const task = tasks[n];
      this.onTask?.(task);
      try {
        if (task.paused) task.idle?.();
        else task.run();
      } catch (error) {
        this.onFailure(task, error);
      }
      const after = this.now();
      if (!task.paused) task.spent += after - before;
      before = after;
    }
    this.onTask?.(undefined);
  }

  /** Reports list tasks by name, so no two may share one. */
  private unusedName(wanted: string): string {
    const taken = new Set(this.tasks.map((task) => task.name));
    let name = wanted;
    for (let n = 2; taken.has(name); n++) name = `${wanted} ${n}`;
    return name;
  }
}
