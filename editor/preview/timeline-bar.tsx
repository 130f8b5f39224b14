// The timeline under the preview: going back and forth in the play, looping a stretch, and saving it as a test.
import { Dices, Repeat, StepBack, StepForward } from 'lucide-react';
import { Slider } from 'radix-ui';
import { type ReactNode, useRef, useState } from 'react';
import type { Moment, ToPreview } from '../../runtime/browser/preview/protocol.ts';
import { useProject } from '../project/store.ts';
import { saveRecording } from '../replays/recording.ts';
import { IconButton } from '../shell/controls.tsx';
import { prefer, usePreferences } from '../shell/preferences.ts';
import { command, play } from './link.ts';
import { toggleLoop } from './looping.ts';
import { caughtUp, usePreview } from './state.ts';

/** While a thumb is dragged, the frame is sent only the latest place, once it has dealt with the one before. */
function useDragged(messageFor: (ticks: number[]) => ToPreview): [number[] | undefined, (ticks: number[]) => void] {
  const [wanted, setWanted] = useState<number[]>();
  const queued = useRef<{ next?: number[]; busy?: boolean }>({});
  const drain = async (): Promise<void> => {
    const queue = queued.current;
    queue.busy = true;
    for (let ticks; (ticks = queue.next); await caughtUp()) {
      queue.next = undefined;
      play(messageFor(ticks));
    }
    queue.busy = false;
    setWanted(undefined);
  };
  const want = (ticks: number[]): void => {
    setWanted((queued.current.next = ticks));
    if (!queued.current.busy) void drain();
  };
  return [wanted, want];
}

/** A loop is a sliver of a minute, so the track closes in on it, with as much again on each side to drag its ends into. */
function spanOf({ first, end }: Moment, around: readonly number[] | undefined, tickRate: number): [number, number] {
  const room = around ? Math.max(tickRate, around[1] - around[0]) : 0;
  const from = around ? Math.max(first, around[0] - room) : first;
  return [from, Math.max(from + 1, around ? Math.min(end, around[1] + room) : end)];
}

function Track({ moment, tickRate }: { moment: Moment; tickRate: number }): ReactNode {
  const { tick, end, marks, loop } = moment;
  // The track must hold still under the pointer.
  const [grabbed, grab] = useState<readonly number[]>();
  const [min, max] = spanOf(moment, loop && (grabbed ?? loop), tickRate);
  const [wanted, want] = useDragged(([from, to]) =>
    to === undefined ? { kind: 'seek', tick: from } : { kind: 'loop', stretch: [from, to] },
  );
  const ticks = wanted ?? [...(loop ?? [tick])];
  const along = (at: number): { left: string } => ({ left: `${(100 * (at - min)) / (max - min)}%` });
  return (
    <Slider.Root
      className="timeline"
      min={min}
      max={max}
      minStepsBetweenThumbs={1}
      value={ticks}
      onValueChange={want}
      onPointerDown={() => grab(loop)}
      onLostPointerCapture={() => grab(undefined)}
    >
      <Slider.Track className="timeline-track">
        <Slider.Range className="timeline-range" />
        {marks.map(
          (mark) =>
            mark > min && mark <= max && <i key={mark} title="Something was changed here" style={along(mark)} />,
        )}
        {loop && <b style={along(tick)} />}
      </Slider.Track>
      {(loop ? ['Loop from', 'Loop to'] : ['Timeline']).map((label, thumb) => (
        <Slider.Thumb
          key={label}
          className="timeline-thumb"
          aria-label={label}
          aria-valuetext={`tick ${ticks[thumb]}, ${((end - ticks[thumb]) / tickRate).toFixed(1)} seconds back`}
        />
      ))}
    </Slider.Root>
  );
}

export function TimelineBar(): ReactNode {
  const moment = usePreview((preview) => preview.moment);
  const { tickRate } = useProject().settings;
  const sameLuck = usePreferences((preferences) => preferences.sameLuck);
  const back = moment ? (moment.end - moment.tick) / tickRate : 0;
  return (
    <div className="timeline-bar" role="group" aria-label="Rewind">
      <IconButton icon={StepBack} label="Go back a tick" disabled={!moment} onClick={() => command('stepBack')} />
      {moment ? <Track moment={moment} tickRate={tickRate} /> : <span className="grow" />}
      <IconButton icon={StepForward} label="Go on a tick" disabled={!moment} onClick={() => command('pause', 'step')} />
      <span className="hint seconds-back">{back > 0 ? `−${Math.max(0.1, back).toFixed(1)} s` : 'now'}</span>
      <IconButton
        icon={Repeat}
        label="Loop from here"
        pressed={moment?.loop !== undefined}
        disabled={!moment}
        onClick={() => toggleLoop(tickRate)}
      />
      <IconButton
        icon={Dices}
        label="Keep the same luck on each restart"
        pressed={sameLuck}
        onClick={() => prefer({ sameLuck: !sameLuck })}
      />
      <button
        type="button"
        className="quiet"
        title="Write the play up to here as a replay"
        disabled={!moment}
        onClick={saveRecording}
      >
        Save as test
      </button>
    </div>
  );
}
