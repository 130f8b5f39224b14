// Draws the grid, the solid shapes of tiles, and what a tile tool is about to do.
import { layersOf, lookUp } from '../../../compiler/project/project.ts';
import { NONE, shapeOf, Span, type TileMap } from '../../../runtime/index.ts';
import { flipsIn, frameIn, imageIn } from '../../../runtime/tiles/cell.ts';
import { LADDER, ONE_WAY, OPEN } from '../../../runtime/tiles/form.ts';
import { matrixOf, outlineOfBox } from '../../../runtime/tiles/placing.ts';
import { drawFrame, placeholderSheet, sheetOf } from '../../assets/sheets.ts';
import type { Point } from '../../graph/geometry.ts';
import { tilesOf } from '../layer-edits.ts';
import { mapOf } from '../layer-maps.ts';
import { throughLens } from '../lens.ts';
import { minus } from '../points.ts';
import type { Block, Drag, Pointing, Sight } from '../sight.ts';
import { paintFor } from '../tiles/stamps.ts';
import { limitsOf, sorted } from '../tiles/stroke.ts';
import { cellAt } from '../tiles/tile-tools.ts';
import { isTileTool } from '../tools.ts';
import type { Ink, Pen } from './pen.ts';

/** CSS pixels along a cell, below which its lines would hide it. */
const MIN_GRID = 8;
const MIN_SOLIDS = 3;
/** Cells of a stamp or a block that are drawn one by one. */
const MAX_SHOWN = 2500;

function spanIn({ grid }: TileMap, { lens, room }: Sight, shift: Point, [columns, rows]: Point): Span {
  const [from, to] = [[0, 0] as Point, room].map((corner) => minus(throughLens(lens, corner), shift));
  return grid.spanOf(...from, ...to, new Span()).within(columns, rows);
}

function trace(path: Path2D, outline: readonly number[], x: number, y: number): void {
  path.moveTo(x + outline[0], y + outline[1]);
  for (let at = outline.length - 2; at >= 0; at -= 2) path.lineTo(x + outline[at], y + outline[at + 1]);
}

function eachIn(
  { left, top, right, bottom }: Pick<Span, 'left' | 'top' | 'right' | 'bottom'>,
  visit: (column: number, row: number) => void,
): void {
  for (let row = top; row <= bottom; row++) for (let column = left; column <= right; column++) visit(column, row);
}

function drawGrid(pen: Pen, sight: Sight, map: TileMap): void {
  const [{ context, zoom }, { grid }] = [pen, map];
  if (Math.min(grid.width, grid.height) * zoom < MIN_GRID) return;
  const [span, path] = [spanIn(map, sight, sight.shift, limitsOf(map, sight.scene.size)), new Path2D()];
  if (grid.layout === 'orthogonal') {
    const [x, y] = [grid.leftOf(span.left, 0), grid.topOf(0, span.top)];
    for (let column = span.left; column <= span.right; column++)
      path.rect(grid.leftOf(column, 0), y, 0, grid.topOf(0, span.bottom + 1) - y);
    for (let row = span.top; row <= span.bottom; row++)
      path.rect(x, grid.topOf(0, row), grid.leftOf(span.right + 1, 0) - x, 0);
  } else eachIn(span, (column, row) => trace(path, grid.outline, grid.leftOf(column, row), grid.topOf(column, row)));
  Object.assign(context, { strokeStyle: `${pen.colour('--faint')}38`, lineWidth: 1 / zoom }).stroke(path);
}

export function drawSolids(pen: Pen, sight: Sight): void {
  for (const [id] of layersOf(sight.scene)) {
    const map = mapOf(sight.project, sight.scene, id);
    const { grid } = map;
    if (grid.width * pen.zoom < MIN_SOLIDS) continue;
    const paths = new Map<Ink, Path2D>(
      Array.from(['--good', '--vector', '--instance'] as const, (ink) => [ink, new Path2D()]),
    );
    eachIn(spanIn(map, sight, [0, 0], [map.columns, map.rows]), (column, row) => {
      const cell = map.cellAt(column, row);
      const { kind, pieces } = map.cells[cell] === NONE ? { kind: OPEN, pieces: [] } : map.formIn(cell);
      const path = paths.get(kind === LADDER ? '--instance' : kind === ONE_WAY ? '--vector' : '--good') as Path2D;
      for (const {
        bounds: [left, top, right, bottom],
        outline,
      } of kind === OPEN ? [] : pieces)
        trace(
          path,
          outline ?? outlineOfBox(left, top, right - left, bottom - top),
          grid.leftOf(column, row),
          grid.topOf(column, row),
        );
    });
    for (const [ink, path] of paths) {
      pen.fill(path, ink, '55');
      Object.assign(pen.context, { strokeStyle: pen.colour(ink), lineWidth: 0.75 / pen.zoom }).stroke(path);
    }
  }
}

function drawBlock(pen: Pen, { grid }: TileMap, block: Block): void {
  const [[[left, top], [right, bottom]], path] = [sorted(block), new Path2D()];
  const [x, y] = [grid.leftOf(left, top), grid.topOf(left, top)];
  if (grid.layout === 'orthogonal') path.rect(x, y, (right - left + 1) * grid.width, (bottom - top + 1) * grid.height);
  else {
    const isSmall = (right - left + 1) * (bottom - top + 1) <= MAX_SHOWN;
    const edges = isSmall
      ? [{ left, top, right, bottom }]
      : [
          { left, top, right, bottom: top },
          { left, top: bottom, right, bottom },
        ];
    for (const span of edges)
      eachIn(span, (column, row) => trace(path, grid.outline, grid.leftOf(column, row), grid.topOf(column, row)));
  }
  pen.fill(path, '--accent', '30');
  pen.stroke(path, '--accent');
}

/** Returns the block that it covers. */
function drawStamp({ context }: Pen, { project, scene, layer }: Sight, map: TileMap, [x, y]: Point): Block {
  const { stamp, images } = paintFor(tilesOf(scene, layer));
  const [left, top] = [x - (stamp[0].length >> 1), y - (stamp.length >> 1)];
  const span = { left, top, right: left + stamp[0].length - 1, bottom: top + stamp.length - 1 };
  if (stamp.length * stamp[0].length <= MAX_SHOWN)
    eachIn(span, (column, row) => {
      const tile = stamp[row - top][column - left];
      if (tile === NONE) return;
      const sheet = sheetOf(project, images[imageIn(tile)]) ?? placeholderSheet();
      const shape = shapeOf(sheet, frameIn(tile));
      context.save();
      Object.assign(context, { globalAlpha: 0.75, imageSmoothingEnabled: sheet.smooth });
      context.translate(map.grid.leftOf(column, row), map.grid.topOf(column, row));
      context.transform(...matrixOf(map.grid, map.painted.ownSize, sheet, shape, flipsIn(tile)));
      drawFrame(context, sheet, frameIn(tile), 0, 0, shape.width, shape.height);
      context.restore();
    });
  return [
    [left, top],
    [span.right, span.bottom],
  ];
}

export function drawTileMarks(pen: Pen, sight: Sight, showsGrid: boolean, hover?: Pointing, drag?: Drag): void {
  const { project, scene, layer = '', tool } = sight;
  const { tiles } = lookUp(scene.layers, layer) ?? {};
  const map = mapOf(project, scene, layer);
  pen.context.save();
  pen.context.translate(...sight.shift);
  if (showsGrid && (tiles || isTileTool(tool))) drawGrid(pen, sight, map);
  if (drag?.block) drawBlock(pen, map, drag.block);
  else if (hover && isTileTool(tool)) {
    const cell = cellAt(sight, hover.point);
    const isPainting = !drag && !hover.shift && !hover.free && tool.kind !== 'erase' && tool.kind !== 'pick';
    drawBlock(
      pen,
      map,
      isPainting && (tool.kind === 'brush' || paintFor(tilesOf(scene, layer)).stamp.flat().length === 1)
        ? drawStamp(pen, sight, map, cell)
        : [cell, cell],
    );
  }
  pen.context.restore();
}
