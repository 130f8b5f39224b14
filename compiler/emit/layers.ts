// Describes a scene's layers, with their tiles as a grid. The editor's scene view draws from the same description.
import type { GridDescription, LayerDescription, TileLayer } from '../../runtime/description.ts';
import { MAX_CELLS, NONE, type Vector } from '../../runtime/index.ts';
import { once } from '../once.ts';
import type { Layer, Tiles } from '../project/scene-schema.ts';
import { type Pair, pairOf } from '../project/schema-terms.ts';
import { cellsOf, imagesOf, parseLoose } from '../project/tiles.ts';

/** Turns an image's id or a colour into its number. */
type Numberer = (type: 'image' | 'colour', value: string | undefined) => number;

const NO_CELLS = { columns: 0, rows: 0, cells: [] };

export function vectorOf([x, y]: Pair): Vector {
  return { x: x + 0, y: y + 0 };
}

export function describeGrid({
  size,
  layout = 'orthogonal',
  stagger = 'odd rows',
  side,
  offset,
}: Tiles): GridDescription {
  const [width, height] = pairOf(size);
  const usualSide = Math.round((stagger.endsWith('rows') ? height : width) / 2);
  return { layout, width, height, ...vectorOf(offset ?? [0, 0]), stagger, side: side ?? usualSide };
}

const describeCells = once((lines: string[]): Pick<TileLayer, 'columns' | 'rows' | 'cells'> => {
  const rows = cellsOf(lines);
  const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
  // The checker names a layer that is too large.
  if (columns * rows.length > MAX_CELLS || rows.every((row) => row.every((cell) => cell === NONE))) return NO_CELLS;
  const cells: number[] = [];
  for (const row of rows) for (let column = 0; column < columns; column++) cells.push(row[column] ?? NONE);
  return { columns, rows: rows.length, cells };
});

const describeLoose = once((loose: string[]) => loose.map(parseLoose));

function describeTiles(tiles: Tiles, numberOf: Numberer): TileLayer {
  return {
    images: imagesOf(tiles).map((image) => numberOf('image', image)),
    grid: describeGrid(tiles),
    solid: tiles.solid,
    ownSize: tiles.ownSize ?? false,
    drawOrder: tiles.drawOrder ?? 'right-down',
    ...describeCells(tiles.rows),
    loose: tiles.loose ? describeLoose(tiles.loose) : [],
  };
}

export function describeLayer(layer: Layer, numberOf: Numberer): Omit<LayerDescription, 'id' | 'scene'> {
  const { name, parallax, ySort = false, hidden = false, opacity = 1, tint = '#ffffff', backdrop, tiles } = layer;
  return {
    name,
    parallax: vectorOf(pairOf(parallax)),
    ySort,
    hidden,
    opacity,
    tint: numberOf('colour', tint),
    backdrop: backdrop && {
      image: numberOf('image', backdrop.image),
      at: vectorOf(backdrop.at),
      scale: vectorOf(backdrop.scale ?? [1, 1]),
      repeatX: backdrop.repeatX ?? false,
      repeatY: backdrop.repeatY ?? false,
    },
    tiles: tiles && describeTiles(tiles, numberOf),
  };
}
