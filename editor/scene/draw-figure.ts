// Draws one instance's figure on the scene view's canvas, as the game will draw it.
import { lookUp } from '../../compiler/project/project.ts';
import { ANCHORS, RADIANS_PER_DEGREE, shapeOf } from '../../runtime/index.ts';
import { drawFrame } from '../assets/sheets.ts';
import type { Point } from '../graph/geometry.ts';
import type { Figure, Piece } from './figures.ts';

/** Between the screen's edge and a text that is pinned to it. */
const SCREEN_MARGIN = 8;
const LINE_HEIGHT = 1.2;

type Context = CanvasRenderingContext2D;
type Of<Kind> = Piece & { kind: Kind };

export function anchorOf(anchor: string): readonly number[] {
  return lookUp<readonly number[]>(ANCHORS, anchor) ?? ANCHORS.centre;
}

function tinted({ sheet, frame, colour }: Of<'picture'>): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: sheet.frameWidth,
    height: sheet.frameHeight,
  });
  const context = canvas.getContext('2d') as Context;
  const whole = [0, 0, canvas.width, canvas.height] as const;
  drawFrame(context, sheet, frame, ...whole);
  Object.assign(context, { globalCompositeOperation: 'multiply', fillStyle: colour }).fillRect(...whole);
  drawFrame(Object.assign(context, { globalCompositeOperation: 'destination-in' }), sheet, frame, ...whole);
  return canvas;
}

function drawPicture(context: Context, picture: Of<'picture'>): void {
  const { sheet, frame, scale, rotation, colour } = picture;
  const { pivot } = shapeOf(sheet, frame);
  context.rotate(rotation * RADIANS_PER_DEGREE * Math.sign(scale[0]));
  context.scale(...scale);
  if (colour === '#ffffff') drawFrame(context, sheet, frame, -pivot.x, -pivot.y, sheet.frameWidth, sheet.frameHeight);
  else context.drawImage(tinted(picture), -pivot.x, -pivot.y);
}

function drawCaption(context: Context, { text, anchor, size }: Of<'caption'>): void {
  const [across, down] = anchorOf(anchor);
  const lines = text.split('\n');
  Object.assign(context, { font: `700 ${size}px system-ui, sans-serif`, textBaseline: 'middle', lineJoin: 'round' });
  Object.assign(context, { strokeStyle: '#1b2033', lineWidth: Math.max(2, size / 5) });
  lines.forEach((line, n) => {
    const at = [
      -across * context.measureText(line).width,
      (n + 0.5 - down * lines.length) * size * LINE_HEIGHT,
    ] as const;
    context.strokeText(line, ...at);
    context.fillText(line, ...at);
  });
}

function drawShape(context: Context, { form, anchor, size, outline, rounding }: Of<'shape'>): void {
  const [width, height] = size.map((length) => Math.max(0, length));
  context.translate(-width * anchorOf(anchor)[0], -height * anchorOf(anchor)[1]);
  const path = new Path2D(form === 'triangle' ? `M0 0L${width} ${height / 2}L0 ${height}Z` : undefined);
  if (form === 'ellipse') path.ellipse(width / 2, height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
  if (form === 'rectangle') path.roundRect(0, 0, width, height, Math.max(0, rounding));
  if (outline <= 0) return context.fill(path);
  context.clip(path);
  Object.assign(context, { lineWidth: outline * 2 }).stroke(path);
}

function drawPiece(context: Context, piece: Piece): void {
  if (piece.kind === 'picture') return drawPicture(context, piece);
  if (piece.kind === 'caption') return drawCaption(context, piece);
  if (piece.kind === 'shape') return drawShape(context, piece);
  context.lineWidth = piece.width;
  context.stroke(new Path2D(`M0 0L${piece.to[0] - piece.offset[0]} ${piece.to[1] - piece.offset[1]}`));
}

/** With the size of a `screen`, it is a scene's own, whose texts and shapes are pinned to that. */
export function drawFigure(context: Context, at: Point, { pieces, size }: Figure, screen?: Point): void {
  for (const piece of pieces) {
    const margin = piece.kind === 'caption' ? SCREEN_MARGIN : 0;
    const pin = (axis: number): number =>
      screen && 'anchor' in piece ? (anchorOf(piece.anchor)[axis] - 0.5) * (screen[axis] - 2 * margin) : 0;
    context.save();
    Object.assign(context, {
      globalAlpha: context.globalAlpha * piece.opacity,
      fillStyle: piece.colour,
      strokeStyle: piece.colour,
    });
    context.translate(at[0] + piece.offset[0] + pin(0), at[1] + piece.offset[1] + pin(1));
    drawPiece(context, piece);
    context.restore();
  }
  if (screen || pieces.length > 0) return;
  context.fillStyle = '#b39dff66';
  context.fillRect(at[0] - size[0] / 2, at[1] - size[1] / 2, ...size);
}
