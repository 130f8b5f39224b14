// Moves one Body of any shape among solids of any shape: sliding, bouncing, walking, riding and being pushed.
import {
  type BodyComponent,
  cos,
  FLUSH,
  type Game,
  gapBetween,
  type Handle,
  Hull,
  hullOf,
  Meeting,
  NOBODY,
  NONE,
  ON_FLOOR,
  Probe,
  RADIANS_PER_DEGREE,
  SKIN,
  Strike,
  sweep,
  wayOut,
} from '../../runtime/index.ts';
import { type Blows, LEVEL, type Moving, UNMOVED } from './blows.ts';

/** Surfaces that one move may meet. What is left of it then is dropped. */
const MAX_TURNS = 8;
/** Pixels that a walker steps down without falling, beyond what the steepest slope would ask. */
const STEP_DOWN = 2;
const MAX_SLOPE = 85;

export class Traveller {
  private readonly probe = new Probe();
  private readonly strike = new Strike();
  private readonly meeting = new Meeting();
  private readonly solid = new Hull();
  /** Scratch space: the moving solids that are near. */
  private readonly pushers: BodyComponent[] = [];
  private readonly pusherRows: number[] = [];
  /** How far the shape has gone. */
  private x = 0.5;
  private y = 0.5;

  constructor(
    private readonly game: Game,
    private readonly blows: Blows,
  ) {}

  /** Whatever it stands on must have moved already. */
  travel(moving: Moving, row: number): void {
    const { body } = moving;
    const { table, legs } = body;
    const { probe } = this;
    const walks = legs !== undefined && legs.active.data[row] !== 0;
    probe.aim(this.game, table.id.data[row]);
    probe.passesThrough = body.passesThrough;
    probe.standsOnOneWay = !walks || legs.dropping.data[row] === 0;
    hullOf(this.game.description, body, row, probe.hull);
    this.x = this.y = 0;

    // Seen from above, what lies to the south is no floor.
    const hasWeight = walks || moving.gravity.data[row] > 0;
    const floor = !hasWeight ? NOBODY : body.blocked.data[row] & UNMOVED ? this.placedOn() : body.floor.data[row];
    const carried = this.ride(floor);
    const pushed = this.yieldToPushers(floor);
    if (this.game.solids.overlap(probe, this.strike)) this.escape(moving, row, !carried || !pushed);
    if (walks)
      this.walk(
        moving,
        row,
        cos(Math.min(MAX_SLOPE, Math.max(0, legs.maxSlope.data[row])) * RADIANS_PER_DEGREE) - 1e-9,
      );
    else this.fly(moving, row);

    table.position.x.data[row] += this.x;
    table.position.y.data[row] += this.y;
    if (!table.motion) return;
    table.motion.step.x.data[row] += this.x;
    table.motion.step.y.data[row] += this.y;
  }

  private shift(x: number, y: number): void {
    this.probe.hull.shift(x, y);
    this.x += x;
    this.y += y;
  }

  /** Goes as far as it can. Returns whether it struck something. */
  private advance(x: number, y: number): boolean {
    const struck = this.game.solids.sweep(this.probe, x, y, this.strike);
    const share = struck ? this.strike.time : 1;
    this.shift(x * share, y * share);
    return struck;
  }

  /** Is moved by an instance, sliding along whatever else is in the way. Returns whether nothing was. */
  private beMoved(by: Handle, wantedX: number, wantedY: number): boolean {
    const { strike } = this;
    let x = wantedX;
    let y = wantedY;
    let turns = 0;
    this.probe.except = by;
    for (; turns < MAX_TURNS && this.advance(x, y); turns++) {
      const into = x * strike.normalX + y * strike.normalY;
      x = (x - into * strike.normalX) * (1 - strike.time);
      y = (y - into * strike.normalY) * (1 - strike.time);
    }
    this.probe.except = NOBODY;
    return turns === 0;
  }

  /** The solid that it was placed flush with, which may have set out already. */
  private placedOn(): Handle {
    const { probe, solid, meeting } = this;
    const { solids, description } = this.game;
    for (let n = solids.near(probe, 0, FLUSH) - 1; n >= 0; n--) {
      const [body, row] = [solids.bodies.bodies[n], solids.bodies.rows[n]];
      const { id, motion } = body.table;
      if (!motion || !['solid', 'one-way'].includes(body.kind.data[row]) || !solids.concerns(probe, body, row))
        continue;
      hullOf(description, body, row, solid).shift(-motion.step.x.data[row], -motion.step.y.data[row]);
      if (sweep(probe.hull, 0, FLUSH, solid, meeting)) return id.data[row];
    }
    return NOBODY;
  }

  private ride(floor: Handle): boolean {
    const { instances } = this.game;
    const row = instances.rowOf(floor);
    const step = row === NONE ? undefined : instances.runningTable(floor).motion?.step;
    return !step || this.beMoved(floor, step.x.data[row], step.y.data[row]);
  }

  /** Gives way to the solids that have run into it in this tick. Returns whether it could. */
  private yieldToPushers(floor: Handle): boolean {
    const { probe, pushers, pusherRows } = this;
    const { solids } = this.game;
    let count = 0;
    for (let n = solids.near(probe, 0, 0) - 1; n >= 0; n--) {
      const body = solids.bodies.bodies[n];
      const row = solids.bodies.rows[n];
      const step = body.table.motion?.step;
      if (!step || (step.x.data[row] === 0 && step.y.data[row] === 0)) continue;
      if (body.table.id.data[row] === floor || !solids.concerns(probe, body, row)) continue;
      pushers[count] = body;
      pusherRows[count++] = row;
    }
    let could = true;
    for (let n = 0; n < count; n++) could = this.yieldTo(pushers[n], pusherRows[n]) && could;
    return could;
  }

  private yieldTo(body: BodyComponent, row: number): boolean {
    const { probe, solid, meeting } = this;
    const kind = body.kind.data[row];
    const x = body.table.motion?.step.x.data[row] ?? 0;
    const y = body.table.motion?.step.y.data[row] ?? 0;
    if (kind !== 'solid' && !(kind === 'one-way' && probe.standsOnOneWay)) return true;
    hullOf(this.game.description, body, row, solid);
    // A solid that stops at others goes round corners, so only one that leapt clean over counts without an overlap.
    const leapt = Math.abs(x) > solid.right - solid.left || Math.abs(y) > solid.bottom - solid.top;
    if (!leapt && !(gapBetween(solid, probe.hull, meeting) < -SKIN)) return true;
    if (!sweep(solid.shift(-x, -y), x, y, probe.hull, meeting) || (kind === 'one-way' && meeting.normalY < LEVEL))
      return true;
    const depth = (1 - meeting.time) * (x * meeting.normalX + y * meeting.normalY);
    return this.beMoved(body.table.id.data[row], depth * meeting.normalX, depth * meeting.normalY);
  }

  /** `strike` has the solid that it is in. */
  private escape(moving: Moving, row: number, isCrushed: boolean): void {
    const { probe, strike } = this;
    const { table, sticky } = moving.body;
    const vx = table.velocity.x.data[row];
    const vy = table.velocity.y.data[row];
    const speed = Math.sqrt(vx * vx + vy * vy);
    if (isCrushed) moving.crushed.raise(row, strike.other);
    // A bullet that is fired from against a wall has hit it, and must not come out on the far side.
    if (sticky?.active.data[row] && !moving.body.bounce && speed > 0) {
      strike.normalX = -vx / speed;
      strike.normalY = -vy / speed;
      this.blows.time = SKIN;
      this.blows.take(moving, row, probe.hull, strike);
      table.velocity.x.data[row] = table.velocity.y.data[row] = 0;
    }
    if (sticky?.active.data[row] && !moving.body.bounce) return;
    const shift = wayOut(this.game, probe);
    if (!shift) return;
    // It has not travelled this way, so it touches nothing along it.
    probe.hull.shift(shift.x, shift.y);
    table.position.x.data[row] += shift.x;
    table.position.y.data[row] += shift.y;
  }

  /** Straight on by its velocity, and along or off what it meets. */
  private fly(moving: Moving, row: number): void {
    const { strike, blows } = this;
    const { table, sticky } = moving.body;
    const vx = table.velocity.x.data;
    const vy = table.velocity.y.data;
    let seconds = this.game.delta;
    for (let turns = 0; turns < MAX_TURNS && this.advance(vx[row] * seconds, vy[row] * seconds); turns++) {
      seconds *= 1 - strike.time;
      blows.time += (1 - blows.time) * strike.time;
      if (blows.take(moving, row, this.probe.hull, strike)) continue;
      const into = vx[row] * strike.normalX + vy[row] * strike.normalY;
      vx[row] = sticky?.active.data[row] ? 0 : vx[row] - into * strike.normalX;
      vy[row] = sticky?.active.data[row] ? 0 : vy[row] - into * strike.normalY;
    }
  }

  /** Across, at full speed up any slope that is `level` enough, and then down without sliding on one. */
  private walk(moving: Moving, row: number, level: number): void {
    const { strike, blows, probe } = this;
    const { table, blocked } = moving.body;
    const vx = table.velocity.x.data;
    const vy = table.velocity.y.data;
    const stride = vx[row] * this.game.delta;
    const before = this.y;
    blows.level = level;
    for (let turns = 0, x = stride, y = 0; turns < MAX_TURNS && this.advance(x, y); turns++) {
      x *= 1 - strike.time;
      if (strike.normalY <= -level) {
        y = (-x * strike.normalX) / strike.normalY;
        continue;
      }
      if (!blows.take(moving, row, probe.hull, strike)) vx[row] = 0;
      break;
    }
    const climbed = Math.max(0, before - this.y);
    const falls = vy[row] >= 0;
    this.drop(moving, row, level);
    if (!falls || blows.blocked & ON_FLOOR || !(blocked.data[row] & ON_FLOOR) || !probe.standsOnOneWay) return;

    const reach = (Math.abs(stride) * Math.sqrt(1 - level * level)) / level + climbed + STEP_DOWN;
    if (!this.game.solids.sweep(probe, 0, reach, strike) || strike.normalY > -level) return;
    this.shift(0, reach * strike.time);
    if (!blows.take(moving, row, probe.hull, strike)) vy[row] = 0;
  }

  private drop(moving: Moving, row: number, level: number): void {
    const { strike, blows, probe } = this;
    const vy = moving.body.table.velocity.y.data;
    for (let turns = 0, x = 0, y = vy[row] * this.game.delta; this.advance(x, y); turns++) {
      blows.time += (1 - blows.time) * strike.time;
      // Wedged between two steep faces, it stands.
      const isWedged = turns > 0 && vy[row] > 0 && strike.normalX * x < 0;
      if (isWedged) {
        strike.normalX = 0;
        strike.normalY = -1;
      }
      if (blows.take(moving, row, probe.hull, strike)) return;
      if (strike.normalY <= -level || strike.normalY >= LEVEL || turns === MAX_TURNS) return void (vy[row] = 0);
      const into = x * strike.normalX + y * strike.normalY;
      x = (x - into * strike.normalX) * (1 - strike.time);
      y = (y - into * strike.normalY) * (1 - strike.time);
    }
  }
}
