// Draws a scene for editing, on a 2D canvas.
import { layersOf, type Project, type Scene } from '../../compiler/project/project.ts';
import type { Tiles } from '../../compiler/project/schema.ts';
import { parseRow } from '../../compiler/project/tiles.ts';
import { NONE } from '../../runtime/index.ts';
import { drawFrame, placeholderSheet, sheetOf } from '../assets/sheets.ts';
import type { Point } from '../graph/node-edits.ts';
import { drawFigure } from './draw-figure.ts';
import { type Figure, figureOf, type Placed } from './figures.ts';

/** Where the scene's origin is on the canvas, and how many CSS pixels one of the scene's takes. */
export interface Lens {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

export interface Overlay {
  readonly selected: readonly string[];
  /** The size of the grid to show. */
  readonly grid?: number;
  /** What a click would place. */
  readonly ghost?: { readonly at: Point; readonly figure: Figure };
  /** Two corners: of a selection being dragged out, or of the cell under the brush. */
  readonly box?: readonly [Point, Point];
}

const MIN_GRID_PIXELS = 8;

function drawTiles(
  context: CanvasRenderingContext2D,
  project: Project,
  { image, size, rows }: Tiles,
  [from, to]: readonly [Point, Point],
): void {
  const sheet = sheetOf(project, image);
  const firstRow = Math.max(0, Math.floor(from[1] / size));
  // A hair of overlap hides the seams that fractional zoom would leave.
  const span = size + 0.5 / context.getTransform().a;
  let above = firstRow > 0 ? parseRow(rows[firstRow - 1] ?? '') : undefined;
  for (let row = firstRow; row < Math.min(rows.length, to[1] / size); row++) {
    const cells = parseRow(rows[row]);
    for (
      let column = Math.max(0, Math.floor(from[0] / size));
      column < Math.min(cells.length, to[0] / size);
      column++
    ) {
      if (cells[column] === NONE) continue;
      const isKnown = sheet && cells[column] < sheet.frames;
      const frame = isKnown ? cells[column] : Number(above !== undefined && (above[column] ?? NONE) === NONE);
      drawFrame(context, isKnown ? sheet : placeholderSheet(), frame, column * size, row * size, span, span);
    }
    above = cells;
  }
}

/** `screen` is the size of the view, for what a scene's own graph pins to it. */
function drawGrid(
  context: CanvasRenderingContext2D,
  [width, height]: Point,
  grid: number,
  [from, to]: readonly [Point, Point],
): void {
  context.beginPath();
  for (let x = Math.max(0, Math.ceil(from[0] / grid)) * grid; x < Math.min(width, to[0]); x += grid)
    context.rect(x, 0, 0, height);
  for (let y = Math.max(0, Math.ceil(from[1] / grid)) * grid; y < Math.min(height, to[1]); y += grid)
    context.rect(0, y, width, 0);
  context.strokeStyle = '#00000012';
  context.stroke();
}

function dimOutside(context: CanvasRenderingContext2D, size: Point, [from, to]: readonly [Point, Point]): void {
  const outside = new Path2D();
  outside.rect(...from, to[0] - from[0], to[1] - from[1]);
  outside.rect(0, 0, ...size);
  context.fillStyle = `${getComputedStyle(context.canvas).getPropertyValue('--deep')}99`;
  context.fill(outside, 'evenodd');
}

export function drawScene(
  context: CanvasRenderingContext2D,
  project: Project,
  scene: Scene,
  placed: readonly Placed[],
  { x, y, zoom }: Lens,
  overlay: Overlay,
): void {
  const { clientWidth, clientHeight } = context.canvas;
  const inView: [Point, Point] = [
    [-x / zoom, -y / zoom],
    [(clientWidth - x) / zoom, (clientHeight - y) / zoom],
  ];
  const { resolution } = project.settings;
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.transform(zoom, 0, 0, zoom, x, y);
  Object.assign(context, { imageSmoothingEnabled: false, lineWidth: 1 / zoom, fillStyle: scene.background });
  context.fillRect(0, 0, ...scene.size);

  const layers = layersOf(scene);
  for (let index = 0; index < Math.max(1, layers.length); index++) {
    const tiles = layers[index]?.[1].tiles;
    if (tiles) drawTiles(context, project, tiles, inView);
    for (const { at, figure, layer } of placed) if (layer === index) drawFigure(context, at, figure);
  }
  dimOutside(context, scene.size, inView);
  drawFigure(context, [resolution[0] / 2, resolution[1] / 2], figureOf(project, scene), resolution);
  if (overlay.grid && overlay.grid * zoom >= MIN_GRID_PIXELS) drawGrid(context, scene.size, overlay.grid, inView);

  context.strokeStyle = '#ffffff80';
  context.setLineDash([4 / zoom]);
  context.strokeRect(0, 0, ...resolution);
  context.setLineDash([]);
  Object.assign(context, {
    strokeStyle: getComputedStyle(context.canvas).getPropertyValue('--accent'),
    lineWidth: 2 / zoom,
  });
  const selected = new Set(overlay.selected);
  for (const {
    id,
    at,
    figure: { size, centre },
  } of placed)
    if (selected.has(id)) context.strokeRect(at[0] + centre[0] - size[0] / 2, at[1] + centre[1] - size[1] / 2, ...size);
  if (overlay.box)
    context.strokeRect(...overlay.box[0], overlay.box[1][0] - overlay.box[0][0], overlay.box[1][1] - overlay.box[0][1]);
  context.globalAlpha = 0.6;
  if (overlay.ghost) drawFigure(context, overlay.ghost.at, overlay.ghost.figure);
}
