// Draws a scene for editing, on a 2D canvas.
import { layersOf, type Project, type Scene } from '../../compiler/project/project.ts';
import type { Tiles } from '../../compiler/project/scene-schema.ts';
import { pairOf } from '../../compiler/project/schema-terms.ts';
import { parseRow } from '../../compiler/project/tiles.ts';
import { plainPictureOf } from '../../runtime/collision/plain-tiles.ts';
import { NONE, RADIANS_PER_DEGREE } from '../../runtime/index.ts';
import { drawFrame, hasPlainTiles, placeholderSheet, sheetOf } from '../assets/sheets.ts';
import type { Point } from '../graph/geometry.ts';
import { drawFigure } from './draw-figure.ts';
import { type Figure, figureOf, type Placed } from './figures.ts';
import { type Guide, type Handle, inScene } from './guides.ts';

/** Where the scene's origin is on the canvas, and how many CSS pixels one of the scene's takes. */
export interface Lens {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

export interface Overlay {
  readonly selected: readonly string[];
  readonly guides: readonly Guide[];
  readonly handles: readonly Handle[];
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
  { image, size: cell, rows }: Tiles,
  [from, to]: readonly [Point, Point],
): void {
  const [size] = pairOf(cell);
  const sheet = sheetOf(project, image);
  const isPlain = hasPlainTiles(project, image);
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
      const frame = isKnown
        ? cells[column]
        : plainPictureOf(cells[column], above ? (above[column] ?? NONE) : 0, isPlain);
      drawFrame(context, isKnown ? sheet : placeholderSheet(), frame, column * size, row * size, span, span);
    }
    above = cells;
  }
}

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

function drawAt(context: CanvasRenderingContext2D, { at, angle }: Placed, draw: () => void): void {
  context.save();
  context.translate(...at);
  context.rotate(angle * RADIANS_PER_DEGREE);
  draw();
  context.restore();
}

/** Each line has a dark rim, so that it shows on any scene. */
function drawGuides(context: CanvasRenderingContext2D, { guides, handles }: Overlay, zoom: number): void {
  const style = getComputedStyle(context.canvas);
  const colourOf = ({ kind }: Guide): string => style.getPropertyValue(kind === 'path' ? '--vector' : '--good');
  const trace = (path: Path2D, guide: Guide): void => {
    Object.assign(context, { strokeStyle: style.getPropertyValue('--deep'), lineWidth: 3 / zoom }).stroke(path);
    Object.assign(context, { strokeStyle: colourOf(guide), lineWidth: 1.5 / zoom }).stroke(path);
  };
  for (const guide of guides)
    trace(new Path2D(`M${guide.line.map((point) => inScene(guide, point)).join('L')}`), guide);
  for (const { guide, at, adds } of handles) {
    const dot = new Path2D();
    dot.arc(...at, (adds ? 3 : 5) / zoom, 0, 2 * Math.PI);
    trace(dot, guide);
    Object.assign(context, { fillStyle: adds ? style.getPropertyValue('--deep') : colourOf(guide) }).fill(dot);
  }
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
    for (const one of placed)
      if (one.layer === index) drawAt(context, one, () => drawFigure(context, [0, 0], one.figure));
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
  for (const one of placed) {
    const { size, centre } = one.figure;
    if (selected.has(one.id))
      drawAt(context, one, () => context.strokeRect(centre[0] - size[0] / 2, centre[1] - size[1] / 2, ...size));
  }
  if (overlay.box)
    context.strokeRect(...overlay.box[0], overlay.box[1][0] - overlay.box[0][0], overlay.box[1][1] - overlay.box[0][1]);
  drawGuides(context, overlay, zoom);
  context.globalAlpha = 0.6;
  if (overlay.ghost) drawFigure(context, overlay.ghost.at, overlay.ghost.figure);
}
