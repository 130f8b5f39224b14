// The input actions as this tick and the last one saw them. A tick's input record is the only way into the game.
import { Table } from './world/table.ts';
import type { World } from './world/world.ts';

export interface InputRecord {
  /** x and y of each action, in the description's order. What is left out is zero. */
  readonly actions: readonly number[];
}

export const NO_INPUT: InputRecord = { actions: [] };

export class Input {
  private readonly table = new Table();
  readonly value = this.table.vectorColumns('value');
  readonly held = this.table.column('held');
  readonly heldBefore = this.table.column('heldBefore');

  constructor(world: World, actions: number) {
    world.addTable('input', this.table);
    for (let action = 0; action < actions; action++) this.table.add();
  }

  take({ actions }: InputRecord): void {
    for (let action = 0; action < this.table.count; action++) {
      const given = action * 2 < actions.length;
      const x = given ? actions[action * 2] : 0;
      const y = given ? actions[action * 2 + 1] : 0;
      this.value.x.data[action] = x;
      this.value.y.data[action] = y;
      this.heldBefore.data[action] = this.held.data[action];
      this.held.data[action] = x !== 0 || y !== 0 ? 1 : 0;
    }
  }
}
