// What stops things: solid tiles, looked up directly, and solid Bodies. Movement, rays and lines of sight all ask here.
import type { BodyComponent } from '../components.ts';
import { NONE } from '../description.ts';
import type { Game } from '../game.ts';
import { type Handle, NOBODY } from '../instances.ts';
import { BodyFinder } from './body-finder.ts';
import { hullOf } from './body-shape.ts';
import { Hull } from './hull.ts';
import { gapBetween, Meeting, SKIN, sweep } from './meeting.ts';
import { Region } from './scenery.ts';
import { LADDER, OPEN, SHAPED, SQUARE, type TileMap } from './tile-map.ts';

/** A one-way shape holds only what comes down on a face that points at least this far up. */
const UPWARD = -0.5;

/** A shape that asks about solids, on behalf of an instance. */
export class Probe {
  readonly hull = new Hull();
  scene = NONE;
  /** Its own Bodies, its children's and its parent's do not stop it. */
  self: Handle = NOBODY;
  /** Nor do those of this instance, or of this group. */
  except: Handle = NOBODY;
  passesThrough = NONE;
  standsOnOneWay = false;
  /** Without this, only tiles stop it. */
  meetsBodies = true;

  /** Makes it ask for an instance that is running. */
  aim({ scenes, instances }: Game, self: Handle): this {
    this.scene = scenes.sceneOf(instances.layerOf(self));
    this.self = self;
    this.except = NOBODY;
    this.passesThrough = NONE;
    this.standsOnOneWay = false;
    return this;
  }
}

/** What a sweep ran into: a Body in a row, or else a cell of a map. */
export class Strike extends Meeting {
  body: BodyComponent | undefined = undefined;
  row = NONE;
  map: TileMap | undefined = undefined;
  cell = NONE;

  get other(): Handle {
    return this.body ? this.body.table.id.data[this.row] : NOBODY;
  }
}

export class Solids {
  readonly bodies: BodyFinder;
  private readonly everyBody: BodyFinder;
  private readonly region = new Region();
  private readonly other = new Hull();
  private readonly meeting = new Meeting();
  /** Pixels: the length of the sweep in progress. */
  private length = 0.5;

  /** Make it once every part is installed. */
  constructor(private readonly game: Game) {
    const { bodies } = game.components;
    this.bodies = new BodyFinder(
      game,
      bodies.filter(({ isAlwaysSensor }) => !isAlwaysSensor),
    );
    this.everyBody = new BodyFinder(game, bodies);
  }

  /** Whether a Body is one that can stop a probe, if it is solid. */
  concerns(probe: Probe, { table, solidFor }: BodyComponent, row: number): boolean {
    const { groups, instances, components } = this.game;
    const handle = table.id.data[row];
    if (handle === probe.self || handle === probe.except) return false;
    if (solidFor !== NONE && !groups.has(solidFor, probe.self)) return false;
    if (probe.passesThrough !== NONE && groups.has(probe.passesThrough, handle)) return false;
    const own = instances.rowOf(probe.self);
    if (own === NONE) return true;
    const mine = instances.runningTable(probe.self);
    if (table.parent.data[row] === probe.self || mine.parent.data[own] === handle) return false;
    return mine.maker?.data[own] !== handle || !components.bodiesOf(mine).at(0)?.sticky?.isInMaker.data[own];
  }

  /** Finds the first solid that a probe runs into on its way by (x, y). It is not held by one that it is already in. */
  sweep(probe: Probe, x: number, y: number, strike: Strike): boolean {
    const { hull } = probe;
    this.length = Math.sqrt(x * x + y * y);
    strike.time = Infinity;
    if (!(this.length > 0 && this.length < Infinity)) return false;
    for (const map of this.game.tiles.firmIn(probe.scene)) this.sweepTiles(probe, x, y, map, strike);
    const { bodies, rows } = this.bodies;
    for (let n = 0, count = this.near(probe, x, y); n < count; n++) {
      const kind = bodies[n].kind.data[rows[n]];
      const oneWay = kind === 'one-way' || kind === 'ladder';
      if (!(kind === 'solid' || (oneWay && probe.standsOnOneWay)) || !this.concerns(probe, bodies[n], rows[n]))
        continue;
      this.sweepBody(hull, x, y, bodies[n], rows[n], oneWay, strike);
    }
    return strike.time <= 1;
  }

  /** As `sweep`, but the Bodies of a group stop it too, whether they are solid or not. */
  sweepFor(group: number, probe: Probe, x: number, y: number, strike: Strike): boolean {
    const { left, top, right, bottom } = probe.hull;
    const { bodies, rows } = this.everyBody;
    this.sweep(probe, x, y, strike);
    for (
      let n = 0, count = this.everyBody.search(probe.scene, this.region.set(left, top, right, bottom, x, y));
      n < count;
      n++
    ) {
      const handle = bodies[n].table.id.data[rows[n]];
      if (handle !== probe.self && this.game.groups.has(group, handle))
        this.sweepBody(probe.hull, x, y, bodies[n], rows[n], false, strike);
    }
    return strike.time <= 1;
  }

  /** The shape of a solid that a probe is in, if there is one. It lasts until the next question. */
  overlap(probe: Probe, strike?: Strike): Hull | undefined {
    return this.overlapWith(probe, false, strike);
  }

  /** The same for a ladder. */
  ladderAt(probe: Probe): Hull | undefined {
    return this.overlapWith(probe, true);
  }

  /** Has `bodies` find those that may be on a probe's way. */
  near({ hull, scene, meetsBodies }: Probe, x: number, y: number): number {
    if (this.bodies.all.length === 0 || !meetsBodies) return 0;
    return this.bodies.search(scene, this.region.set(hull.left, hull.top, hull.right, hull.bottom, x, y));
  }

  private overlapWith(probe: Probe, ladders: boolean, strike?: Strike): Hull | undefined {
    const { hull } = probe;
    const { other, meeting } = this;
    for (const map of this.game.tiles.firmIn(probe.scene)) {
      const { size, columns, kinds } = map;
      const right = Math.min(columns - 1, Math.floor(hull.right / size));
      const bottom = Math.min(map.rows - 1, Math.floor(hull.bottom / size));
      for (let row = Math.max(0, Math.floor(hull.top / size)); row <= bottom; row++) {
        for (let column = Math.max(0, Math.floor(hull.left / size)); column <= right; column++) {
          const cell = row * columns + column;
          const counts = ladders ? kinds[cell] === LADDER : kinds[cell] === SQUARE || kinds[cell] === SHAPED;
          if (!counts || !(gapBetween(hull, map.hullIn(cell, other), meeting) < -SKIN)) continue;
          if (strike) Object.assign(strike, { map, cell, body: undefined });
          return other;
        }
      }
    }
    const { bodies, rows } = this.bodies;
    for (let n = 0, count = this.near(probe, 0, 0); n < count; n++) {
      if (bodies[n].kind.data[rows[n]] !== (ladders ? 'ladder' : 'solid') || !this.concerns(probe, bodies[n], rows[n]))
        continue;
      if (!(gapBetween(hull, hullOf(this.game.description, bodies[n], rows[n], other), meeting) < -SKIN)) continue;
      if (strike) Object.assign(strike, { map: undefined, body: bodies[n], row: rows[n] });
      return other;
    }
    return undefined;
  }

  private sweepBody(
    hull: Hull,
    x: number,
    y: number,
    body: BodyComponent,
    row: number,
    oneWay: boolean,
    strike: Strike,
  ): void {
    hullOf(this.game.description, body, row, this.other);
    if (!this.comesFirst(hull, x, y, oneWay, strike)) return;
    strike.map = undefined;
    strike.body = body;
    strike.row = row;
  }

  /** Visits only the cells that the shape passes over, in the order in which it does, and stops once none can come first. */
  private sweepTiles({ hull, standsOnOneWay }: Probe, x: number, y: number, map: TileMap, strike: Strike): void {
    const { size, columns, kinds } = map;
    const top = Math.max(0, Math.floor((hull.top + Math.min(0, y) - SKIN) / size));
    const bottom = Math.min(map.rows - 1, Math.floor((hull.bottom + Math.max(0, y) + SKIN) / size));
    for (let down = 0; down <= bottom - top; down++) {
      const row = y < 0 ? bottom - down : top + down;
      const reached = (row * size - hull.bottom - SKIN) / y;
      const passed = ((row + 1) * size - hull.top + SKIN) / y;
      const from = y === 0 ? 0 : Math.max(0, Math.min(reached, passed));
      const until = y === 0 ? 1 : Math.min(1, Math.max(reached, passed));
      if (from > strike.time) return;
      const left = Math.max(0, Math.floor((hull.left + Math.min(x * from, x * until) - SKIN) / size));
      const right = Math.min(columns - 1, Math.floor((hull.right + Math.max(x * from, x * until) + SKIN) / size));
      for (let across = 0; across <= right - left; across++) {
        const column = x < 0 ? right - across : left + across;
        const cell = row * columns + column;
        if (kinds[cell] === OPEN) continue;
        const gap = x < 0 ? hull.left - (column + 1) * size : column * size - hull.right;
        if (gap - SKIN > Math.abs(x) * strike.time) break;
        const oneWay = kinds[cell] > SHAPED;
        if (oneWay && !(standsOnOneWay && map.isOneWay(cell))) continue;
        map.hullIn(cell, this.other);
        if (!this.comesFirst(hull, x, y, oneWay, strike)) continue;
        strike.body = undefined;
        strike.map = map;
        strike.cell = cell;
      }
    }
  }

  /** Sweeps against `other`, and takes that meeting if it comes before the strike's. */
  private comesFirst(hull: Hull, x: number, y: number, oneWay: boolean, strike: Strike): boolean {
    const { meeting } = this;
    if (!sweep(hull, x, y, this.other, meeting) || (oneWay && meeting.normalY > UPWARD)) return false;
    const lead = (strike.time - meeting.time) * this.length;
    if (lead < -SKIN || (lead <= SKIN && (meeting.atCorner || !strike.atCorner))) return false;
    strike.time = meeting.time;
    strike.normalX = meeting.normalX;
    strike.normalY = meeting.normalY;
    strike.atCorner = meeting.atCorner;
    return true;
  }
}
