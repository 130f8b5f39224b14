// Keeps the instances of a crowd from walking on each other.
import { type InstanceTable, slotOf } from '../../runtime/index.ts';

/** More neighbours than this would not change the way much, and a heap has them by the thousand. */
const MAX_NEIGHBOURS = 16;
/** Places that are looked at before counting how many were neighbours. */
const STRETCH = 32;
/** Cells each way that the widest spacing may span. The cells are made larger to keep to it. */
const MAX_REACH = 4;

/** It sorts a crowd by the cells of a grid that wraps round, so that those in a line of cells lie side by side. */
export class Separation {
  /** By row, after `measure`: the way away from its neighbours, which is 1 long for one that is right on top of it. */
  awayX = new Float64Array(0);
  awayY = new Float64Array(0);
  private cellsPerPixel = 0.5;
  /** The grid is 2 to this power cells each way. */
  private bits = 0;
  /** By cell: its first place. */
  private starts = new Int32Array(0);
  /** By place. */
  private xs = new Float64Array(0);
  private ys = new Float64Array(0);
  private rows = new Int32Array(0);
  /** By row. */
  private cells = new Int32Array(0);
  /** The places of one instance's neighbours. */
  private readonly near = new Int32Array(MAX_NEIGHBOURS + STRETCH + 1);

  /** Measures each instance that is on and thinks in this tick. It goes cell by cell, so that what it reads is at hand. */
  measure(table: InstanceTable, active: Float64Array, spacings: Float64Array): void {
    this.index(table, spacings);
    const { rows } = this;
    const thought = table.thought?.data;
    for (let place = 0, count = table.started - table.first; place < count; place++) {
      const row = rows[place];
      if (spacings[row] > 0 && active[row] !== 0 && thought?.[row] !== 0) this.push(table, place, spacings);
      else this.awayX[row] = this.awayY[row] = 0;
    }
  }

  private index({ position, first, started }: InstanceTable, spacings: Float64Array): void {
    const bits = (this.bits = Math.max(4, (34 - Math.clz32(started - first)) >> 1));
    const [mask, size] = [(1 << bits) - 1, 1 << (2 * bits)];
    let widest = 0;
    for (let row = first; row < started; row++) if (spacings[row] > widest) widest = spacings[row];
    const scale = (this.cellsPerPixel = 1 / (Math.max(spacings[first], widest / MAX_REACH) || 1));
    if (this.starts.length <= size) this.starts = new Int32Array(size + 1);
    if (this.rows.length < started) {
      [this.xs, this.ys, this.awayX, this.awayY] = [0, 1, 2, 3].map(() => new Float64Array(2 * started));
      [this.rows, this.cells] = [new Int32Array(2 * started), new Int32Array(2 * started)];
    }
    const { starts, xs, ys, rows, cells } = this;
    const x = position.x.data;
    const y = position.y.data;
    starts.fill(0, 0, size + 1);
    for (let row = first; row < started; row++)
      starts[(cells[row] = ((Math.floor(y[row] * scale) & mask) << bits) | (Math.floor(x[row] * scale) & mask))]++;
    for (let cell = 1; cell <= size; cell++) starts[cell] += starts[cell - 1];
    for (let row = started - 1; row >= first; row--) {
      const place = --starts[cells[row]];
      xs[place] = x[row];
      ys[place] = y[row];
      rows[place] = row;
    }
  }

  private push(table: InstanceTable, own: number, spacings: Float64Array): void {
    const { xs, ys, rows, near } = this;
    const row = rows[own];
    const x = xs[own];
    const y = ys[own];
    const spacing = spacings[row];
    let awayX = 0;
    let awayY = 0;
    for (let n = 0, found = this.gather(own, spacings), counted = 0; n < found && counted < MAX_NEIGHBOURS; n++) {
      const place = near[n];
      let across = x - xs[place];
      let down = y - ys[place];
      if (across === 0 || down === 0) {
        if (place === own) continue;
        // Two that are on one spot part by their slots.
        const order = slotOf(table.id.data[row]) - slotOf(table.id.data[rows[place]]);
        across ||= Math.sign(order) * 1e-3;
        down ||= ((order % 3) - Math.sign(order)) * 1e-3;
      }
      const distance = Math.sqrt(across * across + down * down);
      if (distance >= spacing) continue;
      awayX += (across / distance) * (1 - distance / spacing);
      awayY += (down / distance) * (1 - distance / spacing);
      counted++;
    }
    this.awayX[row] = awayX;
    this.awayY[row] = awayY;
  }

  /** Fills `near`, itself included, and returns how many there are. */
  private gather(own: number, spacings: Float64Array): number {
    const { starts, xs, ys, near, bits, cellsPerPixel } = this;
    const mask = (1 << bits) - 1;
    const x = xs[own];
    const y = ys[own];
    const spacing = spacings[this.rows[own]];
    const limit = spacing * spacing;
    const left = Math.floor((x - spacing) * cellsPerPixel) & mask;
    const right = Math.floor((x + spacing) * cellsPerPixel) & mask;
    const top = Math.floor((y - spacing) * cellsPerPixel) & mask;
    const lines = ((Math.floor((y + spacing) * cellsPerPixel) - top) & mask) + 1;
    let found = 0;
    for (let n = 0; n < lines; n++) {
      const line = ((top + n) & mask) << bits;
      // Where the grid wraps, a line is in two pieces.
      for (let piece = left > right ? 2 : 1; piece > 0; piece--) {
        const end = starts[line + (piece === 2 ? mask : right) + 1];
        for (let place = starts[line + (piece === 2 || left <= right ? left : 0)]; place < end; ) {
          if (found > MAX_NEIGHBOURS) return found;
          // Each is written down and only counted if it is near, since a branch on that could not be guessed.
          for (const stop = Math.min(end, place + STRETCH); place < stop; place++) {
            const across = x - xs[place];
            const down = y - ys[place];
            near[found] = place;
            found += Number(across * across + down * down < limit);
          }
        }
      }
    }
    return found;
  }
}
