// The places in a tick at which parts run their loops.

/**
 * In their order. `think` opens the logic task, `script` closes the settings task, and `decide` is the AI task. The next
 * four make up movement, in which solid Bodies `lead` the others. `meet` follows the search for touches, and `looks`
 * every flow.
 */
export const PHASES = ['think', 'script', 'decide', 'steer', 'lead', 'move', 'settle', 'meet', 'looks'] as const;
export type Phase = (typeof PHASES)[number];

interface Loop {
  readonly order: number;
  readonly run: () => void;
  /** It is left out while this has no rows. */
  readonly table: { readonly count: number };
}

const ALWAYS = { count: 1 };

export class Phases {
  private readonly loops = Object.fromEntries(PHASES.map((phase) => [phase, [] as Loop[]])) as Record<Phase, Loop[]>;

  /** A lower order runs first, and equal ones run as they were added. */
  add(phase: Phase, order: number, run: () => void, table: Loop['table'] = ALWAYS): void {
    const loops = this.loops[phase];
    loops.splice(loops.findLastIndex((loop) => loop.order <= order) + 1, 0, { order, run, table });
  }

  run(phase: Phase): void {
    const loops = this.loops[phase];
    for (let n = 0; n < loops.length; n++) if (loops[n].table.count > 0) loops[n].run();
  }
}
