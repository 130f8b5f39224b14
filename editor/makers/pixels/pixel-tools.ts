// The pixel editor's tools. A press begins a gesture, which gives a new picture at each move.
import { create } from 'zustand';
import {
  blankRaster,
  type Box,
  copyBox,
  cropped,
  type Raster,
  wholeBox,
  wordsOf,
} from '../../../compiler/assets/raster.ts';
import type { Pair } from '../../../compiler/project/schema-terms.ts';
import { clamp } from '../../../runtime/maths.ts';
import { CLEAR, colourFrom } from '../colours.ts';
import { boxBetween, copyOf, figure, flood, isInside, line, pasted, type Plot, turnedRaster } from './drawing.ts';

export type PixelTool = 'pencil' | 'eraser' | 'fill' | 'line' | 'rectangle' | 'ellipse' | 'select' | 'pick';

interface Kit {
  readonly tool: PixelTool;
  readonly colour: number;
  /** Pixels across the pencil, the eraser and lines. */
  readonly size: number;
  readonly isFilled: boolean;
  /** What is drawn on one side is drawn on the other too. */
  readonly mirrors: boolean;
  readonly showsOnion: boolean;
}

export const useKit = create<Kit>(() => ({
  tool: 'pencil',
  colour: colourFrom([226, 72, 72, 255]),
  size: 1,
  isFilled: false,
  mirrors: false,
  showsOnion: true,
}));

/** What is being edited: a frame or a whole sheet, and the part of it that is selected. */
export interface Work {
  readonly raster: Raster;
  readonly selection?: Box;
  /** Once the selection has been moved: its pixels, and the picture without them, so that moving it on uncovers that. */
  readonly lifted?: { readonly pixels: Raster; readonly under: Raster };
}

export function lift({ raster, selection = wholeBox(raster), lifted }: Work): NonNullable<Work['lifted']> {
  if (lifted) return lifted;
  const [under, hole] = [copyOf(raster), blankRaster(selection[2], selection[3])];
  copyBox(hole, wholeBox(hole), under, selection[0], selection[1]);
  return { pixels: cropped(raster, selection), under };
}

export function laid(lifted: NonNullable<Work['lifted']>, [x, y]: Readonly<Pair | Box>): Work {
  const { pixels, under } = lifted;
  return { raster: pasted(under, pixels, [x, y]), selection: [x, y, pixels.width, pixels.height], lifted };
}

/** These two take the whole picture if nothing is selected. */
export function moved(work: Work, [x, y]: Readonly<Pair>): Work {
  const [left, top] = work.selection ?? [0, 0];
  return laid(lift(work), [left + x, top + y]);
}

export function turned(work: Work, turn: Parameters<typeof turnedRaster>[1]): Work {
  const { pixels, under } = lift(work);
  const [left, top, width, height] = work.selection ?? wholeBox(work.raster);
  const next = turnedRaster(pixels, turn);
  const done = laid({ pixels: next, under }, [
    left + Math.trunc((width - next.width) / 2),
    top + Math.trunc((height - next.height) / 2),
  ]);
  return work.selection ? done : { raster: done.raster };
}

/** `even` makes a square, a circle, or a line along an axis or a diagonal. */
export type Gesture = (to: Pair, even: boolean) => Work;

function evened([x, y]: Pair, to: Pair, mayLie: boolean): Pair {
  const [across, down] = [to[0] - x, to[1] - y];
  const length = Math.max(Math.abs(across), Math.abs(down));
  const along = (step: number): number => (mayLie && Math.abs(step) < length / 2 ? 0 : Math.sign(step || 1) * length);
  return [x + along(across), y + along(down)];
}

function selecting(work: Work, from: Pair): Gesture {
  const { raster, selection } = work;
  const within = ([x, y]: Pair): Pair => [clamp(x, 0, raster.width - 1), clamp(y, 0, raster.height - 1)];
  if (selection && isInside(from, selection)) return (to) => moved(work, [to[0] - from[0], to[1] - from[1]]);
  return (to) => ({
    raster,
    selection: String(to) === String(from) ? undefined : boxBetween(within(from), within(to)),
  });
}

/** Drawing stays within the selection. With `erases`, any tool draws with clear pixels. */
export function beginGesture(
  work: Work,
  { tool, colour, size, isFilled, mirrors }: Kit,
  from: Pair,
  erases: boolean,
): Gesture {
  const { raster, selection } = work;
  const whole = wholeBox(raster);
  if (tool === 'select') return selecting(work, from);
  if (tool === 'pick')
    return (to) => {
      const picked = isInside(to, whole) ? wordsOf(raster)[to[1] * raster.width + to[0]] : CLEAR;
      if (picked >>> 24 > 0) useKit.setState({ colour: picked });
      return work;
    };
  if (tool === 'fill' && !isInside(from, whole)) return () => work;

  const ink = erases || tool === 'eraser' ? CLEAR : colour;
  const isFreehand = tool === 'pencil' || tool === 'eraser';
  const [kept, nib] = [copyOf(raster), tool === 'fill' || (isFilled && !isFreehand && tool !== 'line') ? 1 : size];
  let last = from;
  return (pointed, even) => {
    const drawn = isFreehand ? { ...kept } : copyOf(raster);
    const words = wordsOf(drawn);
    const dot: Plot = (x, y) =>
      isInside([x, y], whole) && isInside([x, y], selection ?? whole) && (words[y * raster.width + x] = ink);
    const plot: Plot = (x, y) => {
      for (let n = 0; n < nib * nib; n++) {
        const [column, row] = [x + (n % nib) - (nib >> 1), y + Math.floor(n / nib) - (nib >> 1)];
        dot(column, row);
        if (mirrors) dot(raster.width - 1 - column, row);
      }
    };
    const to = even && !isFreehand ? evened(from, pointed, tool === 'line') : pointed;
    if (tool === 'fill') flood(raster, from, whole, even, plot);
    else if (tool === 'rectangle' || tool === 'ellipse')
      figure(boxBetween(from, to), tool === 'ellipse', isFilled, plot);
    else line(isFreehand ? last : from, to, plot);
    last = to;
    return { raster: drawn, selection };
  };
}
