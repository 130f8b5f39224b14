// Finds the edges that cast a light's shadows. Each is four numbers for its ends, and how deep light soaks in behind it.
import type { Component, SizedComponent } from '../../../components.ts';
import type { Game } from '../../../host.ts';
import {
  ANCHORS,
  Box,
  type Handle,
  Hull,
  hullOf,
  type InstanceTable,
  measureInstance,
  NONE,
  RADIANS_PER_DEGREE,
  type Region,
  SHAPED,
  SQUARE,
  Span,
  type TileMap,
} from '../../../index.ts';

export const EDGE = 5;
/** Pixels, so that the face of a wall is lit. */
const SOAK = 7;
const ROUND_CORNERS = 16;

const [hull, box, span] = [new Hull(), new Box(), new Span()];

/** A convex shape, as x and y of each corner, clockwise. */
export interface Caster {
  readonly owner: Handle;
  readonly corners: readonly number[];
}

function ellipse(x: number, y: number, halfWidth: number, halfHeight: number): number[] {
  return Array.from({ length: 2 * ROUND_CORNERS }, (_, n) => {
    const turn = (2 * Math.PI * (n >> 1)) / ROUND_CORNERS;
    return n % 2 === 0 ? x + halfWidth * Math.cos(turn) : y + halfHeight * Math.sin(turn);
  });
}

function cornersOf({ corners, xs, ys, radius }: Hull): number[] {
  return corners === 1
    ? ellipse(xs[0], ys[0], radius, radius)
    : Array.from({ length: 2 * corners }, (_, n) => (n % 2 === 0 ? xs : ys)[n >> 1]);
}

function outlineOf({ table, size, anchor, offset, form }: SizedComponent, row: number): number[] {
  const [width, height] = [size.x.data[row], size.y.data[row]];
  const [left, top] = [
    offset.x.data[row] - width * ANCHORS[anchor.data[row]][0],
    offset.y.data[row] - height * ANCHORS[anchor.data[row]][1],
  ];
  const [right, bottom, turn] = [left + width, top + height, table.angle.data[row] * RADIANS_PER_DEGREE];
  const upright =
    form?.data[row] === 'ellipse'
      ? ellipse(left + width / 2, top + height / 2, width / 2, height / 2)
      : form?.data[row] === 'triangle'
        ? [left, top, right, top + height / 2, left, bottom]
        : [left, top, right, top, right, bottom, left, bottom];
  return upright.map((place, n) =>
    n % 2 === 0
      ? table.position.x.data[row] + place * Math.cos(turn) - upright[n + 1] * Math.sin(turn)
      : table.position.y.data[row] + upright[n - 1] * Math.sin(turn) + place * Math.cos(turn),
  );
}

function shapesOf(game: Game, table: InstanceTable, row: number, asked: Component | undefined): number[][] {
  const { components, description } = game;
  const isAsked = asked !== undefined && asked.active.data[row] !== 0;
  const bodies = components.bodiesOf(table);
  if (asked && !isAsked) return [];
  if (bodies.length > 0) {
    const casting = bodies.filter(
      ({ active, kind, moves }) => active.data[row] !== 0 && (kind.data[row] === 'solid' || (isAsked && moves)),
    );
    return casting.map((body) => cornersOf(hullOf(description, body, row, hull)));
  }
  const shape = components.spritesOf(table).length === 0 && components.mainShapeOf(table);
  if (shape) return [outlineOf(shape, row)];
  measureInstance(game, table, row, box);
  return [
    cornersOf(
      hull.setBox(box.x - box.halfWidth, box.y - box.halfHeight, box.x + box.halfWidth, box.y + box.halfHeight),
    ),
  ];
}

function meets(corners: readonly number[], { left, top, right, bottom }: Region): boolean {
  const some = (lane: number, test: (place: number) => boolean): boolean =>
    corners.some((place, n) => n % 2 === lane && test(place));
  return some(0, (x) => x > left) && some(0, (x) => x < right) && some(1, (y) => y > top) && some(1, (y) => y < bottom);
}

/** Those of the level that reach into a region. Baked scenery is found through its tree. */
export function castersIn(game: Game, region: Region): Caster[] {
  const { components, instances, scenery, scenes } = game;
  const asked = new Map(components.casters.map((caster) => [caster.table, caster]));
  const solid = components.bodies.flatMap(({ table, isAlwaysSensor }) => (isAlwaysSensor ? [] : [table]));
  const tables = new Set([...asked.keys(), ...solid]);
  const found: Caster[] = [];
  const consider = (table: InstanceTable, row: number): void => {
    if (!tables.has(table) || !scenes.isInLevel(table, row)) return;
    for (const corners of shapesOf(game, table, row, asked.get(table)))
      if (meets(corners, region)) found.push({ owner: table.id.data[row], corners });
  };
  for (const table of tables)
    for (let row = 0; !table.isAllBaked && row < table.count; row++) if (!table.isBaked(row)) consider(table, row);
  for (let n = scenes.level === NONE ? -1 : scenery.search(scenes.level, region) - 1; n >= 0; n--)
    consider(instances.runningTable(scenery.found[n]), instances.rowOf(scenery.found[n]));
  return found;
}

/** Above 0 where the point is outside this edge of a clockwise shape. */
function sideOf(corners: readonly number[], at: number, x: number, y: number): number {
  const next = (at + 2) % corners.length;
  return (
    (corners[next + 1] - corners[at + 1]) * (x - corners[at]) - (corners[next] - corners[at]) * (y - corners[at + 1])
  );
}

/** A shape casts from its far side, and so is itself lit. One that has the light inside it casts nothing. */
export function addShapeEdges(edges: number[], { corners }: Caster, region: Region, x: number, y: number): void {
  if (!meets(corners, region) || !corners.some((_, at) => at % 2 === 0 && sideOf(corners, at, x, y) > 0)) return;
  for (let at = 0; at < corners.length; at += 2) {
    const next = (at + 2) % corners.length;
    if (sideOf(corners, at, x, y) < 0) edges.push(corners[at], corners[at + 1], corners[next], corners[next + 1], 0);
  }
}

/** Tiles cast from the sides that face the light, and those of a straight wall are joined into one. */
export function addTileEdges(
  edges: number[],
  map: TileMap,
  { left, top, right, bottom }: Region,
  x: number,
  y: number,
): void {
  const { grid, kinds, columns } = map;
  const near = map.near(left, top, right, bottom, span);
  const isSquare = (column: number, row: number): boolean => kinds[map.cellAt(column, row)] === SQUARE;
  for (let row = near.top; row <= near.bottom; row++) {
    for (let column = near.left; column <= near.right; column++) {
      const cell = row * columns + column;
      for (let piece = 0; kinds[cell] === SHAPED && piece < map.piecesIn(cell); piece++) {
        const corners = cornersOf(map.hullIn(cell, piece, hull));
        for (let at = 0; at < corners.length; at += 2)
          if (sideOf(corners, at, x, y) > 0)
            edges.push(
              corners[at],
              corners[at + 1],
              corners[(at + 2) % corners.length],
              corners[(at + 3) % corners.length],
              SOAK,
            );
      }
      if (kinds[cell] !== SQUARE) continue;
      const [cellLeft, cellTop] = [grid.leftOf(column, row), grid.topOf(column, row)];
      const down = y < cellTop ? -1 : Number(y > cellTop + grid.height);
      const across = x < cellLeft ? -1 : Number(x > cellLeft + grid.width);
      const showsLevelSide = (at: number): boolean =>
        at >= near.left && at <= near.right && isSquare(at, row) && !isSquare(at, row + down);
      const showsUprightSide = (at: number): boolean =>
        at >= near.top && at <= near.bottom && isSquare(column, at) && !isSquare(column + across, at);
      if (showsLevelSide(column) && !showsLevelSide(column - 1)) {
        let length = 1;
        while (showsLevelSide(column + length)) length++;
        const height = cellTop + (down > 0 ? grid.height : 0);
        edges.push(cellLeft, height, cellLeft + length * grid.width, height, SOAK);
      }
      if (showsUprightSide(row) && !showsUprightSide(row - 1)) {
        let length = 1;
        while (showsUprightSide(row + length)) length++;
        const side = cellLeft + (across > 0 ? grid.width : 0);
        edges.push(side, cellTop, side, cellTop + length * grid.height, SOAK);
      }
    }
  }
}
