// All the frames of a sheet, laid out as they are in it, from which one or a block is picked by pointer or by keys.
import './assets.css';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useEffect, useRef } from 'react';
import { clamp, NONE } from '../../runtime/index.ts';
import type { Point } from '../graph/geometry.ts';
import { ARROWS } from '../shell/keys.ts';
import { useRoom } from '../shell/room.ts';
import { colourOf } from '../shell/theme.tsx';
import { drawFrame, fitFrame, type Sheet } from './sheets.ts';

/** CSS pixels along a frame. Those of an atlas are larger, since they differ in size. */
const [LEAST, MOST, OF_ATLAS] = [16, 48, 44];
/** Browsers allow a canvas no more pixels along a side. */
const MAX_CANVAS = 16_000;

interface Props {
  readonly label: string;
  readonly sheet: Sheet;
  readonly chosen: readonly number[];
  /** Frames to put a dot on. */
  readonly marked?: readonly number[];
  /** Rows of frames, with NONE beyond the last. */
  readonly onPick: (block: number[][]) => void;
}

export function SheetPicker({ label, sheet, chosen, marked, onPick }: Props): ReactNode {
  const [box, [room]] = useRoom<HTMLDivElement>();
  const canvas = useRef<HTMLCanvasElement>(null);
  const held = useRef<{ from: Point; to: Point }>(undefined);
  const isStrip = sheet.cuts !== undefined || sheet.columns === sheet.frames || sheet.columns === 1;
  const columns = isStrip ? clamp(Math.floor(room / (sheet.cuts ? OF_ATLAS : 32)), 1, sheet.frames) : sheet.columns;
  const rows = Math.ceil(sheet.frames / columns);
  const side = clamp(Math.floor(room / columns), LEAST, MOST);
  const sharpness = Math.min(2, MAX_CANVAS / (Math.max(columns, rows) * side));
  const cellOf = (frame: number): Point => [frame % columns, Math.floor(frame / columns)];

  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context || !sheet.picture) return;
    const step = side * sharpness;
    const corner = (frame: number): Point => [(frame % columns) * step, Math.floor(frame / columns) * step];
    context.reset();
    context.imageSmoothingEnabled = sheet.frameWidth > step;
    for (let frame = 0; frame < sheet.frames; frame++)
      if (sheet.cuts || sheet.frameWidth !== sheet.frameHeight) fitFrame(context, sheet, frame, ...corner(frame), step);
      else drawFrame(context, sheet, frame, ...corner(frame), step, step);
    Object.assign(context, { fillStyle: colourOf('--vector'), strokeStyle: colourOf('--deep'), lineWidth: sharpness });
    for (const [x, y] of (marked ?? []).map(corner)) {
      const dot = new Path2D();
      dot.arc(x + 4 * sharpness, y + 4 * sharpness, 2.5 * sharpness, 0, 2 * Math.PI);
      context.fill(dot);
      context.stroke(dot);
    }
  }, [sheet, marked, columns, side, sharpness]);

  const pick = (from: Point, [x, y]: Point): void => {
    const to: Point = [clamp(x, 0, columns - 1), clamp(y, 0, rows - 1)];
    const [left, top] = from.map((place, axis) => Math.min(place, to[axis]));
    const [across, down] = from.map((place, axis) => Math.abs(place - to[axis]) + 1);
    if (top * columns + left >= sheet.frames) return;
    held.current = { from, to };
    const frameAt = (column: number, row: number): number =>
      row * columns + column < sheet.frames ? row * columns + column : NONE;
    onPick(
      Array.from({ length: down }, (_row, row) =>
        Array.from({ length: across }, (_cell, column) => frameAt(left + column, top + row)),
      ),
    );
  };
  const point = ({ type, clientX, clientY, pointerId, currentTarget }: PointerEvent): void => {
    const { left, top } = currentTarget.getBoundingClientRect();
    const cell: Point = [Math.floor((clientX - left) / side), Math.floor((clientY - top) / side)];
    if (type === 'pointerdown') {
      currentTarget.setPointerCapture(pointerId);
      pick(cell, cell);
    } else if (held.current && currentTarget.hasPointerCapture(pointerId) && String(cell) !== String(held.current.to))
      pick(held.current.from, cell);
  };
  const step = (event: KeyboardEvent): void => {
    const [arrow, first] = [ARROWS.get(event.key), cellOf(chosen[0] ?? 0)];
    if (!arrow) return;
    event.preventDefault();
    event.stopPropagation();
    const { from, to } = (chosen.length > 1 && held.current) || { from: first, to: first };
    const next: Point = [clamp(to[0] + arrow[0], 0, columns - 1), clamp(to[1] + arrow[1], 0, rows - 1)];
    pick(event.shiftKey ? from : next, next);
  };
  const outline = [...new Set(chosen)].map(cellOf).map(([x, y]) => `M${x} ${y}h1v1h-1z`);
  return (
    <div ref={box} className="sheet-picker">
      <div
        role="application"
        aria-label={label}
        tabIndex={0}
        style={{ width: columns * side, height: rows * side }}
        onPointerDown={point}
        onPointerMove={point}
        onKeyDown={step}
      >
        <canvas ref={canvas} width={columns * side * sharpness} height={rows * side * sharpness} />
        <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden>
          <path d={outline.join('')} />
        </svg>
      </div>
    </div>
  );
}
