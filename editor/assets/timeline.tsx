// The steps of an animation in a row, beside a preview that plays them. They can be dragged about, timed and given events.
import { Pause, Play, Plus, X } from 'lucide-react';
import { type DragEvent, type KeyboardEvent, type ReactNode, useState } from 'react';
import type { AnimationRecord } from '../../compiler/project/asset-schema.ts';
import { parseNumber, TypedField } from '../fields/typed-field.tsx';
import { IconButton } from '../shell/controls.tsx';
import { ARROWS } from '../shell/keys.ts';
import { formatFrames, type Step, withStep, withSteps } from './frame-lists.ts';
import { Frame } from './frame.tsx';
import { useStep } from './playing.ts';
import type { Sheet } from './sheets.ts';

const MAX_STEPS_SHOWN = 200;
const DRAGGED_STEP = 'application/x-wirecade-step';

interface Props {
  readonly sheet: Sheet;
  readonly index: number;
  readonly animation: AnimationRecord;
  readonly chosen: readonly number[];
  readonly change: (changes: Partial<AnimationRecord>) => void;
}

/** It plays as the game will, from the same description. While it rests, it shows the step that is `held`. */
function Preview({
  sheet,
  index,
  animation: { name, frames: own },
  held,
  isPlaying,
  setPlaying,
}: Props & { held: number; isPlaying: boolean; setPlaying: (plays: boolean) => void }): ReactNode {
  const { frames, seconds, events, once } = sheet.animations[index];
  const step = useStep(seconds, isPlaying, once);
  const frame = isPlaying ? frames[step] : Math.min(own[held] ?? own[0], sheet.frames - 1);
  return (
    <div className="animation-preview" role="group" aria-label={`Preview of ${name}`}>
      <Frame sheet={sheet} frame={frame} size={96} />
      <div className="line">
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={`${isPlaying ? 'Pause' : 'Play'} ${name}`}
          onClick={() => setPlaying(!isPlaying)}
        />
        <span className="hint">
          {isPlaying
            ? events[step] || `frame ${frame}`
            : `${Math.round(seconds.reduce((sum, one) => sum + one, 0) * 1000)} ms`}
        </span>
      </div>
    </div>
  );
}

export function Timeline(props: Props): ReactNode {
  const { sheet, animation, chosen, change } = props;
  const { name, frames, fps, durations, events } = animation;
  const [[held, setHeld], [isPlaying, setPlaying]] = [useState(0), useState(false)];
  const steps = frames.map((frame, step): Step => ({ frame, step }));
  const setSteps = (next: readonly Step[]): unknown => next.length > 0 && change(withSteps(animation, next));
  const move = (from: number, to: number): void => {
    if (!steps[from] || !steps[to] || from === to) return;
    setSteps(steps.toSpliced(from, 1).toSpliced(to, 0, steps[from]));
    setHeld(to);
  };
  const onKeyDown = (step: number, { key, altKey, currentTarget }: KeyboardEvent): void => {
    const to = step + (ARROWS.get(key)?.[0] ?? 0);
    if (key === 'Delete') setSteps(steps.toSpliced(step, 1));
    if (altKey) move(step, to);
    currentTarget.closest('ol')?.children[to]?.querySelector('button')?.focus();
  };
  const onDrop = (step: number, { dataTransfer }: DragEvent): void => {
    const [owner, from] = dataTransfer.getData(DRAGGED_STEP).split(' ').map(Number);
    if (owner === props.index) move(from, step);
  };
  return (
    <div className="timeline">
      <Preview {...props} {...{ held, isPlaying, setPlaying }} />
      <ol className="frames steps" aria-label={`Steps of ${name}`}>
        {frames.slice(0, MAX_STEPS_SHOWN).map((frame, step) => (
          <li key={step} onDragOver={(event) => event.preventDefault()} onDrop={(event) => onDrop(step, event)}>
            <button
              type="button"
              aria-label={`Step ${step} of ${name}`}
              title={`Frame ${frame}. Drag it, or press Alt and an arrow, to move it.`}
              aria-pressed={!isPlaying && step === held}
              draggable
              onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED_STEP, `${props.index} ${step}`)}
              onFocus={() => (setHeld(step), setPlaying(false))}
              onKeyDown={(event) => onKeyDown(step, event)}
            >
              <Frame sheet={sheet} frame={Math.min(frame, sheet.frames - 1)} size={48} />
            </button>
            {frames.length > 1 && (
              <IconButton
                icon={X}
                label={`Remove step ${step} of ${name}`}
                onClick={() => setSteps(steps.toSpliced(step, 1))}
              />
            )}
            <TypedField
              label={`Milliseconds of step ${step} of ${name}`}
              patient
              value={durations?.[step] ?? 0}
              placeholder={fps > 0 ? `${Math.round(1000 / fps)} ms` : 'held'}
              format={(ms) => (ms > 0 ? `${ms} ms` : '')}
              parse={(text) => (text.trim() === '' ? 0 : parseNumber(text.replace(/^-|ms/g, '')))}
              onChange={(ms) => change({ durations: withStep(durations, frames.length, 0, step, ms) })}
            />
            <TypedField
              label={`Event of step ${step} of ${name}`}
              patient
              value={events?.[step] ?? ''}
              placeholder="event"
              format={String}
              parse={(text) => text.trim()}
              onChange={(event) => change({ events: withStep(events, frames.length, '', step, event) })}
            />
          </li>
        ))}
        <li>
          <button
            type="button"
            className="adds"
            aria-label={`Add the picked frames to ${name}`}
            title={`Add the frames that are picked on the sheet: ${formatFrames(chosen)}`}
            onClick={() => setSteps([...steps, ...chosen.map((frame) => ({ frame }))])}
          >
            <Plus size={16} aria-hidden />
          </button>
        </li>
      </ol>
    </div>
  );
}
