// Where the cells and objects of a Tiled map lie in its scene, which has no place left of or above 0, 0.
import { LAYOUTS } from '../../../../runtime/description.ts';
import { CellGrid } from '../../../../runtime/tiles/grid.ts';
import { describeGrid } from '../../../emit/layers.ts';
import type { Tiles } from '../../../project/scene-schema.ts';
import { type Pair, writtenPair } from '../../../project/schema-terms.ts';
import { refuse } from '../../job.ts';
import { type Block, forEachGid } from './cells.ts';
import type { TiledMap } from './schema.ts';

/** Cells. An infinite map that begins further from its origin is moved up to the scene's corner. */
const NEAR = 256;

export interface Geometry {
  /** The map's column and row that are the scene's first. */
  readonly first: Pair;
  readonly grid: Pick<Tiles, 'size' | 'layout' | 'stagger' | 'side' | 'drawOrder'>;
  /** Of the first cell's box. */
  readonly offset: Pair;
  /** Where Tiled's pixel 0, 0 is. */
  readonly origin: Pair;
  readonly size: Pair;
  /** Where an object's place is, from the origin. */
  readonly project: (point: Readonly<Pair>) => Pair;
}

function extentOf(
  { width, height, infinite }: TiledMap,
  blocks: readonly Block[],
  step: number,
): [first: Pair, cells: Pair] {
  const [least, most] = [[Infinity, Infinity], infinite ? [-Infinity, -Infinity] : [width, height]];
  forEachGid(blocks, (_, column, row) => {
    [least[0], least[1]] = [Math.min(least[0], column), Math.min(least[1], row)];
    [most[0], most[1]] = [Math.max(most[0], column + 1), Math.max(most[1], row + 1)];
  });
  if (least[0] === Infinity)
    return [
      [0, 0],
      [width, height],
    ];
  const [x, y] = least.map((cell) => (cell < 0 || (infinite && cell > NEAR) ? Math.floor(cell / step) * step : 0));
  return [
    [x, y],
    [most[0] - x, most[1] - y],
  ];
}

export function geometryOf(map: TiledMap, blocks: readonly Block[]): Geometry {
  const { tilewidth: width, tileheight: height, orientation, renderorder } = map;
  const layout =
    LAYOUTS.find((name) => name === orientation) ??
    refuse(`its orientation is "${orientation}", which is not supported`);
  const isStaggered = layout === 'staggered' || layout === 'hexagonal';
  const [first, [columns, rows]] = extentOf(map, blocks, isStaggered ? 2 : 1);
  const grid: Geometry['grid'] = {
    size: writtenPair([width, height]),
    layout: layout === 'orthogonal' ? undefined : layout,
    stagger: isStaggered ? `${map.staggerindex} ${map.staggeraxis === 'y' ? 'rows' : 'columns'}` : undefined,
    side: layout === 'hexagonal' ? map.hexsidelength : undefined,
    drawOrder: layout === 'orthogonal' && renderorder !== 'right-down' ? renderorder : undefined,
  };
  const offset: Pair = [layout === 'isometric' ? (Math.max(0, rows - 1) * width) / 2 : 0, 0];
  const cells = new CellGrid(describeGrid({ ...grid, offset, solid: false, rows: [] }));
  const lasts = [0, 1, rows - 2, rows - 1].flatMap((row) =>
    [columns - 2, columns - 1].map((column): Pair => [Math.max(0, column), Math.max(0, Math.min(rows - 1, row))]),
  );
  const size: Pair = [
    Math.max(...lasts.map((cell) => cells.leftOf(...cell))) + cells.width,
    Math.max(...lasts.map((cell) => cells.topOf(...cell))) + cells.height,
  ];
  const origin: Pair = [
    cells.leftOf(-first[0], -first[1]) - cells.leftOf(0, 0) + offset[0],
    cells.topOf(-first[0], -first[1]) - cells.topOf(0, 0),
  ];
  if (layout !== 'isometric') return { first, grid, offset, origin, size, project: ([x, y]) => [x, y] };
  // Tiled puts the top of the first diamond as far to the right as the map's stated height makes it.
  const tip = (map.height * width) / 2;
  const project: Geometry['project'] = ([x, y]) => [tip + ((x - y) * width) / (2 * height), (x + y) / 2];
  return { first, grid, offset, origin: [origin[0] + width / 2 - tip, origin[1]], size, project };
}
