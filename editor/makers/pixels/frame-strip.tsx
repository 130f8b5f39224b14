// The frames under the pixel editor: choosing, adding, copying, moving and removing them, and playing them.
import { ArrowLeft, ArrowRight, Copy, Pause, Play, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cropped, type Raster, wordsOf } from '../../../compiler/assets/raster.ts';
import { NONE } from '../../../runtime/index.ts';
import { Frame } from '../../assets/frame.tsx';
import { isPaintedWith } from '../../assets/image-edits.ts';
import { useStep } from '../../assets/playing.ts';
import { boxOfFrame, type Sheet } from '../../assets/sheets.ts';
import { currentProject, transact } from '../../project/store.ts';
import { IconButton } from '../../shell/controls.tsx';
import { layingOut } from './sheet-edits.ts';

/** On each side of the frame that is drawn on. */
const NEARBY = 40;
const USUAL_SECONDS = 0.1;

/** It plays the first animation that has the frame, or else all frames. */
function Player({ sheet, frame }: { sheet: Sheet; frame: number }): ReactNode {
  const [isPlaying, setPlaying] = useState(false);
  const all = Array.from({ length: sheet.frames }, (_, n) => n);
  const { frames, seconds } = sheet.animations.find((one) => one.frames.length > 1 && one.frames.includes(frame)) ?? {
    frames: all,
    seconds: all.map(() => USUAL_SECONDS),
  };
  const step = useStep(seconds, isPlaying);
  return (
    <span className="line picture">
      <Frame sheet={sheet} frame={isPlaying ? frames[step] : frame} size={48} />
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? 'Pause the frames' : 'Play the frames'}
        disabled={sheet.frames === 1}
        onClick={() => setPlaying(!isPlaying)}
      />
    </span>
  );
}

export function FrameStrip({
  sheet,
  whole,
  frame,
  onChoose,
}: {
  sheet: Sheet;
  whole: Raster;
  frame: number;
  onChoose: (frame: number) => void;
}): ReactNode {
  const all = Array.from({ length: sheet.frames }, (_, n) => n);
  const isRow = !sheet.cuts && sheet.columns === sheet.frames;
  const arrange = (label: string, order: number[], next: number): unknown =>
    transact(label, layingOut(sheet, whole, order)) && onChoose(next);
  const isFixed = isPaintedWith(currentProject(), sheet.id);
  const add = (label: string, from: number): unknown => {
    if (isRow && !isFixed) return arrange(label, all.toSpliced(frame + 1, 0, from), frame + 1);
    // A sheet of several rows grows by a whole row, so the clear frames at its end are used first.
    const isDrawn = (one: number): boolean =>
      wordsOf(cropped(whole, boxOfFrame(sheet, one))).some((word) => word >>> 24 > 0);
    const place = Math.max(frame, all.findLastIndex(isDrawn)) + 1;
    return place < sheet.frames && from === NONE
      ? onChoose(place)
      : arrange(label, all.toSpliced(place, 1, from), place);
  };
  const shift = (by: number): unknown =>
    arrange('Move frame', all.with(frame, frame + by).with(frame + by, frame), frame + by);
  const first = Math.max(0, Math.floor(frame / NEARBY - 1) * NEARBY);
  return (
    <div className="toolbar frame-strip">
      <Player sheet={sheet} frame={frame} />
      <ol className="frames" aria-label="Frames">
        {all.slice(first, first + 3 * NEARBY).map((one) => (
          <li key={one}>
            <button
              type="button"
              aria-label={`Frame ${one}`}
              aria-pressed={one === frame}
              onClick={() => onChoose(one)}
            >
              <Frame sheet={sheet} frame={one} size={32} />
            </button>
            {one}
          </li>
        ))}
      </ol>
      {!sheet.cuts && (
        <>
          <IconButton icon={Plus} label="Add frame" onClick={() => add('Add frame', NONE)} />
          <IconButton icon={Copy} label="Duplicate frame" onClick={() => add('Duplicate frame', frame)} />
          <IconButton
            icon={ArrowLeft}
            label="Move frame left"
            disabled={isFixed || frame === 0}
            onClick={() => shift(-1)}
          />
          <IconButton
            icon={ArrowRight}
            label="Move frame right"
            disabled={isFixed || frame === sheet.frames - 1}
            onClick={() => shift(1)}
          />
          <IconButton
            icon={Trash2}
            label="Remove frame"
            disabled={isFixed || sheet.frames === 1}
            onClick={() => arrange('Remove frame', all.toSpliced(frame, 1), Math.max(0, frame - 1))}
          />
        </>
      )}
    </div>
  );
}
