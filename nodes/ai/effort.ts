// The AI task's budget of steps in a tick. A step is a look at one cell. What does not fit waits for the next tick.
import type { Column, Game, InstanceTable } from '../../runtime/index.ts';

/** When the AI task's services run, before its drivers. */
export const ORDERS = { budget: -9, sight: -8 };

export class Effort {
  left = 0;

  constructor(game: Game) {
    game.phases.add('decide', ORDERS.budget, () => {
      this.left = game.description.aiSteps;
    });
  }
}

/** Whose turn it is, among the instances of a part that cannot serve them all in one tick. Call it first from `install`. */
export function turnOf({ id, table }: { readonly id: string; readonly table: InstanceTable }, { world }: Game): Column {
  return world.single(`${table.graph.id}.${id}.turn`);
}
