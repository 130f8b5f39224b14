// Shows an image of the starter set: a sprite as it moves, and a tile set by something that is built of it.
import { type ReactNode, useEffect, useRef } from 'react';
import { Frame } from '../assets/frame.tsx';
import { useStep } from '../assets/playing.ts';
import { drawFrame, type Sheet } from '../assets/sheets.ts';
import type { Listed } from './starter-set.ts';

const SIZE = 64;
const MAX_ZOOM = 4;
/** Each animation is shown for about this long, and so is each frame of an image that has none. */
const TURN_SECONDS = 1;
const WHOLE = [[0]];

function stepsOf({ animations, frames: count }: Sheet): { frame: number; seconds: number }[] {
  if (animations.length === 0) return Array.from({ length: count }, (_, frame) => ({ frame, seconds: TURN_SECONDS }));
  return animations.flatMap(({ frames, seconds, once }) => {
    const steps = frames.map((frame, step) => ({ frame, seconds: Math.min(seconds[step], TURN_SECONDS) }));
    const times = once ? 1 : Math.ceil(TURN_SECONDS / steps.reduce((sum, step) => sum + step.seconds, 0));
    return Array.from({ length: times }, () => steps).flat();
  });
}

function Moving({ sheet }: { sheet: Sheet }): ReactNode {
  const steps = stepsOf(sheet);
  const step = useStep(
    steps.map(({ seconds }) => seconds),
    !matchMedia('(prefers-reduced-motion: reduce)').matches,
  );
  const size = Math.min(SIZE, MAX_ZOOM * Math.max(sheet.frameWidth, sheet.frameHeight));
  return <Frame sheet={sheet} frame={steps[step].frame} size={size} />;
}

function Built({ sheet, rows }: { sheet: Sheet; rows: readonly (readonly (number | null)[])[] }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { frameWidth: width, frameHeight: height } = sheet;
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    for (const [y, row] of rows.entries())
      for (const [x, frame] of row.entries())
        if (context && frame !== null) drawFrame(context, sheet, frame, x * width, y * height, width, height);
  }, [sheet, rows, width, height]);
  return <canvas ref={canvas} className="built" width={rows[0].length * width} height={rows.length * height} />;
}

export function StarterPicture({ sheet, listed: { sample, repeats } }: { sheet: Sheet; listed: Listed }): ReactNode {
  if (sample || repeats) return <Built sheet={sheet} rows={sample ?? WHOLE} />;
  return <Moving sheet={sheet} />;
}
