// Keeps the instances of a crowd from walking on each other.
import { BoxGrid, type InstanceTable, lengthOf, slotOf } from '../../runtime/index.ts';

/** More neighbours than this would not change the way much, and a heap has them by the thousand. */
const MAX_NEIGHBOURS = 16;

export class Separation {
  /** After `measure`: the way away from its neighbours, which is 1 long for one that is right on top of it. */
  x = 0.5;
  y = 0.5;
  private readonly grid = new BoxGrid();

  /** Call before `measure`, with the instances where they are. */
  index({ position, first, started }: InstanceTable, spacing: number): void {
    const { grid } = this;
    const half = spacing / 2;
    grid.reset(started - first);
    for (let row = first; row < started; row++)
      grid.add(
        row,
        position.x.data[row] - half,
        position.y.data[row] - half,
        position.x.data[row] + half,
        position.y.data[row] + half,
      );
    grid.build();
  }

  measure({ position, id }: InstanceTable, row: number, spacing: number): void {
    const x = position.x.data[row];
    const y = position.y.data[row];
    const found = this.grid.query(x - spacing, y - spacing, x + spacing, y + spacing);
    this.x = this.y = 0;
    for (let n = 0, counted = 0; n < found && counted < MAX_NEIGHBOURS; n++) {
      const other = this.grid.found[n];
      // Two that are on one spot part by their slots.
      const order = slotOf(id.data[row]) - slotOf(id.data[other]);
      const across = x - position.x.data[other] || Math.sign(order) * 1e-3;
      const down = y - position.y.data[other] || ((order % 3) - Math.sign(order)) * 1e-3;
      const distance = lengthOf(across, down);
      if (other === row || distance >= spacing) continue;
      this.x += (across / distance) * (1 - distance / spacing);
      this.y += (down / distance) * (1 - distance / spacing);
      counted++;
    }
  }
}
