// Remembers where things were a tick ago, so that a frame between two ticks can be drawn between their positions.
import type { Game } from '../../host.ts';
import { type InstanceTable, NOBODY, NONE, slotOf } from '../../index.ts';

/** A step of more than this share of the view's width is a jump to somewhere else, which is neither smoothed nor joined up. */
export const JUMP = 0.25;

/** By row. */
interface Places {
  readonly x: Float64Array;
  readonly y: Float64Array;
}

/** A table's rows as they were before the last tick, and as they are shown. */
class Trace implements Places {
  count = 0;
  ids = new Float64Array(0);
  beforeX = new Float64Array(0);
  beforeY = new Float64Array(0);
  x = new Float64Array(0);
  y = new Float64Array(0);
  /** The moment that `x` and `y` are for. */
  moment = NONE;

  keep({ id, position, count }: InstanceTable): void {
    if (count > this.ids.length)
      [this.ids, this.beforeX, this.beforeY] = [0, 1, 2].map(() => new Float64Array(2 * count));
    this.count = count;
    this.ids.set(id.data.subarray(0, count));
    this.beforeX.set(position.x.data.subarray(0, count));
    this.beforeY.set(position.y.data.subarray(0, count));
  }
}

function stepBack(now: number, before: number, longest: number, share: number): number {
  return Math.abs(now - before) < longest ? now - (now - before) * share : now;
}

export class Smoothing {
  private traces: (Trace | undefined)[] = [];
  private readonly camera = { scene: NOBODY, x: 0.5, y: 0.5 };
  private longestStep = 0;
  private share = 1;
  private moment = 0;
  /** Scratch space: the rows of one trace, by slot. */
  private rows = new Int32Array(0);

  /** How far the frame lies between the last two ticks, from 0 to 1. Set it for each frame. */
  get between(): number {
    return this.share;
  }

  set between(share: number) {
    this.share = share;
    this.moment++;
  }

  /** Call before a tick. */
  remember({ instances, scenes, description }: Game): void {
    this.longestStep = description.width * JUMP;
    this.moment++;
    if (this.rows.length < instances.slotCount) this.rows = new Int32Array(2 * instances.slotCount);
    for (const table of instances.objects) {
      if (table.isAllBaked || table.count === 0) this.traces[table.index] = undefined;
      else (this.traces[table.index] ??= new Trace()).keep(table);
    }
    this.camera.scene = scenes.handle;
    this.camera.x = scenes.camera.x.data[0];
    this.camera.y = scenes.camera.y.data[0];
  }

  forget(): void {
    this.traces = [];
    this.camera.scene = NOBODY;
  }

  cameraOf({ scenes }: Game, axis: 'x' | 'y'): number {
    const now = scenes.camera[axis].data[0];
    return this.camera.scene === scenes.handle
      ? stepBack(now, this.camera[axis], this.longestStep, 1 - this.share)
      : now;
  }

  /** Where a table's instances are shown. */
  of(table: InstanceTable): Places {
    const trace = this.traces[table.index];
    if (!trace) return { x: table.position.x.data, y: table.position.y.data };
    if (trace.moment !== this.moment) this.follow(table, trace);
    return trace;
  }

  private follow({ id, position, count }: InstanceTable, trace: Trace): void {
    if (count > trace.x.length) [trace.x, trace.y] = [0, 1].map(() => new Float64Array(2 * count));
    const { rows, longestStep } = this;
    const { ids, beforeX, beforeY, x, y, count: known } = trace;
    const behind = 1 - this.share;
    const { data: handles } = id;
    const { data: nowX } = position.x;
    const { data: nowY } = position.y;
    let hasRows = false;
    for (let row = 0; row < count; row++) {
      let old = row;
      // It is new, or has taken the row of one that was destroyed.
      if (row >= known || ids[row] !== handles[row]) {
        for (let other = 0; !hasRows && other < known; other++) rows[slotOf(ids[other])] = other;
        hasRows = true;
        old = rows[slotOf(handles[row]) % rows.length];
        if (old >= known || ids[old] !== handles[row]) old = NONE;
      }
      x[row] = old === NONE ? nowX[row] : stepBack(nowX[row], beforeX[old], longestStep, behind);
      y[row] = old === NONE ? nowY[row] : stepBack(nowY[row], beforeY[old], longestStep, behind);
    }
    trace.moment = this.moment;
  }
}
