// Puts a box around all of the way that each Body has come in this tick.
import type { BodyComponent } from '../components.ts';
import { Box } from '../figure.ts';
import type { Game } from '../game.ts';
import type { InstanceTable } from '../instance-table.ts';
import type { Motion } from '../motion.ts';
import { measureBody } from './body-shape.ts';
import type { Boxes } from './boxes.ts';
import { Region } from './region.ts';

/** In one object. */
export const MAX_BODIES = 32;
/** Pixels. Nothing gets into a solid Body, so being this near is touching it. Rigid Bodies rest less exactly. */
export const FLUSH = 0.01;
const RIGID_FLUSH = 0.5;

export function marginOf(body: BodyComponent, row: number): number {
  return body.isRigid ? RIGID_FLUSH : body.isAlwaysSensor || body.kind.data[row] === 'sensor' ? 0 : FLUSH;
}

/** `Ways.surround` for each instance, where all have one box and no margin. */
function listAlike(
  { table, active: { data: active }, place }: BodyComponent,
  from: number,
  to: number,
  box: Box,
  within: Region,
  boxes: Boxes,
): void {
  const { step } = table.motion as Motion;
  const { edges, ids } = boxes;
  const handles = table.id.data;
  const xs = table.position.x.data;
  const ys = table.position.y.data;
  const stepXs = step.x.data;
  const stepYs = step.y.data;
  const { x: offsetX, y: offsetY, halfWidth, halfHeight } = box;
  // With a pixel to spare for rounding. Where the region has no end, these are NaN, and nothing is left out.
  const middleX = (within.left + within.right) / 2;
  const middleY = (within.top + within.bottom) / 2;
  const reachX = within.right - middleX + 1;
  const reachY = within.bottom - middleY + 1;
  let { count } = boxes;
  for (let row = from; row < to; row++) {
    if (handles[row] < 0 || active[row] === 0) continue;
    const halfX = stepXs[row] / 2;
    const halfY = stepYs[row] / 2;
    const x = xs[row] + offsetX - halfX;
    const y = ys[row] + offsetY - halfY;
    const across = halfWidth + Math.abs(halfX);
    const down = halfHeight + Math.abs(halfY);
    // One branch is guessed right more often than two.
    if (Number(Math.abs(x - middleX) > reachX + across) | Number(Math.abs(y - middleY) > reachY + down)) continue;
    edges[4 * count] = x - across;
    edges[4 * count + 1] = y - down;
    edges[4 * count + 2] = x + across;
    edges[4 * count + 3] = y + down;
    ids[count++] = row * MAX_BODIES + place;
  }
  boxes.count = count;
}

export class Ways {
  readonly region = new Region();
  private readonly box = new Box();

  constructor(private readonly game: Game) {}

  /** Sets `region` around all of a Body's way. Returns false if it touches nothing. */
  surround(body: BodyComponent, row: number): boolean {
    if (body.table.id.data[row] < 0 || body.active.data[row] === 0) return false;
    const { box } = this;
    measureBody(this.game.description, body, row, box);
    const margin = marginOf(body, row);
    const { step } = body.table.motion as Motion;
    const x = step.x.data[row] / 2;
    const y = step.y.data[row] / 2;
    const across = box.halfWidth + margin + Math.abs(x);
    const down = box.halfHeight + margin + Math.abs(y);
    this.region.set(box.x - x - across, box.y - y - down, box.x - x + across, box.y - y + down);
    return true;
  }

  /** Lists the boxes around the ways of a table's Bodies. An id is the row and the Body's place. Those outside a region may be left out. */
  list(table: InstanceTable, from: number, to: number, skipsBaked: boolean, within: Region, boxes: Boxes): Boxes {
    const bodies = this.game.components.bodiesOf(table);
    boxes.reset((to - from) * bodies.length);
    for (const body of bodies) {
      if (body.fixedBox && body.isAlwaysSensor && body.isAlwaysBox && !skipsBaked)
        listAlike(body, from, to, body.fixedBox, within, boxes);
      else
        for (let row = from; row < to; row++)
          if (!(skipsBaked && table.isBaked(row)) && this.surround(body, row))
            boxes.add(row * MAX_BODIES + body.place, this.region);
    }
    return boxes;
  }
}
