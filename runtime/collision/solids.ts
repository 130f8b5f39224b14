// What stops things: solid tiles, looked up directly, and solid Bodies. Movement, rays and lines of sight all ask here.
import type { BodyComponent } from '../components.ts';
import { NONE } from '../description.ts';
import type { Game } from '../game.ts';
import { type Handle, NOBODY } from '../instances.ts';
import { LADDER, OPEN, SHAPED, SQUARE } from '../tiles/form.ts';
import { Span } from '../tiles/grid.ts';
import type { TileMap } from '../tiles/tile-map.ts';
import { BodyFinder } from './body-finder.ts';
import { hullOf } from './body-shape.ts';
import { Hull } from './hull.ts';
import { gapBetween, Meeting, SKIN, sweep } from './meeting.ts';
import { Region } from './region.ts';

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

/** What a sweep ran into: a Body in a row, or else a piece of a tile in a cell of a map. */
export class Strike extends Meeting {
  body: BodyComponent | undefined = undefined;
  row = NONE;
  map: TileMap | undefined = undefined;
  cell = NONE;
  piece = 0;

  get other(): Handle {
    return this.body ? this.body.table.id.data[this.row] : NOBODY;
  }
}

export class Solids {
  readonly bodies: BodyFinder;
  private readonly everyBody: BodyFinder;
  private readonly region = new Region();
  private readonly span = new Span();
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
    for (const map of this.game.tiles.firmIn(probe.scene)) {
      if (map.grid.layout === 'orthogonal') this.sweepRows(probe, x, y, map, strike);
      else this.sweepStretches(probe, x, y, map, strike);
    }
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
      const { columns, kinds } = map;
      const { left, top, right, bottom } = map.near(hull.left, hull.top, hull.right, hull.bottom, this.span);
      for (let row = top; row <= bottom; row++) {
        for (let cell = row * columns + left; cell <= row * columns + right; cell++) {
          const counts = ladders ? kinds[cell] === LADDER : kinds[cell] === SQUARE || kinds[cell] === SHAPED;
          for (let piece = 0; counts && piece < map.piecesIn(cell); piece++) {
            if (!(gapBetween(hull, map.hullIn(cell, piece, other), meeting) < -SKIN)) continue;
            if (strike) Object.assign(strike, { map, cell, piece, body: undefined });
            return other;
          }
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
  private sweepRows(probe: Probe, x: number, y: number, map: TileMap, strike: Strike): void {
    const { columns, kinds, grid, overhang } = map;
    const { width, height } = grid;
    // The shape's box from the grid's corner, widened by as much as a tile may stick out towards it.
    const west = probe.hull.left - grid.x - overhang[2] - SKIN;
    const north = probe.hull.top - grid.y - overhang[3] - SKIN;
    const east = probe.hull.right - grid.x + overhang[0] + SKIN;
    const south = probe.hull.bottom - grid.y + overhang[1] + SKIN;
    const top = Math.max(0, Math.floor((north + Math.min(0, y)) / height));
    const bottom = Math.min(map.rows - 1, Math.floor((south + Math.max(0, y)) / height));
    for (let down = 0; down <= bottom - top; down++) {
      const row = y < 0 ? bottom - down : top + down;
      const reached = (row * height - south) / y;
      const passed = ((row + 1) * height - north) / y;
      const from = y === 0 ? 0 : Math.max(0, Math.min(reached, passed));
      const until = y === 0 ? 1 : Math.min(1, Math.max(reached, passed));
      if (from > strike.time) return;
      const left = Math.max(0, Math.floor((west + Math.min(x * from, x * until)) / width));
      const right = Math.min(columns - 1, Math.floor((east + Math.max(x * from, x * until)) / width));
      for (let across = 0; across <= right - left; across++) {
        const column = x < 0 ? right - across : left + across;
        if (kinds[row * columns + column] === OPEN) continue;
        if ((x < 0 ? west - (column + 1) * width : column * width - east) > Math.abs(x) * strike.time) break;
        this.sweepCell(probe, x, y, map, row * columns + column, strike);
      }
    }
  }

  /** For diamonds and hexagons: the part of the way that crosses the map is taken a cell's length at a time. */
  private sweepStretches(probe: Probe, x: number, y: number, map: TileMap, strike: Strike): void {
    const { hull } = probe;
    const { columns, rows, kinds, grid } = map;
    const reach = (columns + rows + 2) * (grid.width + grid.height) + hull.right - hull.left + hull.bottom - hull.top;
    const nearest = ((grid.x - hull.x) * x + (grid.y - hull.y) * y) / this.length;
    const stretch = Math.max(grid.width, grid.height);
    const start = Math.max(0, nearest - reach);
    for (let gone = 0; gone <= 2 * reach && start + gone <= this.length * Math.min(1, strike.time); gone += stretch) {
      const from = (start + gone) / this.length;
      const until = Math.min(1, from + stretch / this.length);
      const { left, top, right, bottom } = map.near(
        hull.left + Math.min(x * from, x * until) - SKIN,
        hull.top + Math.min(y * from, y * until) - SKIN,
        hull.right + Math.max(x * from, x * until) + SKIN,
        hull.bottom + Math.max(y * from, y * until) + SKIN,
        this.span,
      );
      for (let row = top; row <= bottom; row++)
        for (let cell = row * columns + left; cell <= row * columns + right; cell++)
          if (kinds[cell] !== OPEN) this.sweepCell(probe, x, y, map, cell, strike);
    }
  }

  private sweepCell(probe: Probe, x: number, y: number, map: TileMap, cell: number, strike: Strike): void {
    const oneWay = map.kinds[cell] > SHAPED;
    if (oneWay && !(probe.standsOnOneWay && map.isOneWay(cell))) return;
    for (let piece = map.piecesIn(cell) - 1; piece >= 0; piece--) {
      map.hullIn(cell, piece, this.other);
      if (!this.comesFirst(probe.hull, x, y, oneWay, strike)) continue;
      strike.body = undefined;
      strike.map = map;
      strike.cell = cell;
      strike.piece = piece;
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
