// One animation of an image: its frames, how it plays, and each frame's duration and event.
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnimationRecord, ImageAsset } from '../../compiler/project/asset-schema.ts';
import { freeName } from '../../compiler/project/names.ts';
import { NameField, NumberField, parseNumber, TypedField } from '../fields/typed-field.tsx';
import { transact } from '../project/store.ts';
import { IconButton, Select } from '../shell/controls.tsx';
import { Frame } from './frame.tsx';
import { carrySteps, formatFrames, parseFrames } from './frame-lists.ts';
import { changeImage, renameInImage } from './image-edits.ts';
import type { Sheet } from './sheets.ts';

const MAX_STEPS_SHOWN = 200;

/** A list that goes with the frames, with one value changed. It is left out while all of it is blank. */
function withStep<T>(list: readonly T[] = [], length: number, blank: T, step: number, value: T): T[] | undefined {
  const next = Array.from({ length }, (_, at) => (at === step ? value : (list[at] ?? blank)));
  return next.some((one) => one !== blank) ? next : undefined;
}

export function AnimationCard({
  sheet,
  index,
  animation,
}: {
  sheet: Sheet;
  index: number;
  animation: AnimationRecord;
}): ReactNode {
  const { name, frames, fps, direction, once, durations, events } = animation;
  const change = (changes: Partial<AnimationRecord>): void =>
    changeImage('Edit animation', sheet.id, ({ animations = [] }) => Object.assign(animations[index], changes));
  const rename = (wanted: string): void => {
    const next = freeName(wanted, sheet.animations);
    const write = ({ animations = [] }: ImageAsset): unknown => (animations[index].name = next);
    transact('Rename animation', renameInImage(sheet.id, 'animation', name, next, write));
  };
  return (
    <fieldset className="card" aria-label={`Animation ${name}`}>
      <div className="line animation">
        <NameField label="Animation name" value={name} onChange={rename} />
        <span className="hint">frames</span>
        <TypedField
          label={`Frames of ${name}`}
          patient
          value={frames}
          placeholder="0-3, 5"
          advice={`Write frames as in "0-3, 5". This image has the frames 0 to ${sheet.frames - 1}.`}
          format={formatFrames}
          parse={(text) => parseFrames(text, sheet.frames)}
          onChange={(next) =>
            change({
              frames: next,
              durations: carrySteps(durations, frames, next, 0),
              events: carrySteps(events, frames, next, ''),
            })
          }
        />
        <NumberField
          label={`Speed of ${name}`}
          patient
          min={0}
          value={fps}
          onChange={(next) => change({ fps: next })}
        />
        <span className="hint">fps</span>
        <Select
          label={`Direction of ${name}`}
          value={direction ?? ''}
          options={[
            ['', 'forward'],
            ['reverse', 'reverse'],
            ['ping-pong', 'ping-pong'],
          ]}
          onChange={(next) => change({ direction: next || undefined })}
        />
        <Select
          label={`Repeat of ${name}`}
          value={once ? 'once' : 'loop'}
          options={[
            ['loop', 'loop'],
            ['once', 'once'],
          ]}
          onChange={(next) => change({ once: next === 'once' || undefined })}
        />
        <IconButton
          icon={Trash2}
          label={`Remove ${name}`}
          onClick={() => changeImage('Remove animation', sheet.id, ({ animations }) => animations?.splice(index, 1))}
        />
      </div>
      <ol className="frames steps" aria-label={`Steps of ${name}`}>
        {frames.slice(0, MAX_STEPS_SHOWN).map((frame, step) => (
          <li key={step}>
            <Frame sheet={sheet} frame={frame} size={48} />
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
      </ol>
    </fieldset>
  );
}
