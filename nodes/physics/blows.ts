// What happens when a solid stops a Body: its velocity changes, its sides are noted, and the nodes that care are told.
import {
  AT_CEILING,
  AT_LEFT,
  AT_RIGHT,
  type BodyComponent,
  type Column,
  type EventOutput,
  type Game,
  type Handle,
  Hull,
  hullOf,
  Impact,
  type InstanceTable,
  NOBODY,
  ON_FLOOR,
  placeImpact,
  type Strike,
  type TileWatcher,
} from '../../runtime/index.ts';

/** Among the bits of `blocked`: it has not moved yet, so whatever it is flush with it has not just hit. */
export const UNMOVED = 16;
/** A face that points this far up or down is a floor or a ceiling, and not a wall. */
export const LEVEL = 0.7;
/** Pixels a second, beyond two ticks of gravity. A slower bounce would be a tremble. */
const LEAST_BOUNCE = 1;

/** The Body that moves an object's instances. */
export interface Moving {
  readonly body: BodyComponent;
  readonly gravity: Column;
  readonly stops: Column;
  /** Every instance has it switched on, and stops at solids. */
  readonly isAlwaysOn: boolean;
  readonly onFloor: Column;
  readonly hit: EventOutput;
  readonly hitWall: EventOutput;
  readonly crushed: EventOutput;
  readonly tileWatchers: readonly TileWatcher[];
}

/** The blows of one Body's move. */
export class Blows {
  blocked = 0;
  floor: Handle = NOBODY;
  /** How far up a face must point to be a floor. */
  level = LEVEL;
  /** How much of the move is done, from 0 to 1. */
  time = 0.5;
  readonly impact = new Impact();
  private readonly solid = new Hull();

  constructor(private readonly game: Game) {}

  begin(): void {
    this.blocked = this.floor = this.time = 0;
    this.level = LEVEL;
  }

  end({ body, onFloor }: Moving, row: number): void {
    body.blocked.data[row] = this.blocked;
    body.floor.data[row] = this.floor;
    onFloor.data[row] = this.blocked & ON_FLOOR;
  }

  /** Notes the side of `impact`, and raises the events if it was not stopped there already. */
  tell({ body, hit, hitWall }: Moving, row: number, other: Handle, wasFlush: boolean, bounces = false): void {
    const { normalX, normalY } = this.impact;
    const side = normalY <= -this.level ? ON_FLOOR : normalY >= LEVEL ? AT_CEILING : normalX > 0 ? AT_LEFT : AT_RIGHT;
    const before = body.blocked.data[row] | this.blocked;
    this.blocked |= side;
    if (side === ON_FLOOR && !bounces) this.floor = other;
    if (!bounces && before & (side === ON_FLOOR && wasFlush ? side | UNMOVED : side)) return;
    hit.report(row, other, this.impact);
    if (side & (AT_LEFT | AT_RIGHT)) hitWall.report(row, other, this.impact);
  }

  /** Takes a blow with the Body's shape where it struck. Returns whether it bounced, which has changed its velocity. */
  take(moving: Moving, row: number, hull: Hull, strike: Strike): boolean {
    const { body } = moving;
    const { velocity } = body.table;
    const { impact, solid } = this;
    const { description, delta, touches } = this.game;
    const { normalX, normalY, map, other } = strike;
    const into = Math.max(0, -(velocity.x.data[row] * normalX + velocity.y.data[row] * normalY));
    const step = strike.body?.table.motion?.step;
    const coming = step ? (step.x.data[strike.row] * normalX + step.y.data[strike.row] * normalY) / delta : 0;
    impact.set(normalX, normalY, Math.max(0, into + coming), 0, 0);
    if (strike.body) hullOf(description, strike.body, strike.row, solid);
    else map?.hullIn(strike.cell, strike.piece, solid);
    placeImpact(hull, solid, impact);
    if (strike.body) touches.note(body, row, strike.body, strike.row, impact, this.time);
    if (map) for (const watcher of moving.tileWatchers) watcher.struck(row, map, strike.cell, impact);
    if (strike.body?.isRigid && body.table.steering && !body.sticky)
      this.shove(strike, strike.body.table, into, body.legs !== undefined);

    const { bounce } = body;
    const back = bounce && bounce.active.data[row] !== 0 ? into * bounce.share(row, normalX, normalY) : 0;
    const bounces = back > 2 * Math.abs(moving.gravity.data[row] * normalY) * delta + LEAST_BOUNCE;
    this.tell(moving, row, other, this.time === 0, bounces);
    if (!bounces) return false;
    velocity.x.data[row] += (into + back) * normalX;
    velocity.y.data[row] += (into + back) * normalY;
    bounce?.bounced(row, impact, other);
    return true;
  }

  /** Brings a Rigid Body up to the speed at which a walker has met it. One with legs does not press on what it stands on. */
  private shove({ row, normalX, normalY }: Strike, table: InstanceTable, speed: number, hasLegs: boolean): void {
    if (!this.game.components.rigid.get(table)?.data[row] || (hasLegs && normalY <= -this.level)) return;
    const { x, y } = table.velocity;
    const lacking = Math.max(0, speed + x.data[row] * normalX + y.data[row] * normalY);
    x.data[row] -= lacking * normalX;
    y.data[row] -= lacking * normalY;
  }
}
